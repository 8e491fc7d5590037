//! Bloom's endgame solver: null-window searches narrow the margin until its bounds meet (MTD(f)).

mod bounds;
mod endgame;
#[cfg(test)]
mod tests;
mod volatile;

use std::cmp::Reverse;

use bloom_rules::Cell;
use bloom_rules::packed::{Bloom, CellSet, Layout, State};
use fearless_simd::dispatch;

use crate::BloomWeights;
use crate::eval::{BloomEvaluator, BloomNetwork, Evaluator};
use crate::node_counter::{Halted, NodeCounter};
use bounds::{Bounds, BoundsTable};
use endgame::{Endgame, Simplifier};
use volatile::VolatileSearch;

/// With fewer open cells, plain alpha-beta is quicker than the table and move ordering.
const FULL_SEARCH_FROM: i32 = 4;
/// From this many open cells it pays to look every move up before searching any.
const LOOK_UP_FROM: i32 = 8;
/// With a network, an ending is left to [`VolatileSearch`] if it has at most this many open cells,
/// and at least [`VOLATILE_FROM`] unstable ones.
const VOLATILE_UP_TO: i32 = 11;
const VOLATILE_FROM: i32 = 24;
/// The gap between final margins, which on one board are all odd or all even.
const STEP: i32 = 2;

/// The weights that order the solver's moves. They change its speed, and never its answer.
pub(crate) const ORDERING_WEIGHTS: BloomWeights = BloomWeights {
    cell: 100,
    territory: 10,
    influence: 25,
    weak: -25,
    prey: 250,
};

/// How hard a position with this many empty cells is to solve, as a number of empty cells under the
/// usual rules. Where ties flip, few cells are ever stable, and that costs as much as three more
/// if they flip everywhere.
pub(crate) fn hardness<const W: usize>(layout: &Layout<W>, empty: u32) -> u32 {
    let flips_on_a_tie = |&cell: &Cell| layout.chain_margins().get(cell) == 0;
    let (tied, cells) = (
        layout.all().filter(flips_on_a_tie).count(),
        layout.all().count(),
    );
    empty + (3 * tied).div_ceil(cells) as u32
}

/// The nodes that it takes to solve a typical position of this [`hardness`].
pub(crate) fn typical_nodes(hardness: u32) -> u64 {
    (0..hardness).fold(16, |nodes: u64, _| nodes.saturating_add(nodes / 7 * 6))
}

pub(crate) struct Solver<'a, 'stop, const W: usize> {
    layout: &'a Layout<W>,
    counter: &'a mut NodeCounter<'stop>,
    simplifier: Simplifier<'a, W>,
    evaluator: BloomEvaluator<'a, W>,
    /// A network orders the moves better than `evaluator`, and never changes the margin.
    network: Option<&'a BloomNetwork<'a, W>>,
    table: BoundsTable,
    /// The moves of every node on the current line, each with its priority.
    move_stack: Vec<(i32, Cell)>,
}

impl<'a, 'stop, const W: usize> Solver<'a, 'stop, W> {
    pub fn new(
        layout: &'a Layout<W>,
        network: Option<&'a BloomNetwork<'a, W>>,
        counter: &'a mut NodeCounter<'stop>,
    ) -> Self {
        Solver {
            layout,
            counter,
            simplifier: Simplifier::new(layout, network.is_some()),
            evaluator: BloomEvaluator::new(layout, ORDERING_WEIGHTS),
            network,
            table: BoundsTable::new(),
            move_stack: Vec::new(),
        }
    }

    /// Finds the mover's final margin, starting from `guess`.
    ///
    /// `ranking` holds the moves to choose from. A move proved better than the first goes to the
    /// front, so even a halted proof may have improved the ranking.
    pub fn solve(
        &mut self,
        state: Bloom<W>,
        ranking: &mut [Cell],
        guess: i32,
    ) -> Result<i32, Halted> {
        let endgame = Endgame::new(self.layout, state);
        let points = self.layout.points(self.layout.all());
        let (mut least, mut most, mut found) = (-points, points, guess & !1 | points & 1);
        while least < most {
            let goal = found.clamp(least + STEP, most);
            found = -points;
            for tried in 0..ranking.len() {
                found = found.max(self.test_move(&endgame, ranking[tried], goal)?);
                if found >= goal {
                    ranking[..=tried].rotate_right(1);
                    break;
                }
            }
            if found >= goal {
                least = found;
            } else {
                most = found;
            }
        }
        Ok(least)
    }

    #[inline(always)]
    fn test_move(&mut self, endgame: &Endgame<W>, cell: Cell, goal: i32) -> Result<i32, Halted> {
        self.counter.count()?;
        Ok(-self.test(endgame.play(self.layout, cell), STEP - goal)?)
    }

    /// Returns a lower bound on the mover's margin if it reaches `goal`, and else an upper bound.
    fn test(&mut self, mut endgame: Endgame<W>, goal: i32) -> Result<i32, Halted> {
        if endgame.open.size() < FULL_SEARCH_FROM {
            return self.alpha_beta(&endgame.state, endgame.open, goal);
        }
        let key = self.simplifier.simplify(&mut endgame);
        if endgame.open.size() < FULL_SEARCH_FROM {
            return self.alpha_beta(&endgame.state, endgame.open, goal);
        }
        let (stable_margin, open) = (endgame.stable_margin(self.layout), endgame.open.size());
        let at_stake = self.layout.points(endgame.open | endgame.unstable);
        let known = self.table.find(key);
        let mut bounds = known.unwrap_or(Bounds::widest(key, at_stake, open));
        if let Some(bound) = bounds.answer(goal - stable_margin) {
            return Ok(stable_margin + bound);
        }
        let (margin, best) = match self.network {
            Some(network) if open <= VOLATILE_UP_TO && endgame.unstable.size() >= VOLATILE_FROM => {
                let mut search = VolatileSearch {
                    layout: self.layout,
                    network,
                    counter: self.counter,
                    table: &mut self.table,
                    move_stack: &mut self.move_stack,
                };
                search.run(&endgame, goal)?
            }
            _ => self.test_moves(&endgame, known.map(|known| known.best), goal)?,
        };
        bounds.narrow(margin - stable_margin, goal - stable_margin, best);
        self.table.store(bounds);
        Ok(margin)
    }

    #[inline(always)]
    fn test_moves(
        &mut self,
        endgame: &Endgame<W>,
        remembered: Option<Cell>,
        goal: i32,
    ) -> Result<(i32, Cell), Halted> {
        let (mut best, mut untried) = ((i32::MIN, Cell::default()), endgame.open);
        // An endgame with the same key may have had its odd idle cell elsewhere.
        if let Some(cell) = remembered.filter(|&cell| untried.contains(cell)) {
            untried ^= CellSet::of(cell);
            best = (self.test_move(endgame, cell, goal)?, cell);
            if best.0 >= goal {
                return Ok(best);
            }
        }
        let base = self.move_stack.len();
        self.list_moves(endgame, untried, goal)?;
        for index in base..self.move_stack.len() {
            let (_, cell) = self.move_stack[index];
            best = best.max((self.test_move(endgame, cell, goal)?, cell));
            if best.0 >= goal {
                break;
            }
        }
        self.move_stack.truncate(base);
        Ok(best)
    }

    /// Adds `cells` to the move stack, the most promising first.
    #[inline(always)]
    fn list_moves(
        &mut self,
        endgame: &Endgame<W>,
        cells: CellSet<W>,
        goal: i32,
    ) -> Result<(), Halted> {
        let (base, open) = (self.move_stack.len(), endgame.open.size());
        if let Some(network) = self.network {
            let moves = &mut self.move_stack;
            dispatch!(network.level(), simd => network.few_promises(simd, &endgame.state, cells, moves));
            for index in (base..self.move_stack.len()).filter(|_| open >= VOLATILE_UP_TO) {
                self.counter.count()?;
                let child = endgame.play(self.layout, self.move_stack[index].1);
                if self.is_known_to_reach(child, goal) {
                    self.move_stack[index].0 = i32::MAX;
                    break;
                }
            }
        } else {
            for cell in cells {
                self.counter.count()?;
                let child = endgame.play(self.layout, cell);
                if open >= LOOK_UP_FROM && self.is_known_to_reach(child, goal) {
                    self.move_stack.push((i32::MAX, cell));
                    break;
                }
                self.move_stack
                    .push((-self.evaluator.estimate(&child.state), cell));
            }
        }
        self.move_stack[base..].sort_unstable_by_key(|&move_stack| Reverse(move_stack));
        Ok(())
    }

    /// Whether the table says that the move which led to `child` reaches `goal`.
    fn is_known_to_reach(&self, mut child: Endgame<W>, goal: i32) -> bool {
        let known = self.table.find(self.simplifier.simplify(&mut child));
        known.is_some_and(|known| {
            -(child.stable_margin(self.layout) + i32::from(known.most)) >= goal
        })
    }

    fn alpha_beta(&mut self, state: &Bloom<W>, open: CellSet<W>, goal: i32) -> Result<i32, Halted> {
        if open.is_empty() {
            return Ok(self.layout.lead(state.mine(), state.theirs()));
        }
        let mut best = i32::MIN;
        for cell in open {
            self.counter.count()?;
            let child = state.play(self.layout, cell);
            best = best.max(-self.alpha_beta(&child, open ^ CellSet::of(cell), STEP - goal)?);
            if best >= goal {
                break;
            }
        }
        Ok(best)
    }
}
