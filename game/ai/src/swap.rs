//! The swap rule's two decisions: an even first move, and whether to take it over.

use bloom_rules::{Cell, Game, Position};

use crate::{Limits, Mistakes, Player, Score, Strategy, Thinker};

/// First moves within this many hundredths of a cell of the evenest are all chosen from.
const VARIETY: i32 = 30;
/// However small the budget, each first move gets this many nodes for every reply to it.
const LEAST_NODES_A_REPLY: u64 = 16;

impl Thinker {
    /// Amber's first move under the swap rule: one that `strategy` finds nearly even.
    pub fn open_evenly(
        &mut self,
        start: &Position,
        strategy: &Strategy,
        stop: &dyn Fn() -> bool,
    ) -> Option<Cell> {
        let moves = start.legal_moves();
        let mut tilt = |&cell: &Cell| {
            let after = start.play(cell).expect("the move is legal").after;
            // A move that ends the game leaves nothing to take over.
            let tilt = match after.final_margin() {
                Some(margin) if margin < 0 => -2 * VARIETY,
                _ => self
                    .azures_lead(&after, strategy, moves.len() as u64, stop)
                    .abs(),
            };
            (tilt, cell)
        };
        let mut tilts: Vec<_> = moves.iter().map(&mut tilt).collect();
        let (least, _) = *tilts.iter().min()?;
        tilts.retain(|&(tilt, _)| tilt <= least + VARIETY);
        self.dice.pick(&tilts).map(|(_, cell)| cell)
    }

    /// Whether `strategy`, as the second player, takes amber in the position after the first move.
    pub fn takes_amber(
        &mut self,
        position: &Position,
        strategy: &Strategy,
        stop: &dyn Fn() -> bool,
    ) -> bool {
        match self.azures_lead(position, strategy, 1, stop) {
            0 => self.dice.chance(50),
            lead => lead < 0,
        }
    }

    /// As the tier sees it on one of `shares` of its budget, in hundredths of a cell.
    fn azures_lead(
        &mut self,
        position: &Position,
        strategy: &Strategy,
        shares: u64,
        stop: &dyn Fn() -> bool,
    ) -> i32 {
        let board = position.board();
        let (depth, nodes, mistakes) = match board.game() {
            Game::Bloom => (
                strategy.bloom.depth,
                strategy.bloom.nodes,
                strategy.bloom.mistakes,
            ),
            Game::Blocks => (
                strategy.blocks.depth,
                strategy.blocks.nodes,
                strategy.blocks.mistakes,
            ),
        };
        let cells = board.cell_count() as u64;
        let limits = Limits {
            depth: Some(depth.max(2)),
            nodes: Some((nodes / shares / cells.div_ceil(64)).max(LEAST_NODES_A_REPLY * cells)),
        };
        let mut scores = Vec::from_iter(position.final_margin().map(Score::Exact));
        let player = Player::Tier(strategy.clone());
        self.think(position, &player, limits, stop, &mut |progress| {
            scores.push(progress.score)
        });
        let lead = match scores[..] {
            // An estimate favours whoever moved last, so two depths are needed for a fair one.
            [.., Score::Estimate(one), Score::Estimate(other)] => one.midpoint(other),
            [.., last] => last.hundredths(board.game()),
            [] => 0,
        };
        lead + self.misjudgement(mistakes)
    }

    fn misjudgement(&mut self, Mistakes { percent, size }: Mistakes) -> i32 {
        match self.dice.chance(percent) {
            true => self.dice.within(size as i32 / 2),
            false => 0,
        }
    }
}
