//! Data files as people write them, well and badly.

use bloom_content::{
    Action, BoardFile, Guide, KeyMap, MAX_FILE_BYTES, NamedBoard, Problem, Schema, TierFile, read,
    write,
};
use std::fmt::Debug;

const BOARD: &str = include_str!("samples/v1.board");
const GUIDE: &str = include_str!("samples/v1.guide");
const KEYS: &str = include_str!("samples/v1.keys");
const TIER: &str = include_str!("samples/v1.tier");

fn good<T: Schema>(text: &str) -> T {
    read("file", text.as_bytes()).unwrap()
}

fn bad<T: Schema + Debug>(bytes: impl AsRef<[u8]>) -> Problem {
    read::<T>("file", bytes.as_ref()).unwrap_err()
}

#[test]
fn the_first_version_of_each_format_still_reads() {
    let ring = NamedBoard::read("file", BOARD.as_bytes()).unwrap();
    assert_eq!((&*ring.name, ring.board.margin()), ("Ring", 2));
    assert_eq!(ring.board.start().to_string(), "x../../.o x");
    assert_eq!(good::<KeyMap>(KEYS).action("backspace"), Some(Action::Undo));
    assert_eq!(good::<Guide>(GUIDE).demo().unwrap().1.len(), 3);
    assert_eq!(good::<TierFile>(TIER).name, "Sample");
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
    let utf16 = format!("\u{feff}{BOARD}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let texts = [
        format!("\u{feff}{BOARD}"),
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
        (
            "grid: Hex",
            "game: Bloom",
            "5:5: the field `game` is given twice",
        ),
        ("    grid: Hex,\n", "", "11:1: the field `grid` is missing"),
        (
            "Hex",
            "Hexx",
            "5:11: grid: unknown value `Hexx`: did you mean `Hex`?",
        ),
        ("Hex,", "Hex", "6:5: expected a comma"),
        (
            "margin: 2",
            "margin: 0",
            "6:5: margin: the margin must be 1 to 6",
        ),
        (
            "margin: 2",
            "margin: 300",
            "6:13: margin: the number is out of range",
        ),
        ("Bloom", "Blocks", "6:5: margin: only Bloom has a margin"),
        (
            "version: 1,",
            "future: 1, version: 2,",
            "2:16: version: 2 is newer",
        ),
        (
            "version: 1",
            "version: 0",
            "2:5: version: versions start at 1",
        ),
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
        (
            " . - . -",
            " . . . -",
            "7:5: rows: a Bloom board needs an odd number",
        ),
        (
            " . - . -",
            " - - - -",
            "7:5: rows: the board is not connected",
        ),
        (")\n", ")\n)", "13:1: there is more after"),
    ] {
        let problem = bad::<BoardFile>(BOARD.replace(from, to)).to_string();
        assert!(
            problem.starts_with(&format!("file:{expected}")),
            "{to}: {problem}"
        );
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
    assert_eq!(
        bad::<KeyMap>(KEYS.replace("F1", "F0")).line,
        line_of(KEYS, "F1")
    );
}

#[test]
fn what_is_no_data_file_is_refused() {
    let mut latin1 = BOARD.as_bytes().to_vec();
    latin1[BOARD.find("ing").unwrap()] = 0xef;
    assert!(
        bad::<BoardFile>(latin1)
            .to_string()
            .starts_with("file:3:13: this is not UTF-8")
    );
    assert_eq!(bad::<BoardFile>(" \n").cause, "the file is empty");
    assert!(
        bad::<BoardFile>("(".repeat(100_000))
            .cause
            .contains("nest more than")
    );
    let long = BOARD.replace("Ring", &"\\n".repeat(400_000));
    assert!(
        bad::<BoardFile>(long)
            .to_string()
            .starts_with("file:3:11: this text is far too long")
    );
    let many = KEYS.replace("\"Y\"", &"\"Y\",".repeat(300));
    assert!(bad::<KeyMap>(many).cause.contains("more than 256 keys"));
    let huge = BOARD.to_owned() + &" ".repeat(MAX_FILE_BYTES);
    assert!(bad::<BoardFile>(huge).cause.contains("larger than 1 MB"));
}

#[test]
fn a_file_cut_anywhere_is_a_problem_with_a_place() {
    for end in 0..GUIDE.trim_end().len() {
        assert!(bad::<Guide>(&GUIDE[..end]).line > 0, "{end}");
    }
}

#[test]
fn a_problem_is_one_short_line_without_control_characters() {
    let shown = Problem::new("a\u{1b}[2J\n", "x".repeat(9_000) + "\u{202e}").to_string();
    assert!(shown.starts_with("a\\u{1b}[2J\\n: xxx") && shown.ends_with("x\\u{202e}"));
    assert!(shown.len() < 700);
}

#[test]
fn the_first_theme_still_reads() {
    let theme = good::<bloom_content::Theme>(include_str!("samples/v1.theme"));
    assert_eq!(theme.name, "Night");
}

#[test]
fn a_theme_names_its_files_however_their_paths_are_typed() {
    let mut theme = good::<bloom_content::Theme>(include_str!("samples/v1.theme"));
    theme.cell.picture = " data\\pictures\\a b.png ".into();
    theme.amber.core_picture = "./pictures/c.png".into();
    assert_eq!(
        theme.picture_files(),
        ["pictures/c.png", "pictures/a b.png"]
    );
}

#[test]
fn a_long_side_name_or_a_note_beyond_the_octave_is_refused() {
    let first = include_str!("samples/v1.theme");
    for (old, new, cause) in [
        (
            "amber: (",
            "amber: (name: \"Thirteen char\",",
            "amber.name: a name is one line of at most 12",
        ),
        (
            "sound: (",
            "sound: (scale: [0, 12],",
            "sound.scale: 12 is not a number from 0 to 11",
        ),
    ] {
        let text = first.replace(old, new);
        let problem =
            bloom_content::read::<bloom_content::Theme>("a.theme", text.as_bytes()).unwrap_err();
        assert!(problem.to_string().contains(cause), "{problem}");
    }
}
