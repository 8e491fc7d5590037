//! Negamax with alpha-beta pruning, deepened step by step.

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
use crate::judge::Judge;
use crate::meter::{Halted, Meter};
pub(crate) use survey::{Scale, Survey};
use table::Table;

/// Beyond every score.
const INFINITY: i32 = 1_000_000_000;

/// How hard one search tries.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    pub depth: u32,
    /// It begins no further depth once it has resolved this many moves.
    pub enough: u64,
    /// Any move that scores within this of the best may be chosen.
    pub slack: i32,
    /// Whether the end of the game is known to be within reach.
    pub endgame: bool,
    pub selective: bool,
}

impl Budget {
    /// Every move, as deep as the nodes reach, with no mistake.
    pub const FULL: Budget = Budget {
        depth: u32::MAX,
        enough: u64::MAX,
        slack: 0,
        endgame: false,
        selective: false,
    };
}

/// What a search found.
#[derive(Default)]
pub(crate) struct Finding {
    /// Every legal move: the chosen one, and then the others from the best down.
    pub ranking: Vec<Cell>,
    /// The position's score at the last complete depth.
    pub score: Option<Score>,
}

/// One search from one position.
///
/// A move adds a seed or a pip, so a position is always met at the same ply. The table's scores
/// therefore need no adjusting. Unless it is selective, the result at each depth is exactly that of
/// plain minimax.
pub(crate) struct Search<'a, 'stop, const W: usize, J> {
    layout: &'a Layout<W>,
    judge: J,
    budget: Budget,
    meter: &'a mut Meter<'stop>,
    table: Table,
    /// For each side, how much each move has refuted so far.
    history: [[i32; Board::MAX_CELLS]; 2],
    /// For each ply, the move that last refuted.
    killers: Vec<Option<Cell>>,
    /// The moves of every node on the current line, each with its promise.
    pending: Vec<(i32, Cell)>,
}

impl<'a, 'stop, const W: usize, J: Judge<W>> Search<'a, 'stop, W, J> {
    pub(crate) fn new(
        layout: &'a Layout<W>,
        judge: J,
        budget: Budget,
        meter: &'a mut Meter<'stop>,
    ) -> Self {
        Search {
            layout,
            judge,
            budget,
            table: Table::for_nodes(meter.limit().min(budget.enough)),
            meter,
            history: [[0; Board::MAX_CELLS]; 2],
            killers: Vec::new(),
            pending: Vec::new(),
        }
    }

    /// Resolves a move, which is one node.
    #[inline(always)]
    fn play(&mut self, node: &J::Node, cell: Cell) -> Result<J::Node, Halted> {
        self.meter.count()?;
        Ok(self.judge.play(node, cell))
    }

    #[inline(always)]
    fn moves(&self, node: &J::Node) -> CellSet<W> {
        node.borrow().moves(self.layout)
    }

    #[inline(always)]
    fn final_margin(&self, node: &J::Node) -> Option<i32> {
        node.borrow().final_margin(self.layout)
    }
}
