//! Everything that earlier versions stored opens whole. `tests/fixtures/README.md` lists it.

mod device;
mod tour;

use bloom_tests::fixtures;
use device::{Device, files_in};
use std::{fs, path::Path};
use tour::{one_line, tour};

const HOMES: [&str; 6] = [
    "681e06b/home",
    "681e06b/counted-home",
    "d98e08e/home",
    "d98e08e/upgraded-home",
    "2a5f0d8/home",
    "2a5f0d8/upgraded-home",
];

/// Compares a tour of the device with `expected/NAME.txt`.
#[track_caller]
fn assert_tour(device: &mut Device, name: &str) {
    let file = format!("stored/expected/{}.txt", name.replace('/', "-"));
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(&file);
    let found = tour(device);
    let expected = fs::read_to_string(path).expect(&file);
    for (found, expected) in found.lines().zip(expected.lines()) {
        assert_eq!(found, expected, "{file}");
    }
    assert_eq!(found, expected, "{file}");
}

#[test]
fn each_home_folder_opens_whole() {
    for home in HOMES {
        assert_tour(&mut Device::with_home(home), home);
    }
}

#[test]
fn migration_runs_once_and_leaves_the_old_files_as_they_are() {
    for home in HOMES {
        let mut device = Device::with_home(home);
        device.press("Matches");
        let once = device.files();
        device.restart();
        device.press("Matches");
        assert!(device.files() == once, "{home}");
        let original = files_in(&fixtures::path(home));
        for name in [
            "match.save",
            "player.settings",
            "player.language",
            "match.terms",
        ] {
            assert_eq!(once.get(name), original.get(name), "{home}/{name}");
        }
    }
}

#[test]
fn moves_that_were_taken_back_can_be_redone() {
    for (home, row, moves) in [
        ("681e06b/home", "Row1", "a2 b1 b2 c1 a3"),
        ("d98e08e/home", "Row2", "d1 b2 e1 a3"),
        ("2a5f0d8/home", "Row2", "d1 b2 e1 a3"),
    ] {
        let mut device = Device::with_home(home);
        device.press(&format!("Matches {row} Continue Redo More CopyRecord"));
        let record = one_line(&device.take_text());
        assert!(record.ends_with(moves), "{home}: {record}");
    }
}

#[test]
fn a_result_that_was_counted_and_taken_back_does_not_count_again() {
    let mut device = Device::with_home("681e06b/counted-home");
    device.press("Continue Redo");
    device.restart();
    device.press("Matches Row1");
    assert!(device.text("Status").starts_with("Oracle won"));
    device.press("Back Tally");
    assert_eq!(device.text("Total"), "In all: 1 won, 1 lost");
}

#[test]
fn a_migrated_match_that_was_not_counted_counts_when_it_ends() {
    let mut device = Device::with_home("681e06b/home");
    device.press("Continue More Resign Menu Matches Tally");
    assert_eq!(device.text("Total"), "In all: 1 won, 3 lost");
}

#[test]
fn each_export_imports_whole_and_a_second_import_changes_nothing() {
    for version in ["d98e08e", "2a5f0d8"] {
        let (mut device, export) = (Device::empty(), format!("{version}/export.matches"));
        device.import(&export);
        device.restart_with_addons();
        let once = device.files();
        device.import(&export);
        assert!(device.files() == once, "{export}");
        assert_tour(&mut device, &format!("{version}/export"));
    }
}

#[test]
fn a_pack_is_added_with_all_its_designs() {
    let mut device = Device::empty();
    device.import("d98e08e/pack.zip");
    device.restart_with_addons();
    device.press("More Packs Row1");
    assert_eq!(
        device.text("PackContents"),
        "Board: Lake\nTheme: Polar\nOpponent: Frost\nLanguage: Français\n2 puzzles, 1 lesson"
    );
    device.press("Lessons");
    assert_eq!(device.text("LessonName"), "Thaw");
    device.press("Leave Puzzles");
    assert_eq!(device.text("PuzzleStep"), "1 OF 1 · LEVEL 1");
}

#[test]
fn the_same_matches_get_the_same_ids() {
    let ids = fs::read_to_string(fixtures::path("d98e08e/match-ids.txt")).unwrap();
    let (mut device, mut expected) = (Device::empty(), Vec::new());
    for line in ids.lines() {
        let (id, source) = line.split_once(' ').unwrap();
        match source.ends_with(".record") {
            true => device.import(source),
            false => device.follow(source),
        }
        expected.push(id);
        expected.sort();
        let names = device.files().into_keys();
        let found = Vec::from_iter(names.filter(|name| name.ends_with(".match")));
        assert_eq!(found, expected, "{source}");
    }
    assert_eq!(expected.len(), 19);
}

#[test]
fn the_designs_in_each_releases_data_folder_load() {
    for data in ["681e06b/data.zip", "d98e08e/data.zip"] {
        let mut device = Device::with_data(data);
        device.press("Settings");
        assert_eq!(
            [device.text("ThemeName"), device.text("Notice")],
            ["Night", ""]
        );
    }
}
