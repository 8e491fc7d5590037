//! Where cells lie on the screen, for drawing and for picking.

use bloom_rules::{Board, Cell, Coord, Grid};
use glam::{Affine2, Vec2};

const ROOT_3: f32 = 1.732_050_8;
/// Room around the board for shadows and swelling cells, in cell radii.
const BORDER: f32 = 0.15;
/// Keeps the cells of a tiny board from filling the screen.
const LEAST_SPAN: f32 = 7.0;

/// A rectangle in physical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The top left corner.
    pub corner: Vec2,
    pub size: Vec2,
}

/// A board fitted into a rectangle.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    board: Board,
    centres: Vec<Vec2>,
    radius: f32,
    /// Takes the fitted board to where it is seen.
    placement: Affine2,
}

impl Rect {
    pub fn centre(&self) -> Vec2 {
        self.corner + self.size / 2.0
    }

    pub fn overlaps(&self, other: Self) -> bool {
        let distance = (self.centre() - other.centre()).abs();
        distance.cmplt((self.size + other.size) / 2.0).all()
    }

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self {
            corner: centre - size / 2.0,
            size,
        }
    }

    /// The smallest rectangle that holds this one once it has been moved, scaled and turned.
    pub fn placed(self, placement: Affine2) -> Self {
        let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].into_iter();
        bounds(corners.map(|share| placement.transform_point2(self.corner + share * self.size)))
    }

    pub fn is_empty(&self) -> bool {
        self.size.min_element() <= 0.0
    }

    pub fn lerp(self, other: Self, share: f32) -> Self {
        Self {
            corner: self.corner.lerp(other.corner, share),
            size: self.size.lerp(other.size, share),
        }
    }
}

/// A place's centre, on a grid whose neighbouring centres are 2 apart.
pub(crate) fn coord_point(grid: Grid, coord: Coord) -> Vec2 {
    let (column, row) = (coord.column as f32, coord.row as f32);
    match grid {
        Grid::Hex => Vec2::new(2.0 * column + row, ROOT_3 * row),
        Grid::Square => 2.0 * Vec2::new(column, row),
    }
}

pub(crate) fn grid_point(board: &Board, cell: Cell) -> Vec2 {
    coord_point(board.grid(), board.coord(cell))
}

/// The smallest rectangle that holds some points.
pub(crate) fn bounds(points: impl Iterator<Item = Vec2>) -> Rect {
    let extremes = points
        .map(|point| (point, point))
        .reduce(|(low, high), (point, _)| (low.min(point), high.max(point)));
    extremes
        .map(|(corner, far)| Rect {
            corner,
            size: far - corner,
        })
        .unwrap_or_default()
}

pub(crate) fn grid_bounds(board: &Board) -> Rect {
    bounds(board.cells().map(|cell| grid_point(board, cell)))
}

impl Layout {
    /// The largest layout that fits, centred.
    pub fn fit(board: &Board, stage: Rect) -> Self {
        Self::fit_with_margin(board, stage, 0.0)
    }

    /// The largest layout that leaves this many cell radii free on the left and below.
    pub(crate) fn fit_with_margin(board: &Board, stage: Rect, margin: f32) -> Self {
        let bounds = grid_bounds(board);
        let half_cell = match board.grid() {
            Grid::Hex => Vec2::new(1.0, 2.0 / ROOT_3),
            Grid::Square => Vec2::ONE,
        };
        let span = (bounds.size + 2.0 * (half_cell + BORDER) + margin).max(Vec2::splat(LEAST_SPAN));
        let radius = (stage.size / span).min_element().max(0.0);
        let middle = bounds.centre() + Vec2::new(-margin, margin) / 2.0;
        let place = |cell| stage.centre() + (grid_point(board, cell) - middle) * radius;
        Self {
            board: board.clone(),
            centres: board.cells().map(place).collect(),
            radius,
            placement: Affine2::IDENTITY,
        }
    }

    /// This layout as it is seen once the scene has moved, scaled and turned it.
    pub fn placed(self, placement: Affine2) -> Self {
        Self { placement, ..self }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn centre(&self, cell: Cell) -> Vec2 {
        self.placement.transform_point2(self.centres[cell.index()])
    }

    /// The point at an offset from a cell's middle, in cell radii. It turns with the board.
    pub(crate) fn beside(&self, cell: Cell, offset: Vec2) -> Vec2 {
        let point = self.centres[cell.index()] + offset * self.radius;
        self.placement.transform_point2(point)
    }

    /// The distance from a cell's middle to the middle of a side.
    pub fn radius(&self) -> f32 {
        self.radius * self.placement.matrix2.determinant().abs().sqrt()
    }

    /// The square around a cell.
    pub fn place(&self, cell: Cell) -> Rect {
        Rect::around(self.centre(cell), Vec2::splat(2.0 * self.radius()))
    }

    /// The cell under a point. The gaps between cells count, so that no tap falls through.
    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let point = self.placement.inverse().transform_point2(point);
        let reach = |cell: Cell| {
            let offset = (point - self.centres[cell.index()]).abs();
            match self.board.grid() {
                Grid::Hex => offset.x.max(offset.dot(Vec2::new(0.5, ROOT_3 / 2.0))),
                Grid::Square => offset.max_element(),
            }
        };
        let nearest = self
            .board
            .cells()
            .min_by(|&a, &b| reach(a).total_cmp(&reach(b)))?;
        (reach(nearest) < self.radius * 1.001).then_some(nearest)
    }
}
