//! One match's moves, forward and back.

use bloom_content::{Entry, NamedBoard, Record, Seat};
use bloom_rules::{Cell, IllegalMove, Played, Position, Side};

#[derive(Clone, Debug)]
pub(crate) struct History {
    record: Record,
    position: Position,
    /// The position before each of the record's moves.
    earlier: Vec<Position>,
    /// The moves taken back, the next one last, each with the position after it.
    undone: Vec<(Cell, Position)>,
}

impl History {
    pub fn new(board: Entry<NamedBoard>, seats: [Seat; 2], seed: u64) -> Self {
        let position = board.value.board.start();
        let record = Record {
            id: board.id,
            board: board.value,
            seats,
            seed,
            moves: Vec::new(),
        };
        Self {
            record,
            position,
            earlier: Vec::new(),
            undone: Vec::new(),
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn last_move(&self) -> Option<Cell> {
        self.record.moves.last().copied()
    }

    pub fn seat(&self, side: Side) -> &Seat {
        &self.record.seats[side.index()]
    }

    /// Who moves next, unless the match is over.
    pub fn mover(&self) -> Option<&Seat> {
        self.position
            .winner()
            .is_none()
            .then(|| self.seat(self.position.turn()))
    }

    pub fn play(&mut self, cell: Cell) -> Result<Played, IllegalMove> {
        let played = self.position.play(cell)?;
        self.undone.clear();
        self.push(cell, played.after.clone());
        Ok(played)
    }

    pub fn can_undo(&self) -> bool {
        self.last_decision().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Goes back to a person's last decision, past any reply.
    pub fn undo(&mut self) {
        let Some(decision) = self.last_decision() else {
            return;
        };
        let steps = self
            .record
            .moves
            .drain(decision..)
            .zip(self.earlier.drain(decision..));
        for (cell, before) in steps.rev() {
            self.undone
                .push((cell, std::mem::replace(&mut self.position, before)));
        }
    }

    /// Plays again all that one undo took back.
    pub fn redo(&mut self) {
        while let Some((cell, after)) = self.undone.pop() {
            self.push(cell, after);
            if self.mover() == Some(&Seat::Human) {
                break;
            }
        }
    }

    fn push(&mut self, cell: Cell, after: Position) {
        self.record.moves.push(cell);
        self.earlier
            .push(std::mem::replace(&mut self.position, after));
    }

    fn last_decision(&self) -> Option<usize> {
        self.earlier
            .iter()
            .rposition(|before| *self.seat(before.turn()) == Seat::Human)
    }
}
