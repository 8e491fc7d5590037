-- A database of version 1, whose server stopped long ago with a clock running. Amber's token is 64 times `a`.
DROP TABLE IF EXISTS _sqlx_migrations;
DROP TABLE IF EXISTS matches;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY, description TEXT NOT NULL, installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL, checksum BYTEA NOT NULL, execution_time BIGINT NOT NULL
);
INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time) VALUES (1, 'matches', TRUE, '', 0);
CREATE TABLE matches (
    id TEXT PRIMARY KEY, version BIGINT NOT NULL, changed_at BIGINT NOT NULL, deadline BIGINT, state TEXT NOT NULL,
    invite_hash TEXT, amber_hash TEXT, azure_hash TEXT
);
INSERT INTO matches (id, version, changed_at, deadline, state, invite_hash, amber_hash, azure_hash) VALUES (
    '00000000000000aa', 4, 1700000000000, 1700000060000,
    '{"id":"00000000000000aa","version":4,"changed_at":1700000000000,"board":"small","board_file":"(\n    version: 1,\n    name: \"Small\",\n    game: Bloom,\n    grid: Hex,\n    margin: 1,\n    rows: [\n        \"- - x . .\",\n        \" - . . . .\",\n        \"  . . . . .\",\n        \"   . . . . -\",\n        \"    . . o - -\",\n    ],\n)\n","swap":false,"head_start":0,"clock":{"seconds":60,"increment":0,"per_move":false},"free_seat":null,"moves":["c3","c2"],"swapped":false,"position":"o../.o../..o../..../..o x","turn":"amber","time_left":[60000,60000],"deadline":1700000060000,"offer":null,"declined":null,"ending":null,"winner":null,"result":"none","rematch":null}',
    'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',
    'ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb',
    'a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4'
);
