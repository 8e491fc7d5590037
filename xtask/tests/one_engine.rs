//! Checks that every command builds the engine and the content with the same features, and so once.

use std::{collections::BTreeSet, process::Command};

/// Returns the packages that `cargo tree` lists for a selection, each in `format`.
fn packages(selection: &str, format: &str) -> BTreeSet<String> {
    let output = Command::new(env!("CARGO"))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
        .args(["tree", "--locked", "--prefix=none", "--format", format])
        // With a target, what macros use is listed apart from what the programs use.
        .arg("--target=host-tuple")
        .args(selection.split(' '))
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let lines = String::from_utf8(output.stdout).unwrap();
    let lines = lines.lines().map(|line| line.trim_end_matches(" (*)"));
    lines.map(String::from).collect()
}

#[test]
fn play_the_tests_and_the_editor_share_a_build_of_the_engine_and_the_server_needs_none() {
    let engine = packages("--package=fyrox --edges=no-dev", "{p}");
    let tested = packages("--edges=normal,build,dev", "{p}|{f}");
    for program in ["executor", "editor"] {
        let built = packages(&format!("--package={program} --edges=no-dev"), "{p}|{f}");
        let is_in_engine = |line: &&String| engine.contains(line.split('|').next().unwrap());
        let differing = Vec::from_iter(built.difference(&tested).filter(is_in_engine));
        assert!(differing.is_empty(), "{program} has {differing:?}");
    }
    let server = packages("--package=bloom-server", "{p}");
    assert!(!server.iter().any(|name| name.starts_with("fyrox")));
}

#[test]
fn the_server_and_the_packer_share_the_games_build_of_the_rules_the_search_and_the_content() {
    let shared = packages("--package=bloom-matches --edges=no-dev", "{p}");
    let tested = packages("--edges=normal,build,dev", "{p}|{f}");
    let is_shared = |line: &&String| shared.contains(line.split('|').next().unwrap());
    for edges in ["no-dev", "normal,build,dev"] {
        let built = packages(&format!("--workspace --edges={edges}"), "{p}|{f}");
        let differing = Vec::from_iter(tested.difference(&built).filter(is_shared));
        assert!(differing.is_empty(), "the game has {differing:?}");
    }
}
