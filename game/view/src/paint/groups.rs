//! A side's connected cells as one plant: the stems that join them, and how large it has grown.

use crate::motion::BoardLook;
use bloom_rules::Cell;

/// The groups on a board, each spanned by a tree.
pub(super) struct Groups {
    /// The pairs that a stem joins, each with a bend from -1 to 1.
    pub stems: Vec<(Cell, Cell, f32)>,
    /// Each cell's group, known by one of its cells.
    group_of: Vec<usize>,
}

impl Groups {
    /// Finds the groups. Each pair of neighbours has a fixed rank, so a group keeps its stems as it
    /// grows.
    pub fn of(look: &BoardLook) -> Self {
        let owner = |cell: Cell| look.cells[cell.index()].tile.owner;
        let mut pairs = Vec::new();
        for cell in look.board.cells().filter(|&cell| owner(cell).is_some()) {
            for &other in look.board.neighbours(cell) {
                if cell.index() < other.index() && owner(other) == owner(cell) {
                    let seed = (cell.index() << 16 | other.index()) as u64;
                    let mut random = fastrand::Rng::with_seed(seed);
                    pairs.push((random.u32(..), (cell, other, 2.0 * random.f32() - 1.0)));
                }
            }
        }
        pairs.sort_by_key(|&(rank, _)| rank);

        let mut group_of: Vec<_> = (0..look.cells.len()).collect();
        let mut stems = Vec::new();
        for (_, stem @ (cell, other, _)) in pairs {
            let (kept, merged) = (group_of[cell.index()], group_of[other.index()]);
            if kept != merged {
                let members = group_of.iter_mut().filter(|group| **group == merged);
                members.for_each(|group| *group = kept);
                stems.push(stem);
            }
        }
        Self { stems, group_of }
    }

    /// How large a cell's group is: 0 for a lone cell, and nearer 1 the larger it grows.
    pub fn maturity(&self, cell: Cell) -> f32 {
        let own = self.group_of[cell.index()];
        let size = self.group_of.iter().filter(|&&group| group == own).count();
        1.0 - (size as f32).sqrt().recip()
    }
}
