//! `files.rs` has the check of all of `data/`, which proves every shipped puzzle.

use crate::{command, files::run_in, finish, run, squares};
use serde_json::{Value, json};
use std::fs;

const PUZZLE: &str = r#"(board: "small", position: "x.x/xxxo/xxxoo/x.oo/ooo x", target: 10, line: "d1 b4", depth: 2, tempting: 1)"#;

fn file_of(puzzles: &[&str]) -> String {
    format!("(version: 1, puzzles: [\n{},\n])", puzzles.join(",\n"))
}

#[test]
fn the_list_gives_each_puzzle_with_its_solution() {
    let listed: Vec<Value> = serde_json::from_str(&run("puzzles list --json", "").out).unwrap();
    let first = listed
        .iter()
        .find(|each| each["set"] == "path-block")
        .unwrap();
    assert_eq!(
        ["board", "position", "target", "line"].map(|key| &first[key]),
        [
            &json!("small"),
            &json!("x.x/xxxo/xxxoo/x.oo/ooo x"),
            &json!(10),
            &json!(["d1", "b4"])
        ]
    );
    let table = run("puzzles list", "").out;
    assert_eq!(table.lines().count(), 1 + listed.len());
    assert!(table.contains(first["id"].as_str().unwrap()));
}

#[test]
fn what_is_mined_follows_from_the_seed_and_not_from_the_cores() {
    let mine = |seed, cores| {
        let line = [
            "puzzles", "make", "--board", "small", "--count", "6", "--seed", seed,
        ];
        finish(command(&line).env("RAYON_NUM_THREADS", cores), "").out
    };
    let mined = mine("1", "1");
    assert_eq!(mined.matches("position").count(), 6);
    assert_eq!(mined, mine("1", "3"));
    assert_ne!(mined, mine("2", "1"));
}

#[test]
fn puzzles_on_a_designers_board_bring_it_along_and_pass_the_check() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("nine.board"), squares(3)).unwrap();
    fs::create_dir(folder.path().join("sets")).unwrap();
    let make = "puzzles make --board nine.board --count 3 --out sets/mine.puzzles";
    assert_eq!(run_in(&folder, make, "").err, "");
    let checked = run_in(&folder, "puzzles check sets", "").out;
    assert_eq!(checked, "1 file checked, no problems\n");
    let listed = run_in(&folder, "puzzles list --data sets", "").out;
    assert_eq!(
        listed
            .lines()
            .filter(|line| line.starts_with("nine-"))
            .count(),
        3
    );
}

#[test]
fn a_search_that_finds_too_few_says_so() {
    let outcome = run(
        "puzzles make --board small --length 2 --level 9 --games 5",
        "",
    );
    assert_eq!((outcome.status, &*outcome.out), (1, ""));
    assert!(outcome.err.contains("found 0 of 20"), "{}", outcome.err);
}

#[test]
fn check_names_the_line_and_the_cause_of_each_flaw() {
    let folder = tempfile::tempdir().unwrap();
    let check = |second: &str, options: &str| {
        fs::write(folder.path().join("a.puzzles"), file_of(&[PUZZLE, second])).unwrap();
        let outcome = run_in(&folder, &format!("check a.puzzles{options}"), "");
        assert_eq!(outcome.status, 1, "{second}");
        outcome.out
    };
    for (old, new, problem) in [
        (
            "target: 10",
            "target: 11",
            "3:57: puzzles: number 2, target: best play makes it 10",
        ),
        ("target: 10", "target: 9", "target: best play makes it 10"),
        (
            "target: 10",
            "target: 20",
            "target: the board has only 19 cells",
        ),
        (
            "d1 b4",
            "b4 d1",
            "line: it is not best play to the end, as \"d1 b4\" is",
        ),
        ("d1 b4", "d1", "line: it is not best play to the end"),
        ("d1 b4", "d1 z9", "line: move 2 (z9) is illegal"),
        (
            "depth: 2",
            "depth: 5",
            "its grade is `depth: 2, tempting: 1`",
        ),
        ("small", "tiny", "board: `tiny` doesn't come with the game"),
        ("/ooo x", " x", "position: the position has 4 rows"),
        (
            r#"xxxo/xxxoo/x.oo/ooo x", target: 10"#,
            r#"xxxx/xxxxx/x.xx/xxx x", target: 18"#,
            "more than one first move succeeds: d1, b4",
        ),
        (
            "x.x/xxxo/xxxoo/x.oo/ooo x",
            "o.o/ooox/oooxx/o.xx/xxx o",
            "it is puzzle 1 again",
        ),
    ] {
        let said = check(&PUZZLE.replace(old, new), "");
        assert!(
            said.starts_with("a.puzzles:3:") && said.contains(problem),
            "{new}: {said}"
        );
    }
    let mirrored = PUZZLE.replace("x.x/xxxo/xxxoo/x.oo/ooo", "x.x/oxxx/ooxxx/oo.x/ooo");
    assert!(check(&mirrored.replace("b4", "c4"), "").contains("or its mirror image"));
    assert!(check(PUZZLE, " --nodes 3").contains("it can't be proved within 3 nodes"));
}

#[test]
fn check_holds_a_chapter_to_its_idea_and_blocky_blocks_to_the_quickest_win() {
    let folder = tempfile::tempdir().unwrap();
    let chapter = include_str!("../../../../data/puzzles/path-load.puzzles");
    for (old, new, problem) in [
        (
            "idea: Load",
            "idea: Lure",
            "doesn't show the chapter's idea, `Lure`",
        ),
        (
            "target: 2",
            "target: 1",
            "target: no win can be forced in that many moves",
        ),
        ("target: 2", "target: 3", "target: best play makes it 2"),
        ("target: 2", "target: 4000000000", "at most 19 moves"),
    ] {
        fs::write(
            folder.path().join("a.puzzles"),
            chapter.replacen(old, new, 1),
        )
        .unwrap();
        let said = run_in(&folder, "check a.puzzles", "").out;
        assert!(
            said.starts_with("a.puzzles:10:") && said.contains(problem),
            "{new}: {said}"
        );
    }
}
