//! Rasterises small meshes, and caches each picture for as long as a widget shows it.

use super::mesh::Mesh;
use bloom_view::Vec2;
use fyrox::core::parking_lot::Mutex;
use fyrox::resource::texture::TextureResource;
use fyrox::resource::texture::{Texture, TextureKind, TextureMinificationFilter, TexturePixelKind};
use std::collections::BTreeMap;

/// The longest side of a stamp, in pixels. A larger shape is cheaper as triangles.
const MAX_SIDE: f32 = 160.0;

/// A mesh's triangles: each corner's place in pixels, as bits, and its opacity.
type Key = Vec<[([u32; 2], u8); 3]>;

static STAMPS: Mutex<BTreeMap<Key, Stamp>> = Mutex::new(BTreeMap::new());

/// A mesh as a picture.
#[derive(Clone)]
pub(super) struct Stamp {
    /// The picture's top left, in pixels from the widget's.
    pub corner: Vec2,
    pub size: Vec2,
    /// How much of each pixel is covered.
    pub texture: TextureResource,
}

impl Stamp {
    /// The stamp of a mesh, or `None` if that is empty or large.
    pub fn of(mesh: &Mesh) -> Option<Self> {
        let corner = |index: u32| {
            let (at, opacity) = mesh.vertices[index as usize];
            ((at / mesh.pixel).to_array().map(f32::to_bits), opacity)
        };
        let key = Key::from_iter(mesh.triangles.iter().map(|it| it.map(corner)));
        let mut stamps = STAMPS.lock();
        if let Some(known) = stamps.get(&key) {
            return Some(known.clone());
        }
        let stamp = Self::draw(mesh)?;
        stamps.retain(|_, stamp| stamp.texture.use_count() > 1);
        stamps.insert(key, stamp.clone());
        Some(stamp)
    }

    fn draw(mesh: &Mesh) -> Option<Self> {
        let places = mesh.vertices.iter().map(|&(at, _)| at / mesh.pixel);
        // The clear border keeps filtering from wrapping round.
        let corner = places.clone().reduce(Vec2::min)?.floor() - 1.0;
        let size = places.reduce(Vec2::max)?.ceil() + 1.0 - corner;
        if !size.cmple(Vec2::splat(MAX_SIDE)).all() {
            return None;
        }
        let [width, height] = size.as_uvec2().to_array();
        let mut coverage = vec![0; (width * height) as usize];
        for triangle in &mesh.triangles {
            let vertices = triangle.map(|index| mesh.vertices[index as usize]);
            let vertices = vertices.map(|(at, opacity)| (at / mesh.pixel - corner, opacity));
            rasterise(vertices, &mut coverage, width);
        }
        let kind = TextureKind::Rectangle { width, height };
        let mut texture = Texture::from_bytes(kind, TexturePixelKind::R8, coverage)?;
        texture.set_minification_filter(TextureMinificationFilter::Linear);
        texture.set_anisotropy_level(1.0);
        Some(Self {
            corner,
            size,
            texture: TextureResource::new_embedded(texture),
        })
    }
}

/// Rasterises a triangle. Where triangles overlap, the more opaque one counts.
fn rasterise([a, b, c]: [(Vec2, u8); 3], coverage: &mut [u8], width: u32) {
    let area = (b.0 - a.0).perp_dot(c.0 - a.0);
    let min = a.0.min(b.0).min(c.0).as_uvec2();
    let max = a.0.max(b.0).max(c.0).as_uvec2();
    for (x, y) in (min.y..=max.y).flat_map(|y| (min.x..=max.x).map(move |x| (x, y))) {
        let point = Vec2::new(x as f32, y as f32) + 0.5;
        let share = |from: Vec2, to: Vec2| (to - from).perp_dot(point - from) / area;
        let shares = [share(b.0, c.0), share(c.0, a.0), share(a.0, b.0)];
        // Rounding must not leave a pixel on an edge to neither triangle.
        if area.abs() > 1e-4 && shares.iter().all(|&share| share > -1e-3) {
            let parts = shares.iter().zip([a.1, b.1, c.1]);
            let opacity: f32 = parts.map(|(share, each)| share * f32::from(each)).sum();
            let pixel = &mut coverage[(y * width + x) as usize];
            *pixel = (*pixel).max(opacity.round() as u8);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{super::mesh::rounded, *};

    fn disc(pixel: f32, across: f32) -> Mesh {
        let mut mesh = Mesh::new(pixel);
        mesh.fill(&rounded(Vec2::splat(3.3), Vec2::splat(across), across));
        mesh
    }

    #[test]
    fn a_stamp_covers_as_much_as_its_shape_at_any_density_and_has_no_holes() {
        for scale in [1.0, 1.5, 3.0] {
            let stamp = Stamp::of(&disc(1.0 / scale, 20.0)).unwrap();
            let texture = stamp.texture.data_ref();
            let covered: f32 = texture.data().iter().map(|&it| f32::from(it) / 255.0).sum();
            let exact = std::f32::consts::PI * (10.0 * scale).powi(2);
            assert!((covered / exact - 1.0).abs() < 0.02, "{covered} of {exact}");
            for row in texture.data().chunks(stamp.size.x as usize) {
                let runs = row.chunk_by(|a, b| (*a == 255) == (*b == 255));
                assert!(runs.filter(|run| run[0] == 255).count() <= 1, "{row:?}");
            }
        }
    }

    #[test]
    fn a_shape_is_drawn_once_while_it_is_shown_and_then_forgotten() {
        let key = |stamp: &Stamp| stamp.texture.resource_uuid();
        let shown = Stamp::of(&disc(1.0, 31.0)).unwrap();
        Stamp::of(&disc(1.0, 32.0));
        assert_eq!(key(&Stamp::of(&disc(1.0, 31.0)).unwrap()), key(&shown));
        let first = key(&shown);
        drop(shown);
        Stamp::of(&disc(1.0, 33.0));
        assert_ne!(key(&Stamp::of(&disc(1.0, 31.0)).unwrap()), first);
    }

    #[test]
    fn an_empty_or_a_huge_shape_has_none() {
        assert!(Stamp::of(&Mesh::new(1.0)).is_none());
        assert!(Stamp::of(&disc(1.0, 1e9)).is_none());
        assert!(Stamp::of(&disc(0.0, 20.0)).is_none());
    }
}
