//! Places the badge that shows an aimed move's gain, so that it hides nothing.

use crate::Vec2;
use crate::layout::{Layout, Rect};
use crate::tags::{Tag, TagKind};
use bloom_rules::Cell;
use std::f32::consts::FRAC_PI_4;

/// The badge's size with up to three letters, and what each further one adds, in the widgets' units.
const SIZE: Vec2 = Vec2::new(38.0, 24.0);
const LETTER: f32 = 6.5;
/// The directions to try, in eighths of a turn from straight up, where no finger hides the badge.
const BEARINGS: [f32; 8] = [0.0, -1.0, 1.0, -2.0, 2.0, -3.0, 3.0, 4.0];
/// How many steps further out the badge may go, each of half a cell.
const STEPS: u8 = 12;

/// How much wider than usual the badge must be to hold a text, in the widgets' units.
pub fn widening(text: &str) -> f32 {
    text.chars().count().saturating_sub(3) as f32 * LETTER
}

/// The nearest place to a cell, inside the stage, that covers neither that cell nor a count or name.
pub fn place(
    cell: Cell,
    text: &str,
    layout: &Layout,
    tags: &[Tag],
    stage: Rect,
    scale: f32,
) -> Vec2 {
    let (size, aimed) = (
        (SIZE + Vec2::X * widening(text)) * scale,
        layout.place(cell),
    );
    let counts = tags
        .iter()
        .filter(|tag| matches!(tag.kind, TagKind::Falls | TagKind::Holds | TagKind::Named));
    let taken: Vec<_> = counts.map(Tag::place).chain([aimed]).collect();
    let slack = ((stage.size - size) / 2.0).max(Vec2::ZERO);
    let spot = |(step, bearing): (u8, f32)| {
        let heading = Vec2::from_angle(bearing * FRAC_PI_4)
            .rotate(Vec2::NEG_Y)
            .round();
        let reach = (aimed.size + size) / 2.0 + 1.0 + f32::from(step) * layout.radius() / 2.0;
        (aimed.centre() + heading * reach).clamp(stage.centre() - slack, stage.centre() + slack)
    };
    let is_free = |&at: &Vec2| {
        !taken
            .iter()
            .any(|place| place.overlaps(Rect::around(at, size)))
    };
    let spots = (0..=STEPS).flat_map(|step| BEARINGS.map(|bearing| (step, bearing)));
    spots.map(spot).find(is_free).unwrap_or(spot((0, 0.0)))
}
