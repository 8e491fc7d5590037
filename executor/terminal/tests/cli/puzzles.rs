//! `check.rs` checks all of `data/`, which proves every shipped puzzle.

use crate::{Folder, assert_contains, run, run_on_cores, square_board};
use serde_json::json;

const PUZZLE: &str = r#"(board: "small", position: "x.x/xxxo/xxxoo/x.oo/ooo x", target: 10, line: "d1 b4", depth: 2, tempting: 1)"#;

#[test]
fn the_list_gives_each_puzzle_with_its_solution() {
    let listed = run("puzzles list --json", "").json();
    let listed = listed.as_array().unwrap();
    let first = listed.iter().find(|it| it["set"] == "path-block").unwrap();
    assert_eq!(first["board"], "small");
    assert_eq!(first["position"], "x.x/xxxo/xxxoo/x.oo/ooo x");
    assert_eq!(first["target"], 10);
    assert_eq!(first["line"], json!(["d1", "b4"]));
    let table = run("puzzles list", "").out;
    assert_eq!(table.lines().count(), 1 + listed.len());
    assert!(table.contains(first["id"].as_str().unwrap()));
}

#[test]
fn mined_puzzles_depend_on_the_seed_and_not_on_the_cores() {
    let line = "puzzles make --board small --count 6 --seed";
    let mine = |seed, cores| run_on_cores(&format!("{line} {seed}"), cores).out;
    let mined = mine(1, 1);
    assert_eq!(mined.matches("position").count(), 6);
    assert_eq!(mined, mine(1, 3));
    assert_ne!(mined, mine(2, 1));
}

#[test]
fn puzzles_on_a_designers_board_bring_it_along_and_pass_the_check() {
    let folder = Folder::new();
    folder.write("nine.board", square_board(3));
    std::fs::create_dir(folder.path("sets")).unwrap();
    let make = "puzzles make --board nine.board --count 3 --out sets/mine.puzzles";
    assert_eq!(folder.run(make, "").err, "");
    let checked = folder.run("puzzles check sets", "").out;
    assert_eq!(checked, "1 file checked, no problems\n");
    let listed = folder.run("puzzles list --data sets", "").out;
    let mined = listed.lines().filter(|line| line.starts_with("nine-"));
    assert_eq!(mined.count(), 3);
}

#[test]
fn a_search_that_finds_too_few_says_so() {
    let line = "puzzles make --board small --length 2 --level 9 --games 5";
    let outcome = run(line, "");
    assert_eq!((outcome.status, &*outcome.out), (1, ""));
    assert_contains(&outcome.err, "found 0 of 20");
}

#[test]
fn check_names_the_line_and_the_cause_of_each_flaw() {
    let folder = Folder::new();
    let check = |second: &str, options: &str| {
        let file = format!("(version: 1, puzzles: [\n{PUZZLE},\n{second},\n])");
        folder.write("a.puzzles", file);
        let outcome = folder.run(&format!("check a.puzzles{options}"), "");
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
            "target: the board has only 19 points",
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
        let out = check(&PUZZLE.replace(old, new), "");
        assert!(
            out.starts_with("a.puzzles:3:") && out.contains(problem),
            "{new}: {out}"
        );
    }
    let mirrored = PUZZLE.replace("x.x/xxxo/xxxoo/x.oo/ooo", "x.x/oxxx/ooxxx/oo.x/ooo");
    assert!(check(&mirrored.replace("b4", "c4"), "").contains("or its mirror image"));
    assert!(check(PUZZLE, " --nodes 3").contains("it can't be proved within 3 nodes"));
}

#[test]
fn check_holds_a_chapter_to_its_idea_and_blocky_blocks_to_the_quickest_win() {
    let folder = Folder::new();
    let chapter = bloom_tests::built_in_text("puzzles/path-load.puzzles");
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
        folder.write("a.puzzles", chapter.replacen(old, new, 1));
        let out = folder.run("check a.puzzles", "").out;
        assert!(
            out.starts_with("a.puzzles:10:") && out.contains(problem),
            "{new}: {out}"
        );
    }
}
