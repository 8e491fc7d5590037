//! What a screen reader gets of the shipped widget trees.

use super::{Rig, SIZES};
use bloom_session::accessibility::ItemKind;

#[test]
fn a_puzzles_task_is_read_before_its_cells_and_a_picture_of_a_board_last() {
    let mut rig = Rig::new(SIZES[1]);
    let ids = |rig: &Rig| Vec::from_iter(rig.reading().items.into_iter().map(|item| item.id));
    rig.settle();
    rig.act("Help");
    assert_eq!(ids(&rig).last().unwrap(), "Stage");
    for step in ["Back", "Puzzles", "Path"] {
        rig.act(step);
    }
    assert!(ids(&rig).join(" ").ends_with("PuzzleText Stage Hint Skip"));
}

#[test]
fn a_match_is_read_from_the_top_with_its_notice_last() {
    let mut rig = Rig::new(SIZES[1]);
    rig.act("board=small&moves=c2,a3");
    rig.session.report("The storage is full.");
    rig.settle();
    let lines = rig.reading().items.into_iter().map(|item| match item.kind {
        ItemKind::Button { enabled: true, .. } => format!("[{}]", item.name),
        ItemKind::Button { .. } => format!("({})", item.name),
        _ => item.name,
    });
    assert_eq!(
        Vec::from_iter(lines).join(" | "),
        "Your turn | You, amber: 2 | Calm, azure: 2 | Board of 19 cells | [Menu] | [Undo] | (Redo) | \
         [Hint] | [Help] | [More] | [Dismiss: The storage is full.]"
    );
}

#[test]
fn a_wide_windows_moves_are_read_after_the_board() {
    let mut rig = Rig::new(SIZES[3]);
    rig.act("board=small&azure=human&moves=c2,a3,b5");
    let read = Vec::from_iter(rig.reading().items.into_iter().map(|item| item.name)).join(" | ");
    assert!(
        read.contains("Board of 19 cells | Moves | 1, c2, a3 | 3, b5 | Menu"),
        "{read}"
    );
}
