//! What a Bloom position is worth.

use bloom_rules::packed::{Bloom, CellSet, Layout, State};
use serde::{Deserialize, Serialize};

use super::spread::Spread;
use super::{Judge, hash};

/// The score of each cell of a final margin.
const CELL: i32 = 100;

/// What a Bloom player values, in hundredths of a cell. Each counts for it and against its opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct BloomWeights {
    /// Each cell owned.
    pub cell: i32,
    /// Each empty cell nearer to its supported cells than to the opponent's.
    pub territory: i32,
}

impl Default for BloomWeights {
    fn default() -> Self {
        BloomWeights {
            cell: 100,
            territory: 25,
        }
    }
}

impl BloomWeights {
    pub(crate) fn named(&self) -> [(&'static str, i32); 2] {
        [("cell", self.cell), ("territory", self.territory)]
    }
}

pub(crate) struct BloomJudge<'a, const W: usize> {
    layout: &'a Layout<W>,
    spread: Spread<W>,
    weights: BloomWeights,
}

impl<'a, const W: usize> BloomJudge<'a, W> {
    pub(crate) fn new(layout: &'a Layout<W>, weights: BloomWeights) -> Self {
        BloomJudge {
            layout,
            spread: Spread::new(layout),
            weights,
        }
    }

    /// The empty cells that `mine` reaches first, less those that `theirs` does.
    fn territory(&self, mut mine: CellSet<W>, mut theirs: CellSet<W>, mut open: CellSet<W>) -> i32 {
        let empty = open;
        loop {
            let (my_step, their_step) = (
                self.spread.around(mine) & open,
                self.spread.around(theirs) & open,
            );
            mine |= my_step;
            theirs |= their_step;
            open &= !(my_step | their_step);
            if open.is_empty() || (my_step | their_step).is_empty() {
                return (mine & empty).size() - (theirs & empty).size();
            }
        }
    }
}

impl<const W: usize> Judge<W> for BloomJudge<'_, W> {
    type State = Bloom<W>;

    const FIXED_LENGTH: bool = true;

    fn estimate(&self, state: &Bloom<W>) -> i32 {
        let (mine, theirs, lead) = (state.mine(), state.theirs(), state.lead());
        let my_supported = mine & lead.at_least(0) & self.spread.around(mine);
        let their_supported = theirs & !lead.at_least(1) & self.spread.around(theirs);
        self.weights.cell * (mine.size() - theirs.size())
            + self.weights.territory
                * self.territory(my_supported, their_supported, state.moves(self.layout))
    }

    fn final_score(margin: i32, _: u32) -> i32 {
        // All lines end at the same depth, so a result is never compared with an estimate.
        margin * CELL
    }

    fn proven_margin(score: i32, searched_to_the_end: bool) -> Option<i32> {
        searched_to_the_end.then_some(score / CELL)
    }

    fn moves_left(&self, state: &Bloom<W>) -> u32 {
        state.moves(self.layout).size() as u32
    }

    #[inline(always)]
    fn key(state: &Bloom<W>) -> u64 {
        hash(&[state.mine(), state.theirs()])
    }
}
