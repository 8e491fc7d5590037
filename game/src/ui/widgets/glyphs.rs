//! Lays out and draws glyphs at any position, not only at whole units.

use super::materials;
use bloom_view::Vec2;
use fyrox::core::{algebra::Vector2, math::Rect};
use fyrox::gui::draw::{CommandTexture, Draw, DrawingContext};
use fyrox::gui::font::{Font, FontHeight, FontResource};
use fyrox::gui::{brush::Brush, widget::Widget};

/// The height of a capital, for text of size 1.
pub(super) const CAPITAL_HEIGHT: f32 = 0.72;

/// A font at one of a few fixed heights, since each height gets an atlas that is never freed.
pub(super) struct ScaledFont<'a> {
    font: &'a mut Font,
    height: f32,
    /// The factor from the atlas's height to the widget's units.
    shrink: f32,
}

/// A glyph with its position.
pub(super) struct Glyph {
    bounds: Rect<f32>,
    /// The texture coordinates in the atlas, clockwise from the top left.
    corners: [Vector2<f32>; 4],
    atlas: (FontHeight, usize),
}

impl<'a> ScaledFont<'a> {
    /// Picks an atlas of up to twice the size on screen, so that a glyph between pixels stays sharp.
    pub fn new(font: &'a mut Font, size: f32, widget: &Widget) -> Self {
        let on_screen = (size * widget.visual_max_scaling()).clamp(4.0, 400.0);
        let steps = (2.0 * (2.0 * on_screen).min(on_screen + 24.0).log2()).ceil() - 0.5;
        let height = (steps / 2.0).exp2().round();
        Self {
            font,
            height,
            shrink: size / height,
        }
    }

    /// The size of the text.
    pub fn size(&self) -> f32 {
        self.shrink * self.height
    }

    /// Changes the text's size, and keeps the atlas.
    pub fn resize(&mut self, size: f32) {
        self.shrink = size / self.height;
    }

    pub fn width(&mut self, line: &str) -> f32 {
        self.offsets(line).1
    }

    /// The width of the widest of some lines.
    pub fn widest(&mut self, lines: &[String]) -> f32 {
        lines
            .iter()
            .map(|line| self.width(line))
            .fold(0.0, f32::max)
    }

    /// The glyphs of a line whose baseline starts at `start`.
    pub fn lay_out(&mut self, line: &str, start: Vec2) -> Vec<Glyph> {
        let places = self.offsets(line).0.into_iter();
        places
            .filter_map(|(character, along)| self.glyph(character, start + Vec2::X * along))
            .collect()
    }

    /// Each character with how far along the line it stands, and the line's width.
    fn offsets(&mut self, line: &str) -> (Vec<(char, f32)>, f32) {
        let (mut placed, mut width) = (Vec::<(char, f32)>::new(), 0.0);
        for character in line.chars() {
            let kerning = placed
                .last()
                .and_then(|&(last, _)| self.font.horizontal_kerning(self.height, last, character));
            width += kerning.unwrap_or_default() * self.shrink;
            placed.push((character, width));
            width += self.font.glyph_advance(character, self.height) * self.shrink;
        }
        (placed, width)
    }

    /// Places a glyph, with half a texel of its clear border so that its edge isn't cut short.
    fn glyph(&mut self, character: char, at: Vec2) -> Option<Glyph> {
        let (fringe, shrink) = (0.5 / self.font.page_size() as f32, self.shrink);
        let glyph = self
            .font
            .glyph(character, self.height)
            .filter(|glyph| glyph.bitmap_width > 0.0)?;
        let corner =
            at + Vec2::new(glyph.bitmap_left, -glyph.bitmap_top - glyph.bitmap_height) * shrink;
        let bounds = Rect::new(
            corner.x,
            corner.y,
            glyph.bitmap_width * shrink,
            glyph.bitmap_height * shrink,
        );
        let middle = (glyph.tex_coords[0] + glyph.tex_coords[2]) / 2.0;
        Some(Glyph {
            bounds: bounds.inflate(shrink / 2.0, shrink / 2.0),
            corners: glyph
                .tex_coords
                .map(|corner| corner + (corner - middle).map(f32::signum) * fringe),
            atlas: (FontHeight(self.height), glyph.page_index),
        })
    }
}

/// Draws glyphs in one brush. The font must not be locked meanwhile.
pub(super) fn draw(
    context: &mut DrawingContext,
    widget: &Widget,
    font: &FontResource,
    glyphs: &[Glyph],
    brush: &Brush,
) {
    for run in glyphs.chunk_by(|a, b| a.atlas == b.atlas) {
        run.iter()
            .for_each(|glyph| context.push_rect_filled(&glyph.bounds, Some(&glyph.corners)));
        let (height, page_index) = run[0].atlas;
        let texture = CommandTexture::Font {
            font: font.clone(),
            height,
            page_index,
        };
        context.commit(
            widget.clip_bounds(),
            brush.clone(),
            texture,
            materials::choose(widget, brush, &materials::GLYPHS),
            None,
        );
    }
}
