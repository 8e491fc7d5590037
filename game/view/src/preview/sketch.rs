//! A board that is being painted, finished or not, on a sheet of places for more cells.

use crate::layout::{Rect, bounds, coord_point};
use crate::paint::{
    Painter, Picture, sky,
    tile::{self, Spot},
};
use crate::{Vec2, motion::CellLook};
use bloom_content::{board::Draft, theme::Theme};
use bloom_rules::{Coord, Game, Grid, Tile};

/// The room left around the cells to paint more in, in cell radii.
const MARGIN: f32 = 5.1;
const LEAST_SPAN: f32 = 18.0;
/// No place on a sheet is farther than this many rows or columns from the first.
const REACH: i32 = 48;

/// Where every place of a grid lies in a picture.
#[derive(Clone, Debug)]
pub struct Sketch {
    grid: Grid,
    size: Vec2,
    /// Where column 0 of row 0 lies.
    origin: Vec2,
    radius: f32,
}

impl Sketch {
    /// A sheet of this size with these cells in its middle.
    pub fn around(cells: &[Coord], grid: Grid, size: Vec2) -> Self {
        let used = bounds(cells.iter().map(|&coord| coord_point(grid, coord)));
        let radius = (size / (used.size + 2.0 * MARGIN).max(Vec2::splat(LEAST_SPAN))).min_element();
        Self {
            grid,
            size,
            origin: size / 2.0 - used.centre() * radius,
            radius,
        }
    }

    /// Whether another cell fits on the sheet on every side of these.
    pub fn has_room_around(&self, cells: &[Coord]) -> bool {
        cells.iter().all(|&coord| self.clearance(coord) > 3.0)
    }

    /// The distance from a place's middle to the sheet's edge, in cell radii.
    fn clearance(&self, coord: Coord) -> f32 {
        self.centre(coord)
            .min(self.size - self.centre(coord))
            .min_element()
            / self.radius
    }

    /// The place under a point, if it is on the sheet.
    pub fn coord_at(&self, point: Vec2) -> Option<Coord> {
        let distance = |coord: &Coord| self.centre(*coord).distance(point);
        self.places()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .filter(|coord| distance(coord) < 1.5 * self.radius)
    }

    /// Paints the sheet. `heat` says, from 0 to 1, how good a first move each of its cells is.
    pub fn picture(
        &self,
        theme: &Theme,
        game: Game,
        draft: &Draft,
        heat: &[(Coord, f32)],
    ) -> Picture {
        let mut painter = Painter::new(theme, self.size, 0.0);
        sky::paint(&mut painter, Rect::around(self.size / 2.0, self.size));
        painter.measure(self.radius);
        let cells = Vec::from_iter(draft.cells());
        for place in self.places() {
            let spot = Spot {
                centre: self.centre(place),
                radius: self.radius * theme.cell.size,
                grid: self.grid,
            };
            match cells.iter().find(|(coord, _)| *coord == place) {
                Some(&(_, owner)) => {
                    let tile = Tile {
                        owner,
                        pips: u8::from(game.has_pips()),
                        brimming: false,
                    };
                    tile::cell(
                        &mut painter,
                        spot,
                        &CellLook::still(tile, draft.terrain(place)),
                        0.0,
                    );
                }
                None => tile::vacancy(&mut painter, spot),
            }
            if let Some(&(_, worth)) = heat.iter().find(|(coord, _)| *coord == place) {
                tile::heat(&mut painter, spot, worth);
            }
        }
        let mut picture = painter.finish(0.0, 0.0);
        picture.scene.in_menu = 1.0;
        picture
    }

    pub fn centre(&self, coord: Coord) -> Vec2 {
        self.origin + coord_point(self.grid, coord) * self.radius
    }

    /// Every place on the sheet.
    pub fn places(&self) -> impl Iterator<Item = Coord> {
        let all = (-REACH..=REACH)
            .flat_map(|row| (-REACH..=REACH).map(move |column| Coord { column, row }));
        all.filter(|&coord| self.clearance(coord) > 1.0)
    }
}
