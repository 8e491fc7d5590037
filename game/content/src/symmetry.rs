//! Where else a stroke of paint lands.

use crate::Draft;
use bloom_rules::{Coord, Grid};
use strum_macros::Display;

/// How a stroke is repeated about a board's middle.
///
/// The middle is the average of the cells, moved to the nearest point about which the grid itself
/// has that symmetry. So one stray cell doesn't shift it, and neither does symmetric painting.
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq)]
pub enum Symmetry {
    /// It is not repeated.
    #[default]
    #[strum(to_string = "No symmetry")]
    None,
    /// Left and right, as seen on the screen.
    Mirror,
    /// On the opposite side of the middle.
    #[strum(to_string = "Half turn")]
    HalfTurn,
    /// At every rotation of the grid: six on hexes, four on squares.
    #[strum(to_string = "All round")]
    Full,
}

impl Symmetry {
    /// Every symmetry, in the order of a toolbar.
    pub const ALL: [Self; 4] = [Self::None, Self::Mirror, Self::HalfTurn, Self::Full];

    /// A place, and then its images in turn. An empty draft has no middle, and so gives none.
    pub(crate) fn images(self, at: Coord, grid: Grid, about: &Draft) -> Vec<Coord> {
        let Some(middle) = average(about) else {
            return vec![at];
        };
        let Coord { column, row } = at;
        let round = |value: f64| value.round() as i32;
        let (count, next): (usize, &dyn Fn(i32, i32) -> (i32, i32)) = match (self, grid) {
            (Self::None, _) => return vec![at],
            (Self::Mirror, Grid::Square) => (2, &|q, r| (round(2.0 * middle.0) - q, r)),
            (Self::Mirror, Grid::Hex) => (2, &|q, r| (round(2.0 * middle.0 + middle.1) - q - r, r)),
            (Self::HalfTurn, _) => (2, &|q, r| {
                let twice = nearest((2.0 * middle.0, 2.0 * middle.1), grid);
                (twice.0 - q, twice.1 - r)
            }),
            // The centres and corners of squares are the whole numbers along their diagonals.
            (Self::Full, Grid::Square) => (4, &|q, r| {
                (
                    round(middle.0 + middle.1) - r,
                    round(middle.1 - middle.0) + q,
                )
            }),
            (Self::Full, Grid::Hex) => (6, &|q, r| {
                let centre = nearest(middle, grid);
                (centre.0 + centre.1 - r, q + r - centre.0)
            }),
        };
        std::iter::successors(Some((column, row)), |&(q, r)| Some(next(q, r)))
            .take(count)
            .map(|(column, row)| Coord { column, row })
            .collect()
    }
}

/// The average column and row.
fn average(draft: &Draft) -> Option<(f64, f64)> {
    let count = draft.cells().count() as f64;
    let mean = |part: fn(Coord) -> i32| {
        draft
            .cells()
            .map(|(at, _)| f64::from(part(at)))
            .sum::<f64>()
            / count
    };
    (count > 0.0).then(|| (mean(|at| at.column), mean(|at| at.row)))
}

/// The column and row of the cell that holds a point.
fn nearest((column, row): (f64, f64), grid: Grid) -> (i32, i32) {
    let slant = f64::from(u8::from(grid == Grid::Hex));
    let distance = |&(q, r): &(i32, i32)| {
        let (across, down) = (f64::from(q) - column, f64::from(r) - row);
        across * across + down * down + slant * across * down
    };
    let (q, r) = (column.floor() as i32, row.floor() as i32);
    let closer = |a, b| if distance(&b) < distance(&a) { b } else { a };
    [(q + 1, r), (q, r + 1), (q + 1, r + 1)]
        .into_iter()
        .fold((q, r), closer)
}
