//! What a designer types out of habit is read as meant, or is answered on its own line.

use bloom_content::{DataFile, Library, Problem, built_in};

/// A built-in file with one edit, and that edit's line.
fn edited(path: &str, old: &str, new: &str) -> (DataFile, usize) {
    let mut file = built_in().into_iter().find(|it| it.path == path).unwrap();
    let text = String::from_utf8(file.bytes.to_vec()).unwrap();
    let before = &text[..text.find(old).expect(old)];
    file.bytes = text.replacen(old, new, 1).into_bytes().into();
    (file, 1 + before.matches('\n').count())
}

fn said(file: DataFile) -> Vec<Problem> {
    let library = Library::new(&[file]);
    [library.problems(), library.remarks(), library.notes()].concat()
}

const BOARD: &str = "boards/small.board";
const THEME: &str = "themes/night.theme";
const TIER: &str = "tiers/calm.tier";
const LESSON: &str = "lessons/bloom-capture.lesson";

#[test]
fn what_can_mean_only_one_thing_is_read_as_that() {
    let plain = Library::new(&[]);
    let read = |path, old, new| {
        let library = Library::new(&[edited(path, old, new).0]);
        assert_eq!(
            (library.problems(), library.remarks()),
            (&[][..], &[][..]),
            "{new}"
        );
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
    assert_eq!(
        theme.theme("night").unwrap().value.backdrop.top.0,
        [0x11, 0x22, 0x33, 0xff]
    );
    let keys = built_in()
        .into_iter()
        .find(|file| file.extension() == "keys")
        .unwrap()
        .path;
    let escape = read(keys.leak(), "\"Escape\"", "\"Esc\"");
    assert_eq!(
        escape.key_maps()[0].value.action("Escape"),
        plain.key_maps()[0].value.action("Escape")
    );
    let start = |library: &Library| library.lessons()[0].value.start();
    assert_eq!(start(&read(LESSON, "\"xx./", "\"XX./")), start(&plain));
    assert!(
        read(LESSON, "One azure seed", "Azure’s seed").lessons()[0]
            .value
            .task
            .contains('’')
    );
}

#[test]
fn any_other_slip_gets_what_to_write_on_its_line() {
    for (path, old, new, advice) in [
        (THEME, "size: 0.9", "size: 0,9", "write 0.9"),
        (TIER, "nodes: 10000", "nodes: 1,000", "write 1000"),
        (THEME, "fronds: 5", "fronds: 5.0", "write 5"),
        (TIER, "percent: 28", "percent: 10%", "leave out the `%`"),
        (
            BOARD,
            "game: Bloom,",
            "game: Bloom, # mine",
            "start a comment with `//`",
        ),
        (BOARD, "\"Small\"", "\"Small”", "write a straight one"),
        (BOARD, "game: Bloom", "game = Bloom", "write `:`"),
        (THEME, "\"#1a1628\"", "#1a1628", "in straight double quotes"),
    ] {
        let (file, line) = edited(path, old, new);
        let problem = said(file).remove(0);
        assert!(
            problem.line == line && problem.cause.contains(advice),
            "{new}: {problem}"
        );
    }
}

#[test]
fn a_name_that_the_font_cannot_draw_is_used_and_remarked_on() {
    let (file, line) = edited(BOARD, "Small", "Сад 花园");
    let library = Library::new(&[file]);
    assert_eq!(library.board("small").unwrap().value.name, "Сад 花园");
    let [remark] = library.remarks() else {
        panic!("{:?}", library.remarks())
    };
    assert!(
        remark.line == line && remark.cause.contains("U+82B1"),
        "{remark}"
    );
}
