//! Evaluates Blocky Blocks positions by weighted counts.

use bloom_rules::Cell;
use bloom_rules::packed::{Blocks, CellSet, Layout, State};
use serde::{Deserialize, Serialize};

use super::{Evaluator, NeighbourTable, difference};
use crate::hash::hash;

/// The score of a win on the spot. Each move of delay takes 1 off.
const WIN: i32 = 100_000_000;

/// What a Blocky Blocks player values, in hundredths of a tile. Each weight counts for the player
/// and against its opponent. A file must give `tile`; any other weight that it leaves out is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BlocksWeights {
    /// The weight of each tile owned.
    pub tile: i32,
    /// The weight of each tile with at most half the neighbours of the best connected tile.
    #[serde(default)]
    pub corner: i32,
    /// The weight of each tile that one more pip would spill.
    #[serde(default)]
    pub brimming: i32,
    /// The weight of each tile that touches a brimming tile of the opponent.
    #[serde(default)]
    pub exposed: i32,
    /// The weight, for the side to move only, of each enemy tile that a cascade would take.
    #[serde(default)]
    pub loot: i32,
}

impl Default for BlocksWeights {
    fn default() -> Self {
        BlocksWeights {
            tile: 100,
            corner: 0,
            brimming: 0,
            exposed: 0,
            loot: 0,
        }
    }
}

impl BlocksWeights {
    pub(crate) fn named(&self) -> [(&'static str, i32); 5] {
        let BlocksWeights {
            tile,
            corner,
            brimming,
            exposed,
            loot,
        } = *self;
        [
            ("tile", tile),
            ("corner", corner),
            ("brimming", brimming),
            ("exposed", exposed),
            ("loot", loot),
        ]
    }
}

pub(crate) struct BlocksEvaluator<'a, const W: usize> {
    layout: &'a Layout<W>,
    neighbour_table: NeighbourTable<W>,
    corners: CellSet<W>,
    weights: BlocksWeights,
}

impl<'a, const W: usize> BlocksEvaluator<'a, W> {
    pub(crate) fn new(layout: &'a Layout<W>, weights: BlocksWeights) -> Self {
        let degree = |cell| layout.degrees().get(cell);
        let most = layout.all().map(degree).fold(0, i32::max);
        let corners = layout
            .all()
            .filter(|&cell| 2 * degree(cell) <= most)
            .collect();
        BlocksEvaluator {
            layout,
            neighbour_table: NeighbourTable::new(layout),
            corners,
            weights,
        }
    }
}

impl<const W: usize> Evaluator<W> for BlocksEvaluator<'_, W> {
    type State = Blocks<W>;
    type Node = Blocks<W>;

    const FIXED_LENGTH: bool = false;

    #[inline(always)]
    fn play(&self, state: &Blocks<W>, cell: Cell) -> Blocks<W> {
        state.play(self.layout, cell)
    }

    fn estimate(&self, state: &Blocks<W>) -> i32 {
        let (mine, theirs, brimming) = (state.mine(), state.theirs(), state.fill().at_least(-1));
        let my_exposed = mine & self.neighbour_table.around(theirs & brimming);
        let their_exposed = theirs & self.neighbour_table.around(mine & brimming);
        let loot = theirs
            & self
                .neighbour_table
                .cascade(my_exposed & brimming, brimming);
        let weights = &self.weights;
        weights.tile * difference(mine, theirs)
            + weights.corner * difference(mine & self.corners, theirs & self.corners)
            + weights.brimming * difference(mine & brimming, theirs & brimming)
            + weights.exposed * difference(my_exposed, their_exposed)
            + weights.loot * loot.size()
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
