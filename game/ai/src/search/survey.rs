//! The top of a survey's search, which scores every move exactly.

use bloom_rules::{Cell, Side};

use super::{INFINITY, Search};
use crate::eval::Evaluator;
use crate::node_counter::Halted;
use crate::{Score, Survey};

/// What a survey's estimates are for. An estimate favours one side according to whose turn it is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scale {
    /// Estimates to compare with the next position's. Every line ends on amber's turn, so that all
    /// share one bias. The field is the side to move.
    Comparable(Side),
    /// Estimates that tell which side leads. Each lies midway between two depths, whose biases
    /// cancel.
    Unbiased,
}

impl<const W: usize, E: Evaluator<W>> Search<'_, '_, W, E> {
    /// Scores every move at the greatest depth that the budget lets it finish for all of them.
    /// The game must not be over.
    pub(crate) fn survey(mut self, state: E::Node, scale: Scale) -> Survey {
        let moves_left = self.evaluator.moves_left(&state);
        self.killers.resize(moves_left as usize + 1, None);
        let mut scores: Vec<_> = self.moves(&state).map(|cell| (cell, 0)).collect();
        let (mut shallower, mut at_the_end) = (Vec::new(), false);
        for depth in depths(scale, moves_left) {
            let Ok(deeper) = self.deepen(&state, depth, &scores) else {
                break;
            };
            let last = std::mem::replace(&mut scores, deeper);
            if scale == Scale::Unbiased && depth > 1 {
                shallower = last;
            }
            at_the_end = depth == moves_left;
        }
        for ((_, score), (_, earlier)) in scores.iter_mut().zip(shallower) {
            if E::proven_margin(*score, at_the_end).is_none() {
                *score = score.midpoint(earlier);
            }
        }
        let worth = |score| {
            E::proven_margin(score, at_the_end).map_or(Score::Estimate(score), Score::Exact)
        };
        // Ranked by the search's own scores, which put the quickest win first.
        let best = scores.iter().min_by_key(|&&(_, score)| -score);
        Survey {
            best: best.expect("an unfinished game has a move").0,
            worths: (scores.iter().map(|&(cell, score)| (cell, worth(score)))).collect(),
        }
    }

    fn deepen(
        &mut self,
        state: &E::Node,
        depth: u32,
        scores: &[(Cell, i32)],
    ) -> Result<Vec<(Cell, i32)>, Halted> {
        let mut deeper = scores.to_vec();
        for (cell, score) in &mut deeper {
            if E::proven_margin(*score, false).is_none() {
                let child = self.play(state, *cell)?;
                *score = self.score_child(&child, depth - 1, 1, -INFINITY, INFINITY, true)?;
            }
        }
        Ok(deeper)
    }
}

fn depths(scale: Scale, moves_left: u32) -> impl Iterator<Item = u32> {
    (1..=moves_left).filter(move |&depth| {
        let suits = match scale {
            Scale::Comparable(mover) => depth % 2 == mover.index() as u32,
            Scale::Unbiased => true,
        };
        // Just short of the end, estimates cost more than the result itself.
        depth == 1 || depth == moves_left || suits && depth + 2 < moves_left
    })
}
