//! What a screen reader gets of the shipped widget trees.

use super::{Rig, SIZES};
use bloom_session::{ItemKind, Reader, Reading, Screen};
use std::collections::HashSet;

impl Rig {
    fn reading(&self) -> Reading {
        let widgets = || self.screens.legible(&self.uis);
        let reading = Reader::default().follow(&self.session, &self.session.panel(), widgets);
        reading.unwrap()
    }

    /// Whatever a screen reader would miss, or be told in no words of ours.
    pub(super) fn unread(&self) -> Vec<String> {
        let (reading, screen) = (self.reading(), self.session.screen());
        let (mut faults, mut ids) = (Vec::new(), HashSet::new());
        if (reading.title == "Bloom") != (screen == Screen::Menu) {
            faults.push("it has no heading of its own".to_owned());
        }
        for item in reading.all() {
            let is_code = item.name == item.id && item.name[1..].contains(char::is_uppercase);
            if !ids.insert(&*item.id) || is_code || item.name.contains('{') {
                faults.push(format!("{} is read as {:?}", item.id, item.name));
            }
        }
        let buttons = self.on_view().map(|widget| widget.name());
        let buttons = buttons.filter(|name| screen.widgets().control(name).is_some());
        let missed =
            buttons.filter(|name| !ids.contains(name) && !["Chart", "List"].contains(name));
        faults.extend(missed.map(|name| format!("{name} is not read")));
        faults
    }
}

#[test]
fn a_puzzles_task_is_read_before_its_cells_and_a_picture_of_a_board_last() {
    let mut rig = Rig::new(SIZES[1]);
    let ids = |rig: &Rig| Vec::from_iter(rig.reading().items.into_iter().map(|item| item.id));
    rig.settle();
    rig.take("Options");
    assert_eq!(ids(&rig).last().unwrap(), "Stage");
    for step in ["Back", "Puzzles", "Path"] {
        rig.take(step);
    }
    assert!(ids(&rig).join(" ").ends_with("PuzzleText Stage Hint Skip"));
}

#[test]
fn a_match_is_read_from_the_top_with_its_notice_last() {
    let mut rig = Rig::new(SIZES[1]);
    rig.take("board=small&moves=c2,a3");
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
