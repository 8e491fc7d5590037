//! What a Blocky Blocks position is worth.

use bloom_rules::packed::{Blocks, Layout, State};
use serde::{Deserialize, Serialize};

use super::spread::Spread;
use super::{Judge, hash};

/// The score of a win on the spot. Each move of delay takes 1 off.
const WIN: i32 = 100_000_000;

/// What a Blocky Blocks player values, in hundredths of a tile. Each counts for it and against its
/// opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct BlocksWeights {
    /// Each tile owned.
    pub tile: i32,
    /// Each tile that touches a brimming tile of the opponent.
    pub exposed: i32,
}

impl Default for BlocksWeights {
    fn default() -> Self {
        BlocksWeights {
            tile: 100,
            exposed: -30,
        }
    }
}

impl BlocksWeights {
    pub(crate) fn named(&self) -> [(&'static str, i32); 2] {
        [("tile", self.tile), ("exposed", self.exposed)]
    }
}

pub(crate) struct BlocksJudge<'a, const W: usize> {
    layout: &'a Layout<W>,
    spread: Spread<W>,
    weights: BlocksWeights,
}

impl<'a, const W: usize> BlocksJudge<'a, W> {
    pub(crate) fn new(layout: &'a Layout<W>, weights: BlocksWeights) -> Self {
        BlocksJudge {
            layout,
            spread: Spread::new(layout),
            weights,
        }
    }
}

impl<const W: usize> Judge<W> for BlocksJudge<'_, W> {
    type State = Blocks<W>;

    const FIXED_LENGTH: bool = false;

    fn estimate(&self, state: &Blocks<W>) -> i32 {
        let (mine, theirs, brimming) = (state.mine(), state.theirs(), state.fill().at_least(-1));
        let exposed = (mine & self.spread.around(theirs & brimming)).size()
            - (theirs & self.spread.around(mine & brimming)).size();
        self.weights.tile * (mine.size() - theirs.size()) + self.weights.exposed * exposed
    }

    fn final_score(margin: i32, ply: u32) -> i32 {
        margin * (WIN - ply as i32)
    }

    fn proven_margin(score: i32, _: bool) -> Option<i32> {
        (score.abs() > WIN / 2).then_some(score.signum())
    }

    fn moves_left(&self, state: &Blocks<W>) -> u32 {
        // Each move adds a pip, and the first that finds no room starts a cascade that wins.
        let room: i32 = self
            .layout
            .all()
            .map(|cell| -1 - state.fill().get(cell))
            .sum();
        room.max(0) as u32 + 1
    }

    #[inline(always)]
    fn key(state: &Blocks<W>) -> u64 {
        // Before the end every fill is negative, so its sign says nothing.
        let [ones, twos, fours, _] = state.fill().planes();
        hash(&[state.mine(), state.theirs(), ones, twos, fours])
    }
}
