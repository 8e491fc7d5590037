//! Bloom's exact result, found by asking "is it at least this?" until the answers meet.

mod bounds;
mod ending;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use bloom_rules::Cell;
use bloom_rules::packed::{Bloom, CellSet, Layout, State};

use crate::BloomWeights;
use crate::judge::{BloomJudge, Judge, difference};
use crate::meter::{Halted, Meter};
use bounds::{Bounds, BoundsTable};
use ending::{Ending, Settler};

/// With fewer open cells, trying every order is quicker than thinking about it.
const THINK_FROM: i32 = 4;
/// From this many open cells it pays to look every move up before searching any.
const LOOK_UP_FROM: i32 = 8;
/// Every final margin is odd.
const STEP: i32 = 2;

/// What orders the moves. It changes how soon an answer comes, and never the answer.
pub(crate) const ORDERING: BloomWeights = BloomWeights {
    cell: 100,
    territory: 10,
    influence: 25,
    weak: -25,
    prey: 250,
};

/// How hard a position with this many empty cells is to solve, as a number of empty cells under the
/// usual rules. Where ties flip, little is ever settled, and that costs as much as three more.
pub(crate) fn hardness<const W: usize>(layout: &Layout<W>, empty: u32) -> u32 {
    empty + if layout.chain_margin() == 0 { 3 } else { 0 }
}

/// The nodes that it takes to solve a typical position of this [`hardness`].
pub(crate) fn typical_nodes(hardness: u32) -> u64 {
    (0..hardness).fold(16, |nodes: u64, _| nodes.saturating_add(nodes / 7 * 6))
}

pub(crate) struct Solver<'a, 'stop, const W: usize> {
    layout: &'a Layout<W>,
    meter: &'a mut Meter<'stop>,
    settler: Settler<'a, W>,
    judge: BloomJudge<'a, W>,
    table: BoundsTable,
    /// The moves of every node on the current line, each with its promise.
    pending: Vec<(i32, Cell)>,
}

impl<'a, 'stop, const W: usize> Solver<'a, 'stop, W> {
    pub fn new(layout: &'a Layout<W>, meter: &'a mut Meter<'stop>) -> Self {
        Solver {
            layout,
            meter,
            settler: Settler::new(layout),
            judge: BloomJudge::new(layout, ORDERING),
            table: BoundsTable::new(),
            pending: Vec::new(),
        }
    }

    /// The mover's final margin, sought from `guess` on.
    ///
    /// `ranking` holds the moves to choose from. One that is proved better than the first is moved to the
    /// front, so even a halted proof may have improved on it.
    pub fn solve(
        &mut self,
        state: Bloom<W>,
        ranking: &mut [Cell],
        guess: i32,
    ) -> Result<i32, Halted> {
        let ending = Ending::new(self.layout, state);
        let cells = self.layout.all().size();
        let (mut least, mut most, mut found) = (-cells, cells, guess | 1);
        while least < most {
            let goal = found.clamp(least + STEP, most);
            found = -cells;
            for tried in 0..ranking.len() {
                found = found.max(self.test_move(&ending, ranking[tried], goal)?);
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
    fn test_move(&mut self, ending: &Ending<W>, cell: Cell, goal: i32) -> Result<i32, Halted> {
        self.meter.count()?;
        Ok(-self.test(ending.play(self.layout, cell), STEP - goal)?)
    }

    /// A margin that the mover is sure of, if one reaches `goal`; else one that they can't pass.
    fn test(&mut self, mut ending: Ending<W>, goal: i32) -> Result<i32, Halted> {
        if ending.open.size() < THINK_FROM {
            return self.test_plainly(&ending.state, ending.open, goal);
        }
        let key = self.settler.settle(&mut ending);
        if ending.open.size() < THINK_FROM {
            return self.test_plainly(&ending.state, ending.open, goal);
        }
        let banked = ending.banked();
        let known = self.table.find(key);
        let mut bounds = known.unwrap_or_else(|| Bounds::widest(key, &ending));
        let [least, most] = [bounds.least, bounds.most].map(|bound| banked + i32::from(bound));
        if least >= goal {
            return Ok(least);
        }
        if most < goal {
            return Ok(most);
        }
        let remembered = known.map(|known| known.best);
        let (margin, best) = self.test_moves(&ending, remembered, goal)?;
        bounds.best = best;
        if margin >= goal {
            bounds.least = (margin - banked) as i16;
        } else {
            bounds.most = (margin - banked) as i16;
        }
        self.table.store(bounds);
        Ok(margin)
    }

    #[inline(always)]
    fn test_moves(
        &mut self,
        ending: &Ending<W>,
        remembered: Option<Cell>,
        goal: i32,
    ) -> Result<(i32, Cell), Halted> {
        let (mut best, mut untried) = ((i32::MIN, Cell::default()), ending.open);
        // An ending with the same key may have had its odd idle cell elsewhere.
        if let Some(cell) = remembered.filter(|&cell| untried.contains(cell)) {
            untried ^= CellSet::of(cell);
            best = (self.test_move(ending, cell, goal)?, cell);
            if best.0 >= goal {
                return Ok(best);
            }
        }
        let base = self.pending.len();
        self.list_moves(ending, untried, goal)?;
        for index in base..self.pending.len() {
            let (_, cell) = self.pending[index];
            best = best.max((self.test_move(ending, cell, goal)?, cell));
            if best.0 >= goal {
                break;
            }
        }
        self.pending.truncate(base);
        Ok(best)
    }

    /// Adds `cells` to the pending moves, the most promising first.
    #[inline(always)]
    fn list_moves(
        &mut self,
        ending: &Ending<W>,
        cells: CellSet<W>,
        goal: i32,
    ) -> Result<(), Halted> {
        let base = self.pending.len();
        let looks_up = ending.open.size() >= LOOK_UP_FROM;
        for cell in cells {
            self.meter.count()?;
            let child = ending.play(self.layout, cell);
            if looks_up && self.is_known_to_reach(child, goal) {
                self.pending.push((i32::MAX, cell));
                break;
            }
            self.pending
                .push((-self.judge.estimate(&child.state), cell));
        }
        self.pending[base..].sort_unstable_by_key(|&pending| Reverse(pending));
        Ok(())
    }

    /// Whether the table says that the move which led to `child` reaches `goal`.
    fn is_known_to_reach(&self, mut child: Ending<W>, goal: i32) -> bool {
        let known = self.table.find(self.settler.settle(&mut child));
        known.is_some_and(|known| -(child.banked() + i32::from(known.most)) >= goal)
    }

    fn test_plainly(
        &mut self,
        state: &Bloom<W>,
        open: CellSet<W>,
        goal: i32,
    ) -> Result<i32, Halted> {
        if open.is_empty() {
            return Ok(difference(state.mine(), state.theirs()));
        }
        let mut best = i32::MIN;
        for cell in open {
            self.meter.count()?;
            let child = state.play(self.layout, cell);
            best = best.max(-self.test_plainly(&child, open ^ CellSet::of(cell), STEP - goal)?);
            if best >= goal {
                break;
            }
        }
        Ok(best)
    }
}
