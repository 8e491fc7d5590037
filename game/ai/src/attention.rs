//! Which moves a tier notices, if it doesn't look at the whole board.

use bloom_rules::packed::{CellSet, Layout};

use crate::rng::PortableRng;

/// A tier always compares this many moves, so that it never plays the only one that it has seen.
const FEWEST: usize = 2;

/// Picks about `percent` of `moves`: those nearest to one that catches the eye. The tier then plays
/// well in that part of the board, and overlooks the rest.
pub(crate) fn noticed<const W: usize>(
    layout: &Layout<W>,
    moves: CellSet<W>,
    percent: u32,
    rng: &mut PortableRng,
) -> CellSet<W> {
    if percent >= 100 || moves.count() <= FEWEST {
        return moves;
    }
    let share = moves.count() * percent as usize;
    let wanted = (share / 100 + usize::from(rng.chance(share as u32 % 100))).max(FEWEST);
    let mut cells = Vec::from_iter(moves);
    rng.shuffle(&mut cells);
    let (mut patch, mut seen) = (CellSet::of(cells[0]), CellSet::of(cells[0]));
    while seen.count() < wanted {
        patch = patch.fold(patch, |patch, cell| patch | layout.neighbours(cell));
        let fresh = cells
            .iter()
            .copied()
            .filter(|&cell| (patch & !seen).contains(cell));
        seen |= fresh.take(wanted - seen.count()).collect();
    }
    seen
}
