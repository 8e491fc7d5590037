//! A designer's typos are accepted where they are unambiguous, and otherwise explained on their
//! line.

use bloom_content::files::{DataFile, built_in};
use bloom_content::library::Library;

/// A built-in file with one edit, and that edit's line.
fn edited(path: &str, old: &str, new: &str) -> (DataFile, usize) {
    let mut file = built_in().into_iter().find(|it| it.path == path).unwrap();
    let text = String::from_utf8(file.bytes.to_vec()).unwrap();
    let before = &text[..text.find(old).expect(old)];
    file.bytes = text.replacen(old, new, 1).into_bytes().into();
    (file, 1 + before.matches('\n').count())
}

const BOARD: &str = "boards/small.board";
const THEME: &str = "themes/night.theme";
const TIER: &str = "tiers/calm.tier";
const KEYS: &str = "input/default.keys";
const LESSON: &str = "lessons/bloom-capture.lesson";

#[test]
fn an_unambiguous_typo_is_accepted() {
    let plain = Library::new(&[]);
    let read = |path, old, new| {
        let library = Library::new(&[edited(path, old, new).0]);
        assert_eq!(library.problems(), [], "{new}");
        assert_eq!(library.remarks(), [], "{new}");
        library
    };
    for (old, new) in [
        ("game: Bloom", "game: bloom"),
        ("grid: Hex", "grid: HEX"),
        (". . . . .", ".\t.\t. . ."),
    ] {
        assert_eq!(read(BOARD, old, new).boards(), plain.boards());
    }
    let theme = read(THEME, "\"#1a1628\"", "\"#123\"");
    let top = theme.theme("night").unwrap().value.backdrop.top;
    assert_eq!(top.0, [0x11, 0x22, 0x33, 0xff]);
    let escape = |library: &Library| library.key_maps()[0].value.action("Escape");
    assert_eq!(escape(&read(KEYS, "\"Escape\"", "\"Esc\"")), escape(&plain));
    let start = |library: &Library| library.lessons()[0].value.start();
    assert_eq!(start(&read(LESSON, "\"xx./", "\"XX./")), start(&plain));
    let curly = read(LESSON, "One azure cell", "Azure’s cell");
    assert!(curly.lessons()[0].value.task.contains('’'));
}

#[test]
fn any_other_typo_gets_advice_on_its_line() {
    for (path, old, new, advice) in [
        (THEME, "size: 0.9", "size: 0,9", "write 0.9"),
        (TIER, "nodes: 10000", "nodes: 1,000", "write 1000"),
        (THEME, "fronds: 4", "fronds: 4.0", "write 4"),
        (TIER, "percent: 28", "percent: 10%", "leave out the `%`"),
        (
            BOARD,
            "Bloom,",
            "Bloom, # mine",
            "start a comment with `//`",
        ),
        (BOARD, "\"Small\"", "\"Small”", "write a straight one"),
        (BOARD, "game: Bloom", "game = Bloom", "write `:`"),
        (THEME, "\"#1a1628\"", "#1a1628", "in straight double quotes"),
    ] {
        let (file, line) = edited(path, old, new);
        let problem = Library::new(&[file]).problems()[0].clone();
        assert_eq!(problem.line, line, "{new}: {problem}");
        assert!(problem.cause.contains(advice), "{new}: {problem}");
    }
}

#[test]
fn a_name_that_the_font_cannot_draw_is_used_with_a_warning() {
    let (file, line) = edited(BOARD, "Small", "Сад 花园");
    let library = Library::new(&[file]);
    assert_eq!(library.board("small").unwrap().value.name, "Сад 花园");
    let [remark] = library.remarks() else {
        panic!("{:?}", library.remarks())
    };
    assert_eq!(remark.line, line);
    assert!(remark.cause.contains("U+82B1"), "{remark}");
}
