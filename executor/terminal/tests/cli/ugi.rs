use crate::{Folder, command, run, square_board};
use std::io::{BufRead, BufReader, Write};

/// Returns the replies to a script, without the search's progress lines.
fn replies(script: impl AsRef<[u8]>) -> Vec<String> {
    let outcome = run("ugi", script);
    assert_eq!((outcome.status, &*outcome.err), (0, ""));
    let is_progress =
        |line: &&str| line.starts_with("info depth") || line.starts_with("info nodes");
    let lines = outcome.out.lines().filter(|line| !is_progress(line));
    lines.map(str::to_owned).collect()
}

fn first_words(replies: &[String]) -> Vec<&str> {
    let words = replies.iter().filter_map(|line| line.split(' ').next());
    words.collect()
}

#[test]
fn the_engine_introduces_itself_and_ignores_unknown_options() {
    let script = "\u{feff}ugi\r\n\r\nsetoption name Hash value 9\nsetoption name Board Size value 9\nisready";
    let expected = ["id", "id", "option", "option", "option", "ugiok", "readyok"];
    assert_eq!(first_words(&replies(script)), expected);
}

#[test]
fn perft_gives_the_known_values_in_order_with_other_replies() {
    assert_eq!(
        replies("go perft 3\nquery p1turn\ngo perft 1\ngo perft 0\n"),
        [
            "perft 195054 593600",
            "response true",
            "perft 59 121",
            "perft 1 1"
        ]
    );
}

#[test]
fn queries_follow_the_position_and_a_new_game_returns_to_the_start() {
    let script = "setoption name Board value small
        position fen x../.x../..oo./..o./.xx x moves D4
        query waves\nquery fen\nquery p1turn\nquery gameover\nquery result
        uginewgame\nquery waves\nquery fen";
    let expected = [
        "c4 c3,d3",
        "x../.x../..xx./..xx/.xx o",
        "false",
        "false",
        "none",
        "none",
        "x../..../...../..../..o x",
    ];
    assert_eq!(
        replies(script),
        expected.map(|answer| format!("response {answer}"))
    );
}

#[test]
fn a_finished_game_has_a_result_and_no_move() {
    let script = "setoption name Board value small\nposition fen xxx/xxxx/xxxoo/oooo/ooo o
        query result\ngo\ngo infinite\ngo solve";
    let none = "bestmove none";
    assert_eq!(
        replies(script),
        ["response p1win", none, none, "solved -1", none]
    );
}

#[test]
fn a_board_comes_from_a_path_with_spaces_and_is_solved() {
    let name = "my  value é.board";
    let folder = Folder::with_file(name, square_board(2));
    let path = folder.path(name).display().to_string();
    let replies = replies(format!("setoption name Board value {path}\ngo solve"));
    assert_eq!(replies[0], "solved -1");
    assert_eq!(first_words(&replies)[1], "bestmove");
}

#[test]
fn a_bad_command_is_one_error_and_changes_nothing() {
    let good = "setoption name Tier value seedling\nposition startpos moves e8\n";
    let probe = "query fen\nquery waves\ngo\ngo\n";
    let expected = replies(format!("{good}{probe}"));
    let long = "x".repeat(1_100_000);
    for bad in [
        "dance \u{1b}[2J",
        "position",
        "position startpos e5",
        "position startpos moves e5 e5",
        "position startpos moves a1",
        "position fen x.. x",
        "setoption",
        "setoption name Board",
        "setoption name Board value nowhere",
        "setoption name Tier value human",
        "setoption name Seed value -1",
        "go depth",
        "go depth 0",
        "go nodes many",
        "go perft",
        "go perft 99999",
        "go solve now",
        "go p1time 1000",
        "go sideways",
        "query",
        &long,
    ] {
        let replies = replies(format!("{good}{bad}\n{probe}"));
        assert!(replies[0].starts_with("info string error: "), "{bad:.40}");
        assert!(!replies[0].contains('\u{1b}'));
        assert_eq!(replies[1..], expected, "{bad:.40}");
    }
}

#[test]
fn every_limit_ends_a_search_with_one_move() {
    for limit in [
        "depth 2",
        "nodes 1",
        "movetime 0",
        "movetime 20",
        "p1time 300 p2time 1 p1inc 0",
        "p1time 1000 p2time 1000 movestogo -5",
    ] {
        let replies = replies(format!("go {limit}"));
        let [reply] = &replies[..] else {
            panic!("{limit}: {replies:?}")
        };
        let cell = reply.strip_prefix("bestmove ").unwrap();
        let check = format!("position startpos moves {cell}\nquery p1turn");
        assert_eq!(self::replies(check), ["response false"], "{limit}");
    }
    let out = run("ugi", "setoption name Tier value calm\ngo depth 3").out;
    assert!(
        out.contains("info depth 3 score cp ") && !out.contains("info depth 4"),
        "{out}"
    );
}

#[test]
fn a_seed_repeats_its_moves() {
    let moves = |seed| {
        let options =
            format!("setoption name Tier value seedling\nsetoption name Seed value {seed}");
        replies(options + &"\ngo".repeat(20))
    };
    assert_eq!(moves(7), moves(7));
    assert_ne!(moves(7), moves(8));
}

#[test]
fn stop_quit_and_the_end_of_input_end_searches_that_would_never_end() {
    for (script, expected) in [
        (
            "go infinite\nstop\ngo infinite\nstop\nisready",
            &["bestmove", "bestmove", "readyok"][..],
        ),
        ("go infinite", &["bestmove"]),
        ("go depth 60\nquit", &["bestmove"]),
        ("go solve\nstop", &["info", "bestmove"]),
        ("go perft 30\nquery p1turn\nstop", &["info", "response"]),
        ("stop", &[]),
    ] {
        assert_eq!(first_words(&replies(script)), expected, "{script}");
    }
}

#[test]
fn an_infinite_search_answers_meanwhile_and_holds_its_move_until_stop() {
    let mut child = command("ugi").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let mut exchange = |command: &str, reply: &str| {
        writeln!(input, "{command}").unwrap();
        let awaited = |line: &String| line.starts_with(reply) || line.starts_with("bestmove");
        let line = lines.find(awaited).unwrap();
        assert!(line.starts_with(reply), "{command}: {line}");
    };
    exchange("go infinite depth 1", "info nodes");
    exchange("isready", "readyok");
    exchange("query p1turn", "response true");
    exchange("go", "info string error: a search is running");
    exchange("stop", "bestmove");
    exchange("go depth 60\nisready", "readyok");
    exchange("quit", "bestmove");
    assert!(child.wait().unwrap().success());
}
