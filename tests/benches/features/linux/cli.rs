//! `bloom-cli`'s rows. Each is one command, from its start to its end.

use super::inputs::{self, Folder, MATCH_LENGTHS};
use super::program;
use super::table::{Job, Rows, Sample};
use bloom_content::{puzzle::PuzzleSetFile, schema};
use bloom_tests::{Owned, assert_contains, eventually, peak_megabytes};
use std::process::{Command, Stdio};
use std::{fs, time::Instant};

const CHECKED: &str = "1 file checked, no problems";

/// Times a command in a home folder. It must succeed, and print `expected`.
fn run(rows: &mut Rows, home: &Folder, step: &str, job: Job, arguments: &str, expected: &str) {
    let output = tempfile::NamedTempFile::new().unwrap();
    let mut command = Command::new(program("bloom-cli"));
    command
        .args(arguments.split(' '))
        .current_dir(home.path())
        .env("BLOOM_HOME", home.path())
        .env("LANGUAGE", "en")
        .stdin(Stdio::null())
        .stdout(output.reopen().unwrap());
    let (start, mut megabytes) = (Instant::now(), 0);
    let mut child = Owned(command.spawn().unwrap());
    let status = eventually(arguments, || {
        // An ended process has no memory to read, so the last reading counts.
        megabytes = peak_megabytes(child.0.id()).unwrap_or(megabytes);
        child.0.try_wait().unwrap()
    });
    let time = start.elapsed();
    let printed = fs::read_to_string(&output).unwrap();
    assert!(status.success(), "bloom-cli {arguments} failed: {printed}");
    assert_contains(printed, expected);
    rows.add(
        step,
        job,
        Sample {
            time,
            is_unfinished: false,
            megabytes,
        },
    );
}

/// The commands that read a user's files.
pub fn files(rows: &mut Rows) {
    let play = "play --amber calm --azure calm --seed 1 --pause 0 --board";
    let count = rows.input(400, "boards");
    let home = Folder::home(inputs::boards(count));
    run(
        rows,
        &home,
        "play a match",
        Job::Linear,
        &format!("{play} field-{}", count - 1),
        "wins",
    );
    run(
        rows,
        &home,
        "check them",
        Job::Linear,
        "check data",
        &format!("{count} files checked, no problems"),
    );

    let home = Folder::home(inputs::large_packs(rows.input(3, "large packs")));
    run(
        rows,
        &home,
        "play a match",
        Job::Fixed,
        &format!("{play} classic"),
        "wins",
    );

    let home = Folder::new();
    for file in inputs::themes(rows.input(2, "themes in a pack")) {
        home.write(&format!("skies/{}", file.path), &file.bytes);
    }
    run(
        rows,
        &home,
        "make the pack",
        Job::Linear,
        "pack skies --name Skies --out skies.zip",
        "skies.zip",
    );
    run(
        rows,
        &home,
        "check it",
        Job::Linear,
        "check skies.zip",
        "no problems",
    );

    let count = rows.input(80, "matches of one seed");
    home.write("all.matches", inputs::export_of_one_start(count));
    run(
        rows,
        &home,
        "check their export",
        Job::Linear,
        "check all.matches",
        CHECKED,
    );

    let (played, _) = inputs::blocks_match(rows.input_of(MATCH_LENGTHS, "moves of Blocks"));
    home.write("long.record", played.record().to_string());
    run(
        rows,
        &home,
        "replay",
        Job::Linear,
        "replay long.record --json",
        "resigned",
    );
}

/// The commands that play many games.
pub fn jobs(rows: &mut Rows) {
    let home = Folder::new();
    let games = rows.input(20, "games");
    let played = format!("\"games\":{games},");
    for (step, command) in [
        ("balance", "balance classic"),
        ("arena", "arena sharp calm"),
    ] {
        run(
            rows,
            &home,
            step,
            Job::Linear,
            &format!("{command} --games {games} --json"),
            &played,
        );
    }
    let count = rows.input(5, "puzzles");
    let make = format!("puzzles make --count {count} --out new.puzzles");
    run(rows, &home, "mine them", Job::Linear, &make, "");
    let mined: PuzzleSetFile =
        schema::read("", &fs::read(home.path().join("new.puzzles")).unwrap()).unwrap();
    assert_eq!(mined.puzzles.len(), count);
    run(
        rows,
        &home,
        "prove them",
        Job::Linear,
        "puzzles check new.puzzles",
        CHECKED,
    );
}
