//! Draws random changes to a board that treat both sides alike.

use bloom_content::board::{BoardFile, Brush, Draft, Symmetry};
use bloom_rules::{Coord, Side, Terrain};
use fastrand::Rng;
use std::collections::HashSet;

/// The attempts for each new board. A small board has few variants, so drawing must give up.
const ATTEMPTS_PER_BOARD: usize = 30;
/// The pairs of margin and chain margin to try. Higher ones leave hardly a capture.
const MARGINS: [(u8, u8); 4] = [(1, 1), (1, 0), (2, 0), (2, 1)];

/// The terrain to paint. Dry cells come most often, since they are what makes cascades.
const TERRAINS: [Terrain; 5] = [
    Terrain::Dry,
    Terrain::Dry,
    Terrain::Rich,
    Terrain::Sheltered,
    Terrain::Plain,
];

/// Draws variants of a board, and never the same one twice.
pub struct Mutator {
    original: BoardFile,
    symmetry: Symmetry,
    rng: Rng,
    seen: HashSet<VariantKey>,
}

fn draft(design: &BoardFile) -> Draft {
    design.draft().unwrap_or_default()
}

/// What tells one variant from another: its rows, its terrain and its two margins.
type VariantKey = ([Vec<String>; 2], [u8; 2]);

fn variant_key(design: &BoardFile) -> VariantKey {
    let (draft, chain_margin) = (draft(design), design.chain_margin.unwrap_or(design.margin));
    let rows = [draft.rows(design.grid), draft.terrain_rows(design.grid)];
    (rows, [design.margin, chain_margin])
}

/// Returns amber's starting pieces less azure's.
fn piece_difference(draft: &Draft) -> isize {
    let count = |side| draft.cells().filter(|cell| cell.1 == Some(side)).count() as isize;
    count(Side::Amber) - count(Side::Azure)
}

fn brush_of(owner: Option<Side>) -> Brush {
    match owner {
        None => Brush::Cell,
        Some(Side::Amber) => Brush::Amber,
        Some(Side::Azure) => Brush::Azure,
    }
}

impl Mutator {
    /// The variants keep half-turn symmetry, or mirror symmetry if the board has only that.
    pub fn new(original: &BoardFile, seed: u64) -> Self {
        let cells = draft(original);
        let has = |symmetry: &Symmetry| {
            cells.cells().all(|(at, owner)| {
                let mut painted = cells.clone();
                painted.paint(at, brush_of(owner), *symmetry, original.grid, &cells);
                painted.paint(
                    at,
                    Brush::Terrain(cells.terrain(at)),
                    *symmetry,
                    original.grid,
                    &cells,
                );
                painted == cells
            })
        };
        let symmetry = [Symmetry::HalfTurn, Symmetry::Mirror].into_iter().find(has);
        Self {
            // The original's sentence and group may not be true of a variant.
            original: BoardFile {
                line: String::new(),
                group: None,
                ..original.clone()
            },
            symmetry: symmetry.unwrap_or(Symmetry::HalfTurn),
            rng: Rng::with_seed(seed),
            seen: HashSet::from([variant_key(original)]),
        }
    }

    /// Draws up to `count` new playable boards, each a change or two from one of `parents`.
    /// Without parents, each is up to six changes from the original.
    pub fn draw(&mut self, parents: &[BoardFile], count: usize) -> Vec<BoardFile> {
        let draws = (0..count * ATTEMPTS_PER_BOARD).filter_map(|_| {
            let (mut design, changes) = match self.rng.choice(parents) {
                Some(parent) => (parent.clone(), self.rng.usize(1..=2)),
                None => (self.with_random_margins(), self.rng.usize(0..=6)),
            };
            for _ in 0..changes {
                self.mutate(&mut design);
            }
            (design.board().is_ok() && self.seen.insert(variant_key(&design))).then_some(design)
        });
        draws.take(count).collect()
    }

    fn with_random_margins(&mut self) -> BoardFile {
        let mut design = self.original.clone();
        if design.game.has_margin() && self.rng.u8(..5) > 0 {
            let (margin, chain_margin) = MARGINS[self.rng.usize(..MARGINS.len())];
            design.margin = margin;
            design.chain_margin = Some(chain_margin).filter(|&chain| chain != margin);
        }
        design
    }

    /// Gives a cell and its image one terrain, and perhaps the cells around them too.
    fn mutate_terrain(&mut self, design: &mut BoardFile) -> Option<()> {
        let before = draft(design);
        let cells = Vec::from_iter(before.cells().map(|(at, _)| at));
        let (centre, brush) = (
            *self.rng.choice(&cells)?,
            Brush::Terrain(self.rng.choice(TERRAINS)?),
        );
        let ring = if self.rng.bool() {
            design.grid.ring()
        } else {
            &[]
        };
        let mut after = before.clone();
        for (across, down) in ring.iter().chain(&[(0, 0)]) {
            let at = Coord {
                column: centre.column + across,
                row: centre.row + down,
            };
            if cells.contains(&at) {
                after.paint(at, brush, self.symmetry, design.grid, &before);
            }
        }
        design.set_draft(&after);
        Some(())
    }

    /// Changes the terrain, or adds or takes away a pair of seeds or of cells.
    fn mutate(&mut self, design: &mut BoardFile) -> Option<()> {
        if design.game.has_terrain() && self.rng.u8(..5) < 2 {
            return self.mutate_terrain(design);
        }
        let before = draft(design);
        let (seeds, empty): (Vec<_>, Vec<_>) = before.cells().partition(|(_, it)| it.is_some());
        let (at, brush) = match self.rng.u8(..10) {
            0..5 => (self.rng.choice(empty)?.0, Brush::Amber),
            5 if seeds.len() > 2 => (self.rng.choice(seeds)?.0, Brush::Cell),
            5..9 => (self.rng.choice(empty)?.0, Brush::Erase),
            _ => (self.random_free_neighbour(&before)?, Brush::Cell),
        };
        let mut after = before.clone();
        after.paint(at, brush, self.symmetry, design.grid, &before);
        // A seed on a place that the symmetry maps to itself would favour a side.
        if piece_difference(&after) == piece_difference(&before) {
            design.set_draft(&after);
        }
        Some(())
    }

    fn random_free_neighbour(&mut self, draft: &Draft) -> Option<Coord> {
        let cells = Vec::from_iter(draft.cells().map(|(at, _)| at));
        let beside = cells.iter().flat_map(|at| {
            [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(across, down)| Coord {
                column: at.column + across,
                row: at.row + down,
            })
        });
        self.rng
            .choice(Vec::from_iter(beside.filter(|at| !cells.contains(at))))
    }
}
