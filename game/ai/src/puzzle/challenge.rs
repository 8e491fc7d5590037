//! What a puzzle asks, and which moves still achieve it.

use bloom_rules::{Cell, Played, Position, Side};

use super::{OutOfNodes, Prover, PuzzleError};

/// A position, and what one side must achieve from it against the best defence.
///
/// ```
/// use bloom_ai::{Challenge, PUZZLE_NODES, Prover};
/// use bloom_rules::{Board, BoardSpec};
///
/// let board = Board::new(BoardSpec::bloom_hexagon(2))?;
/// let challenge = Challenge::new(board.parse_position("xxx/xxxx/xx.oo/oooo/ooo x")?, 10)?;
/// let line = challenge.prove(&mut Prover::new(PUZZLE_NODES))?;
/// assert_eq!(line, [board.parse_cell("c3")?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub(crate) position: Position,
    pub(crate) solver: Side,
    pub(crate) target: u32,
}

impl Challenge {
    /// The most moves, of both sides together, that a solution may have.
    pub const LONGEST: u32 = 19;

    /// A challenge to the side to move. In Bloom, `target` is the points that it must end with. In
    /// Blocky Blocks, it is how many moves of its own it has in which to win.
    pub fn new(position: Position, target: u32) -> Result<Challenge, PuzzleError> {
        Challenge::to(position.turn(), position, target)
    }

    pub(crate) fn to(
        solver: Side,
        position: Position,
        target: u32,
    ) -> Result<Challenge, PuzzleError> {
        let challenge = Challenge {
            position,
            solver,
            target,
        };
        let points = challenge.points();
        if challenge.position.winner().is_some() {
            Err(PuzzleError::Finished)
        } else if challenge.is_by_count() && target > points {
            Err(PuzzleError::MoreThanTheBoard { points })
        } else if challenge.plies() > Self::LONGEST {
            Err(PuzzleError::TooLong)
        } else {
            Ok(challenge)
        }
    }

    /// The hardest challenge that the side to move can meet within `plies` moves of both sides.
    pub fn best_in(
        position: Position,
        plies: u32,
        prover: &mut Prover,
    ) -> Result<Option<Challenge>, OutOfNodes> {
        let easiest = match position.board().game().is_won_by_count() {
            true => 0,
            false => plies.div_ceil(2),
        };
        match Challenge::new(position, easiest) {
            Ok(challenge) if challenge.plies() <= plies => challenge.with_best_target(prover),
            _ => Ok(None),
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The side that is challenged.
    pub fn solver(&self) -> Side {
        self.solver
    }

    /// The points to end with, or the moves that are left in which to win.
    pub fn target(&self) -> u32 {
        self.target
    }

    #[must_use]
    pub fn with_target(&self, target: u32) -> Challenge {
        Challenge {
            target,
            ..self.clone()
        }
    }

    /// The challenge that remains after a move from this position.
    #[must_use]
    pub fn after(&self, played: &Played) -> Challenge {
        let uses_a_move = !self.is_by_count() && played.side == self.solver;
        Challenge {
            position: played.after.clone(),
            solver: self.solver,
            target: self.target.saturating_sub(uses_a_move.into()),
        }
    }

    /// Whether the game is over, and the target reached.
    pub fn is_met(&self) -> bool {
        let owned = self.position.points(self.solver) as i32;
        self.position.winner().is_some() && 2 * owned - self.points() as i32 >= self.needed_lead()
    }

    /// The solver's moves, on its turn, after which the target can still be forced.
    pub fn right_moves(&self, prover: &mut Prover) -> Result<Vec<Cell>, OutOfNodes> {
        let mut right = Vec::new();
        for played in self.position.every_move() {
            if self.plies() > 0 && self.after(&played).can_be_met(prover)? {
                right.push(played.cell);
            }
        }
        Ok(right)
    }

    pub(super) fn can_be_met(&self, prover: &mut Prover) -> Result<bool, OutOfNodes> {
        let (lead, plies) = (self.needed_lead(), self.plies());
        Ok(match self.is_solvers_turn() {
            true => prover.forces(&self.position, lead, plies)?,
            false => !prover.forces(&self.position, 1 - lead, plies)?,
        })
    }

    /// This challenge with the target that best play reaches; `None` if Blocky Blocks isn't won in
    /// the moves left.
    pub(super) fn with_best_target(
        &self,
        prover: &mut Prover,
    ) -> Result<Option<Challenge>, OutOfNodes> {
        if self.is_by_count() {
            let lead = prover.lead(&self.position, self.plies())?;
            let lead = if self.is_solvers_turn() { lead } else { -lead };
            let points = self.points().saturating_add_signed(lead) / 2;
            return Ok(Some(self.with_target(points)));
        }
        for moves in 0..=self.target {
            let quickest = self.with_target(moves);
            if quickest.can_be_met(prover)? {
                return Ok(Some(quickest));
            }
        }
        Ok(None)
    }

    /// This challenge with one point more to reach, or one move fewer in which to win.
    pub(super) fn harder(&self) -> Challenge {
        self.with_target(match self.is_by_count() {
            true => self.target + 1,
            false => self.target.saturating_sub(1),
        })
    }

    /// The moves of both sides that are left.
    pub fn plies(&self) -> u32 {
        if self.is_by_count() {
            let owned = Side::BOTH.map(|side| self.position.count(side) as u32);
            return self.position.board().cell_count() as u32 - owned[0] - owned[1];
        }
        let with_replies = self.target.saturating_mul(2);
        with_replies.saturating_sub(self.is_solvers_turn().into())
    }

    pub fn is_solvers_turn(&self) -> bool {
        self.position.turn() == self.solver
    }

    pub(super) fn is_by_count(&self) -> bool {
        self.position.board().game().is_won_by_count()
    }

    fn needed_lead(&self) -> i32 {
        let points = self.points() as i32;
        match self.is_by_count() {
            true => 2 * self.target as i32 - points,
            false => points,
        }
    }

    fn points(&self) -> u32 {
        self.position.board().points() as u32
    }
}
