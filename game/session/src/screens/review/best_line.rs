//! Plays the best line move by move, as the computer finds each.

use super::judgement::Judgement;
use super::tree::NodeId;
use crate::context::Context;
use bloom_ai::Score;
use bloom_rules::Cell;

/// How many moves are shown of a line that is only an estimate. A proved one goes on to the end.
const ESTIMATED_MOVES: usize = 8;

#[derive(Clone, Copy, Debug)]
pub(super) struct BestLine {
    moves: usize,
    /// When the board was last seen moving.
    settled_at: f64,
}

impl BestLine {
    /// A line whose first move needs no pause.
    pub const NEW: Self = Self {
        moves: 0,
        settled_at: f64::NEG_INFINITY,
    };

    /// Whether the line ends in this position.
    pub fn ends_at(self, node: NodeId, judgement: Judgement) -> bool {
        let is_unproved = judgement.wanted_at(node).is_none()
            && !matches!(judgement.worth(node), Some(Score::Exact(_)));
        judgement.tree[node].position.winner().is_some()
            || self.moves >= ESTIMATED_MOVES && is_unproved
    }

    /// The move to make from a position, once it is known and the one before has been seen.
    pub fn next_move(
        &mut self,
        node: NodeId,
        judgement: Judgement,
        context: &Context,
    ) -> Option<Cell> {
        let now = context.clock.now();
        if context.board.move_under_way().is_some() {
            self.settled_at = now;
        }
        let is_due = now - self.settled_at > f64::from(context.theme().motion.fast_pause)
            && judgement.wanted_at(node).is_none();
        let best = judgement.tree[node]
            .analysis
            .best()
            .filter(|_| is_due && !self.ends_at(node, judgement))?;
        (self.moves, self.settled_at) = (self.moves + 1, now);
        Some(best)
    }
}
