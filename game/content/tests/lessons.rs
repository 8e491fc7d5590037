//! The shipped lessons, and what a lesson's file may say.

use bloom_content::lesson::{Goal, Lesson};
use bloom_content::{diagnostic::Diagnostic, library::Library, schema::read};

const SAMPLE: &str = include_str!("samples/v1.lesson");

fn parse(text: &str) -> Result<Lesson, Diagnostic> {
    read("file", text.as_bytes())
}

fn solutions(lesson: &Lesson) -> String {
    let start = lesson.start().unwrap();
    let mut cells = start.legal_moves();
    cells.retain(|&cell| lesson.is_met(&start.play(cell).unwrap()));
    let names = cells.iter().map(|&cell| start.board().cell_name(cell));
    Vec::from_iter(names).join(" ")
}

#[test]
fn the_shipped_lessons_come_in_order_with_the_solutions_that_their_words_describe() {
    let expected = [
        ("bloom-capture", "c2 d2 b3 d3 b4 c4"),
        ("bloom-tie", "c2 d2 b4 c4"),
        ("bloom-cascade", "c2 b4"),
        ("bloom-connect", "c3"),
        ("blocks-spill", "a1"),
        ("blocks-capture", "b1"),
        ("blocks-cascade", "a1"),
        ("blocks-strike", "b1"),
    ];
    let library = Library::new(&[]);
    let found: Vec<_> = (library.lessons().iter())
        .filter(|entry| expected.iter().any(|&(id, _)| id == entry.id))
        .map(|entry| (&*entry.id, solutions(&entry.value)))
        .collect();
    assert_eq!(found, expected.map(|(id, cells)| (id, cells.to_owned())));
}

#[test]
fn the_first_version_still_reads() {
    assert_eq!(solutions(&parse(SAMPLE).unwrap()), "c3");
}

#[test]
fn a_lesson_can_ask_for_a_win() {
    let lesson = Lesson {
        position: "xxx/xxxx/.oxxx/xxxx/xx. x".into(),
        goal: Goal::Wins,
        ..parse(SAMPLE).unwrap()
    };
    assert_eq!(solutions(&lesson), "", "a move is still to come");
    let position = "xxx/xxxx/.oxxx/xxxx/xxx x".into();
    assert_eq!(solutions(&Lesson { position, ..lesson }), "a3");
}

#[test]
fn an_unsolvable_trivial_or_wordy_lesson_is_refused() {
    for (from, to, cause) in [
        ("LeavesNoCapture", "Wins", "goal: no move meets it"),
        ("LeavesNoCapture", "Waves(0)", "goal: every move meets it"),
        ("... x", "... o", "position: amber must be to move"),
        ("Both", &"long ".repeat(9), "task: it has 1"),
    ] {
        let problem = parse(&SAMPLE.replace(from, to)).unwrap_err();
        assert!(problem.line > 1, "{problem}");
        assert!(problem.cause.starts_with(cause), "{problem}");
    }
}
