//! Saves and settings, in storage that works and in storage that doesn't.

use bloom_content::{MemoryStore, Record, Save, Seat, Settings, Store, Vault};

const SAVE: &str = include_str!("samples/v1.save");
const SETTINGS: &str = include_str!("samples/v1.settings");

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

#[test]
fn the_first_settings_still_read_and_are_written_the_same() {
    let (store, mut vault) = holding(Vault::SETTINGS, SETTINGS);
    let settings = vault.load_settings().unwrap();
    assert_eq!((settings.volume, settings.tally["calm"].wins), (40, 3));
    assert_eq!(
        settings.last.unwrap().seats,
        ["sharp", "human"].map(Seat::from)
    );
    vault.change_settings(|_| {}).unwrap();
    assert_eq!(text(&store, Vault::SETTINGS), SETTINGS);
}

#[test]
fn settings_that_are_left_out_have_their_defaults() {
    for (name, text) in [
        (Vault::MATCH, SAVE),
        (Vault::SETTINGS, "(version: 1, settings: ())"),
    ] {
        assert_eq!(
            holding(name, text).1.load_settings(),
            Ok(Settings::default())
        );
    }
}

#[test]
fn settings_that_would_not_load_are_not_written() {
    let (store, mut vault) = holding(Vault::SETTINGS, SETTINGS);
    let problem = vault.change_settings(|settings| settings.volume = 101);
    assert!(problem.unwrap_err().cause.contains("0 to 100, not 101"));
    assert_eq!(text(&store, Vault::SETTINGS), SETTINGS);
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
    for end in 0..SETTINGS.trim_end().len() {
        assert!(
            holding(Vault::SETTINGS, &SETTINGS[..end])
                .1
                .load_settings()
                .is_err()
        );
    }
}

#[test]
fn a_bad_file_that_turns_up_after_the_load_is_kept_and_reported() {
    let (mut store, mut vault) = holding(Vault::SETTINGS, SETTINGS);
    vault.load_settings().unwrap();
    store.write(Vault::SETTINGS, b"(version: 9)").unwrap();
    let problem = vault
        .change_settings(|settings| settings.volume = 7)
        .unwrap_err();
    assert!(problem.cause.ends_with("kept as player.settings.kept-1"));
    assert_eq!(text(&store, "player.settings.kept-1"), "(version: 9)");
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
