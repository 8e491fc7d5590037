//! All that a record's text says: the moves, and what was decided beside them.

use super::{HEADING, Record, RecordError, VERSION, grid_id, reader, written_id};
use crate::{BoardDesign, Problem, text};
use bloom_rules::{Position, ReplayError, Side};
use std::fmt;

const MOVES_A_LINE: usize = 16;

/// How the swap rule stands in a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Swap {
    /// It is not played by.
    #[default]
    Off,
    /// It is, and the second player has not taken amber.
    Allowed,
    /// The second player has taken amber, after the first move.
    Taken,
}

/// A [`Record`] with the swap and any resignation. A head start is its board's.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MatchRecord {
    /// Its seats are those of the first move.
    pub record: Record,
    /// How the swap rule stands.
    pub swap: Swap,
    /// The side that has given up, after the last move.
    pub resigned: Option<Side>,
}

impl From<Record> for MatchRecord {
    fn from(record: Record) -> Self {
        Self {
            record,
            swap: Swap::Off,
            resigned: None,
        }
    }
}

impl MatchRecord {
    /// What stands among the moves where the second player takes amber.
    pub const SWAP: &str = "swap";
    /// The word that a record starts with.
    pub const HEADING: &str = HEADING;

    /// Reads a record and checks every move.
    pub fn read(bytes: &[u8]) -> Result<Self, RecordError> {
        reader::read(bytes).map_err(|refusal| refusal.error)
    }

    /// As [`Self::read`], in the words of a tool. `file` is what a problem calls it.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Self, Problem> {
        reader::read(bytes).map_err(|refusal| refusal.into_problem(file))
    }

    /// Gives it the named moves. Under the swap rule the second word may be [`Self::SWAP`], which an
    /// error doesn't count as a move. Returns the position after them.
    pub fn set_moves(&mut self, words: &[impl AsRef<str>]) -> Result<Position, ReplayError> {
        let mut names: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
        let is_swap = |word: &&str| word.eq_ignore_ascii_case(Self::SWAP);
        let start = self.record.board.board.start();
        let is_playable = |first: &[&str]| {
            start
                .replay(first)
                .is_ok_and(|first| first[0].after.winner().is_none())
        };
        if self.swap != Swap::Off && names.get(1).is_some_and(is_swap) && is_playable(&names[..1]) {
            names.remove(1);
            self.swap = Swap::Taken;
        }
        let mut moves = start.replay(names)?;
        self.record.moves = moves.iter().map(|played| played.cell).collect();
        Ok(moves.pop().map_or(start, |last| last.after))
    }

    /// The words that [`Self::set_moves`] takes.
    pub fn move_words(&self) -> Vec<String> {
        let Record { board, moves, .. } = &self.record;
        let mut words: Vec<_> = moves
            .iter()
            .map(|&cell| board.board.cell_name(cell))
            .collect();
        if self.swap == Swap::Taken {
            words.insert(words.len().min(1), Self::SWAP.to_owned());
        }
        words
    }

    /// The record, with the seats as they now stand.
    pub(crate) fn into_standing(mut self) -> Record {
        if self.swap == Swap::Taken {
            self.record.seats.reverse();
        }
        self.record
    }
}

impl fmt::Display for MatchRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Record {
            id,
            board,
            seats,
            seed,
            ..
        } = &self.record;
        let (file, head_start) = (BoardDesign::from(board), board.board.head_start());
        let is_plain =
            (file.chain_margin, head_start, self.swap, self.resigned) == (None, 0, Swap::Off, None);
        writeln!(f, "{HEADING} {}", if is_plain { 1 } else { VERSION })?;
        writeln!(f, "board {}", written_id(id))?;
        writeln!(f, "name {}", text::printable(&file.name))?;
        writeln!(f, "game {}", file.game.id())?;
        writeln!(f, "grid {}", grid_id(file.grid))?;
        writeln!(f, "margin {}", file.margin)?;
        if let Some(margin) = file.chain_margin {
            writeln!(f, "chain-margin {margin}")?;
        }
        for row in &file.rows {
            writeln!(f, "row {row}")?;
        }
        for (side, seat) in Side::BOTH.iter().zip(seats) {
            writeln!(f, "{side} {}", written_id(&seat.to_string()))?;
        }
        writeln!(f, "seed {seed}")?;
        if self.swap != Swap::Off {
            writeln!(f, "swap 1")?;
        }
        if head_start != 0 {
            writeln!(f, "head {head_start}")?;
        }
        if let Some(side) = self.resigned {
            writeln!(f, "resigned {side}")?;
        }
        write!(f, "moves")?;
        for (index, word) in self.move_words().iter().enumerate() {
            let gap = if index > 0 && index % MOVES_A_LINE == 0 {
                "\n      "
            } else {
                " "
            };
            write!(f, "{gap}{word}")?;
        }
        writeln!(f, "\nend")
    }
}
