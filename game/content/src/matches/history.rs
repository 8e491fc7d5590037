//! Going back and forth along a match's line.

use super::{Match, Participant, Seats, Step};
use bloom_rules::{Cell, IllegalMove, Played, Side};

impl Match {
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
        let next = (self.made + 1..self.line.len()).find(|&step| self.is_decision(step));
        self.go_to(next.unwrap_or(self.line.len()));
    }

    /// Makes a move on the players' behalf. One Undo takes back a whole run of these.
    pub fn play_out(&mut self, cell: Cell) -> Result<Played, IllegalMove> {
        let from = self.played_out_from.unwrap_or(self.made).min(self.made);
        let played = self.play(cell)?;
        self.played_out_from = Some(from);
        Ok(played)
    }

    /// An unrated match of its own, played on here from the position after this one's first moves.
    /// Its own seed keeps it from being taken for this one.
    pub fn branch(&self, moves: usize, seed: u64) -> Self {
        let seats = Seats::new(self.first_seats().recorded(), None);
        let mut branch =
            Self::new(self.board.clone(), seats, seed).with_swap_rule(self.options.has_swap_rule);
        branch.options.is_rated = false;
        branch.line.clone_from(&self.line);
        let moves = moves.min(self.moves.len());
        branch.go_to(moves + usize::from(moves > 0 && self.is_swapped()));
        branch
    }

    /// Stands after this many steps of its line.
    pub(crate) fn go_to(&mut self, steps: usize) {
        let seats = self.first_seats();
        self.made = steps.min(self.line.len());
        self.set_first_seats(seats);
        let cell = |step: &Step| match *step {
            Step::Move(cell) => Some(cell),
            Step::Swap | Step::Resignation(_) => None,
        };
        self.moves = self.line[..self.made].iter().filter_map(cell).collect();
        if let Some(position) = self.positions().last() {
            self.position = position;
        }
    }

    /// Takes over a line that starts with its own.
    pub(crate) fn extend_to(&mut self, longer: &Self) {
        self.line.clone_from(&longer.line);
        self.played_out_from = longer.played_out_from;
        self.tier_names.clone_from(&longer.tier_names);
    }

    /// The side on which the player who takes a step of its line began.
    pub(super) fn first_side_of(&self, step: usize) -> Side {
        let swaps = self.line.get(1) == Some(&Step::Swap);
        // A swap takes a turn like a move, so the two players simply alternate.
        match self.line[step] {
            Step::Resignation(side) if swaps => side.other(),
            Step::Resignation(side) => side,
            Step::Move(_) | Step::Swap => Side::BOTH[step % 2],
        }
    }

    /// Who takes a step of its line.
    fn author(&self, step: usize) -> &Participant {
        let first_side = self.first_side_of(step);
        &self.seats[if self.is_swapped() {
            first_side.other()
        } else {
            first_side
        }]
    }

    fn is_decision(&self, step: usize) -> bool {
        self.author(step) == &Participant::Local
            && self.played_out_from.is_none_or(|from| step <= from)
    }

    /// A friend's move is theirs to keep, so nothing before it can be taken back. Online, any
    /// takeback needs their consent.
    fn last_decision(&self) -> Option<usize> {
        (0..self.made)
            .rev()
            .take_while(|_| self.online().is_none())
            .take_while(|&step| self.author(step) != &Participant::Friend)
            .find(|&step| self.is_decision(step))
    }

    /// Who took the last step that stands.
    pub fn last_author(&self) -> Option<&Participant> {
        Some(self.author(self.made.checked_sub(1)?))
    }

    /// Whether that step is a move, and not a swap or a resignation.
    pub fn ends_with_a_move(&self) -> bool {
        matches!(self.line[..self.made], [.., Step::Move(_)])
    }

    /// Who made one of its moves, counted from 0. A swap gives the first to the other seat.
    pub fn seat_of_move(&self, index: usize) -> Side {
        Side::BOTH[(index + usize::from(index == 0 && self.is_swapped())) % 2]
    }
}
