//! The swap rule's two decisions: an even first move, and whether to take it over.

use bloom_rules::{Cell, Game, Position};

use crate::{Limits, Mistakes, Player, Score, Strategy, Survey, Thinker};

/// First moves within this many hundredths of a cell of the evenest are all chosen from.
const VARIETY: i32 = 30;
/// With a whole game to come, any estimate may be out by this many hundredths of a cell.
const DOUBT: i32 = 100;
/// However small the budget, each first move gets this many nodes for every reply to it.
const MIN_NODES_PER_REPLY: u64 = 16;

/// How far ahead a tier finds azure, in hundredths of a cell.
struct Lead {
    likely: i32,
    /// How far from `likely` the truth may lie, for all that the tier can tell.
    doubt: i32,
}

impl Thinker {
    /// Amber's first move under the swap rule: one that `strategy` finds nearly even.
    pub fn open_evenly(
        &mut self,
        start: &Position,
        strategy: &Strategy,
        stop: &dyn Fn() -> bool,
    ) -> Option<Cell> {
        let moves = start.legal_moves();
        let mut leads = Vec::new();
        for &cell in &moves {
            let after = start.play(cell).expect("the move is legal").after;
            // A move that wins the game leaves nothing to take over.
            if after.winner() == Some(start.turn()) {
                return Some(cell);
            }
            let lead = self.azures_lead(&after, strategy, moves.len() as u64, stop);
            leads.push((lead.likely + self.misjudgement(&after, strategy), cell));
        }
        self.rng.pick(&evenest(&leads))
    }

    /// Whether `strategy`, as the second player, takes amber in the position after the first move.
    /// The closer the call, the more it is left to chance.
    pub fn takes_amber(
        &mut self,
        position: &Position,
        strategy: &Strategy,
        stop: &dyn Fn() -> bool,
    ) -> bool {
        let Lead { likely, doubt } = self.azures_lead(position, strategy, 1, stop);
        likely + self.rng.within(doubt) + self.misjudgement(position, strategy) < 0
    }

    /// Estimates azure's lead, with the tier's budget divided by `shares`.
    fn azures_lead(
        &mut self,
        position: &Position,
        strategy: &Strategy,
        shares: u64,
        stop: &dyn Fn() -> bool,
    ) -> Lead {
        let board = position.board();
        let (depth, nodes) = match board.game() {
            Game::Bloom => (strategy.bloom.depth, strategy.bloom.nodes),
            Game::Blocks => (strategy.blocks.depth, strategy.blocks.nodes),
        };
        let cells = board.cell_count() as u64;
        let limits = Limits {
            depth: Some(depth.max(2)),
            nodes: Some((nodes / shares / cells.div_ceil(64)).max(MIN_NODES_PER_REPLY * cells)),
        };
        let mut scores = Vec::from_iter(position.final_margin().map(Score::Exact));
        let player = Player::Tier(strategy.clone());
        self.think(position, &player, limits, stop, &mut |progress| {
            scores.push(progress.score)
        });
        let (likely, doubt) = match scores[..] {
            // An estimate favours whoever moved last, so the truth lies about between two depths.
            [.., Score::Estimate(one), Score::Estimate(other)] => {
                // Where they disagree about who leads, the tier can hardly tell.
                let disagreement = if one.signum() == other.signum() {
                    0
                } else {
                    (one - other).abs()
                };
                (one.midpoint(other), DOUBT + disagreement)
            }
            [.., Score::Estimate(only)] => (only, DOUBT),
            [.., exact] => (exact.hundredths(board.game()), 0),
            [] => (0, DOUBT),
        };
        // Margins come in steps of two cells, so taking a tie is worth one.
        let likely = likely + 100 * i32::from(board.can_tie());
        Lead { likely, doubt }
    }

    /// A random error in the tier's estimate, as frequent and as large as its mistakes.
    fn misjudgement(&mut self, position: &Position, strategy: &Strategy) -> i32 {
        let Mistakes { percent, size } = match position.board().game() {
            Game::Bloom => strategy.bloom.mistakes,
            Game::Blocks => strategy.blocks.mistakes,
        };
        match self.rng.chance(percent) {
            true => self.rng.within(size as i32 / 2),
            false => 0,
        }
    }
}

/// Revalues first moves for their player, given that the other takes whichever side is ahead.
pub(crate) fn under_swap_rule(mut survey: Survey, start: &Position) -> Survey {
    for (cell, worth) in &mut survey.worths {
        // A move that ends the game leaves nothing to take over.
        let ends = (start.play(*cell)).is_ok_and(|played| played.after.winner().is_some());
        *worth = match *worth {
            _ if ends => *worth,
            Score::Estimate(guess) => Score::Estimate(-guess.abs()),
            Score::Exact(margin) => Score::Exact(-margin.abs()),
        };
    }
    let (game, worths) = (start.board().game(), survey.worths.iter());
    let evenest = worths.min_by_key(|(_, worth)| -worth.hundredths(game));
    survey.best = evenest.map_or(survey.best, |&(cell, _)| cell);
    survey
}

/// The moves nearest to even from either side, since all the estimates may lean one way.
fn evenest(leads: &[(i32, Cell)]) -> Vec<Cell> {
    let least_tilt = |favours_amber| {
        let side = leads
            .iter()
            .filter(|(lead, _)| (*lead < 0) == favours_amber);
        side.map(|(lead, _)| lead.abs()).min().unwrap_or(i32::MAX)
    };
    let least = [false, true].map(least_tilt);
    let is_even = |lead: i32| {
        let own = least[usize::from(lead < 0)];
        lead.abs() <= own + VARIETY && own - least[0].min(least[1]) <= 2 * DOUBT
    };
    leads
        .iter()
        .filter(|&&(lead, _)| is_even(lead))
        .map(|&(_, cell)| cell)
        .collect()
}
