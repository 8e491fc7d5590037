//! Checking and importing an export.

use bloom_content::words::Message;
use bloom_storage::export::{PackCheck, check_export, export, import};
use bloom_storage::{Storage, profile::Profile, store::MemoryStore};

const EXPORT: &str = include_str!("../../content/tests/samples/v1.matches");
const ANY_PACK: PackCheck = |_| Ok(());

fn check(text: &str) -> Vec<String> {
    let problems = check_export("all.matches", text.as_bytes(), ANY_PACK);
    problems.iter().map(ToString::to_string).collect()
}

#[test]
fn a_valid_export_reads_however_an_editor_has_saved_it() {
    assert_eq!(check(EXPORT), [""; 0]);
    let windows = format!("\u{feff}\r\n{}", EXPORT.replace('\n', "\r\n"));
    let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(check_export("all.matches", &utf16, ANY_PACK), []);
    let imported = import(&mut Storage::new(MemoryStore::default()), &utf16, true).unwrap();
    assert_eq!((imported.matches, imported.packs), (4, 1));
}

#[test]
fn an_export_of_an_empty_store_is_valid() {
    let storage = Storage::new(MemoryStore::default());
    let text = export(&storage, Profile::default()).unwrap().text;
    assert_eq!(check(&text), [""; 0]);
    assert!(check(&(text + "{"))[0].starts_with("all.matches:2:1: this match can't be read"));
}

#[test]
fn each_damaged_entry_is_named_by_its_line_and_cause() {
    let assert_named = |place: &str, (good, bad, cause): (&str, &str, &str)| {
        assert!(EXPORT.contains(good), "{good}");
        let [problem] = check(&EXPORT.replacen(good, bad, 1)).try_into().unwrap();
        let start = format!("all.matches{place}: ");
        assert!(problem.starts_with(&start), "{bad}: {problem}");
        assert!(problem.contains(cause), "{bad}: {problem}");
    };
    for in_header in [
        ("ume\":100", "ume\":101", "volume: must be 0 to 100"),
        ("\"muted\"", "\"mute\"", "unknown field `mute`"),
        ("\"hints\":2", "\"hints\":-2", "`puzzles` can't be read"),
        ("margin", "margn", "mine.board:6:5: unknown field `margn`"),
        ("mine.board", "../mine.board", "not a plain file's name"),
        ("\"designs\":", "\"designs\"", "designs can't be read"),
        ("bloom-matches", "bloom", "not an export"),
    ] {
        assert_named(":1:1", in_header);
    }
    assert_named(":5:1", ("moves c3\\n", "moves c3 c3\\n", "move 2 (c3)"));
    assert_named(":4:1", ("done\":1", "done\":9", "more moves are undone"));
    assert_named(":5:1", ("ches\":4", "ches\":6", "lacks 2 of its matches"));
    assert_named(":6:1", ("UEsD", "!", "this pack can't be added"));
    assert_named(":6:1", ("vQqA", "AAAA", "the pack Pool can't be added"));
    assert_named("", ("matches\":1", "matches\":9", "newer version"));
}

#[test]
fn several_damaged_entries_are_all_named() {
    let damaged = EXPORT.replace("seed 10", "seed x");
    let cut_short = damaged.trim_end_matches("}\n").as_bytes();
    let problems = check_export("all.matches", cut_short, ANY_PACK);
    let lines = Vec::from_iter(problems.iter().map(|it| it.line));
    assert_eq!(lines, [3, 4, 5, 6]);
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
