//! Saves and settings, in storage that works and in storage that doesn't.

use bloom_content::{MemoryStore, Record, Save, Seat, Settings, Store, Vault};

const SAVE: &str = include_str!("samples/v1.save");
const SETTINGS: &str = include_str!("samples/v1.settings");
const LANGUAGE: &str = include_str!("samples/v1.language");
const TERMS: &str = include_str!("samples/v1.terms");
const PROFILE: &str = include_str!("samples/v1.profile");

fn holding(name: &str, text: &str) -> (MemoryStore, Vault) {
    let mut store = MemoryStore::default();
    store.write(name, text.as_bytes()).unwrap();
    (store.clone(), Vault::new(Box::new(store)))
}

fn text(store: &MemoryStore, name: &str) -> String {
    String::from_utf8(store.read(name).unwrap().unwrap()).unwrap()
}

fn sample() -> Save {
    holding(Vault::MATCH, SAVE).1.load_match().unwrap().unwrap()
}

#[test]
fn the_first_save_still_reads_and_is_written_the_same() {
    let save = sample();
    let record = Record::parse("", include_bytes!("samples/v1.record")).unwrap();
    let undone = ["e1", "a3"].map(|name| record.board.board.parse_cell(name).unwrap());
    assert_eq!(
        (&save.record, &*save.undone, save.tallied),
        (&record, &undone[..], true)
    );
    assert_eq!(save.replaced.as_ref().unwrap().moves, undone[1..]);

    let (store, mut vault) = holding(Vault::SETTINGS, SETTINGS);
    assert_eq!(vault.load_match(), Ok(None));
    vault.save_match(&save).unwrap();
    assert_eq!(text(&store, Vault::MATCH), SAVE);
}

fn with_separate_files(texts: [&str; 3]) -> (MemoryStore, Vault) {
    let (mut store, vault) = holding(Vault::SETTINGS, texts[0]);
    store.write("player.language", texts[1].as_bytes()).unwrap();
    store.write("match.terms", texts[2].as_bytes()).unwrap();
    (store, vault)
}

#[test]
fn the_first_settings_become_a_profile_and_stay_as_they_are() {
    let (store, mut vault) = holding(Vault::SETTINGS, SETTINGS);
    assert_eq!(vault.migrate_settings(), []);
    let settings = holding(Vault::PROFILE, &text(&store, Vault::PROFILE))
        .1
        .load_settings();
    let settings = settings.unwrap();
    assert_eq!((settings.volume, settings.tally["calm"].wins), (40, 3));
    assert_eq!(
        settings.last.unwrap().seats,
        ["sharp", "human"].map(Seat::from)
    );
    assert_eq!(text(&store, Vault::SETTINGS), SETTINGS);
}

#[test]
fn the_settings_the_language_and_the_terms_are_folded_into_one_profile_once() {
    let (store, mut vault) = with_separate_files([SETTINGS, LANGUAGE, TERMS]);
    assert_eq!(vault.migrate_settings(), []);
    assert_eq!(text(&store, Vault::PROFILE), PROFILE);

    vault
        .change_settings(|settings| settings.language = None)
        .unwrap();
    vault.migrate_settings();
    assert_eq!(vault.load_settings().unwrap().language, None);
    assert_eq!(text(&store, "player.language"), LANGUAGE);
}

#[test]
fn separate_files_hold_while_the_store_is_full_and_are_folded_in_by_the_first_change() {
    let (store, mut vault) = with_separate_files([SETTINGS, LANGUAGE, TERMS]);
    store.fail_writes(true);
    assert_eq!(vault.migrate_settings(), []);
    assert_eq!(
        vault.load_settings(),
        holding(Vault::PROFILE, PROFILE).1.load_settings()
    );
    store.fail_writes(false);
    vault
        .change_settings(|settings| settings.volume = 7)
        .unwrap();
    assert_eq!(
        text(&store, Vault::PROFILE),
        PROFILE.replace("volume: 40", "volume: 7")
    );
}

#[test]
fn a_damaged_separate_file_costs_only_its_own_part_and_is_told_of_once() {
    for (damaged, name) in [Vault::SETTINGS, "player.language", "match.terms"]
        .iter()
        .enumerate()
    {
        let mut texts = [SETTINGS, LANGUAGE, TERMS];
        texts[damaged] = "(version: 1, ";
        let (_, mut vault) = with_separate_files(texts);
        let damage = vault.migrate_settings();
        assert_eq!(Vec::from_iter(damage.iter().map(|it| &it.file)), [name]);
        assert_eq!(vault.migrate_settings(), []);
        let settings = vault.load_settings().unwrap();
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
    for (name, text) in [
        (Vault::MATCH, SAVE),
        (Vault::PROFILE, "(version: 1, settings: ())"),
    ] {
        assert_eq!(
            holding(name, text).1.load_settings(),
            Ok(Settings::default())
        );
    }
}

#[test]
fn settings_that_would_not_load_are_not_written() {
    let (store, mut vault) = holding(Vault::PROFILE, PROFILE);
    let problem = vault.change_settings(|settings| settings.volume = 101);
    assert!(problem.unwrap_err().cause.contains("0 to 100, not 101"));
    assert_eq!(text(&store, Vault::PROFILE), PROFILE);
}

#[test]
fn each_bad_save_is_explained_and_kept_once_under_its_own_name() {
    let (mut store, mut vault) = holding(Vault::MATCH, SAVE);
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
        store.write(Vault::MATCH, bad.as_bytes()).unwrap();
        let copy = format!("match.save.kept-{number}");
        let problem = vault.load_match().unwrap_err();
        assert!(
            problem.cause.contains(cause) && problem.cause.ends_with(&copy),
            "{problem}"
        );
        assert_eq!(vault.load_match(), Err(problem));
        vault.save_match(&sample()).unwrap();
        assert_eq!(vault.load_match(), Ok(Some(sample())));
        assert_eq!(
            (&*text(&store, &copy), store.names().len()),
            (bad, number + 1)
        );
    }
}

#[test]
fn a_file_cut_anywhere_is_a_problem() {
    for end in 0..SAVE.trim_end().len() {
        assert!(holding(Vault::MATCH, &SAVE[..end]).1.load_match().is_err());
    }
    for end in 0..PROFILE.trim_end().len() {
        assert!(
            holding(Vault::PROFILE, &PROFILE[..end])
                .1
                .load_settings()
                .is_err()
        );
    }
}

#[test]
fn a_bad_file_that_turns_up_after_the_load_is_kept_and_reported() {
    let (mut store, mut vault) = holding(Vault::PROFILE, PROFILE);
    vault.load_settings().unwrap();
    store.write(Vault::PROFILE, b"(version: 9)").unwrap();
    let problem = vault
        .change_settings(|settings| settings.volume = 7)
        .unwrap_err();
    assert!(problem.cause.ends_with("kept as player.profile.kept-1"));
    assert_eq!(text(&store, "player.profile.kept-1"), "(version: 9)");
    assert_eq!(vault.load_settings().unwrap().volume, 7);
}

#[test]
fn a_file_that_cannot_be_read_or_copied_is_left_alone() {
    for fail in [MemoryStore::fail_reads, MemoryStore::fail_writes] {
        let (store, mut vault) = holding(Vault::MATCH, "(");
        fail(&store, true);
        assert!(
            vault
                .load_match()
                .unwrap_err()
                .cause
                .contains("the storage is")
        );
        assert!(vault.save_match(&sample()).is_err());
        fail(&store, false);
        assert_eq!(
            (&*text(&store, Vault::MATCH), store.names().len()),
            ("(", 1)
        );
    }
}
