//! One match's moves, forward and back.

use bloom_content::{DEFAULT_TIER, Entry, Library, NamedBoard, Record, Seat};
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

    /// Nothing, if a move is illegal, which in a record that has been read none is.
    pub fn from_record(record: Record) -> Option<Self> {
        let mut history = Self::new(
            Entry {
                id: record.id,
                value: record.board,
            },
            record.seats,
            record.seed,
        );
        record
            .moves
            .into_iter()
            .try_for_each(|cell| history.play(cell).map(drop))
            .ok()?;
        Some(history)
    }

    /// The match after its first moves. Redo brings back the others.
    pub fn rewound(&self, moves: usize) -> Self {
        let mut history = self.clone();
        history.go_back_to(moves);
        history
    }

    /// Each move, with the position before it.
    pub fn steps(&self) -> impl Iterator<Item = (&Position, Cell)> {
        self.earlier.iter().zip(self.record.moves.iter().copied())
    }

    /// The moves that Redo would make, in order.
    pub fn undone(&self) -> Vec<Cell> {
        self.undone.iter().rev().map(|&(cell, _)| cell).collect()
    }

    /// Gives the usual tier the seat of one that the library lacks, and returns that one's id.
    pub fn seat_the_missing(&mut self, library: &Library) -> Option<String> {
        let is_missing =
            |seat: &&mut Seat| matches!(seat, Seat::Tier(id) if library.tier(id).is_err());
        let missing = self.record.seats.iter_mut().filter(is_missing);
        missing
            .map(|seat| std::mem::replace(seat, Seat::from(DEFAULT_TIER)).to_string())
            .reduce(|first, _| first)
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
        if let Some(decision) = self.last_decision() {
            self.go_back_to(decision);
        }
    }

    fn go_back_to(&mut self, moves: usize) {
        let steps = self
            .record
            .moves
            .drain(moves..)
            .zip(self.earlier.drain(moves..));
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
