//! The settings and the migration of old files, in a store that works and in one that doesn't.

use bloom_content::diagnostic::Diagnostic;
use bloom_matches::{record::Record, seats::PlayerKind};
use bloom_storage::migration::{migrate_save, migrate_settings};
use bloom_storage::settings::Settings;
use bloom_storage::store::{MemoryStore, Store};
use bloom_storage::{Storage, profile::SETTINGS_FILE};

const SAVE: &str = include_str!("../../content/tests/samples/v1.save");
const RECORD: &str = include_str!("../../content/tests/samples/v1.record");
const SETTINGS: &str = include_str!("../../content/tests/samples/v1.settings");
const LANGUAGE: &str = include_str!("../../content/tests/samples/v1.language");
const TERMS: &str = include_str!("../../content/tests/samples/v1.terms");
const PROFILE: &str = include_str!("../../content/tests/samples/v1.profile");
const OLD_FILES: [&str; 3] = ["player.settings", "player.language", "match.terms"];

fn with_file(name: &str, text: &str) -> (MemoryStore, Storage) {
    let store = MemoryStore::default();
    store.write(name, text.as_bytes()).unwrap();
    (store.clone(), Storage::new(store))
}

fn with_old_files(texts: [&str; 3]) -> (MemoryStore, Storage) {
    let (store, storage) = with_file(OLD_FILES[0], texts[0]);
    store.write(OLD_FILES[1], texts[1].as_bytes()).unwrap();
    store.write(OLD_FILES[2], texts[2].as_bytes()).unwrap();
    (store, storage)
}

fn text(store: &MemoryStore, name: &str) -> String {
    String::from_utf8(store.read(name).unwrap().unwrap()).unwrap()
}

fn parse_profile(text: &str) -> Result<Settings, Diagnostic> {
    with_file(SETTINGS_FILE, text).1.profile.settings()
}

/// Asserts that the stored profile has the values and the lines of `expected`, in order. It may
/// have more lines, for settings that the sample lacks.
fn assert_profile(store: &MemoryStore, expected: &str) {
    let stored = text(store, SETTINGS_FILE);
    assert_eq!(parse_profile(&stored), Ok(parse_profile(expected).unwrap()));
    let mut lines = stored.lines();
    for wanted in expected.lines() {
        assert!(lines.any(|line| line == wanted), "{wanted} in {stored}");
    }
}

/// Migrates the save, and returns the damage that this finds.
fn migrate(storage: &mut Storage) -> Vec<Diagnostic> {
    migrate_save(storage, 1000).unwrap();
    storage.matches.take_damage()
}

#[test]
fn a_version_1_save_becomes_two_matches_once_and_stays_as_it_is() {
    let (store, mut storage) = with_file("match.save", SAVE);
    assert_eq!(migrate(&mut storage), []);
    let [mut current, replaced] = storage.matches.all().matches.try_into().unwrap();
    assert_eq!(storage.matches.latest_unfinished().as_ref(), Some(&current));
    let record = Record::read("", RECORD.as_bytes()).unwrap();
    assert_eq!(current.record(), record);
    assert!(!current.options().is_rated, "the tally has counted it");
    let undone = ["e1", "a3"].map(|name| record.board.board.parse_cell(name).unwrap());
    current.go_to(current.steps().len());
    assert_eq!(current.moves()[3..], undone);
    assert_eq!(replaced.moves(), &undone[1..]);

    storage.matches.delete(&mut current).unwrap();
    assert_eq!(migrate(&mut storage), []);
    assert_eq!(storage.matches.all().matches, [replaced]);
    assert_eq!(text(&store, "match.save"), SAVE);
}

#[test]
fn version_1_settings_become_a_profile_and_stay_as_they_are() {
    let (store, mut storage) = with_file("player.settings", SETTINGS);
    assert_eq!(migrate_settings(&storage.profile), []);
    let settings = parse_profile(&text(&store, SETTINGS_FILE)).unwrap();
    assert_eq!((settings.volume, settings.tally["calm"].wins), (40, 3));
    let seats = ["sharp", "human"].map(PlayerKind::from);
    assert_eq!(settings.last.unwrap().seats, seats);
    assert_eq!(text(&store, "player.settings"), SETTINGS);
    assert_eq!(migrate(&mut storage), []);
    assert_eq!(storage.matches.all().matches, []);
}

#[test]
fn the_old_files_are_combined_into_one_profile_once() {
    let (store, Storage { profile, .. }) = with_old_files([SETTINGS, LANGUAGE, TERMS]);
    assert_eq!(migrate_settings(&profile), []);
    assert_profile(&store, PROFILE);

    profile.change_settings(|it| it.language = None).unwrap();
    migrate_settings(&profile);
    assert_eq!(profile.settings().unwrap().language, None);
    assert_eq!(text(&store, "player.language"), LANGUAGE);
}

#[test]
fn the_old_files_are_read_while_the_store_is_full_and_migrated_by_the_first_change() {
    let (store, Storage { profile, .. }) = with_old_files([SETTINGS, LANGUAGE, TERMS]);
    store.fail_writes(true);
    assert_eq!(migrate_settings(&profile), []);
    assert_eq!(profile.settings(), parse_profile(PROFILE));
    store.fail_writes(false);
    profile.change_settings(|it| it.volume = 7).unwrap();
    assert_profile(&store, &PROFILE.replace("volume: 40", "volume: 7"));
}

#[test]
fn a_damaged_old_file_loses_only_its_own_part_and_is_reported_once() {
    for (damaged, name) in OLD_FILES.iter().enumerate() {
        let mut texts = [SETTINGS, LANGUAGE, TERMS];
        texts[damaged] = "(version: 1, ";
        let profile = with_old_files(texts).1.profile;
        let damage = migrate_settings(&profile);
        assert_eq!(Vec::from_iter(damage.iter().map(|it| &it.file)), [name]);
        assert_eq!(migrate_settings(&profile), []);
        let settings = profile.settings().unwrap();
        let arrived = [
            settings.muted,
            settings.language.is_some(),
            settings.terms.computer.own_head_start == 4,
        ];
        assert_eq!(arrived, [0, 1, 2].map(|part| part != damaged));
    }
}

#[test]
fn settings_that_are_left_out_have_their_defaults() {
    let defaults = Ok(Settings::default());
    assert_eq!(with_file("match.save", SAVE).1.profile.settings(), defaults);
    assert_eq!(parse_profile("(version: 1, settings: ())"), defaults);
}

#[test]
fn a_merge_fills_only_the_settings_that_have_their_defaults() {
    let (other, mut own) = (parse_profile(PROFILE).unwrap(), Settings::default());
    own.volume = 7;
    own.terms.friend.own_head_start = -2;
    own.tally.entry("calm".into()).or_default().losses = 99;
    let mut expected = other.clone();
    (expected.volume, expected.terms.friend) = (7, own.terms.friend);
    expected.tally.get_mut("calm").unwrap().losses = 99;
    for _ in 0..2 {
        own.merge(&other);
        assert_eq!(own, expected);
    }
}

#[test]
fn settings_that_would_not_load_are_not_written() {
    let (store, storage) = with_file(SETTINGS_FILE, PROFILE);
    let outcome = storage.profile.change_settings(|it| it.volume = 101);
    assert!(outcome.unwrap_err().cause.contains("0 to 100, not 101"));
    assert_eq!(text(&store, SETTINGS_FILE), PROFILE);
}

#[test]
fn each_bad_save_is_explained_and_backed_up_once_under_its_own_name() {
    let (store, mut storage) = with_file("match.save", SAVE);
    for (number, (bad, cause)) in (1..).zip([
        ("", "the file is empty"),
        (&SAVE[..SAVE.find("undone").unwrap()], "ends too soon"),
        (
            &SAVE.replace("version: 1", "version: 2, more: 1"),
            "2 is newer",
        ),
        (&SAVE.replace("c2 b5", "c2 c2"), "move 3 (c2) is illegal"),
        (&SAVE.replace("\"a3\"", "\"e1\""), "move 5 (e1) is illegal"),
    ]) {
        store.write("match.save", bad.as_bytes()).unwrap();
        let copy = format!("match.save.kept-{number}");
        let [problem] = migrate(&mut storage).try_into().unwrap();
        assert!(problem.cause.contains(cause), "{problem}");
        assert!(problem.cause.ends_with(&copy), "{problem}");
        store.remove("match.save.migrated").unwrap();
        assert_eq!(migrate(&mut storage), [problem]);
        assert_eq!(text(&store, &copy), bad);
        assert_eq!(store.names().len(), number + 2);
    }
    store.write("match.save", SAVE.as_bytes()).unwrap();
    assert_eq!(migrate(&mut storage), []);
    assert_eq!(storage.matches.all().matches.len(), 2);
}

#[test]
fn a_file_cut_anywhere_is_a_problem() {
    for end in 0..SAVE.trim_end().len() {
        let (_, mut storage) = with_file("match.save", &SAVE[..end]);
        assert_eq!(migrate(&mut storage).len(), 1);
    }
    for end in 0..PROFILE.trim_end().len() {
        assert!(parse_profile(&PROFILE[..end]).is_err());
    }
}

#[test]
fn a_bad_file_that_appears_after_the_load_is_backed_up_and_reported() {
    let (store, Storage { profile, .. }) = with_file(SETTINGS_FILE, PROFILE);
    profile.settings().unwrap();
    store.write(SETTINGS_FILE, b"(version: 9)").unwrap();
    let problem = profile.change_settings(|it| it.volume = 7).unwrap_err();
    assert!(problem.cause.ends_with("kept as player.profile.kept-1"));
    assert_eq!(text(&store, "player.profile.kept-1"), "(version: 9)");
    assert_eq!(profile.settings().unwrap().volume, 7);
}

#[test]
fn a_file_that_cannot_be_read_or_copied_is_left_alone() {
    for fail in [MemoryStore::fail_reads, MemoryStore::fail_writes] {
        let (store, Storage { profile, .. }) = with_file(SETTINGS_FILE, "(");
        fail(&store, true);
        let problem = profile.settings().unwrap_err();
        assert!(problem.cause.contains("the storage is"));
        assert!(profile.change_settings(|it| it.volume = 7).is_err());
        fail(&store, false);
        assert_eq!(text(&store, SETTINGS_FILE), "(");
        assert_eq!(store.names(), [SETTINGS_FILE]);
    }
}
