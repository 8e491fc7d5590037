//! Symmetric painting.

use crate::board::Draft;
use bloom_rules::{Coord, Grid};
use strum_macros::Display;

/// How a stroke is repeated about a board's centre.
///
/// The centre is the average of the cells, snapped to the nearest point about which the grid has
/// that symmetry. So neither a stray cell nor symmetric painting shifts it.
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq)]
pub enum Symmetry {
    #[default]
    #[strum(to_string = "No symmetry")]
    None,
    /// Left and right, as seen on the screen.
    Mirror,
    /// On the opposite side of the centre.
    #[strum(to_string = "Half turn")]
    HalfTurn,
    /// At every rotation of the grid: six on hexes, four on squares.
    #[strum(to_string = "All round")]
    Full,
}

impl Symmetry {
    /// Every symmetry, in the order of a toolbar.
    pub const ALL: [Self; 4] = [Self::None, Self::Mirror, Self::HalfTurn, Self::Full];

    /// `at`, followed by its images. An empty draft has no centre, and so gives no images.
    pub(crate) fn images(self, at: Coord, grid: Grid, about: &Draft) -> Vec<Coord> {
        let Some(centroid @ (x, y)) = centroid_of(about) else {
            return vec![at];
        };

        let round = |value: f64| value.round() as i32;
        let (count, next): (usize, &dyn Fn(i32, i32) -> (i32, i32)) = match (self, grid) {
            (Self::None, _) => return vec![at],
            (Self::Mirror, Grid::Square) => (2, &|q, r| (round(2.0 * x) - q, r)),
            (Self::Mirror, Grid::Hex) => (2, &|q, r| (round(2.0 * x + y) - q - r, r)),
            (Self::HalfTurn, _) => (2, &|q, r| {
                let twice = nearest((2.0 * x, 2.0 * y), grid);
                (twice.0 - q, twice.1 - r)
            }),
            // The centres and corners of squares are the whole numbers along their diagonals.
            (Self::Full, Grid::Square) => (4, &|q, r| (round(x + y) - r, round(y - x) + q)),
            (Self::Full, Grid::Hex) => (6, &|q, r| {
                let centre = nearest(centroid, grid);
                (centre.0 + centre.1 - r, q + r - centre.0)
            }),
        };
        std::iter::successors(Some((at.column, at.row)), |&(q, r)| Some(next(q, r)))
            .take(count)
            .map(|(column, row)| Coord { column, row })
            .collect()
    }
}

/// The average column and row.
fn centroid_of(draft: &Draft) -> Option<(f64, f64)> {
    let count = draft.cells().count() as f64;
    let add = |(x, y), (at, _): (Coord, _)| (x + f64::from(at.column), y + f64::from(at.row));
    let (x, y) = draft.cells().fold((0.0, 0.0), add);
    (count > 0.0).then(|| (x / count, y / count))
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
