//! The list of a match's moves, in pairs. A pair has its first move's number.

use crate::context::Context;
use crate::panel::{Control, Label, Panel, Row};
use crate::screens::scrolling::{ListKind, Scrolling};
use bloom_content::words::Message;
use bloom_matches::Match;
use bloom_view::{Vec2, layout::Rect};

const NO_MOVES: Label = Label::named("NoMoves");
const NUMBER: Label = Label::named("MoveNumber");
const SIDES: [Label; 2] = [Label::named("AmberMove"), Label::named("AzureMove")];

#[derive(Debug)]
pub(crate) struct MoveList {
    pub scrolling: Scrolling,
    /// How many moves are listed.
    listed: usize,
    /// The index of the move whose row stands out.
    chosen: Option<usize>,
    /// Whether a move can be pressed.
    takes_presses: bool,
    /// Whether the last press on a row began on its second move.
    is_on_second: bool,
}

impl Default for MoveList {
    fn default() -> Self {
        Self {
            scrolling: Scrolling::new(ListKind::Log),
            listed: 0,
            chosen: None,
            takes_presses: false,
            is_on_second: false,
        }
    }
}

impl MoveList {
    /// A list whose moves can be pressed.
    pub fn pressable() -> Self {
        Self {
            takes_presses: true,
            ..Self::default()
        }
    }

    /// Follows a press that began on a control. Returns whether it is a drag.
    pub fn drag(&mut self, control: Control, place: Rect, from: Vec2, at: Vec2) -> bool {
        self.is_on_second = from.x > place.centre().x;
        self.scrolling.drag(control, place, from, at)
    }

    /// The index of the move that has been pressed.
    pub fn press(&mut self, control: Control) -> Option<usize> {
        Some(2 * self.scrolling.press(control)? + usize::from(self.is_on_second))
    }

    /// Lists the moves that the board has shown, and keeps the latest on view.
    pub fn follow(&mut self, open: &Match, context: &Context) {
        let (made, board) = (open.moves().len(), &context.board);
        let is_unseen = made != self.listed
            && (board.move_under_way()).is_some_and(|it| board.look().last_move != Some(it.cell));
        let listed = made.saturating_sub(is_unseen.into());
        self.show(listed, listed.checked_sub(1));
    }

    /// Lists the first moves, and scrolls to the chosen one whenever that changes.
    pub fn show(&mut self, listed: usize, chosen: Option<usize>) {
        if (listed, chosen) != (self.listed, self.chosen) {
            (self.listed, self.chosen) = (listed, chosen);
            self.scrolling.set_length(listed.div_ceil(2));
            self.scrolling.reveal(chosen.unwrap_or(0) / 2);
        }
    }

    pub fn describe(&self, shown: &Match, panel: &mut Panel, context: &Context) {
        if context.stage.places().list.is_none() {
            // The list is offered even so, or the widgets could never find room for it.
            panel.offer(Control::LIST, false).is_area = true;
            return;
        }
        let moves = &shown.moves()[..self.listed.min(shown.moves().len())];
        if moves.is_empty() {
            panel.say(NO_MOVES, "moves-none");
        }
        let name = |index: usize| {
            let cell = shown.position().board().cell_name(*moves.get(index)?);
            Some(match index == 0 && shown.is_swapped() {
                true => context.say(Message::new("moves-swapped").with("cell", cell)),
                false => cell,
            })
        };
        for (control, pair) in self.scrolling.describe(panel) {
            if let Some(state) = panel.state_mut(control) {
                state.chosen = self.chosen.is_some_and(|it| it / 2 == pair);
                state.enabled = self.takes_presses;
            }
            let [amber, azure] = [0, 1].map(|side| name(2 * pair + side).unwrap_or_default());
            panel.rows.push(Row {
                control,
                labels: vec![
                    (NUMBER, (2 * pair + 1).to_string()),
                    (SIDES[0], amber),
                    (SIDES[1], azure),
                ],
                position: None,
                in_focus: None,
            });
        }
    }
}
