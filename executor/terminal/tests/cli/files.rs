use crate::{Outcome, command, finish, squares};
use serde_json::{Value, json};
use std::{fs, path::Path};

pub fn run_in(folder: &(impl AsRef<Path> + ?Sized), line: &str, input: &str) -> Outcome {
    finish(
        command(&line.split(' ').collect::<Vec<_>>()).current_dir(folder),
        input,
    )
}

#[test]
fn the_shipped_data_passes_the_check() {
    let outcome = run_in(env!("CARGO_MANIFEST_DIR"), "check ../../data", "");
    assert_eq!(outcome.status, 0, "{}", outcome.out);
    assert!(outcome.out.ends_with("files checked, no problems\n"));
}

#[test]
fn check_names_a_file_that_a_theme_lacks() {
    let folder = tempfile::tempdir().unwrap();
    let night = include_str!("../../../../data/themes/night.theme");
    fs::create_dir(folder.path().join("themes")).unwrap();
    let theme = night.replace("scenes/night.rgs", "mine.rgs");
    fs::write(folder.path().join("themes/mine.theme"), theme).unwrap();
    let outcome = run_in(&folder, "check .", "");
    let named = "mine.theme: it names mine.rgs, which is not in the data folder";
    assert!(
        outcome.status == 1 && outcome.out.contains(named),
        "{}",
        outcome.out
    );

    fs::write(
        folder.path().join("mine.rgs"),
        bloom_tests::built_in_text("prefabs/ring.rgs"),
    )
    .unwrap();
    for line in ["check .", "check themes", "check themes/mine.theme"] {
        let outcome = run_in(&folder, line, "");
        assert_eq!(outcome.status, 0, "{}", outcome.out);
    }
}

#[test]
fn check_names_every_bad_file_with_its_line_and_cause() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("good.board", &squares(3));
    write("bad.board", &squares(3).replace(" grid", "\ngird"));
    write("lost.baord", &squares(3));
    write("new.record", "bloom-record 9");
    fs::create_dir(folder.path().join("empty")).unwrap();
    let outcome = run_in(&folder, "check . missing.tier empty", "");
    assert_eq!(
        (outcome.status, &*outcome.err),
        (1, "error: 5 problems found\n")
    );
    for expected in [
        "bad.board:2:1: unknown field `gird`: did you mean `grid`?",
        "lost.baord: unknown extension `baord`",
        "new.record:1:14: version: 9 is newer",
        "missing.tier: can't read it",
        "empty: there is no design",
    ] {
        assert!(outcome.out.contains(expected), "{}", outcome.out);
    }
    assert_eq!(run_in(&folder, "check good.board", "").status, 0);
}

#[test]
fn a_data_folder_adds_boards_and_a_bad_file_in_it_only_warns() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.board"), squares(2)).unwrap();
    fs::write(folder.path().join("classic.board"), "(").unwrap();
    let outcome = run_in(
        &folder,
        "ugi --data .",
        "setoption name Board value mine\nquery fen\n",
    );
    assert_eq!((outcome.status, &*outcome.out), (0, "response ../.. x\n"));
    assert!(outcome.err.starts_with("warning: ") && outcome.err.contains("classic.board:1:"));
}

#[test]
fn a_record_replays_without_its_board_file_and_a_bad_move_is_numbered() {
    let folder = tempfile::tempdir().unwrap();
    let (board, record) = (
        folder.path().join("Mine.board"),
        folder.path().join("match"),
    );
    fs::write(&board, squares(2)).unwrap();
    let line = "play --board Mine.board --azure human --pause 0 --record match";
    run_in(&folder, line, "a1\nb2\na1\nb2\n");
    fs::remove_file(board).unwrap();
    let summary: Value =
        serde_json::from_str(&run_in(&folder, "replay match --json", "").out).unwrap();
    let moves = ["a1", "b2", "a1", "b2"];
    let expected =
        json!({"board": "mine", "moves": moves, "position": "ca/ac x", "result": "p2win"});
    assert_eq!(summary, expected);
    assert!(
        run_in(&folder, "replay match", "")
            .out
            .contains("Azure wins!")
    );

    fs::write(
        &record,
        fs::read_to_string(&record)
            .unwrap()
            .replace("a1 b2\n", "b2\n"),
    )
    .unwrap();
    let outcome = run_in(&folder, "replay match", "");
    assert_eq!((outcome.status, &*outcome.out), (1, ""));
    assert!(
        outcome.err.contains("move 3 (b2) is illegal"),
        "{}",
        outcome.err
    );
}

#[test]
fn a_record_that_cannot_be_written_is_refused_before_the_match() {
    let outcome = run_in(
        &tempfile::tempdir().unwrap(),
        "play --record missing/match",
        "",
    );
    assert_eq!((outcome.status, &*outcome.out), (1, ""));
    assert!(outcome.err.contains("missing/match: can't write it"));
}

#[test]
fn the_users_own_folder_lies_under_the_data_folder() {
    let [home, over] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    fs::create_dir(home.path().join("data")).unwrap();
    fs::write(home.path().join("data/mine.board"), squares(2)).unwrap();
    fs::write(over.path().join("Mine.board"), squares(3)).unwrap();
    for (arguments, position) in [
        (&["ugi"][..], "../.."),
        (&["ugi", "--data", "."], ".../.../..."),
    ] {
        let outcome = finish(
            command(arguments)
                .env("BLOOM_HOME", home.path())
                .current_dir(&over),
            "setoption name Board value mine\nquery fen\n",
        );
        assert_eq!(
            (outcome.out, &*outcome.err),
            (format!("response {position} x\n"), "")
        );
    }
}

#[test]
fn check_refuses_every_number_that_is_out_of_range_or_not_finite() {
    let folder = tempfile::tempdir().unwrap();
    let mut expected = Vec::new();
    for file in bloom_content::built_in() {
        if !["night", "oracle", "small"].contains(&&*file.id()) {
            continue;
        }
        let lines: Vec<_> = str::from_utf8(&file.bytes).unwrap().lines().collect();
        for (index, line) in lines.iter().enumerate() {
            let number =
                |(_, value): &(_, &str)| value.trim_end_matches(',').parse::<f64>().is_ok();
            let Some((field, _)) = line.split_once(": ").filter(number) else {
                continue;
            };
            for bad in ["NaN", "inf", "-99999", "99999999999"] {
                let (before, after) = (lines[..index].join("\n"), lines[index + 1..].join("\n"));
                let name = format!("{index}{bad}.{}", file.extension());
                fs::write(
                    folder.path().join(&name),
                    format!("{before}\n{field}: {bad},\n{after}"),
                )
                .unwrap();
                expected.push(format!("{name}:{}:", index + 1));
            }
        }
    }
    let found = run_in(&folder, "check .", "").out;
    assert!(expected.len() > 200);
    expected.retain(|place| !found.contains(place));
    assert_eq!(expected, [""; 0]);
}
