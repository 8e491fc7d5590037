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

#[test]
fn the_heading_gives_the_whole_seed_and_the_prompt_an_example() {
    let out = run(
        "play --board blocks-4 --azure calm --seed 18446744073709551615",
        "",
    )
    .out;
    let heading = ": Amber ➀ is human, Azure ➊ is calm. Seed 18446744073709551615.\n";
    assert!(out.contains(heading), "{out}");
    assert!(
        out.contains("\nAmber's move (such as a3 or 1 3; resign; q quits): \n"),
        "{out}"
    );
}

#[test]
fn a_data_folder_rewords_the_match_and_cannot_steer_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let words = "terminal-amber = Gold\nterminal-plays = { $cell }{ \"\\u001B\" }[2J by { $side }";
    std::fs::write(folder.path().join("mine.ftl"), words).unwrap();
    let mut play = command(&[
        "play", "--azure", "human", "--board", "small", "--data", ".",
    ]);
    let outcome = finish(play.current_dir(&folder).env("CLICOLOR_FORCE", "1"), "c3\n");
    let caption = "\nc3\\u{1b}[2J by \u{1b}[1m\u{1b}[33mGold\u{1b}[0m\n";
    assert_eq!(outcome.err, "");
    assert!(outcome.out.contains(caption), "{}", outcome.out);
}

#[test]
fn a_swap_a_head_start_and_a_resignation_reach_the_record() {
    let folder = tempfile::tempdir().unwrap();
    let in_folder = |line: &str, input| {
        let arguments: Vec<_> = line.split(' ').collect();
        finish(command(&arguments).current_dir(&folder), input)
    };
    let line = format!("{TWO_PEOPLE} small --swap --head-start -2 --record it.record");
    let played = in_folder(&line, "swap\nc3\nswap\nswap\nc2\nresign\n");
    assert_eq!(
        played.out.matches("Invalid move").count(),
        2,
        "{}",
        played.out
    );
    let replayed = in_folder("replay it.record --json", "").out;
    let expected = serde_json::json!({
        "board": "small", "moves": ["c3", "c2"], "position": "o../.o../..o../..../..o x",
        "result": "p2win", "swapped": true, "head_start": -2, "resigned": "amber",
    });
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&replayed).unwrap(),
        expected
    );
}

#[test]
fn a_proved_match_is_played_out_on_request_and_no_other_is() {
    let proved = run(
        &format!("{TWO_PEOPLE} small"),
        "c2\na3\nb5\na4\nd1\nb3\nc4\nb2\nc3\nfinish\n",
    );
    assert!(proved.out.ends_with("wins!\n"), "{}", proved.out);
    let winner = proved.out.split_whitespace().nth_back(1).unwrap();
    let offer = format!("With best play, {winner} wins: type finish");
    assert!(proved.out.contains(&offer), "{}", proved.out);
    let open = run(&format!("{TWO_PEOPLE} classic"), "finish\n");
    assert!(open.out.ends_with("The match is left unfinished.\n"));
}
