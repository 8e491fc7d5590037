//! Setting up any position, for the analysis board.

use super::{prelude::*, review::Review};
use crate::wording::{board_name, naming_side};
use crate::{board_in_play::Access, choices::step_round};
use bloom_content::{board::NamedBoard, library::Entry};
use bloom_matches::seats::{PlayerKind, Seats};
use bloom_matches::{Match, Variation};
use bloom_rules::{Cell, Position, Side, Tile};

widgets! {
    buttons: [PreviousBoard, NextBoard, PlaceAmber, PlaceAzure, Erase, AmberToMove, AzureToMove, Clear, Analyse, Back],
    texts: [BoardName, BoardLine, PlaceAmberName, PlaceAzureName, AmberToMoveName, AzureToMoveName],
}

/// For each side, the button that places its cells and the one that gives it the move, with their texts.
const SIDES: [(Side, [Button; 2], [Text; 2]); 2] = [
    (
        Side::Amber,
        [Button::PlaceAmber, Button::AmberToMove],
        [Text::PlaceAmberName, Text::AmberToMoveName],
    ),
    (
        Side::Azure,
        [Button::PlaceAzure, Button::AzureToMove],
        [Text::PlaceAzureName, Text::AzureToMoveName],
    ),
];

#[derive(Debug)]
pub(crate) struct Arrange {
    position: Position,
    board: Entry<NamedBoard>,
    /// The side whose cells a press places. With none, it erases.
    brush: Option<Side>,
}

impl Arrange {
    pub fn new(position: Position, board: Entry<NamedBoard>) -> Self {
        Self {
            position,
            board,
            brush: Some(Side::Amber),
        }
    }

    /// What a press makes of a cell. A side's own cell gains a pip while it has room, and else is erased.
    fn painted(&self, cell: Cell) -> Tile {
        let (old, has_pips) = (
            self.position.tile(cell),
            self.position.board().game().has_pips(),
        );
        let bare = Tile {
            pips: has_pips.into(),
            ..Tile::default()
        };
        match self.brush {
            owner if owner != old.owner => Tile { owner, ..bare },
            Some(_) if has_pips && !old.brimming => Tile {
                pips: old.pips + 1,
                ..old
            },
            _ => bare,
        }
    }

    fn step_board(&mut self, step: isize, context: &Context) {
        let boards = context.library.boards();
        let place = boards.iter().position(|it| it.id == self.board.id);
        self.board = boards[step_round(place, step, boards.len())].clone();
        self.position = self.board.value.board.start();
    }

    fn set(&mut self, tile: impl Fn(Cell) -> Tile, turn: Side) {
        self.position = self.position.board().arrange(tile, turn);
    }
}

impl Controller for Arrange {
    fn screen(&self) -> Screen {
        Screen::Arrange
    }

    fn refresh(&mut self, context: &mut Context) {
        context.board.show(&self.position, None);
        context.board.access = Access::Editing;
    }

    fn choose(&mut self, cell: Cell, context: &mut Context) {
        let (old, new) = (self.position.clone(), self.painted(cell));
        self.set(|it| if it == cell { new } else { old.tile(it) }, old.turn());
        self.refresh(context);
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        let has_pips = self.position.board().game().has_pips();
        panel.write(Text::BoardName, board_name(&self.board, &context.library));
        panel.say(
            Text::BoardLine,
            if has_pips {
                "arrange-line-pips"
            } else {
                "arrange-line"
            },
        );
        panel.offer_all([Button::PreviousBoard, Button::NextBoard]);
        for (side, [place, to_move], [place_name, to_move_name]) in SIDES {
            panel.offer_choice(place, self.brush == Some(side));
            panel.offer_choice(to_move, self.position.turn() == side);
            panel.say(place_name, naming_side("reader-side", side, context));
            panel.say(
                to_move_name,
                naming_side("arrange-side-to-move", side, context),
            );
        }
        panel.offer_choice(Button::Erase, self.brush.is_none());
        panel.offer_all([Button::Clear, Button::Back]);
        panel.offer_main(Button::Analyse, true);
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        let old = self.position.clone();
        match Button::of(control)? {
            Button::PreviousBoard => self.step_board(-1, context),
            Button::NextBoard => self.step_board(1, context),
            Button::PlaceAmber => self.brush = Some(Side::Amber),
            Button::PlaceAzure => self.brush = Some(Side::Azure),
            Button::Erase => self.brush = None,
            Button::AmberToMove => self.set(|it| old.tile(it), Side::Amber),
            Button::AzureToMove => self.set(|it| old.tile(it), Side::Azure),
            Button::Clear => self.position = old.board().start(),
            Button::Back => return Some(Transition::Pop),
            Button::Analyse => {
                let subject = Match::new(
                    self.board.clone(),
                    Seats::new([PlayerKind::Human, PlayerKind::Human], None),
                    0,
                );
                let set_up = Some(old).filter(|it| it != subject.position());
                return Review::shared(&subject, set_up, &Variation::default())
                    .map(Transition::replace);
            }
        }
        self.refresh(context);
        None
    }
}
