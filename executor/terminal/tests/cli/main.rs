//! Drives the real binary.

mod arena;
mod balance;
mod files;
mod packs;
mod play;
mod puzzles;
mod tune;
mod ugi;

use std::io::Write;
use std::process::{Command, Stdio};

struct Outcome {
    status: i32,
    out: String,
    err: String,
}

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bloom-cli"));
    command
        .args(arguments)
        .env(
            "BLOOM_HOME",
            concat!(env!("CARGO_TARGET_TMPDIR"), "/no-home"),
        )
        .env_remove("CLICOLOR_FORCE")
        .env_remove("NO_COLOR");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    let mut child = command.spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_ref())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Runs a command line that has no spaces inside its arguments.
fn run(line: &str, input: impl AsRef<[u8]>) -> Outcome {
    finish(&mut command(&line.split(' ').collect::<Vec<_>>()), input)
}

/// The text of a Blocky Blocks board of neutral squares.
fn squares(side: usize) -> String {
    let rows = vec![".".repeat(side); side];
    format!("(version: 1, name: \"Mine\", game: Blocks, grid: Square, rows: {rows:?})")
}

#[test]
fn a_bad_argument_exits_2_with_the_valid_choices() {
    for (line, choices) in [
        ("play --board clasic", "small, medium"),
        ("play --azure clam", "oracle, human"),
        ("play --pause -1", "0 to 60"),
        ("play --pause NaN", "0 to 60"),
        ("play --data no-such-folder", "no-such-folder"),
        ("arena calm human", "oracle, random, coin"),
        ("arena calm calm --games 7", "even number"),
        ("arena calm calm --games 0", "even number"),
        ("balance", "BOARD"),
        ("balance small --games 0", "1..=100000"),
        ("balance small --tier coin", "seedling, calm"),
        ("play --head-start 3", "an even number from -60 to 60"),
        ("balance blocks-4 --head-start 2", "only Bloom"),
        ("tune calm --out no.tier --board blocks-4", "only Bloom"),
        ("check", "PATH"),
        ("search small --effort 0", "0.001 to 100"),
        ("pack . --out mine.rar", "ends in .zip"),
        ("puzzles make --length 3..40", "from 2 to 19"),
        ("puzzles make --count 9999", "1..=2000"),
        ("puzzles make --idea frok", "block, tempo"),
        ("puzzles make --idea lure", "an idea of Blocky Blocks"),
        ("puzzles make --out Cargo.toml", "already there"),
        ("dance", "play, replay, check"),
    ] {
        let outcome = run(line, "");
        assert_eq!((outcome.status, &*outcome.out), (2, ""), "{line}");
        assert!(outcome.err.contains(choices), "{line}: {}", outcome.err);
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for (line, input) in [
        ("play", ""),
        ("arena calm coin --games 2", ""),
        ("ugi", "go infinite\n"),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let outcome = finish(
            command(&line.split(' ').collect::<Vec<_>>()).stdout(writer),
            input,
        );
        assert_eq!((outcome.status, &*outcome.err), (0, ""), "{line}");
    }
}

#[test]
fn bench_counts_the_same_nodes_every_time() {
    let nodes = || {
        let out = run("bench", "").out;
        let [nodes, "nodes", _, "nps"] = out.split_whitespace().collect::<Vec<_>>()[..] else {
            panic!("{out}")
        };
        nodes.parse::<u64>().unwrap()
    };
    let first = nodes();
    assert!(first > 0);
    assert_eq!(nodes(), first);
}
