//! `play --record` and `replay`.

use crate::{Folder, assert_contains, square_board};
use serde_json::json;
use std::fs;

const RECORDED: &str = "play --azure human --pause 0 --record match --board";

#[test]
fn a_record_replays_without_its_board_file_and_a_bad_move_is_numbered() {
    let folder = Folder::with_file("Mine.board", square_board(2));
    folder.run(&format!("{RECORDED} Mine.board"), "a1\nb2\na1\nb2\n");
    fs::remove_file(folder.path("Mine.board")).unwrap();
    let moves = ["a1", "b2", "a1", "b2"];
    let expected =
        json!({"board": "mine", "moves": moves, "position": "ca/ac x", "result": "p2win"});
    assert_eq!(folder.run("replay match --json", "").json(), expected);
    assert_contains(&folder.run("replay match", "").out, "Azure wins!");

    let record = String::from_utf8(folder.read("match")).unwrap();
    folder.write("match", record.replace("a1 b2\n", "b2\n"));
    let outcome = folder.run("replay match", "");
    assert_eq!((outcome.status, &*outcome.out), (1, ""));
    assert_contains(&outcome.err, "move 3 (b2) is illegal");
}

#[test]
fn a_swap_a_head_start_and_a_resignation_reach_the_record() {
    let folder = Folder::new();
    let line = format!("{RECORDED} small --swap --head-start -2");
    let out = folder.run(&line, "swap\nc3\nswap\nswap\nc2\nresign\n").out;
    assert_eq!(out.matches("Invalid move").count(), 2, "{out}");
    let expected = json!({
        "board": "small", "moves": ["c3", "c2"], "position": "o../.o../..o../..../..o x",
        "result": "p2win", "swapped": true, "head_start": -2, "resigned": "amber",
    });
    assert_eq!(folder.run("replay match --json", "").json(), expected);
}

#[test]
fn a_record_that_cannot_be_written_is_refused_before_the_match() {
    let outcome = Folder::new().run("play --record missing/match", "");
    assert_eq!((outcome.status, &*outcome.out), (1, ""));
    assert_contains(&outcome.err, "missing/match: can't write it");
}

#[test]
fn an_interrupted_writes_temporary_file_is_removed() {
    let folder = Folder::with_file(".bloom-writing-abc123", "");
    folder.run("play --record mine.record", "");
    let entries = folder.path("").read_dir().unwrap();
    let names: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
    assert_eq!(names, ["mine.record"]);
}
