//! Draws changes to a board that treat both sides alike.

use bloom_content::{BoardDesign, Brush, Draft, Symmetry};
use bloom_rules::{Coord, Side};
use fastrand::Rng;
use std::collections::HashSet;

/// A small board has few changes, and then the search makes do with those.
const DRAWS_A_BOARD: usize = 30;
/// The first wave's margin and the later ones'. Higher ones leave hardly a capture.
const MARGINS: [(u8, u8); 4] = [(1, 1), (1, 0), (2, 0), (2, 1)];

pub(super) struct Changes {
    original: BoardDesign,
    symmetry: Symmetry,
    dice: Rng,
    seen: HashSet<(Vec<String>, u8, u8)>,
}

fn draft(design: &BoardDesign) -> Draft {
    Draft::from_rows(&design.rows).unwrap_or_default()
}

fn likeness(design: &BoardDesign) -> (Vec<String>, u8, u8) {
    let chain_margin = design.chain_margin.unwrap_or(design.margin);
    (draft(design).rows(design.grid), design.margin, chain_margin)
}

/// Amber's starting pieces less azure's.
fn head_start(draft: &Draft) -> isize {
    let count = |side| {
        draft
            .cells()
            .filter(|&(_, owner)| owner == Some(side))
            .count()
    };
    count(Side::Amber) as isize - count(Side::Azure) as isize
}

fn brush_of(owner: Option<Side>) -> Brush {
    match owner {
        None => Brush::Cell,
        Some(Side::Amber) => Brush::Amber,
        Some(Side::Azure) => Brush::Azure,
    }
}

impl Changes {
    /// They keep a half turn, or a mirror if the board has only that.
    pub fn of(original: &BoardDesign, seed: u64) -> Self {
        let cells = draft(original);
        let has = |symmetry: &Symmetry| {
            cells.cells().all(|(at, owner)| {
                let mut painted = cells.clone();
                painted.paint(at, brush_of(owner), *symmetry, original.grid, &cells);
                painted == cells
            })
        };
        let symmetry = [Symmetry::HalfTurn, Symmetry::Mirror].into_iter().find(has);
        Self {
            original: original.clone(),
            symmetry: symmetry.unwrap_or(Symmetry::HalfTurn),
            dice: Rng::with_seed(seed),
            seen: HashSet::from([likeness(original)]),
        }
    }

    /// New boards that can be played: near one of `parents`, or without any, farther from the original.
    pub fn draw(&mut self, parents: &[BoardDesign], count: usize) -> Vec<BoardDesign> {
        let draws = (0..count * DRAWS_A_BOARD).filter_map(|_| {
            let (mut design, changes) = match self.dice.choice(parents) {
                Some(parent) => (parent.clone(), self.dice.usize(1..=2)),
                None => (self.with_any_margins(), self.dice.usize(0..=6)),
            };
            for _ in 0..changes {
                self.change(&mut design);
            }
            (design.board().is_ok() && self.seen.insert(likeness(&design))).then_some(design)
        });
        draws.take(count).collect()
    }

    fn with_any_margins(&mut self) -> BoardDesign {
        let mut design = self.original.clone();
        if design.game.has_margin() && self.dice.u8(..5) > 0 {
            let (margin, chain_margin) = MARGINS[self.dice.usize(..MARGINS.len())];
            design.margin = margin;
            design.chain_margin = Some(chain_margin).filter(|&chain| chain != margin);
        }
        design
    }

    /// Adds or takes away a pair of seeds, or of cells.
    fn change(&mut self, design: &mut BoardDesign) -> Option<()> {
        let before = draft(design);
        let (seeds, empty): (Vec<_>, Vec<_>) = before.cells().partition(|(_, it)| it.is_some());
        let (at, brush) = match self.dice.u8(..10) {
            0..5 => (self.dice.choice(empty)?.0, Brush::Amber),
            5 if seeds.len() > 2 => (self.dice.choice(seeds)?.0, Brush::Cell),
            5..9 => (self.dice.choice(empty)?.0, Brush::Erase),
            _ => (self.place_beside(&before)?, Brush::Cell),
        };
        let mut after = before.clone();
        after.paint(at, brush, self.symmetry, design.grid, &before);
        // A place that is its own image would favour a side, or leave an even number of cells.
        let is_in_pairs = (after.cells().count() + before.cells().count()).is_multiple_of(2);
        if is_in_pairs && head_start(&after) == head_start(&before) {
            design.rows = after.rows(design.grid);
        }
        Some(())
    }

    fn place_beside(&mut self, draft: &Draft) -> Option<Coord> {
        let cells = Vec::from_iter(draft.cells().map(|(at, _)| at));
        let beside = cells.iter().flat_map(|at| {
            [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(across, down)| Coord {
                column: at.column + across,
                row: at.row + down,
            })
        });
        self.dice
            .choice(Vec::from_iter(beside.filter(|at| !cells.contains(at))))
    }
}
