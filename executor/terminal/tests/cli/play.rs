use crate::{command, finish, run, squares};

const TWO_PEOPLE: &str = "play --azure human --pause 0 --board";

#[test]
fn a_cell_is_taken_in_every_spelling() {
    for typed in ["c2", "C2", "3 2", "32", " 3,2\r", "c 2"] {
        let out = run(&format!("{TWO_PEOPLE} blocks-4"), format!("{typed}\nq\n")).out;
        assert!(out.contains("Amber plays c2."), "{typed}: {out}");
    }
}

#[test]
fn run_together_numbers_are_taken_only_where_unambiguous() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("big.board"), squares(12)).unwrap();
    let line = ["play", "--azure", "human", "--board", "big.board"];
    let out = finish(command(&line).current_dir(&folder), "111\n101\n1212\n").out;
    assert!(out.contains("111 could be a11 or k1"));
    assert!(out.contains("Amber plays j1.") && out.contains("Azure plays l12."));
}

#[test]
fn an_invalid_move_is_explained_and_asked_again_and_the_end_of_input_is_clean() {
    let outcome = run(
        &format!("{TWO_PEOPLE} small"),
        b"c1\na1\n0 0\n\n\xff\x1b[2J\n99999999999999999999999 1\nc3",
    );
    assert_eq!((outcome.status, &*outcome.err), (0, ""));
    assert_eq!(outcome.out.matches("Invalid move").count(), 6);
    assert!(outcome.out.contains("c1 already belongs to amber"));
    assert!(outcome.out.contains("Amber plays c3.") && !outcome.out.contains('\u{1b}'));
    assert!(outcome.out.ends_with("The match is left unfinished.\n"));
}

#[test]
fn a_cascade_is_shown_wave_by_wave_in_circled_digits() {
    let out = run(&format!("{TWO_PEOPLE} blocks-4"), "a1\nd4\na1\nq\n").out;
    let expected = "\
Wave 1 spills a1.
     a   b   c   d
 1 |[➀]  ➁   ·   ·
 2 | ➁   ·   ·   ·
 3 | ·   ·   ·   ·
 4 | ·   ·   ·   ➋
     1   2   3   4
Amber 3, Azure 1. Azure to move.
";
    assert!(
        out.contains(" 1 |[➂]  ·") && out.contains(expected),
        "{out}"
    );
}

#[test]
fn colour_comes_only_where_it_is_wanted() {
    let forced = finish(command(&["play"]).env("CLICOLOR_FORCE", "1"), "").out;
    assert!(forced.contains("\u{1b}[33m") && !run("play", "").out.contains('\u{1b}'));
}

#[test]
fn two_computers_finish_either_game_and_a_seed_repeats_it() {
    for board in ["small", "blocks-hex"] {
        let line = format!("play --amber seedling --pause 0 --board {board}");
        let seeded = || run(&format!("{line} --seed 5"), "").out;
        assert!(seeded().ends_with("wins!\n"));
        assert_eq!(seeded(), seeded());
        assert_ne!(run(&line, "").out, run(&line, "").out);
    }
}

#[test]
fn what_an_interrupted_write_left_beside_the_record_is_removed() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(".bloom-writing-abc123"), "").unwrap();
    let line = ["play", "--record", "mine.record"];
    finish(command(&line).current_dir(&folder), "");
    let entries = folder.path().read_dir().unwrap();
    let names: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
    assert_eq!(names, ["mine.record"]);
}
