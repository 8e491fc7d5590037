//! Finds the parts of the picture that differ from the last frame's. The rest is not drawn again.
//!
//! The picture is a grid of patches, each with a hash of the quads that reach into it, in order.
//! A patch that a card hides holds only the sky.

use bloom_view::{Vec2, Vec4, layout::Rect};
use std::ops::Range;

/// A patch's side in pixels. Smaller ones save pixels, and cost triangles.
const PATCH: f32 = 16.0;

/// A convex part of a quad. Each of its corners is a mix of the quad's four.
type Part = Vec<Vec4>;
pub(super) const WHOLE_QUAD: [Vec4; 4] = Vec4::AXES;

/// A rectangle of patches.
#[derive(Clone, Debug)]
struct PatchRect {
    columns: Range<usize>,
    rows: Range<usize>,
}

/// A hash of what each patch of a frame holds.
#[derive(Default)]
pub(super) struct PatchHashes {
    size: Vec2,
    patches: Vec<u64>,
    is_hidden: Vec<bool>,
}

/// Where one frame differs from another.
pub(super) struct Damage {
    size: Vec2,
    /// Whether each patch has changed, row by row.
    is_new: Vec<bool>,
    /// The new patches, in rectangles that don't overlap.
    areas: Vec<PatchRect>,
}

/// Mixes a value into a hash. The result depends on the order of the values.
pub(super) fn mix_hash(hash: u64, value: u64) -> u64 {
    (hash.rotate_left(23) ^ value).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

fn patches_in(pixels: f32) -> usize {
    (pixels / PATCH).ceil() as usize
}

impl PatchRect {
    /// The patches that a quad may touch, in a picture of this size.
    fn around([a, b, c, d]: [Vec2; 4], size: Vec2) -> Self {
        let min = a.min(b).min(c.min(d)) / PATCH;
        let max = a.max(b).max(c.max(d)).min(size);
        Self {
            columns: min.x as usize..patches_in(max.x),
            rows: min.y as usize..patches_in(max.y),
        }
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.rows.start < other.rows.end
            && other.rows.start < self.rows.end
            && self.columns.start < other.columns.end
            && other.columns.start < self.columns.end
    }

    /// The part of a quad that lies in this rectangle.
    fn clip(&self, corners: [Vec2; 4]) -> Part {
        let mut part = WHOLE_QUAD.to_vec();
        for (axis, patches) in [&self.columns, &self.rows].into_iter().enumerate() {
            let along = Vec4::from_array(corners.map(|corner| corner[axis]));
            let [start, end] = [patches.start, patches.end].map(|edge| edge as f32 * PATCH);
            for inward in [along - start, end - along] {
                if inward.min_element() <= 0.0 {
                    part = where_positive(&part, inward);
                }
            }
        }
        part
    }
}

/// The piece of a part in which a value, given at the quad's corners, is above 0.
fn where_positive(part: &[Vec4], values: Vec4) -> Part {
    let mut kept = Vec::with_capacity(part.len() + 1);
    for (index, &from) in part.iter().enumerate() {
        let to = part[(index + 1) % part.len()];
        let (here, there) = (from.dot(values), to.dot(values));
        if here > 0.0 {
            kept.push(from);
        }
        if (here > 0.0) != (there > 0.0) {
            kept.push(from.lerp(to, here / (here - there)));
        }
    }
    kept
}

impl PatchHashes {
    pub fn new(size: Vec2) -> Self {
        let count = patches_in(size.x) * patches_in(size.y);
        Self {
            size,
            patches: vec![0; count],
            is_hidden: vec![false; count],
        }
    }

    /// Leaves all later quads out of the patches that lie within a place, given in pixels.
    pub fn hide(&mut self, place: Rect) {
        let end = (place.corner + place.size).min(self.size) / PATCH;
        for row in patches_in(place.corner.y)..end.y as usize {
            for column in patches_in(place.corner.x)..end.x as usize {
                let index = row * patches_in(self.size.x) + column;
                // The hash changes too, so that the patch is drawn again once it shows.
                self.patches[index] = mix_hash(self.patches[index], 1);
                self.is_hidden[index] = true;
            }
        }
    }

    /// Adds the next quad, given its corners in pixels and a hash of all that decides how it looks.
    pub fn add(&mut self, corners: [Vec2; 4], hash: u64) {
        let area = PatchRect::around(corners, self.size);
        let width = patches_in(self.size.x);
        for row in area.rows {
            for column in area.columns.clone() {
                let index = row * width + column;
                if !self.is_hidden[index] {
                    self.patches[index] = mix_hash(self.patches[index], hash);
                }
            }
        }
    }

    /// Where this frame differs from `last`, or `None` if their sizes differ.
    pub fn since(&self, last: &Self) -> Option<Damage> {
        if self.size != last.size {
            return None;
        }
        let pairs = self.patches.iter().zip(&last.patches);
        Some(Damage::new(
            self.size,
            pairs.map(|(now, before)| now != before).collect(),
        ))
    }

    /// The part of some damage that no card hides.
    pub fn on_view(&self, damage: &Damage) -> Damage {
        let pairs = damage.is_new.iter().zip(&self.is_hidden);
        Damage::new(
            self.size,
            pairs
                .map(|(is_new, is_hidden)| is_new & !is_hidden)
                .collect(),
        )
    }
}

impl Damage {
    fn new(size: Vec2, is_new: Vec<bool>) -> Self {
        let width = patches_in(size.x);
        let mut areas = Vec::<PatchRect>::new();
        for (row, is_new) in is_new.chunks(width).enumerate() {
            let differs = |column: &usize| is_new[*column];
            let mut end = 0;
            while let Some(start) = (end..width).find(differs) {
                end = (start..width).find(|each| !differs(each)).unwrap_or(width);
                let is_above =
                    |area: &&mut PatchRect| area.rows.end == row && area.columns == (start..end);
                match areas.iter_mut().rfind(is_above) {
                    Some(above) => above.rows.end += 1,
                    None => areas.push(PatchRect {
                        columns: start..end,
                        rows: row..row + 1,
                    }),
                }
            }
        }
        Self {
            size,
            is_new,
            areas,
        }
    }

    /// Calls `draw` with each part of a quad that must be drawn. `corners` are in pixels.
    pub fn parts_of(&self, corners: [Vec2; 4], mut draw: impl FnMut(&[Vec4])) {
        let own = PatchRect::around(corners, self.size);
        let width = patches_in(self.size.x);
        let (mut has_new, mut has_old) = (false, false);
        for row in own.rows.clone() {
            for column in own.columns.clone() {
                has_new |= self.is_new[row * width + column];
                has_old |= !self.is_new[row * width + column];
            }
        }
        if has_new && has_old {
            for area in &self.areas {
                if area.overlaps(&own)
                    && let part @ [_, _, _, ..] = &*area.clip(corners)
                {
                    draw(part);
                }
            }
        } else if has_new {
            draw(&WHOLE_QUAD);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{super::CORNERS, *};
    use fyrox::core::rand::{Rng, SeedableRng, rngs::StdRng};

    const SIZE: Vec2 = Vec2::new(150.0, 100.0);
    const SKY: ([Vec2; 4], u64) = (
        [
            Vec2::new(-9.0, -30.0),
            Vec2::new(170.0, -30.0),
            Vec2::new(170.0, 130.0),
            Vec2::new(-9.0, 130.0),
        ],
        0,
    );

    /// For each pixel, the quads that have been drawn over it since the sky last was.
    type Canvas = Vec<Vec<u64>>;

    fn random_quad(random: &mut StdRng) -> ([Vec2; 4], u64) {
        let mut pair =
            |min: f32, max| Vec2::from_array([(); 2].map(|()| random.gen_range(min..max)));
        let (centre, reach, turn) = (pair(-0.2, 1.2) * SIZE, pair(1.0, 25.0), pair(-1.0, 1.0));
        let corners = CORNERS.map(|corner| centre + turn.normalize().rotate(corner * reach));
        (corners, random.gen_range(1..u64::MAX))
    }

    fn hashes(quads: &[([Vec2; 4], u64)]) -> PatchHashes {
        let mut hashes = PatchHashes::new(SIZE);
        for &(corners, id) in quads {
            hashes.add(corners, id);
        }
        hashes
    }

    /// Draws quads on a canvas, and returns how many pixels were filled.
    fn draw(canvas: &mut Canvas, quads: &[([Vec2; 4], u64)], damage: Option<Damage>) -> usize {
        let mut filled = 0;
        for &(corners, id) in quads {
            let mut fill = |part: &[Vec4]| {
                let mixed = |mix: &Vec4| (0..4).map(|at| corners[at] * mix[at]).sum::<Vec2>();
                let outline = Vec::from_iter(part.iter().map(mixed));
                for (at, pixel) in canvas.iter_mut().enumerate() {
                    let width = SIZE.x as usize;
                    let point = Vec2::new((at % width) as f32, (at / width) as f32) + 0.5;
                    let mut edges = outline.iter().zip(outline.iter().cycle().skip(1));
                    if edges.all(|(&from, &to)| (to - from).perp_dot(point - from) >= 0.0) {
                        pixel.retain(|_| id != SKY.1);
                        pixel.push(id);
                        filled += 1;
                    }
                }
            };
            match &damage {
                Some(damage) => damage.parts_of(corners, fill),
                None => fill(&WHOLE_QUAD),
            }
        }
        filled
    }

    fn fresh(quads: &[([Vec2; 4], u64)]) -> Canvas {
        let mut canvas = vec![Vec::new(); (SIZE.x * SIZE.y) as usize];
        draw(&mut canvas, quads, None);
        canvas
    }

    #[test]
    fn a_patched_picture_is_the_one_drawn_afresh_as_quads_come_go_and_change_places() {
        let mut random = StdRng::seed_from_u64(1);
        let mut quads = vec![SKY];
        quads.extend((0..12).map(|_| random_quad(&mut random)));
        let mut canvas = fresh(&quads);
        for step in 0..24 {
            let last = hashes(&quads);
            let [one, other] = [(); 2].map(|()| random.gen_range(1..quads.len()));
            match step % 4 {
                0 => quads.insert(one, random_quad(&mut random)),
                1 => quads[one] = random_quad(&mut random),
                2 => quads.swap(one, other),
                _ => drop(quads.remove(one)),
            }
            draw(&mut canvas, &quads, hashes(&quads).since(&last));
            assert!(canvas == fresh(&quads), "at step {step}");
        }
    }

    #[test]
    fn what_moves_under_a_card_is_not_drawn_until_the_card_has_gone() {
        let speck = |at: f32| (CORNERS.map(|corner| corner + at), at as u64);
        let under_card = |(corners, id)| {
            let mut hashes = hashes(&[SKY]);
            hashes.hide(Rect::around(Vec2::splat(50.0), Vec2::splat(70.0)));
            hashes.add(corners, id);
            hashes
        };
        let (mut canvas, moved) = (fresh(&[SKY, speck(40.0)]), [SKY, speck(60.0)]);
        let last = under_card(speck(60.0));
        assert_eq!(
            draw(&mut canvas, &moved, last.since(&under_card(speck(40.0)))),
            0
        );
        draw(&mut canvas, &moved, hashes(&moved).since(&last));
        assert!(canvas == fresh(&moved));
    }

    #[test]
    fn only_the_patch_around_a_speck_is_drawn_and_nothing_of_a_still_picture() {
        let speck = (CORNERS.map(|corner| corner + 40.0), 7);
        let (before, after) = ([SKY], [SKY, speck]);
        let filled = |last| {
            draw(
                &mut fresh(&before),
                &after,
                hashes(&after).since(&hashes(last)),
            )
        };
        assert_eq!(filled(&before), 16 * 16 + 4);
        assert_eq!(filled(&after), 0);
        assert!(
            hashes(&after)
                .since(&PatchHashes::new(SIZE + 1.0))
                .is_none()
        );
    }
}
