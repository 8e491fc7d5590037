use crate::{Folder, assert_contains, command, finish, run, square_board};

const TWO_PEOPLE: &str = "play --azure human --pause 0 --board";

#[test]
fn a_cell_is_accepted_in_every_spelling() {
    for typed in ["c2", "C2", "3 2", "32", " 3,2\r", "c 2"] {
        let out = run(&format!("{TWO_PEOPLE} blocks-4"), format!("{typed}\nq\n")).out;
        assert!(out.contains("Amber plays c2."), "{typed}: {out}");
    }
}

#[test]
fn run_together_numbers_are_accepted_only_where_unambiguous() {
    let folder = Folder::with_file("big.board", square_board(12));
    let line = format!("{TWO_PEOPLE} big.board");
    let out = folder.run(&line, "111\n101\n1212\n").out;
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
    assert_contains(&out, " 1 |[➂]  ·");
    assert_contains(&out, expected);
}

#[test]
fn piped_output_has_colour_only_if_it_is_forced() {
    let forced = finish(command("play").env("CLICOLOR_FORCE", "1"), "").out;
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
fn the_heading_gives_the_whole_seed_and_the_prompt_an_example() {
    let line = "play --board blocks-4 --azure calm --seed 18446744073709551615";
    let out = run(line, "").out;
    let heading = ": Amber ➀ is human, Azure ➊ is calm. Seed 18446744073709551615.\n";
    assert_contains(&out, heading);
    let prompt = "\nAmber's move (such as a3 or 1 3; resign; q quits): \n";
    assert_contains(&out, prompt);
}

#[test]
fn a_data_folder_rewords_the_match_and_cannot_send_escape_sequences() {
    let words = "terminal-amber = Gold\nterminal-plays = { $cell }{ \"\\u001B\" }[2J by { $side }";
    let folder = Folder::with_file("mine.ftl", words);
    let mut play = folder.command("play --azure human --board small --data .");
    let outcome = finish(play.env("CLICOLOR_FORCE", "1"), "c3\n");
    let caption = "\nc3\\u{1b}[2J by \u{1b}[1m\u{1b}[33mGold\u{1b}[0m\n";
    assert_eq!(outcome.err, "");
    assert_contains(&outcome.out, caption);
}

#[test]
fn a_proved_match_is_played_out_on_request_and_no_other_is() {
    let input = "c2\na3\nb5\na4\nd1\nb3\nc4\nb2\nc3\nfinish\n";
    let proved = run(&format!("{TWO_PEOPLE} small"), input);
    assert!(proved.out.ends_with("wins!\n"), "{}", proved.out);
    let winner = proved.out.split_whitespace().nth_back(1).unwrap();
    let offer = format!("With best play, {winner} wins: type finish");
    assert_contains(&proved.out, &offer);
    let unproved = run(&format!("{TWO_PEOPLE} classic"), "finish\n");
    assert!(unproved.out.ends_with("The match is left unfinished.\n"));
}
