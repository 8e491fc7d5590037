//! All that anyone may know of a match on a server.

use super::{Clock, Declined, Id, Offer};
use crate::{MatchRecord, NamedBoard, Problem, Record, Swap};
use bloom_rules::{Position, Side};
use serde::{Deserialize, Serialize};

/// A player, by the side on which they began. A swap changes their colour, and not their seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// Makes the first move.
    #[default]
    Amber,
    /// Answers it.
    Azure,
}

impl Seat {
    /// Both, in the order of [`Self::index`].
    pub const BOTH: [Self; 2] = [Self::Amber, Self::Azure];

    /// 0 for amber, 1 for azure.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }
}

/// What has ended a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum End {
    /// It was played out.
    Rules,
    /// The loser gave up.
    Resignation,
    /// The loser's time ran out.
    Clock,
    /// Both agreed to leave it without a result.
    CalledOff,
}

/// A match on a server. It holds no secret. Times are the server's, in milliseconds since 1970.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct State {
    /// What the server calls it.
    pub id: Id,
    /// Grows with every change.
    pub version: u64,
    /// When it last changed.
    pub changed_at: i64,
    /// The board's id.
    pub board: String,
    /// The board, as the text of its file.
    pub board_file: String,
    /// Whether the second player may take amber after the first move.
    pub swap: bool,
    /// What is added to azure's count, or to amber's if negative.
    pub head_start: i32,
    /// The time that each player has, if that is limited.
    pub clock: Option<Clock>,
    /// The seat that the invite still gives.
    pub free_seat: Option<Seat>,
    /// The cells played.
    pub moves: Vec<String>,
    /// Whether the second player has taken amber.
    pub swapped: bool,
    /// The position after the moves, in the notation of UGI.
    pub position: String,
    /// Who moves next, unless it is over.
    pub turn: Option<Seat>,
    /// Each seat's milliseconds, as they stood when a clock last started or stopped.
    pub time_left: Option<[i64; 2]>,
    /// How many of each seat's next moves earn no increment, since a takeback found theirs spent.
    #[serde(default)]
    pub increments_owed: [u32; 2],
    /// How many takebacks there have been. They tell two visits to one position apart.
    #[serde(default)]
    pub takebacks: u32,
    /// When the player to move loses on time, if their clock is running.
    pub deadline: Option<i64>,
    /// The offer that waits for an answer.
    pub offer: Option<Offer>,
    /// The last one that was turned down, which can't be made again before a move.
    pub declined: Option<Offer>,
    /// The last of each seat's offers to be turned down, however long ago.
    #[serde(default)]
    pub last_declined: [Option<Declined>; 2],
    /// What has ended it.
    pub ending: Option<End>,
    /// Who has won.
    pub winner: Option<Seat>,
    /// The same by colour, as UGI says it: `p1win`, `p2win` or `none`.
    pub result: String,
    /// The match that follows it, in which the same tokens hold the other seats.
    pub rematch: Option<Id>,
}

/// What a problem calls a state's board.
pub(super) const BOARD_FILE: &str = "board_file";

impl State {
    /// The colour that a seat plays now.
    pub fn side_of(&self, seat: Seat) -> Side {
        Side::BOTH[seat.index() ^ usize::from(self.swapped)]
    }

    /// The seat that plays a colour now.
    pub fn seat_of(&self, side: Side) -> Seat {
        Seat::BOTH[side.index() ^ usize::from(self.swapped)]
    }

    /// The turns taken. A swap takes one like a move, so the seats simply alternate.
    pub fn turns(&self) -> usize {
        self.moves.len() + usize::from(self.swapped)
    }

    /// What keeps the match from being played on or shown, if anything does.
    pub fn check(&self) -> Result<(), Problem> {
        self.replay().map(drop)
    }

    /// Checks the board and every move, and returns them with the position that they lead to.
    pub(crate) fn replay(&self) -> Result<(MatchRecord, Position), Problem> {
        let mut board = NamedBoard::read(BOARD_FILE, self.board_file.as_bytes())?;
        let with_head_start = board.board.with_head_start(self.head_start);
        board.board =
            with_head_start.map_err(|error| Problem::new("head_start", error.to_string()))?;
        let mut whole = MatchRecord::from(Record {
            id: self.board.clone(),
            board,
            seats: [crate::Seat::Human, crate::Seat::Human],
            seed: self.id.0,
            moves: Vec::new(),
        });
        let position = whole.set_moves(&self.moves);
        let position = position.map_err(|error| Problem::new("moves", error.to_string()))?;
        whole.swap = match self.swap {
            true if self.swapped => Swap::Taken,
            true => Swap::Allowed,
            false => Swap::Off,
        };
        let loser = self.winner.map(|winner| self.side_of(winner.other()));
        whole.resigned = loser.filter(|_| self.ending == Some(End::Resignation));
        Ok((whole, position))
    }
}
