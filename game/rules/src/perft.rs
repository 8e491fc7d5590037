//! Counts the game tree, to check and to time the resolver.

use crate::packed::{Layout, State, StateVisitor};
use crate::{Position, Side};

/// What [`Position::perft`] counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Perft {
    /// The positions at the given depth, or finished sooner.
    pub leaves: u64,
    /// Amber's cells, summed over the leaves.
    pub amber: u64,
}

impl Position {
    /// Counts the positions at the end of every line of `depth` moves.
    pub fn perft(&self, depth: u32) -> Perft {
        self.perft_until(depth, &|| false)
            .expect("nothing stops the count")
    }

    /// Counts as [`Position::perft`] does, but returns `None` soon after `stop` turns true.
    pub fn perft_until(&self, depth: u32, stop: &dyn Fn() -> bool) -> Option<Perft> {
        self.run(Count {
            depth,
            turn: self.turn(),
            stop,
        })
    }
}

#[derive(Clone, Copy)]
struct Count<'a> {
    depth: u32,
    turn: Side,
    stop: &'a dyn Fn() -> bool,
}

impl StateVisitor for Count<'_> {
    type Output = Option<Perft>;

    fn run<const W: usize, S: State<W>>(self, layout: &Layout<W>, state: S) -> Option<Perft> {
        if self.depth == 0 || state.final_margin(layout).is_some() {
            return Some(Perft {
                leaves: 1,
                amber: amber_cells(&state, self.turn),
            });
        }
        let next = Count {
            depth: self.depth - 1,
            turn: self.turn.other(),
            ..self
        };
        let mut total = Perft::default();
        if next.depth == 0 {
            for cell in state.moves(layout) {
                total.leaves += 1;
                total.amber += amber_cells(&state.play(layout, cell), next.turn);
            }
            return Some(total);
        }
        if (self.stop)() {
            return None;
        }
        for cell in state.moves(layout) {
            let below = next.run(layout, state.play(layout, cell))?;
            total.leaves += below.leaves;
            total.amber += below.amber;
        }
        Some(total)
    }
}

#[inline]
fn amber_cells<const W: usize>(state: &impl State<W>, turn: Side) -> u64 {
    match turn {
        Side::Amber => state.mine().size() as u64,
        Side::Azure => state.theirs().size() as u64,
    }
}
