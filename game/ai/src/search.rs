//! Negamax with alpha-beta pruning and iterative deepening.

mod guided;
mod negamax;
mod root;
mod selective;
mod survey;
mod table;
#[cfg(test)]
mod tests;

use std::borrow::Borrow;

use bloom_rules::packed::{CellSet, Layout, State};
use bloom_rules::{Board, Cell};

use crate::Score;
use crate::eval::Evaluator;
use crate::node_counter::{Halted, NodeCounter};
use crate::rng::PortableRng;
pub(crate) use guided::GuidedSearch;
pub(crate) use survey::Scale;
use table::Table;

/// Beyond every score.
const INFINITY: i32 = 1_000_000_000;

/// How hard one search tries.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    pub depth: u32,
    /// The search begins no further depth once it has resolved this many moves.
    pub soft_node_limit: u64,
    /// Any move that scores within this of the best may be chosen.
    pub slack: i32,
    /// Whether the end of the game is known to be within reach.
    pub endgame: bool,
    /// Whether to prune and reduce moves that look bad.
    pub selective: bool,
}

impl Budget {
    /// The budget that searches every move, as deep as the nodes reach, with no mistake.
    pub const FULL: Budget = Budget {
        depth: u32::MAX,
        soft_node_limit: u64::MAX,
        slack: 0,
        endgame: false,
        selective: false,
    };

    /// How far below the best a move's score must still be exact.
    fn tolerance(&self) -> i32 {
        self.slack + self.slack.signum()
    }
}

/// The moves of a position, as a search ranked them.
#[derive(Default)]
pub(crate) struct Ranking {
    /// Every move that was searched: the chosen one, and then the others from the best down.
    pub moves: Vec<Cell>,
    /// The position's score at the last complete depth.
    pub score: Option<Score>,
}

impl Ranking {
    /// Ranks moves whose `scores` are sorted, the highest first. The chosen one is `best`, or with
    /// `slack` any that scores within that of the highest.
    fn new(
        mut best: Cell,
        scores: &[(i32, Cell)],
        score: Option<Score>,
        slack: i32,
        rng: &mut PortableRng,
    ) -> Ranking {
        if slack > 0 {
            let passable = scores.partition_point(|&(score, _)| score >= scores[0].0 - slack);
            best = rng.pick(&scores[..passable]).map_or(best, |(_, cell)| cell);
        }
        let others = scores
            .iter()
            .map(|&(_, cell)| cell)
            .filter(|&cell| cell != best);
        Ranking {
            moves: [best].into_iter().chain(others).collect(),
            score,
        }
    }
}

/// One search from one position.
///
/// A move adds a seed or a pip, so a position is always met at the same ply. The table's scores
/// therefore need no adjusting. Unless it is selective, the result at each depth is exactly that of
/// plain minimax.
pub(crate) struct Search<'a, 'stop, const W: usize, E> {
    layout: &'a Layout<W>,
    evaluator: E,
    budget: Budget,
    counter: &'a mut NodeCounter<'stop>,
    table: Table,
    /// The history heuristic: for each side, how much each move has caused cut-offs.
    history: [[i32; Board::MAX_CELLS]; 2],
    /// For each ply, the move that last caused a cut-off.
    killers: Vec<Option<Cell>>,
    /// The moves of every node on the current line, each with its priority.
    move_stack: Vec<(i32, Cell)>,
}

impl<'a, 'stop, const W: usize, E: Evaluator<W>> Search<'a, 'stop, W, E> {
    pub(crate) fn new(
        layout: &'a Layout<W>,
        evaluator: E,
        budget: Budget,
        counter: &'a mut NodeCounter<'stop>,
    ) -> Self {
        Search {
            layout,
            evaluator,
            budget,
            table: Table::for_nodes(counter.limit().min(budget.soft_node_limit)),
            counter,
            history: [[0; Board::MAX_CELLS]; 2],
            killers: Vec::new(),
            move_stack: Vec::new(),
        }
    }

    /// Resolves a move, which is one node.
    #[inline(always)]
    fn play(&mut self, node: &E::Node, cell: Cell) -> Result<E::Node, Halted> {
        self.counter.count()?;
        Ok(self.evaluator.play(node, cell))
    }

    #[inline(always)]
    fn moves(&self, node: &E::Node) -> CellSet<W> {
        node.borrow().moves(self.layout)
    }

    #[inline(always)]
    fn final_margin(&self, node: &E::Node) -> Option<i32> {
        node.borrow().final_margin(self.layout)
    }
}
