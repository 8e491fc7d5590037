//! Traces the visible part of a picture, since software OpenGL pays as much for a clear pixel as
//! for any other.

use super::pictures::WHOLE;
use bloom_view::Vec2;
use fyrox::core::sparse::AtomicIndex;
use fyrox::resource::texture::{Texture, TexturePixelKind};
use std::rc::Rc;
use std::sync::{Arc, Weak};

const BANDS: usize = 8;
/// Below this height the further triangles cost more than they save.
const MIN_HEIGHT: usize = 192;
/// The share of the picture that filtering may smear its edge over.
const MARGIN: f32 = 0.015;
/// A row's left end, and its right end negated, so that for both the lesser is the further out.
const OUTERMOST: Vec2 = Vec2::new(0.0, -1.0);
const INNERMOST: Vec2 = Vec2::new(0.5, -0.5);

/// Quads that cover all that shows, with corners from 0 to 1 across the picture.
pub(super) type Silhouette = Rc<[[Vec2; 4]]>;

/// The silhouettes of the pictures in use. A picture is known by its slot in the renderer's cache,
/// which is a new one once the file has been read again.
#[derive(Default)]
pub(super) struct Silhouettes(Vec<(Weak<AtomicIndex>, Silhouette)>);

impl Silhouettes {
    pub fn of(&mut self, picture: &Texture) -> Silhouette {
        let slot = Arc::downgrade(&picture.cache_index);
        if let Some((_, known)) = self.0.iter().find(|(each, _)| each.ptr_eq(&slot)) {
            return known.clone();
        }
        let silhouette: Silhouette = match picture.kind().rectangle_size() {
            Some(size)
                if picture.pixel_kind() == TexturePixelKind::RGBA8
                    && size.y as usize >= MIN_HEIGHT =>
            {
                trace(picture.mip_level_data(0), size.x as usize).into()
            }
            _ => [WHOLE].into(),
        };
        self.0.retain(|(each, _)| each.strong_count() > 0);
        self.0.push((slot, silhouette.clone()));
        silhouette
    }
}

/// Covers the visible pixels with bands. Neighbours share corners, so that no crack opens between them.
fn trace(rgba: &[u8], width: usize) -> Vec<[Vec2; 4]> {
    let rows: Vec<_> = rgba.chunks(4 * width).map(span).collect();
    let band_height = rows.len() as f32 / BANDS as f32;
    let reach = (MARGIN * rows.len() as f32).ceil() as usize;
    let ends_near = |row: usize| {
        let spans = rows[row.saturating_sub(reach)..rows.len().min(row + reach)].iter();
        let ends = |&(left, right)| Vec2::new(left as f32, -(right as f32)) / width as f32 - MARGIN;
        Some(spans.flatten().map(ends).reduce(Vec2::min)?.max(OUTERMOST))
    };
    let at_edge = |edge| ends_near((edge as f32 * band_height) as usize).unwrap_or(INNERMOST);
    let mut ends = Vec::from_iter((0..=BANDS).map(at_edge));
    for (row, needed) in (0..rows.len()).filter_map(|row| Some((row, ends_near(row)?))) {
        let along = (row as f32 + 0.5) / band_height;
        let band = &mut ends[along as usize..][..2];
        let overhang = (band[0].lerp(band[1], along.fract()) - needed).max(Vec2::ZERO);
        // A side moves out as a whole, unless that takes it off the picture.
        let has_room = (band[0].min(band[1]) - overhang).cmpge(OUTERMOST);
        for end in band {
            *end = Vec2::select(has_room, *end - overhang, end.min(needed));
        }
    }
    let edges = Vec::from_iter(
        ends.iter()
            .enumerate()
            .map(|(edge, end)| [end.x, -end.y].map(|x| Vec2::new(x, edge as f32 / BANDS as f32))),
    );
    let bands = edges.windows(2);
    bands
        .map(|pair| [pair[0][0], pair[0][1], pair[1][1], pair[1][0]])
        .collect()
}

/// A row's first visible pixel, and the one after its last.
fn span(row: &[u8]) -> Option<(usize, usize)> {
    let shows = |pixel: &[u8]| pixel[3] > 0;
    Some((
        row.chunks(4).position(shows)?,
        row.chunks(4).rposition(shows)? + 1,
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIDE: usize = 200;

    fn traced(shows: impl Fn(usize, usize) -> bool) -> Vec<[Vec2; 4]> {
        let pixels = (0..SIDE * SIDE).map(|at| [9, 9, 9, u8::from(shows(at % SIDE, at / SIDE))]);
        trace(&pixels.flatten().collect::<Vec<_>>(), SIDE)
    }

    fn area(bands: &[[Vec2; 4]]) -> f32 {
        let widths = bands.iter().map(|[a, b, c, d]| b.x - a.x + c.x - d.x);
        widths.sum::<f32>() / (2 * BANDS) as f32
    }

    #[test]
    fn no_pixel_that_shows_is_cut_off() {
        let pictures: [fn(usize, usize) -> bool; 4] = [
            |_, _| true,
            |x, y| x == y,
            |x, y| (x, y) == (199, 199) || (x, y) == (0, 74),
            |x, y| (x * 7 + y * y) % 997 == 0,
        ];
        for shows in pictures {
            let bands = traced(shows);
            let pixels = (0..SIDE * SIDE).map(|at| (at % SIDE, at / SIDE));
            for (x, y) in pixels.filter(|&(x, y)| shows(x, y)) {
                let point = (Vec2::new(x as f32, y as f32) + 0.5) / SIDE as f32;
                let holds = |band: &[Vec2; 4]| {
                    (0..4)
                        .all(|at| (band[(at + 1) % 4] - band[at]).perp_dot(point - band[at]) >= 0.0)
                };
                assert!(bands.iter().any(holds), "{x}, {y}");
            }
        }
    }

    #[test]
    fn what_is_clear_is_left_out() {
        assert!(area(&traced(|x, y| x == y)) < 0.12);
        assert!(area(&traced(|_, _| false)) < 0.02);
    }
}
