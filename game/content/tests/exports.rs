//! Checking an export without importing it.

use bloom_content::{MatchStore, MemoryStore, Message, PackCheck, check_export};

const EXPORT: &str = include_str!("samples/v1.matches");
const ANY_PACK: PackCheck = |_| Ok(());

fn check(text: &str) -> Vec<String> {
    let problems = check_export("all.matches", text.as_bytes(), ANY_PACK);
    problems.iter().map(ToString::to_string).collect()
}

#[test]
fn a_sound_export_has_no_problem_however_an_editor_has_saved_it() {
    assert_eq!(check(EXPORT), [""; 0]);
    let windows = format!("\u{feff}\r\n{}", EXPORT.replace('\n', "\r\n"));
    let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(check_export("all.matches", &utf16, ANY_PACK), []);
    let mut store = MatchStore::new(Box::new(MemoryStore::default()));
    assert_eq!(store.import(&utf16, true).unwrap().0.added, 4);
    assert_eq!(store.vault().import_packs(&utf16).added, 1);
}

#[test]
fn each_damaged_entry_is_named_by_its_line_and_cause() {
    for (good, bad, place, cause) in [
        (
            "\"volume\":100",
            "\"volume\":101",
            ":1:1",
            "volume: must be 0 to 100",
        ),
        ("\"muted\"", "\"mute\"", ":1:1", "unknown field `mute`"),
        (
            "\"hints\":2",
            "\"hints\":-2",
            ":1:1",
            "`puzzles` can't be read",
        ),
        (
            "margin: 1",
            "margn: 1",
            ":1:1",
            "mine.board:6:5: unknown field `margn`",
        ),
        (
            "mine.board",
            "../mine.board",
            ":1:1",
            "not a plain file's name",
        ),
        (
            "\"designs\":",
            "\"designs\"",
            ":1:1",
            "designs can't be read",
        ),
        ("moves c3\\n", "moves c3 c3\\n", ":5:1", "move 2 (c3)"),
        (
            "\"undone\":1",
            "\"undone\":9",
            ":4:1",
            "more moves are undone",
        ),
        (
            "\"matches\":4",
            "\"matches\":6",
            ":5:1",
            "it lacks 2 of its matches",
        ),
        (
            "\"zip\":\"UEsD",
            "\"zip\":\"!",
            ":6:1",
            "this pack can't be added",
        ),
        ("vQqA", "AAAA", ":6:1", "the pack Pool can't be added"),
        ("matches\":1", "matches\":9", "", "newer version"),
        ("bloom-matches", "bloom", ":1:1", "not an export"),
    ] {
        assert!(EXPORT.contains(good), "{good}");
        let problems = check(&EXPORT.replacen(good, bad, 1));
        let is_named = |problem: &str| {
            problem.starts_with(&format!("all.matches{place}: ")) && problem.contains(cause)
        };
        assert!(
            matches!(&problems[..], [only] if is_named(only)),
            "{bad}: {problems:?}"
        );
    }
}

#[test]
fn several_damaged_entries_are_all_named() {
    let damaged = EXPORT.replace("seed 10", "seed x");
    let problems = check_export(
        "all.matches",
        damaged.trim_end_matches("}\n").as_bytes(),
        ANY_PACK,
    );
    assert_eq!(
        Vec::from_iter(problems.iter().map(|it| it.line)),
        [3, 4, 5, 6]
    );
}

#[test]
fn a_pack_that_fails_the_callers_check_is_named() {
    let refuse: PackCheck = |_| Err(Message::new("pack-locked").into());
    let problems = check_export("all.matches", EXPORT.as_bytes(), refuse);
    assert_eq!(
        Vec::from_iter(problems.iter().map(ToString::to_string)),
        ["all.matches:6:1: the pack Pool can't be added: It has a password."]
    );
}
