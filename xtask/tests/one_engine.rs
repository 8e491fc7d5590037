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
    let tested = packages("--edges=normal,build,dev", "{p}|{f}");
    let in_game = packages("--edges=no-dev", "{p}");
    for edges in ["no-dev", "normal,build,dev"] {
        let built = packages(&format!("--workspace --edges={edges}"), "{p}|{f}");
        // A feature may add dependencies, so this asks what depends on each package that differs.
        let mut selection = String::from("--edges=no-dev");
        for line in built.difference(&tested) {
            let package = line.split('|').next().unwrap();
            if in_game.contains(package) {
                let spec = package.replacen(" v", "@", 1);
                selection += &format!(" --invert={}", spec.split(' ').next().unwrap());
            }
        }
        let rebuilt = packages(&selection, "{p}");
        let is_shared = |package: &String| package.starts_with("bloom-matches ");
        assert!(!rebuilt.iter().any(is_shared), "see cargo tree {selection}");
    }
}
