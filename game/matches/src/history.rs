//! A match's steps, forward and back, and the rule for how far Undo goes.

use crate::seats::{Participant, Seats};
use bloom_rules::{Cell, Side};

/// One decision in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The player to move plays this cell.
    Move(Cell),
    /// The second player takes amber, in answer to the first move.
    Swap,
    /// This side gives up.
    Resignation(Side),
}

impl Step {
    /// The cell that a move plays.
    pub fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Move(cell) => Some(cell),
            Self::Swap | Self::Resignation(_) => None,
        }
    }
}

/// Whether the second player takes amber in these steps.
pub(crate) fn is_swapped(steps: &[Step]) -> bool {
    steps.get(1) == Some(&Step::Swap)
}

/// The side that gives up at the end of these steps.
pub(crate) fn resigned(steps: &[Step]) -> Option<Side> {
    match *steps.last()? {
        Step::Resignation(side) => Some(side),
        Step::Move(_) | Step::Swap => None,
    }
}

/// A match's steps, with the point that Undo and Redo have reached.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct History {
    /// The steps that stand, and then those that were taken back.
    pub steps: Vec<Step>,
    /// How many of the steps stand.
    pub made: usize,
    /// The step from which the match was played out for both sides, which is one decision.
    pub played_out_from: Option<usize>,
}

impl History {
    /// The steps that have been made and not taken back.
    pub fn standing(&self) -> &[Step] {
        &self.steps[..self.made]
    }

    /// Takes a step. Returns whether it is new, and so has dropped the steps that were taken back.
    pub fn push(&mut self, step: Step) -> bool {
        let is_new = self.steps.get(self.made) != Some(&step);
        if is_new {
            self.steps.truncate(self.made);
            self.steps.push(step);
        }
        // A step that is taken by hand is a decision of its own.
        self.played_out_from = None;
        self.made += 1;
        is_new
    }

    /// The side on which the player who takes a step began.
    pub fn first_side_of(&self, step: usize) -> Side {
        // A swap takes a turn like a move, so the two players simply alternate.
        match self.steps[step] {
            Step::Resignation(side) if is_swapped(&self.steps) => side.other(),
            Step::Resignation(side) => side,
            Step::Move(_) | Step::Swap => Side::BOTH[step % 2],
        }
    }

    /// The last step that stands of the player who began on a side.
    pub fn last_step_of(&self, first_side: Side) -> Option<usize> {
        (0..self.made).rfind(|&step| self.first_side_of(step) == first_side)
    }

    /// Who takes a step. `seats` are as they stand now.
    pub fn author<'a>(&self, step: usize, seats: &'a Seats) -> &'a Participant {
        match is_swapped(self.standing()) {
            true => &seats[self.first_side_of(step).other()],
            false => &seats[self.first_side_of(step)],
        }
    }

    /// The step that Undo goes back to: the last decision made at this device. A friend's move is
    /// theirs to keep, so nothing before it can be taken back.
    pub fn undo_target(&self, seats: &Seats) -> Option<usize> {
        (0..self.made)
            .rev()
            .take_while(|&step| self.author(step, seats) != &Participant::Friend)
            .find(|&step| self.is_decision(step, seats))
    }

    /// The step that Redo goes on to: the next decision, or else the end.
    pub fn redo_target(&self, seats: &Seats) -> usize {
        let next = (self.made + 1..self.steps.len()).find(|&step| self.is_decision(step, seats));
        next.unwrap_or(self.steps.len())
    }

    fn is_decision(&self, step: usize, seats: &Seats) -> bool {
        self.author(step, seats) == &Participant::Local
            && self.played_out_from.is_none_or(|from| step <= from)
    }
}
