//! Whether a challenge is a puzzle: its target is exact, and one first move reaches it.

use bloom_rules::Cell;

use super::{Challenge, OutOfNodes, Prover};

/// Why a challenge is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    #[error("the game is already over")]
    Finished,
    #[error("the board has only {points} points")]
    MoreThanTheBoard { points: u32 },
    #[error(
        "a solution may have at most {} moves, of both sides together",
        Challenge::LONGEST
    )]
    TooLong,
    #[error(transparent)]
    OutOfNodes(#[from] OutOfNodes),
    #[error("no win can be forced in that many moves")]
    NoWin,
    #[error("best play makes it {best}")]
    Inexact { best: u32 },
    #[error("more than one first move succeeds: {}", .0.join(", "))]
    SeveralFirstMoves(Vec<String>),
}

impl Challenge {
    /// Proves that the challenge is a puzzle, and returns its solution against the game's own
    /// defender.
    pub fn prove(&self, prover: &mut Prover) -> Result<Vec<Cell>, PuzzleError> {
        let best = self.with_best_target(prover)?.ok_or(PuzzleError::NoWin)?;
        if best.target != self.target {
            return Err(PuzzleError::Inexact { best: best.target });
        }
        let right = self.right_moves(prover)?;
        if right.len() > 1 {
            let name = |&cell| self.position.board().cell_name(cell);
            let names = right.iter().map(name).collect();
            return Err(PuzzleError::SeveralFirstMoves(names));
        }
        let (mut line, mut rest) = (Vec::new(), self.clone());
        while let Some(played) = rest.best_move(prover)? {
            line.push(played.cell);
            rest = rest.after(&played);
        }
        Ok(line)
    }

    /// Whether `line` is best play by both sides, to the end of the game.
    pub fn is_solved_by(&self, line: &[Cell], prover: &mut Prover) -> Result<bool, OutOfNodes> {
        let mut rest = self.clone();
        for &cell in line {
            let best = rest.with_best_target(prover)?;
            match rest.position.play(cell) {
                Ok(played) if rest.is_best(&played, best.as_ref(), prover)? => {
                    rest = rest.after(&played);
                }
                _ => return Ok(false),
            }
        }
        Ok(rest.is_met())
    }
}
