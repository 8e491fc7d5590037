//! The swap rule's two decisions: an even first move, and whether to take it over.

use bloom_rules::{Cell, Position};

use crate::{Limits, Player, Score, Thinker};

impl Thinker {
    /// Amber's first move under the swap rule: one that `player` finds nearly even. `head_start`
    /// is added to azure's count.
    pub fn open_evenly(
        &mut self,
        start: &Position,
        player: &Player,
        head_start: i32,
        stop: &dyn Fn() -> bool,
    ) -> Option<Cell> {
        let mut moves = start.legal_moves();
        self.dice.shuffle(&mut moves);
        moves.into_iter().min_by_key(|&cell| {
            let after = start.play(cell).expect("the move is legal").after;
            self.azures_lead(&after, player, head_start, stop).abs()
        })
    }

    /// Whether `player`, as the second player, takes amber in the position after the first move.
    pub fn takes_amber(
        &mut self,
        position: &Position,
        player: &Player,
        head_start: i32,
        stop: &dyn Fn() -> bool,
    ) -> bool {
        self.azures_lead(position, player, head_start, stop) < 0
    }

    fn azures_lead(
        &mut self,
        position: &Position,
        player: &Player,
        head_start: i32,
        stop: &dyn Fn() -> bool,
    ) -> i32 {
        let limits = Limits {
            depth: Some(2),
            nodes: None,
        };
        let mut score = Score::Estimate(0);
        self.think(position, player, limits, stop, &mut |progress| {
            score = progress.score
        });
        score.hundredths(position.board().game()) + 100 * head_start
    }
}
