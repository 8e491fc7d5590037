//! A chapter's map: an island of cells, with a trail that climbs it in bends from stop to stop.

use crate::layout::{Rect, bounds, coord_point};
use bloom_rules::{Coord, Grid};
use glam::Vec2;

/// A stop's radius, in those of the island's cells. It takes the room of seven of them.
pub const STOP_RADIUS: f32 = 2.35;
/// The room around the outermost stops' middles, in cell radii.
const MARGIN: Vec2 = Vec2::new(3.6, 4.3);
/// How many cells lie from one stop to the next, along a stretch and up a bend.
const STRIDE: i32 = 4;
/// Keeps the stops of a short chapter from filling the screen, in cell radii.
const LEAST_SPAN: f32 = 20.0;

/// Where the stops lie.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    /// The stops' middles, from the first. Each is the middle of one of the island's cells.
    pub stops: Vec<Vec2>,
    /// The radius of the island's cells.
    pub radius: f32,
}

/// How a map looks at one instant.
#[derive(Clone, Debug, PartialEq)]
pub struct MapLook {
    pub stops: Vec<Stop>,
    /// The index of the stop that the card tells of.
    pub chosen: Option<usize>,
    /// The stop that has just been won, and how far its bloom has spread, from 0 to 1.
    pub blooming: Option<(usize, f32)>,
    /// Gives each chapter's island its own shape.
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stop {
    pub kind: StopKind,
    pub is_open: bool,
    pub is_won: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StopKind {
    /// A lesson or a puzzle.
    Exercise,
    /// A match, and whether each of its stars is earned.
    Match([bool; 3]),
    Ending,
}

impl Trail {
    /// The trail of `count` stops that fills `room` best.
    pub fn fit(count: usize, room: Rect) -> Self {
        let trails =
            (1..=count.max(1) as i32).map(|across| Self::with_stretches_of(across, count, room));
        trails
            .max_by(|a, b| a.radius.total_cmp(&b.radius))
            .expect("there is a stretch of one")
    }

    fn with_stretches_of(across: i32, count: usize, room: Rect) -> Self {
        let point = |index: i32| {
            let (stretch, step) = (index / across, index % across);
            let place = if stretch % 2 == 0 {
                step
            } else {
                across - 1 - step
            };
            // The trail climbs a row with each step, and a stride at each bend.
            let row = -(stretch * (across - 1 + STRIDE) + step);
            let column =
                place * STRIDE - row.div_euclid(2) + i32::from(across == 1) * (index % 2) * 2;
            coord_point(Grid::Hex, Coord { column, row })
        };
        let points = Vec::from_iter((0..count as i32).map(point));
        let extent = bounds(points.iter().copied());
        let span = (extent.size + 2.0 * MARGIN).max(Vec2::splat(LEAST_SPAN));
        let radius = (room.size / span).min_element().max(0.0);
        let place = |point: &Vec2| room.centre() + (point - extent.centre()) * radius;
        Self {
            stops: points.iter().map(place).collect(),
            radius,
        }
    }
}
