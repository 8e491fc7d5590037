//! The search of a tier with a network, which follows each line as far as it is likely.
//!
//! Depth here is not a count of moves. A move uses up as much of it as the move is surprising, so a
//! forced line goes far, and an unlikely move is only glanced at, or left out.

use std::cmp::Reverse;

use bloom_rules::Cell;
use bloom_rules::packed::{CellSet, Layout, State};

use super::table::{Bound, Entry, Table};
use super::{Budget, INFINITY, Ranking};
use crate::eval::{DOUBLING, Evaluator, NetworkEvaluator, NetworkNode};
use crate::network::Codes;
use crate::node_counter::{Halted, NodeCounter};
use crate::rng::PortableRng;
use crate::{Progress, Score};

/// The depth that even a certain move uses up. Each halving of a move's chance adds [`DOUBLING`].
const MOVE_COST: i32 = 8;
/// How much a first move's cost varies with the seed. Without it every match would be the same.
const ROOT_JITTER: i32 = DOUBLING / 4;
/// The depth that each round adds.
const ROUND_DEPTH: i32 = 2 * DOUBLING;
/// The most rounds. Their depth must fit in an [`Entry`].
const MAX_ROUNDS: u32 = 400;
/// A move that costs more than the depth left is still judged at a glance, unless it is over by this.
const GLANCE_BEYOND: i32 = 2 * DOUBLING;
/// How far an estimate may be out, in hundredths of a cell: at least, and more for each [`DOUBLING`].
const FUTILITY_MARGIN: [i32; 2] = [150, 40];

pub(crate) struct GuidedSearch<'a, 'stop, const W: usize, C, E> {
    layout: &'a Layout<W>,
    evaluator: &'a NetworkEvaluator<W, C, E>,
    budget: Budget,
    counter: &'a mut NodeCounter<'stop>,
    table: Table,
    /// The moves of every node on the current line, each with the depth that it uses up.
    move_stack: Vec<(i32, Cell)>,
}

impl<'a, 'stop, const W: usize, S: State<W>, C, E> GuidedSearch<'a, 'stop, W, C, E>
where
    C: Codes<W, State = S>,
    E: Evaluator<W, State = S, Node = S>,
{
    pub fn new(
        layout: &'a Layout<W>,
        evaluator: &'a NetworkEvaluator<W, C, E>,
        budget: Budget,
        counter: &'a mut NodeCounter<'stop>,
    ) -> Self {
        GuidedSearch {
            layout,
            evaluator,
            budget,
            table: Table::for_nodes(counter.limit().min(budget.soft_node_limit)),
            counter,
            move_stack: Vec::new(),
        }
    }

    /// Deepens until the budget ends or the result is proved, and ranks `moves`.
    pub fn choose(
        mut self,
        state: S,
        moves: CellSet<W>,
        rng: &mut PortableRng,
        progress: &mut dyn FnMut(Progress),
    ) -> Ranking {
        if state.final_margin(self.layout).is_some() {
            return Ranking::default();
        }
        let root = NetworkNode::root(state);
        self.list_moves(&root, moves);
        let mut costs = std::mem::take(&mut self.move_stack);
        // The shuffle decides between equals, and the jitter between near equals.
        rng.shuffle(&mut costs);
        for (cost, _) in &mut costs {
            *cost += ROOT_JITTER + rng.within(ROOT_JITTER);
        }
        costs.sort_by_key(|&(cost, _)| cost);
        let least = costs[0].0;
        let mut ranking: Vec<_> = costs.iter().map(|&(cost, cell)| (0, cost, cell)).collect();
        let (mut best, mut score) = (ranking[0].2, None);
        let moves_left = self.evaluator.moves_left(&root);
        for round in 1..=self.budget.depth.clamp(1, (4 * moves_left).min(MAX_ROUNDS)) {
            let depth = least + (round as i32 - 1) * ROUND_DEPTH;
            let mut scored = Vec::with_capacity(ranking.len());
            let outcome = self.score_moves(&root, depth, least, &ranking, &mut scored);
            // The last best move goes first, so even part of a round can only improve on that move.
            scored.sort_by_key(|&(score, ..)| Reverse(score));
            best = scored.first().map_or(best, |&(.., cell)| cell);
            if outcome.is_err() {
                break;
            }
            ranking = scored;
            let top = ranking[0].0;
            let proven = E::proven_margin(top, false);
            progress(Progress {
                depth: round,
                nodes: self.counter.nodes(),
                best,
                score: *score.insert(proven.map_or(Score::Estimate(top), Score::Exact)),
            });
            if proven.is_some() || self.counter.nodes() >= self.budget.soft_node_limit {
                break;
            }
        }
        let scores = Vec::from_iter(ranking.into_iter().map(|(score, _, cell)| (score, cell)));
        Ranking::new(best, &scores, score, self.budget.slack, rng)
    }

    /// Scores the moves in order: exactly if within the slack of the best, else by an upper bound.
    fn score_moves(
        &mut self,
        root: &NetworkNode<S>,
        depth: i32,
        least_cost: i32,
        ranking: &[(i32, i32, Cell)],
        scored: &mut Vec<(i32, i32, Cell)>,
    ) -> Result<(), Halted> {
        let mut floor = -INFINITY;
        for &(_, cost, cell) in ranking {
            let glance = (!scored.is_empty()).then_some(depth - cost);
            let score =
                self.score_move(root, cell, glance, depth - least_cost, 1, floor, INFINITY)?;
            scored.push((score, cost, cell));
            floor = floor.max(score - self.budget.tolerance());
        }
        Ok(())
    }

    /// Scores a move at `depth`, unless a `glance` at less depth shows that it doesn't beat `alpha`.
    #[inline(always)]
    #[expect(clippy::too_many_arguments)]
    fn score_move(
        &mut self,
        node: &NetworkNode<S>,
        cell: Cell,
        glance: Option<i32>,
        depth: i32,
        ply: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Halted> {
        self.counter.count()?;
        let child = self.evaluator.play(node, cell);
        if let Some(margin) = child.state.final_margin(self.layout) {
            return Ok(-E::final_score(margin, ply));
        }
        if let Some(glance) = glance {
            let score = -self.search(&child, glance, ply, -alpha - 1, -alpha)?;
            if score <= alpha || depth <= 0 {
                return Ok(score);
            }
        }
        Ok(-self.search(&child, depth, ply, -beta, -alpha)?)
    }

    /// The score of an unfinished position: exact between `alpha` and `beta`, else a bound.
    fn search(
        &mut self,
        node: &NetworkNode<S>,
        depth: i32,
        ply: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Halted> {
        if depth <= 0 || ply >= self.budget.depth {
            return Ok(self.evaluator.estimate(node));
        }
        if beta - alpha == 1 && E::proven_margin(beta, false).is_none() {
            let estimate = self.evaluator.estimate(node);
            let futility = FUTILITY_MARGIN[0] + FUTILITY_MARGIN[1] * depth / DOUBLING;
            if estimate - futility >= beta || estimate + futility <= alpha {
                return Ok(estimate);
            }
        }
        let key = E::key(&node.state);
        let known = self.table.find(key);
        if let Some(entry) = known
            && i32::from(entry.depth) >= depth
            && entry.decides(alpha, beta)
        {
            return Ok(entry.score);
        }
        let base = self.move_stack.len();
        let least = self.list_moves(node, node.state.moves(self.layout));
        if let Some(entry) = known {
            let moves = self.move_stack[base..].iter_mut();
            moves
                .filter(|(_, cell)| *cell == entry.best)
                .for_each(|(cost, _)| *cost = least - 1);
        }
        let (mut score, mut best) = (-INFINITY, Cell::default());
        while let Some((cost, cell)) = self.take_cheapest(base) {
            // A loss is proved only once every move has been tried.
            let is_lost = score == -INFINITY || E::proven_margin(score, false) == Some(-1);
            if cost > depth.max(least) + GLANCE_BEYOND && !is_lost {
                break;
            }
            let glance = (score > -INFINITY).then_some(depth - cost);
            let floor = alpha.max(score);
            let found = self.score_move(node, cell, glance, depth - least, ply + 1, floor, beta)?;
            if found > score {
                (score, best) = (found, cell);
            }
            if score >= beta {
                break;
            }
        }
        self.move_stack.truncate(base);
        self.table.store(Entry {
            key,
            score,
            depth: depth as u16,
            bound: Bound::of(score, alpha, beta),
            best,
        });
        Ok(score)
    }

    /// Adds `cells` to the move stack with the depth that each uses up, and returns the least.
    fn list_moves(&mut self, node: &NetworkNode<S>, cells: CellSet<W>) -> i32 {
        let base = self.move_stack.len();
        self.evaluator.promises(node, cells, &mut self.move_stack);
        let moves = &mut self.move_stack[base..];
        let most = moves
            .iter()
            .map(|&(promise, _)| promise)
            .fold(i32::MIN, i32::max);
        let odds = moves
            .iter()
            .map(|&(promise, _)| relative_odds(most - promise));
        let least = MOVE_COST + surprise(odds.sum());
        for (promise, _) in moves {
            *promise = least + most - *promise;
        }
        least
    }

    #[inline(always)]
    fn take_cheapest(&mut self, base: usize) -> Option<(i32, Cell)> {
        let moves = self.move_stack[base..].iter().enumerate();
        let (offset, _) = moves.min_by_key(|&(_, &(cost, _))| cost)?;
        Some(self.move_stack.swap_remove(base + offset))
    }
}

/// What the likeliest move's odds count as.
const BEST_ODDS: i32 = 1 << 16;

/// The odds of a move with `shortfall` less promise than the likeliest. They fall in a straight line
/// between halvings.
#[inline(always)]
fn relative_odds(shortfall: i32) -> i32 {
    let (halvings, part) = (shortfall / DOUBLING, shortfall % DOUBLING);
    (BEST_ODDS - part * (BEST_ODDS / 2 / DOUBLING)) >> halvings.min(31)
}

/// How unlikely the likeliest move is, when all moves' odds come to `total`.
#[inline(always)]
fn surprise(total: i32) -> i32 {
    let doublings = (total / BEST_ODDS).ilog2() as i32;
    doublings * DOUBLING + (total >> doublings) / (BEST_ODDS / DOUBLING) - DOUBLING
}
