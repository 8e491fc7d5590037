//! Negamax with alpha-beta pruning, deepened step by step.

mod negamax;
mod root;
mod survey;
mod table;
#[cfg(test)]
mod tests;

use bloom_rules::packed::{Layout, State};
use bloom_rules::{Board, Cell};

use crate::Score;
use crate::judge::Judge;
pub(crate) use survey::Survey;
use table::Table;

/// Beyond every score.
const INFINITY: i32 = 1_000_000_000;
/// The nodes between two polls of `stop`: under a millisecond, even on the largest board.
pub(crate) const POLL_INTERVAL: u64 = 1024;

/// How hard one search tries.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    pub depth: u32,
    pub nodes: u64,
    /// Any move that scores within this of the best may be chosen.
    pub slack: i32,
    /// Whether the end of the game is known to be within reach.
    pub endgame: bool,
}

/// What a search found.
pub(crate) struct Finding {
    pub best: Option<Cell>,
    /// The position's score at the last complete depth.
    pub score: Option<Score>,
    pub nodes: u64,
}

/// The budget ran out, or the caller said stop.
struct Halted;

/// One search from one position.
///
/// A move adds a seed or a pip, so a position is always met at the same ply. The table's scores
/// therefore need no adjusting, and the result at each depth is exactly that of plain minimax.
pub(crate) struct Search<'a, const W: usize, J> {
    layout: &'a Layout<W>,
    judge: J,
    budget: Budget,
    stop: &'a dyn Fn() -> bool,
    nodes: u64,
    next_poll: u64,
    table: Table,
    /// For each side, how much each move has refuted so far.
    history: [[i32; Board::MAX_CELLS]; 2],
    /// For each ply, the move that last refuted.
    killers: Vec<Option<Cell>>,
    /// The moves of every node on the current line, each with its promise.
    pending: Vec<(i32, Cell)>,
}

impl<'a, const W: usize, J: Judge<W>> Search<'a, W, J> {
    pub(crate) fn new(
        layout: &'a Layout<W>,
        judge: J,
        budget: Budget,
        stop: &'a dyn Fn() -> bool,
    ) -> Self {
        Search {
            layout,
            judge,
            budget,
            stop,
            nodes: 0,
            next_poll: budget.nodes.min(POLL_INTERVAL),
            table: Table::for_nodes(budget.nodes),
            history: [[0; Board::MAX_CELLS]; 2],
            killers: Vec::new(),
            pending: Vec::new(),
        }
    }

    /// Resolves a move, which is one node.
    #[inline(always)]
    fn play(&mut self, state: &J::State, cell: Cell) -> Result<J::State, Halted> {
        if self.nodes == self.next_poll {
            self.poll()?;
        }
        self.nodes += 1;
        Ok(state.play(self.layout, cell))
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Halted> {
        if self.nodes == self.budget.nodes || (self.stop)() {
            return Err(Halted);
        }
        self.next_poll = self.budget.nodes.min(self.nodes + POLL_INTERVAL);
        Ok(())
    }
}
