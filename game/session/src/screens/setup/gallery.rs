//! The gallery: the boards of the chosen board's game and group, each with a picture and a sentence.

use super::{Button, Text};
use crate::choices::{Choices, boards_of};
use crate::panel::{Control, Panel, Row};
use crate::{screens::scrolling::Scrolling, wording::board_name};
use bloom_content::library::{Entry, Library};
use bloom_content::{board::BoardGroup, board::NamedBoard, words::Message};

#[derive(Debug, Default)]
pub(super) struct Gallery {
    pub scrolling: Scrolling,
    /// The groups that have boards of the chosen game.
    groups: Vec<BoardGroup>,
    /// The boards of the chosen group.
    boards: Vec<Entry<NamedBoard>>,
    /// The id of the board that was last brought into view.
    revealed: String,
}

impl Gallery {
    /// Shows the chosen board's group, and brings a newly chosen board into view.
    pub fn follow(&mut self, choices: &Choices, library: &Library) {
        let chosen = choices.board(library);
        let group = library.group_of(chosen);
        let mut boards = boards_of(chosen.value.board.game(), library);
        let has_boards = |&group: &_| boards.iter().any(|it| library.group_of(it) == group);
        self.groups = BoardGroup::ALL.into_iter().filter(has_boards).collect();
        boards.retain(|entry| library.group_of(entry) == group);
        self.boards = boards.into_iter().cloned().collect();
        self.scrolling.set_length(self.boards.len());
        if self.revealed != chosen.id {
            self.revealed.clone_from(&chosen.id);
            let index = self.boards.iter().position(|entry| entry.id == chosen.id);
            self.scrolling.reveal(index.unwrap_or_default());
        }
    }

    pub fn describe(&self, choices: &Choices, panel: &mut Panel, library: &Library) {
        let chosen = choices.board(library);
        panel.write(Text::BoardAbout, sentence(chosen, library));
        for &group in &self.groups {
            panel.offer_choice(group_button(group), group == library.group_of(chosen));
        }
        for (control, index) in self.scrolling.describe(panel) {
            let entry = &self.boards[index];
            if let Some(state) = panel.state_mut(control) {
                (state.is_choice, state.chosen) = (true, entry.id == chosen.id);
            }
            panel.rows.push(Row {
                control,
                labels: vec![
                    (Text::TileName.into(), board_name(entry, library)),
                    (Text::TileLine.into(), sentence(entry, library)),
                ],
                position: Some(entry.value.board.start()),
                in_focus: None,
            });
        }
    }

    /// The id of the board whose row has been pressed.
    pub fn press(&mut self, control: Control) -> Option<&str> {
        Some(&self.boards.get(self.scrolling.press(control)?)?.id)
    }
}

fn group_button(group: BoardGroup) -> Button {
    match group {
        BoardGroup::Quick => Button::Quick,
        BoardGroup::Strategic => Button::Strategic,
        BoardGroup::Explosive => Button::Explosive,
    }
}

/// A board's own sentence, or else one about its cells.
fn sentence(entry: &Entry<NamedBoard>, library: &Library) -> String {
    let (words, board) = (library.words(), &entry.value.board);
    let own = words.of_design(["board", &entry.id, "line"], library.line_of(entry));
    let plain = match BoardGroup::of(board) {
        _ if !own.is_empty() => return own,
        BoardGroup::Explosive => "board-line-explosive",
        BoardGroup::Quick | BoardGroup::Strategic => "board-line-plain",
    };
    words.say(Message::new(plain).with("cells", board.cell_count()))
}
