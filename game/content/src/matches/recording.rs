//! A match from its record, and back.

use super::{Match, Seats};
use crate::{Entry, MatchRecord, Record, Swap};
use bloom_rules::{IllegalMove, Side};

impl Match {
    /// A record's match. With a `friend`, the person who began on that side plays elsewhere, by link.
    pub fn from_record(
        record: impl Into<MatchRecord>,
        friend: Option<Side>,
    ) -> Result<Self, IllegalMove> {
        let MatchRecord {
            record,
            swap,
            resigned,
        } = record.into();
        let board = Entry {
            id: record.id,
            value: record.board,
        };
        let seats = Seats::new(record.seats, friend);
        let mut new = Self::new(board, seats, record.seed).with_swap_rule(swap != Swap::Off);
        for cell in record.moves {
            new.play(cell)?;
            if swap == Swap::Taken {
                new.swap();
            }
        }
        if resigned.is_some_and(|side| !new.resign(side)) {
            return Err(IllegalMove::GameOver);
        }
        // A person's moves in a record may be anybody's.
        new.options.is_rated = !new.can_undo();
        new.is_side_assumed = new.seats.friend().is_some();
        Ok(new)
    }

    /// The match as it stands, for passing on.
    pub fn whole_record(&self) -> MatchRecord {
        let record = Record {
            id: self.board.id.clone(),
            board: self.board.value.clone(),
            seats: self.first_seats().recorded(),
            seed: self.options.seed,
            moves: self.moves.clone(),
        };
        let swap = match self.options.has_swap_rule {
            _ if self.is_swapped() => Swap::Taken,
            true => Swap::Allowed,
            false => Swap::Off,
        };
        MatchRecord {
            record,
            swap,
            resigned: self.resigned(),
        }
    }

    /// Its board, its moves, and its seats as they stand.
    pub fn record(&self) -> Record {
        self.whole_record().into_standing()
    }
}
