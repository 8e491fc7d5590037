//! The part of a picture that shows, since software OpenGL pays as much for a clear pixel as for
//! any other.

use super::pictures::WHOLE;
use bloom_session::Vec2;
use fyrox::{
    core::sparse::AtomicIndex,
    resource::texture::{Texture, TexturePixelKind},
};
use std::{
    rc::Rc,
    sync::{Arc, Weak},
};

const BANDS: usize = 8;
/// Below this height the further triangles cost more than they save.
const LEAST_HEIGHT: usize = 192;
/// The share of the picture that filtering may smear its edge over.
const MARGIN: f32 = 0.015;

/// Quads that cover all that shows, with corners from 0 to 1 across the picture.
pub(super) type Silhouette = Rc<[[Vec2; 4]]>;

/// Those of the pictures in use. A picture is known by its slot in the renderer's cache, which
/// is a new one once the file has been read again.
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
                    && size.y as usize >= LEAST_HEIGHT =>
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

/// Bands from top to bottom. Neighbours share their corners, so that no crack opens between them.
fn trace(rgba: &[u8], width: usize) -> Vec<[Vec2; 4]> {
    let rows: Vec<_> = rgba.chunks(4 * width).map(span).collect();
    let edge = |band: usize| {
        let y = band as f32 / BANDS as f32;
        let row = |share: f32| (share.clamp(0.0, 1.0) * rows.len() as f32) as usize;
        let reach = 1.0 / BANDS as f32 + MARGIN;
        let spans = rows[row(y - reach)..row(y + reach)].iter().flatten();
        let (left, right) = spans
            .copied()
            .reduce(|one, other| (one.0.min(other.0), one.1.max(other.1)))
            .unwrap_or_default();
        let shares = [
            left as f32 / width as f32 - MARGIN,
            right as f32 / width as f32 + MARGIN,
        ];
        shares.map(|x| Vec2::new(x.clamp(0.0, 1.0), y))
    };
    let edges: Vec<_> = (0..=BANDS).map(edge).collect();
    let bands = edges.windows(2);
    bands
        .map(|pair| [pair[0][0], pair[0][1], pair[1][1], pair[1][0]])
        .collect()
}

/// Where a row begins and ends to show.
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
        assert!(area(&traced(|x, y| x == y)) < 0.33);
        assert!(area(&traced(|_, _| false)) < 0.02);
    }
}
