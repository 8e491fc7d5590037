//! An opaque picture that is drawn on the CPU.

use bloom_content::theme::Colour;
use bloom_view::{Vec2, layout::Rect};
use fyrox::resource::texture::TextureResource;
use fyrox::resource::texture::{Texture, TextureKind, TextureMinificationFilter, TexturePixelKind};

type Pixel = [u8; 4];

pub struct Bitmap {
    width: usize,
    pixels: Vec<Pixel>,
}

pub fn mix(from: Pixel, to: Pixel, share: f32) -> Pixel {
    let blend =
        |index: usize| f32::from(from[index]) * (1.0 - share) + f32::from(to[index]) * share;
    [blend(0) as u8, blend(1) as u8, blend(2) as u8, u8::MAX]
}

impl Bitmap {
    pub fn gradient(size: Vec2, top: Colour, bottom: Colour) -> Self {
        let width = (size.x as usize).max(1);
        let row = |y| vec![mix(top.0, bottom.0, y as f32 / size.y); width];
        Self {
            width,
            pixels: (0..size.y as usize).flat_map(row).collect(),
        }
    }

    /// Lays a colour over each pixel of an area. `colour_at` is given the offset from the area's
    /// centre, and gives the colour and how much of the pixel it covers.
    fn paint(&mut self, area: Rect, colour_at: impl Fn(Vec2) -> (Pixel, f32)) {
        let [low, high] = [area.corner, area.corner + area.size].map(|it| it.round().as_uvec2());
        let rows = self.pixels.chunks_mut(self.width).enumerate();
        for (y, row) in rows.take(high.y as usize).skip(low.y as usize) {
            let pixels = row.iter_mut().enumerate();
            for (x, pixel) in pixels.take(high.x as usize).skip(low.x as usize) {
                let (colour, coverage) =
                    colour_at(Vec2::new(x as f32, y as f32) + 0.5 - area.centre());
                *pixel = mix(*pixel, colour, coverage * f32::from(colour[3]) / 255.0);
            }
        }
    }

    /// Fills the pixels whose offset from `centre` is within `radius`, as `norm` measures it.
    pub fn fill(&mut self, centre: Vec2, radius: f32, norm: impl Fn(Vec2) -> f32, colour: Colour) {
        let area = Rect::around(centre, Vec2::splat(2.4 * radius + 4.0));
        self.paint(area, |offset| {
            (
                colour.0,
                (radius - norm(offset.abs()) + 0.5).clamp(0.0, 1.0),
            )
        });
    }

    /// Covers an area with the middle of a picture, at a brightness from 0 to 1.
    pub fn cover(&mut self, area: Rect, picture: &TextureResource, brightness: f32) {
        let level = (brightness * 255.0) as u8;
        self.stamp(area, picture, Colour([level, level, level, u8::MAX]));
    }

    /// Covers an area with the middle of a picture, whose colours are multiplied by `tint`.
    pub fn stamp(
        &mut self,
        area: Rect,
        picture: &TextureResource,
        Colour(tint): Colour,
    ) -> Option<()> {
        let mut state = picture.state();
        let texture = state.data()?;
        let channels = match texture.pixel_kind() {
            TexturePixelKind::RGB8 => 3,
            TexturePixelKind::RGBA8 => 4,
            _ => return None,
        };
        let full = texture.kind().rectangle_size()?;
        let shrinking = (Vec2::new(full.x as f32, full.y as f32) / area.size).min_element();
        let level = (shrinking.log2().max(0.0) as u32).min(texture.mip_count().saturating_sub(1));
        let size = Vec2::new((full.x >> level) as f32, (full.y >> level) as f32);
        // `Texture::mip_level_data` is one level out in Fyrox 1.0.1.
        let larger: u32 = (0..level).map(|it| (full.x >> it) * (full.y >> it)).sum();
        let bytes = texture.data().get(larger as usize * channels..)?;
        let scale = (size / area.size).min_element();
        self.paint(area, |offset| {
            let at = (size / 2.0 + offset * scale).min(size - 1.0).as_uvec2();
            let first = (at.y as usize * size.x as usize + at.x as usize) * channels;
            let texel = bytes.get(first..first + channels).unwrap_or_default();
            let channel = |index| u16::from(*texel.get(index).unwrap_or(&u8::MAX));
            (
                [0, 1, 2, 3].map(|it| (channel(it) * u16::from(tint[it]) / 255) as u8),
                1.0,
            )
        });
        Some(())
    }

    pub fn into_texture(self) -> Option<TextureResource> {
        let (width, height) = (self.width as u32, (self.pixels.len() / self.width) as u32);
        let kind = TextureKind::Rectangle { width, height };
        let mut texture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, self.pixels.concat())?;
        texture.set_minification_filter(TextureMinificationFilter::Linear);
        Some(TextureResource::new_embedded(texture))
    }
}
