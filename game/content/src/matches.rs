//! A match: who plays on what, its moves forward and back, and how it ended.

mod crossing;
mod file;
mod history;
mod id;
mod online;
mod recording;
mod seats;
mod tier_names;

pub(crate) use file::MatchFile;
pub use id::MatchId;
pub(crate) use id::fingerprint;
pub use seats::{Participant, Seats};
pub use tier_names::TierName;

use crate::{Entry, NamedBoard, online::Online};
use bloom_rules::{Cell, IllegalMove, Played, Position, Side};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How a match is played, beyond its seats and its board, which holds any head start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// What the computer's choices follow from.
    pub seed: u64,
    /// Whether its result counts in the tally, as that of a match played here from its start does.
    pub is_rated: bool,
    /// Whether the second player may take amber after the first move.
    pub has_swap_rule: bool,
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// Who won.
    pub winner: Side,
    /// Why.
    pub ending: Ending,
}

/// What ends a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ending {
    /// It was played out.
    Rules,
    /// The loser gave up.
    Resignation,
    /// The loser's time ran out.
    Clock,
}

/// One decision in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Move(Cell),
    Swap,
    Resignation(Side),
}

/// A match, finished or not, with the moves that Redo would make.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    board: Entry<NamedBoard>,
    /// As they stand, after any swap.
    seats: Seats,
    pub(crate) options: Options,
    /// The steps that stand, and then those that were taken back.
    pub(crate) line: Vec<Step>,
    /// How many of them stand.
    pub(crate) made: usize,
    /// The moves among those.
    moves: Vec<Cell>,
    position: Position,
    /// The step from which its line was played out for both sides, which is one decision.
    pub(crate) played_out_from: Option<usize>,
    /// Whether the side played here by link is only what a link said, with no step taken here
    /// since. That link may have been the player's own, which is meant for their friend.
    pub(crate) is_side_assumed: bool,
    /// Who played each computer's seat when the match ended, by the id of that seat's tier.
    pub(crate) tier_names: BTreeMap<String, TierName>,
    /// When it was last played, in milliseconds since 1970.
    pub played_at: i64,
    pub(crate) id: Option<MatchId>,
    /// Its line as the store last had it, which tells another window's moves from its own.
    pub(crate) stored_line: Option<Vec<Step>>,
    /// What all the above follows from, if a server holds it.
    online: Option<Box<Online>>,
}

impl Match {
    /// A rated match before its first move.
    pub fn new(board: Entry<NamedBoard>, seats: Seats, seed: u64) -> Self {
        Self {
            position: board.value.board.start(),
            board,
            seats,
            options: Options {
                seed,
                is_rated: true,
                has_swap_rule: false,
            },
            line: Vec::new(),
            made: 0,
            moves: Vec::new(),
            played_out_from: None,
            is_side_assumed: false,
            tier_names: BTreeMap::new(),
            played_at: 0,
            id: None,
            stored_line: None,
            online: None,
        }
    }

    /// This new match, with or without the swap rule.
    #[must_use]
    pub fn with_swap_rule(mut self, has_swap_rule: bool) -> Self {
        self.options.has_swap_rule = has_swap_rule;
        self
    }

    /// What a store knows it by, once one has been given it.
    pub fn id(&self) -> Option<MatchId> {
        self.id
    }

    /// What it is played on.
    pub fn board(&self) -> &Entry<NamedBoard> {
        &self.board
    }

    /// Who plays it, as they now sit.
    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    /// Who plays it, as they sat for the first move.
    pub fn first_seats(&self) -> Seats {
        self.seats.clone().swapped_if(self.is_swapped())
    }

    pub(crate) fn set_first_seats(&mut self, seats: Seats) {
        self.seats = seats.swapped_if(self.is_swapped());
    }

    /// How it is played.
    pub fn options(&self) -> Options {
        self.options
    }

    /// The moves that stand.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// The last of them.
    pub fn last_move(&self) -> Option<Cell> {
        self.moves.last().copied()
    }

    /// The position after them.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position after its first moves, and after each of those that follow.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves.iter();
        let start = self.board.value.board.start();
        std::iter::successors(Some(start), move |position| {
            Some(position.play(*moves.next()?).ok()?.after)
        })
    }

    /// How it has ended, if it stands at an end.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.awaits_server() {
            return None;
        }
        let (winner, ending) = match (self.resigned(), self.winner_on_time()) {
            (Some(loser), _) => (loser.other(), Ending::Resignation),
            (_, Some(winner)) => (winner, Ending::Clock),
            (None, None) => (self.position.winner()?, Ending::Rules),
        };
        Some(Outcome { winner, ending })
    }

    /// Whether it stands at an end, which online may be one with no outcome.
    pub fn is_over(&self) -> bool {
        self.outcome().is_some() || self.online().is_some_and(Online::is_over)
    }

    /// Who moves next, unless it is over.
    pub fn mover(&self) -> Option<&Participant> {
        let seat = &self.seats[self.position.turn()];
        (!self.is_over()).then_some(seat)
    }

    /// Makes a move. Any but the one that Redo would make drops the moves that were taken back.
    pub fn play(&mut self, cell: Cell) -> Result<Played, IllegalMove> {
        if self.resigned().is_some() {
            return Err(IllegalMove::GameOver);
        }
        let played = self.position.play(cell)?;
        self.moves.push(cell);
        self.position = played.after.clone();
        self.add(Step::Move(cell));
        Ok(played)
    }

    /// Whether the next move is the first, under the swap rule.
    pub fn awaits_even_opening(&self) -> bool {
        self.options.has_swap_rule && self.made == 0
    }

    /// Whether the second player may take amber now.
    pub fn can_swap(&self) -> bool {
        self.options.has_swap_rule && self.made == 1 && !self.is_over()
    }

    /// Has the second player take amber, if they may. Returns whether they did.
    pub fn swap(&mut self) -> bool {
        let can_swap = self.can_swap();
        if can_swap {
            self.seats = self.seats.clone().swapped();
            self.add(Step::Swap);
        }
        can_swap
    }

    /// Whether the second player has taken amber.
    pub fn is_swapped(&self) -> bool {
        self.made > 1 && self.line[1] == Step::Swap
    }

    /// Has a side give up, unless it is over. Returns whether it did.
    pub fn resign(&mut self, side: Side) -> bool {
        let is_open = self.outcome().is_none();
        if is_open {
            self.add(Step::Resignation(side));
        }
        is_open
    }

    fn resigned(&self) -> Option<Side> {
        match self.line[..self.made].last()? {
            &Step::Resignation(side) => Some(side),
            Step::Move(_) | Step::Swap => None,
        }
    }

    fn add(&mut self, step: Step) {
        if self.line.get(self.made) != Some(&step) {
            self.line.truncate(self.made);
            self.line.push(step);
            self.tier_names.clear();
        }
        // A step that is taken by hand is a decision of its own.
        self.played_out_from = None;
        self.is_side_assumed = false;
        self.made += 1;
    }

    /// Whether the two have the same board, first seats, seed and rules.
    pub(crate) fn has_the_start_of(&self, other: &Self) -> bool {
        self.board.value.board == other.board.value.board
            && self.first_seats().recorded() == other.first_seats().recorded()
            && self.options.seed == other.options.seed
            && self.options.has_swap_rule == other.options.has_swap_rule
    }
}
