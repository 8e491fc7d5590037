//! A match: who plays on what, its moves forward and back, and how it ended.

mod file;
mod id;
mod seats;

pub(crate) use file::MatchFile;
pub use id::MatchId;
pub(crate) use id::fingerprint;
pub use seats::{Participant, Seats};

use crate::{Entry, NamedBoard, Record};
use bloom_rules::{Cell, IllegalMove, Played, Position, Side};
use serde::{Deserialize, Serialize};

/// How a match is played, beyond its board and seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// What the computer's choices follow from.
    pub seed: u64,
    /// Whether its result counts in the tally, as that of a match played here from its start does.
    pub is_rated: bool,
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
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
}

/// A match, finished or not, with the moves that Redo would make.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    board: Entry<NamedBoard>,
    pub(crate) seats: Seats,
    pub(crate) options: Options,
    /// The moves that stand, and then those that were taken back.
    pub(crate) line: Vec<Cell>,
    made: usize,
    position: Position,
    /// The outcome that it last came to, which outlasts an Undo.
    pub(crate) result: Option<Outcome>,
    /// When it was last played, in milliseconds since 1970.
    pub played_at: i64,
    pub(crate) id: Option<MatchId>,
    /// Its line as the store last had it, which tells another window's moves from its own.
    pub(crate) stored_line: Option<Vec<Cell>>,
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
            },
            line: Vec::new(),
            made: 0,
            result: None,
            played_at: 0,
            id: None,
            stored_line: None,
        }
    }

    /// A record's match. With a `friend`, that side's person plays elsewhere, by link.
    pub fn from_record(record: Record, friend: Option<Side>) -> Result<Self, IllegalMove> {
        let board = Entry {
            id: record.id,
            value: record.board,
        };
        let mut new = Self::new(board, Seats::new(record.seats, friend), record.seed);
        for cell in record.moves {
            new.play(cell)?;
        }
        // A person's moves in a record may be anybody's.
        new.options.is_rated = !new.can_undo();
        Ok(new)
    }

    /// The match as it stands, for passing on.
    pub fn record(&self) -> Record {
        Record {
            id: self.board.id.clone(),
            board: self.board.value.clone(),
            seats: self.seats.recorded(),
            seed: self.options.seed,
            moves: self.moves().to_vec(),
        }
    }

    /// What a store knows it by, once one has been given it.
    pub fn id(&self) -> Option<MatchId> {
        self.id
    }

    /// What it is played on.
    pub fn board(&self) -> &Entry<NamedBoard> {
        &self.board
    }

    /// Who plays it.
    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    /// How it is played.
    pub fn options(&self) -> Options {
        self.options
    }

    /// The moves that stand.
    pub fn moves(&self) -> &[Cell] {
        &self.line[..self.made]
    }

    /// The last of them.
    pub fn last_move(&self) -> Option<Cell> {
        self.moves().last().copied()
    }

    /// The position after them.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position after its first moves, and after each of those that follow.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves().iter();
        let start = self.board.value.board.start();
        std::iter::successors(Some(start), move |position| {
            Some(position.play(*moves.next()?).ok()?.after)
        })
    }

    /// How it has ended, if it stands at an end.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position.winner().map(|winner| Outcome {
            winner,
            ending: Ending::Rules,
        })
    }

    /// Who moves next, unless it is over.
    pub fn mover(&self) -> Option<&Participant> {
        let seat = &self.seats[self.position.turn()];
        self.outcome().is_none().then_some(seat)
    }

    /// Makes a move. Any but the one that Redo would make drops the moves that were taken back.
    pub fn play(&mut self, cell: Cell) -> Result<Played, IllegalMove> {
        let played = self.position.play(cell)?;
        if self.line.get(self.made) != Some(&cell) {
            self.line.truncate(self.made);
            self.line.push(cell);
        }
        self.made += 1;
        self.position = played.after.clone();
        self.result = self.outcome().or(self.result);
        Ok(played)
    }

    /// Whether [`Self::undo`] would do anything.
    pub fn can_undo(&self) -> bool {
        self.last_decision().is_some()
    }

    /// Whether [`Self::redo`] would do anything.
    pub fn can_redo(&self) -> bool {
        self.made < self.line.len()
    }

    /// Goes back to the last decision that was made here, past the computer's reply.
    pub fn undo(&mut self) {
        if let Some(decision) = self.last_decision() {
            self.go_to(decision);
        }
    }

    /// Plays again all that one undo took back.
    pub fn redo(&mut self) {
        let is_decision = |&moves: &usize| self.seat_after(moves) == &Participant::Local;
        let next = (self.made + 1..self.line.len()).find(is_decision);
        self.go_to(next.unwrap_or(self.line.len()));
    }

    /// An unrated match of its own, played on here from the position after this one's first moves.
    /// Its own seed keeps it from being taken for this one.
    pub fn branch(&self, moves: usize, seed: u64) -> Self {
        let seats = Seats::new(self.seats.recorded(), None);
        let mut branch = Self::new(self.board.clone(), seats, seed);
        branch.options.is_rated = false;
        branch.line.clone_from(&self.line);
        branch.go_to(moves.min(self.made));
        branch
    }

    /// Stands after this many moves of its line.
    pub(crate) fn go_to(&mut self, moves: usize) {
        self.made = moves.min(self.line.len());
        if let Some(position) = self.positions().last() {
            self.position = position;
        }
        self.result = self.outcome().or(self.result);
    }

    /// Whether the two have the same board, seats and seed.
    pub(crate) fn has_the_start_of(&self, other: &Self) -> bool {
        self.board.value.board == other.board.value.board
            && self.seats.recorded() == other.seats.recorded()
            && self.options.seed == other.options.seed
    }

    fn seat_after(&self, moves: usize) -> &Participant {
        &self.seats[Side::BOTH[moves % 2]]
    }

    /// A friend's move is theirs to keep, so nothing before it can be taken back.
    fn last_decision(&self) -> Option<usize> {
        (0..self.made)
            .rev()
            .take_while(|&moves| self.seat_after(moves) != &Participant::Friend)
            .find(|&moves| self.seat_after(moves) == &Participant::Local)
    }
}
