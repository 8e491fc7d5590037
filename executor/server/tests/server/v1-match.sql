-- A row of version 1, in which amber's token is 64 times `a`. Its date is far off, so that it never expires.
INSERT INTO matches (id, version, changed_at, deadline, state, invite_hash, amber_hash, azure_hash) VALUES (
    '00000000000000aa', 4, 9000000000000, NULL,
    '{"id":"00000000000000aa","version":4,"changed_at":1798717987399,"board":"small","board_file":"(\n    version: 1,\n    name: \"Small\",\n    game: Bloom,\n    grid: Hex,\n    margin: 1,\n    rows: [\n        \"- - x . .\",\n        \" - . . . .\",\n        \"  . . . . .\",\n        \"   . . . . -\",\n        \"    . . o - -\",\n    ],\n)\n","swap":false,"head_start":0,"clock":null,"free_seat":null,"moves":["c3","c2"],"swapped":false,"position":"o../.o../..o../..../..o x","turn":"amber","time_left":null,"deadline":null,"offer":null,"declined":null,"ending":null,"winner":null,"result":"none","rematch":null}',
    'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',
    'ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb',
    'a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4'
) RETURNING id
