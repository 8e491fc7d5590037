//! How hard a puzzle is, for a player who looks some moves ahead and counts cells.

use bloom_rules::{Board, Cell, Played, Terrain};

use super::{Challenge, OutOfNodes, Prover};

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    /// How many moves ahead, of both sides together, one must look on the hardest turn.
    pub depth: u32,
    /// The wrong first moves that gain more at once, or no less after the best reply.
    pub tempting: u32,
}

impl Grade {
    /// The hardest level. The easiest is 1.
    pub const TOP_LEVEL: u32 = 10;

    /// The level of difficulty: one step for each move of depth past the reply, and one for each
    /// doubling of the tempting moves.
    pub fn level(self) -> u32 {
        let steps = self.depth.saturating_sub(2);
        let steps = steps.saturating_add(self.tempting.max(1).ilog2());
        steps.saturating_add(1).min(Self::TOP_LEVEL)
    }
}

impl Challenge {
    /// Grades a proved puzzle by its solution.
    pub fn grade(&self, line: &[Cell], prover: &mut Prover) -> Result<Grade, OutOfNodes> {
        let mut grade = Grade {
            // A count says little in Blocky Blocks, where one must see the win itself.
            depth: if self.is_by_count() { 1 } else { self.plies() },
            tempting: self.candidates(prover)?.tempting(prover)?,
        };
        let mut rest = self.clone();
        for &cell in line {
            if rest.is_solvers_turn() && rest.plies() > grade.depth {
                let depth = rest.candidates(prover)?.depth(rest.plies(), prover)?;
                grade.depth = grade.depth.max(depth);
            }
            let Ok(played) = rest.position.play(cell) else {
                break;
            };
            rest = rest.after(&played);
        }
        Ok(grade)
    }

    /// Whether no move takes more than `first` does, from the other side or in all.
    pub fn is_biggest_capture(&self, first: Cell) -> bool {
        let size = |played: &Played| {
            let captures = played.captured_cells(&self.position);
            let board = self.position.board();
            (board.points_of(captures), played.after.points(played.side))
        };
        let Ok(own) = self.position.play(first).map(|played| size(&played)) else {
            return false;
        };
        let mut rivals = self.position.every_move().map(|played| size(&played));
        !rivals.any(|rival| rival.0 > own.0 && rival.1 > own.1)
    }

    fn candidates(&self, prover: &mut Prover) -> Result<Candidates, OutOfNodes> {
        let cells = self.right_moves(prover)?;
        let is_right = |played: &Played| cells.contains(&played.cell);
        let (right, wrong) = self.position.every_move().partition(is_right);
        Ok(Candidates { right, wrong })
    }
}

/// The solver's moves on one turn.
struct Candidates {
    right: Vec<Played>,
    wrong: Vec<Played>,
}

impl Candidates {
    fn tempting(&self, prover: &mut Prover) -> Result<u32, OutOfNodes> {
        let at_once = best_lead(&self.right, 1, prover)?;
        let after_the_reply = best_lead(&self.right, 2, prover)?;
        let mut count = 0;
        for rival in self.wrong.chunks(1) {
            let tempts = best_lead(rival, 1, prover)? > at_once
                || best_lead(rival, 2, prover)? >= after_the_reply;
            count += u32::from(tempts);
        }
        Ok(count)
    }

    /// The least depth from which on a right move looks better than every wrong one.
    fn depth(&self, to_the_end: u32, prover: &mut Prover) -> Result<u32, OutOfNodes> {
        for depth in (1..to_the_end).rev() {
            let lead = best_lead(&self.right, depth, prover)?;
            for rival in &self.wrong {
                if !prover.forces(&rival.after, 1 - lead, depth - 1)? {
                    return Ok(depth + 1);
                }
            }
        }
        Ok(1)
    }
}

/// The most that the mover leads by, `depth` moves on, with one of `moves` the first of them.
fn best_lead(moves: &[Played], depth: u32, prover: &mut Prover) -> Result<i32, OutOfNodes> {
    let mut best = -((Board::MAX_CELLS * Terrain::Rich.points()) as i32);
    for played in moves {
        best = best.max(-prover.lead(&played.after, depth - 1)?);
    }
    Ok(best)
}
