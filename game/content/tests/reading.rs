//! Data files as people write them, well and badly.

use bloom_content::board::{BoardFile, NamedBoard};
use bloom_content::keys::{Action, KeyMap};
use bloom_content::schema::{Schema, read, write};
use bloom_content::theme::Theme;
use bloom_content::{diagnostic::Diagnostic, guide::Guide, text::MAX_FILE_BYTES, tier::TierFile};
use std::fmt::Debug;

const BOARD: &str = include_str!("samples/v1.board");
const GUIDE: &str = include_str!("samples/v1.guide");
const KEYS: &str = include_str!("samples/v1.keys");
const THEME: &str = include_str!("samples/v1.theme");
const TIER: &str = include_str!("samples/v1.tier");

fn good<T: Schema>(text: &str) -> T {
    read("file", text.as_bytes()).unwrap()
}

fn bad<T: Schema + Debug>(bytes: impl AsRef<[u8]>) -> Diagnostic {
    read::<T>("file", bytes.as_ref()).unwrap_err()
}

/// Asserts that `bytes` are refused with a diagnostic that contains `expected`.
#[track_caller]
fn assert_refused<T: Schema + Debug>(bytes: impl AsRef<[u8]>, expected: &str) {
    let problem = bad::<T>(bytes).to_string();
    assert!(problem.contains(expected), "{problem}");
}

#[test]
fn the_first_version_of_each_format_still_reads() {
    let ring = NamedBoard::read("file", BOARD.as_bytes()).unwrap();
    assert_eq!((&*ring.name, ring.board.margin()), ("Ring", 2));
    assert_eq!(ring.board.start().to_string(), "x../../.o x");
    assert_eq!(good::<Theme>(THEME).name, "Night");
    assert_eq!(good::<Guide>(GUIDE).demo().unwrap().1.len(), 3);
    assert_eq!(good::<TierFile>(TIER).name, "Sample");
}

#[test]
fn a_key_is_found_in_either_case_and_a_misspelt_or_doubly_bound_one_is_refused() {
    let found = ["backspace", "z", "ESCAPE", "x"].map(|key| good::<KeyMap>(KEYS).action(key));
    let undo = Some(Action::Undo);
    assert_eq!(found, [undo, undo, Some(Action::Menu), None]);
    assert_refused::<KeyMap>(KEYS.replace("Escape", "Excape"), "\"Excape\" is not a key");
    assert_refused::<KeyMap>(KEYS.replace("\"Y\"", "\"z\""), "both Undo and Redo");
}

#[test]
fn writing_is_stable() {
    assert_eq!(write(&good::<BoardFile>(BOARD)), BOARD);
    assert_eq!(good::<KeyMap>(&write(&good::<KeyMap>(KEYS))), good(KEYS));
    let named = good::<BoardFile>(BOARD).named().unwrap();
    assert_eq!(write(&BoardFile::from(&named)), BOARD);
    let once = write(&good::<TierFile>(TIER));
    assert_eq!(write(&good::<TierFile>(&once)), once);
    assert_eq!(good::<Guide>(&write(&good::<Guide>(GUIDE))), good(GUIDE));
}

#[test]
fn a_file_saved_by_another_editor_reads_the_same() {
    let marked = format!("\u{feff}{BOARD}");
    let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        marked,
        BOARD.replace('\n', "\r\n"),
        BOARD.replace(": ", ":\u{a0}"),
        format!("// Mine\n{BOARD}").replace('\n', "\r"),
        BOARD.replace('\n', " \t\n\n"),
        BOARD.replace('\n', " // version: 9 (\n"),
        format!("/* é /* ( */ */ BoardFile{}// the end", BOARD.trim_end()),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(read::<BoardFile>("file", &bytes), Ok(good(BOARD)));
    }
}

#[test]
fn a_mistake_in_a_board_is_placed_and_explained() {
    for (from, to, expected) in [
        (
            "margin",
            "margn",
            "6:5: unknown field `margn`: did you mean `margin`?",
        ),
        (
            "margin",
            "colour",
            "6:5: unknown field `colour`: the choices are version, name",
        ),
        ("grid", "game", "5:5: the field `game` is given twice"),
        ("    grid: Hex,\n", "", "11:1: the field `grid` is missing"),
        (
            "Hex",
            "Hexx",
            "5:11: grid: unknown value `Hexx`: did you mean `Hex`?",
        ),
        ("Hex,", "Hex", "6:5: expected a comma"),
        ("n: 2", "n: 0", "6:5: margin: the margin must be 1 to 6"),
        ("n: 2", "n: 300", "6:13: margin: the number is out of range"),
        ("Bloom", "Blocks", "6:5: margin: only Bloom has a margin"),
        (
            "version: 1,",
            "future: 1, version: 2,",
            "2:16: version: 2 is newer",
        ),
        ("n: 1", "n: 0", "2:5: version: versions start at 1"),
        ("\"Ring\"", "\" \"", "3:5: name: it is empty"),
        (
            "\"Ring\"",
            "\u{201c}Ring\u{201d}",
            "3:11: name: expected text in straight double",
        ),
        (
            "- x . .",
            "- x .",
            "8:9: rows: row 1 has 3 marks where other rows have 4",
        ),
        (
            ". o - -",
            ". 0 - -",
            "10:9: rows: row 3 has the unknown mark '0'",
        ),
        (
            "  . o",
            ". o",
            "10:9: rows: row 3 starts left of the row above",
        ),
        (". - .", "- - -", "7:5: rows: the board is not connected"),
        (")\n", ")\n)", "13:1: there is more after"),
    ] {
        assert_refused::<BoardFile>(BOARD.replace(from, to), &format!("file:{expected}"));
    }
}

#[test]
fn a_fault_deep_in_a_file_is_placed_at_its_own_line() {
    let line_of = |text: &str, part| 1 + text.lines().position(|line| line.contains(part)).unwrap();
    let problem = bad::<Guide>(GUIDE.replace("\"d4\"", "\"b2\""));
    assert_eq!(problem.line, line_of(GUIDE, "\"d4\""));
    assert_eq!(problem.cause, "moves: move 3: b2 already belongs to amber");
    let problem = bad::<Guide>(GUIDE.replace("\"Demo\"", "\"\""));
    assert_eq!(problem.line, line_of(GUIDE, "Demo"));
    let problem = bad::<KeyMap>(KEYS.replace("F1", "F0"));
    assert_eq!(problem.line, line_of(KEYS, "F1"));
}

#[test]
fn binary_empty_and_oversized_files_are_refused() {
    let mut latin1 = BOARD.as_bytes().to_vec();
    latin1[BOARD.find("ing").unwrap()] = 0xef;
    assert_refused::<BoardFile>(latin1, "file:3:13: this is not UTF-8");
    assert_eq!(bad::<BoardFile>(" \n").cause, "the file is empty");
    assert_refused::<BoardFile>("(".repeat(100_000), "nest more than");
    let long = BOARD.replace("Ring", &"\\n".repeat(400_000));
    assert_refused::<BoardFile>(long, "file:3:11: this text is far too long");
    let many = KEYS.replace("\"Y\"", &"\"Y\",".repeat(300));
    assert_refused::<KeyMap>(many, "more than 256 keys");
    let huge = BOARD.to_owned() + &" ".repeat(MAX_FILE_BYTES);
    assert_refused::<BoardFile>(huge, "larger than 1 MB");
}

#[test]
fn a_file_cut_anywhere_is_a_problem_with_a_place() {
    for end in 0..GUIDE.trim_end().len() {
        assert!(bad::<Guide>(&GUIDE[..end]).line > 0, "{end}");
    }
}

#[test]
fn a_problem_is_one_short_line_without_control_characters() {
    let shown = Diagnostic::new("a\u{1b}[2J\n", "x".repeat(9_000) + "\u{202e}").to_string();
    assert!(shown.starts_with("a\\u{1b}[2J\\n: xxx") && shown.ends_with("x\\u{202e}"));
    assert!(shown.len() < 700);
}

#[test]
fn a_theme_names_its_files_however_their_paths_are_typed() {
    let mut theme = good::<Theme>(THEME);
    theme.cell.picture = " data\\pictures\\a b.png ".into();
    theme.amber.core_picture = "./pictures/c.png".into();
    let paths = theme.picture_files();
    assert_eq!(paths, ["pictures/c.png", "pictures/a b.png"]);
}

#[test]
fn a_long_side_name_or_a_note_beyond_the_octave_is_refused() {
    let named = THEME.replace("amber: (", "amber: (name: \"Thirteen char\",");
    assert_refused::<Theme>(named, "amber.name: a name is one line of at most 12");
    let tuned = THEME.replace("sound: (", "sound: (scale: [0, 12],");
    assert_refused::<Theme>(tuned, "sound.scale: 12 is not a number from 0 to 11");
}
