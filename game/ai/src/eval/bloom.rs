//! Evaluates Bloom positions by weighted counts.

use bloom_rules::Cell;
use bloom_rules::packed::{Bloom, CellSet, Layout, State};
use serde::{Deserialize, Serialize};

use super::{Evaluator, NeighbourTable, difference};
use crate::hash::hash;

/// The score of each cell of a final margin.
const CELL: i32 = 100;

/// What a Bloom player values, in hundredths of a cell. Each weight counts for the player and
/// against its opponent. A file must give `cell`; any other weight that it leaves out is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BloomWeights {
    /// The weight of each cell owned. Here and in `weak` and `prey`, a rich cell counts as three.
    pub cell: i32,
    /// The weight of each empty cell that the player reaches first, within two steps, from cells
    /// with more friends than enemies around them.
    #[serde(default)]
    pub territory: i32,
    /// The weight of each empty cell with more friends than enemies around it.
    #[serde(default)]
    pub influence: i32,
    /// The weight of each cell that one enemy seed would flip.
    #[serde(default)]
    pub weak: i32,
    /// The weight, for the side to move only, of each weak enemy cell.
    #[serde(default)]
    pub prey: i32,
}

impl Default for BloomWeights {
    fn default() -> Self {
        BloomWeights {
            cell: CELL,
            territory: 0,
            influence: 0,
            weak: 0,
            prey: 0,
        }
    }
}

impl BloomWeights {
    pub(crate) fn named(&self) -> [(&'static str, i32); 5] {
        let BloomWeights {
            cell,
            territory,
            influence,
            weak,
            prey,
        } = *self;
        [
            ("cell", cell),
            ("territory", territory),
            ("influence", influence),
            ("weak", weak),
            ("prey", prey),
        ]
    }
}

pub(crate) struct BloomEvaluator<'a, const W: usize> {
    layout: &'a Layout<W>,
    neighbour_table: NeighbourTable<W>,
    weights: BloomWeights,
}

impl<'a, const W: usize> BloomEvaluator<'a, W> {
    pub(crate) fn new(layout: &'a Layout<W>, weights: BloomWeights) -> Self {
        BloomEvaluator {
            layout,
            neighbour_table: NeighbourTable::new(layout),
            weights,
        }
    }

    /// The empty cells that `mine` reaches first, less those that `theirs` does.
    #[inline(always)]
    fn territory(&self, mine: CellSet<W>, theirs: CellSet<W>, empty: CellSet<W>) -> i32 {
        let step = |from, onto| self.neighbour_table.around(from) & onto;
        let (my_near, their_near) = (step(mine, empty), step(theirs, empty));
        let beyond = empty & !(my_near | their_near);
        difference(
            my_near | step(my_near, beyond),
            their_near | step(their_near, beyond),
        )
    }
}

impl<const W: usize> Evaluator<W> for BloomEvaluator<'_, W> {
    type State = Bloom<W>;
    type Node = Bloom<W>;

    const FIXED_LENGTH: bool = true;

    #[inline(always)]
    fn play(&self, state: &Bloom<W>, cell: Cell) -> Bloom<W> {
        state.play(self.layout, cell)
    }

    fn estimate(&self, state: &Bloom<W>) -> i32 {
        let (mine, theirs, empty) = (state.mine(), state.theirs(), state.moves(self.layout));
        let (layout, lead) = (self.layout, state.lead());
        let (ahead, behind) = (lead.at_least(1), !lead.at_least(0));
        let open = self.neighbour_table.around(empty);
        let (my_weak, their_weak) = (mine & open, theirs & open);
        let my_weak = layout.points(my_weak & layout.margins().nearly_reached_by(&lead.negated()));
        let their_weak = layout.points(their_weak & layout.margins().nearly_reached_by(lead));
        let weights = &self.weights;
        weights.cell * layout.lead(mine, theirs)
            + weights.territory * self.territory(mine & ahead, theirs & behind, empty)
            + weights.influence * difference(empty & ahead, empty & behind)
            + weights.weak * (my_weak - their_weak)
            + weights.prey * their_weak
    }

    fn final_score(margin: i32, _: u32) -> i32 {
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
