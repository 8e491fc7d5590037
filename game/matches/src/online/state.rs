//! The public state of an online match, as it is sent and stored.

use super::{Act, Declined, Offer, OnlineEnding, OnlineId, recent_boards, recent_replays};
use crate::{Match, PlayerName, seats::Seats};
use bloom_content::{diagnostic::Diagnostic, library::Entry, site::TimeControl};
use bloom_rules::{IllegalMove, ReplayError, Side};
use serde::{Deserialize, Serialize};

/// A player, by the side on which they began. A swap changes their colour, and not their seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// Makes the first move.
    #[default]
    Amber,
    /// Answers the first move.
    Azure,
}

impl Seat {
    /// Both seats, in the order of [`Self::index`].
    pub const BOTH: [Self; 2] = [Self::Amber, Self::Azure];

    /// 0 for amber, 1 for azure.
    pub const fn index(self) -> usize {
        self as usize
    }

    #[must_use]
    pub const fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }
}

/// A match on a server, which a [`Referee`](super::Referee) changes. Its JSON is part of the
/// server's API, and holds no secret. Times are the server's, in milliseconds since 1970.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchState {
    pub id: OnlineId,
    /// Grows with every change.
    pub version: u64,
    /// When the match last changed.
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
    pub clock: Option<TimeControl>,
    /// What each seat's player calls themselves.
    #[serde(default)]
    pub names: [PlayerName; 2],
    /// The seat that the invite still gives.
    pub free_seat: Option<Seat>,
    /// The cells played.
    pub moves: Vec<String>,
    /// Whether the second player has taken amber.
    pub swapped: bool,
    /// The position after the moves, in the notation of UGI.
    pub position: String,
    /// Who moves next, unless the match is over.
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
    /// The last offer that was turned down, which can't be made again before a move.
    pub declined: Option<Offer>,
    /// The last of each seat's offers to be turned down, however long ago.
    #[serde(default)]
    pub last_declined: [Option<Declined>; 2],
    pub ending: Option<OnlineEnding>,
    pub winner: Option<Seat>,
    /// The winner by colour, as UGI says it: `p1win`, `p2win` or `none`.
    pub result: String,
    /// The next match, in which the same tokens hold the other seats.
    pub rematch: Option<OnlineId>,
}

/// The file name that a diagnostic gives a state's board.
pub(super) const BOARD_FILE: &str = "board_file";

impl MatchState {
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

    /// A seat's milliseconds at the server's time `now`, in a match with a clock.
    pub fn time_left_at(&self, seat: Seat, now: i64) -> Option<i64> {
        let before = self.time_left?[seat.index()];
        Some(match self.deadline {
            Some(deadline) if self.turn == Some(seat) => {
                deadline.saturating_sub(now).min(before).max(0)
            }
            _ => before,
        })
    }

    /// Whether a seat's player has a move to make, or an offer to answer.
    pub fn awaits(&self, seat: Seat) -> bool {
        self.turn == Some(seat) || self.offer.is_some_and(|offer| offer.by != seat)
    }

    /// When the running clock comes down to [little time](TimeControl::low_time).
    pub fn low_time_at(&self) -> Option<i64> {
        Some(self.deadline?.saturating_sub(self.clock?.low_time()))
    }

    /// Whether the state shows an act that is harmless to send again, which an offer isn't.
    pub fn has_done(&self, seat: Seat, act: &Act) -> bool {
        match *act {
            Act::Move { ply, ref cell } => {
                let is_there = self.moves.get(ply);
                let is_there = is_there.is_some_and(|made| made.eq_ignore_ascii_case(cell.trim()));
                is_there && (ply + usize::from(self.swapped && ply > 0)) % 2 == seat.index()
            }
            Act::Swap => self.swapped && seat == Seat::Azure,
            Act::Resign => self.resigner() == Some(seat),
            Act::Name(ref name) => self.names[seat.index()] == *name,
            Act::Offer(_) | Act::Accept(_) | Act::Decline(_) => false,
        }
    }

    /// The latest of a seat's offers to be turned down since an earlier state.
    pub fn declined_since(&self, earlier: &Self, by: Seat) -> Option<Offer> {
        let last = self.last_declined[by.index()].filter(|it| it.version > earlier.version);
        last.map(|Declined { kind, .. }| Offer { kind, by })
    }

    /// Checks the board and every step, and returns the match that they make, as a watcher has it.
    pub fn replay(&self) -> Result<Match, Diagnostic> {
        let mut game = recent_replays::find(self).map_or_else(|| self.start(), Ok)?;
        for (name, number) in self.moves.iter().zip(1..).skip(game.moves().len()) {
            game.play_named(name).map_err(|cause| {
                let name = name.clone();
                let error = ReplayError {
                    number,
                    name,
                    cause,
                };
                Diagnostic::new("moves", error.to_string())
            })?;
            if number == 1 && self.swapped {
                game.swap();
            }
        }
        recent_replays::keep(self, &game);
        match self.resigner() {
            Some(seat) if !game.resign(self.side_of(seat)) => {
                Err(Diagnostic::new("moves", IllegalMove::GameOver.to_string()))
            }
            _ => Ok(game),
        }
    }

    /// The match before its first move.
    fn start(&self) -> Result<Match, Diagnostic> {
        let mut value = recent_boards::read(&self.board_file)?;
        let with_head_start = value.board.with_head_start(self.head_start);
        value.board =
            with_head_start.map_err(|error| Diagnostic::new("head_start", error.to_string()))?;
        let id = self.board.clone();
        let mut game = Match::new(Entry { id, value }, Seats::online(None), self.id.0)
            .with_swap_rule(self.swap);
        game.set_rated(false);
        Ok(game)
    }

    fn resigner(&self) -> Option<Seat> {
        let loser = self.winner.map(Seat::other);
        loser.filter(|_| self.ending == Some(OnlineEnding::Resignation))
    }

    /// Gives the state its next version number, and the time of the change.
    pub(super) fn note_change(&mut self, now: i64) {
        self.version = self.version.saturating_add(1);
        self.changed_at = now;
    }
}
