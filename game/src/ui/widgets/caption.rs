//! Text with even spacing.
//!
//! The stock `Text` rounds every glyph down to a whole unit and sets its lines solid, which shows
//! badly at any scale.

use super::{lines, prelude::*};
use fyrox::{
    core::{algebra::Vector2, math::Rect},
    gui::{
        HorizontalAlignment,
        draw::{CommandTexture, Draw},
        font::{Font, FontHeight, FontResource},
    },
};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// A line's height, and that of a capital, for text of size 1.
const LINE_HEIGHT: f32 = 1.32;
const CAPITAL_HEIGHT: f32 = 0.72;

/// A colour of the theme's to write in.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Visit,
    Reflect,
    AsRefStr,
    EnumString,
    VariantNames,
    TypeUuidProvider,
)]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d19")]
#[non_exhaustive]
pub enum Ink {
    /// Whatever suits the plate that it lies on.
    #[default]
    Plain,
    /// For hints.
    Faint,
    /// Amber's.
    Amber,
    /// Azure's.
    Azure,
    /// That of the side whose turn or win it is.
    Turn,
}

/// Text in the foreground colour. With a label's name, the game writes it.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d1a")]
pub struct Caption {
    /// Its foreground is the text's colour.
    pub widget: Widget,
    /// What it says.
    pub text: String,
    /// Its typeface.
    pub font: Option<FontResource>,
    /// The height of its letters.
    #[reflect(min_value = 1.0, max_value = 200.0)]
    pub size: f32,
    /// Where each line lies.
    pub alignment: HorizontalAlignment,
    /// How many lines it may wrap to. The rest becomes an ellipsis.
    pub most_lines: u32,
    /// Which of the theme's colours it takes in the game.
    pub ink: Ink,
}

widget_boilerplate!(Caption);

/// A font at one of a few fixed heights, since each height gets an atlas that is never freed.
struct Type<'a> {
    font: &'a mut Font,
    height: f32,
    /// From that height to the caption's units.
    shrink: f32,
}

impl Type<'_> {
    /// Each character with how far along the line it stands, and the line's width.
    fn set(&mut self, line: &str) -> (Vec<(char, f32)>, f32) {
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
}

impl Caption {
    /// Hands on the font and the text's lines, once the font has loaded.
    fn with_lines<T>(&self, width: f32, act: impl FnOnce(Type, Vec<String>) -> T) -> Option<T> {
        let mut state = self.font.as_ref()?.state();
        // Up to twice the size on screen, so that a glyph may stand between pixels and stay sharp.
        let on_screen = (self.size * self.visual_max_scaling()).clamp(4.0, 400.0);
        let steps = (2.0 * (2.0 * on_screen).min(on_screen + 24.0).log2()).ceil() - 0.5;
        let height = (steps / 2.0).exp2().round();
        let mut face = Type {
            font: state.data()?,
            height,
            shrink: self.size / height,
        };
        let lines = lines::wrap(&self.text, self.most_lines as usize, |line| {
            face.set(line).1 <= width + 0.5
        });
        Some(act(face, lines))
    }
}

impl Control for Caption {
    fn measure_override(&self, _: &UserInterface, available: Vector2<f32>) -> Vector2<f32> {
        let measure = |mut face: Type, lines: Vec<String>| {
            let width = lines
                .iter()
                .map(|line| face.set(line).1)
                .fold(0.0, f32::max);
            Vector2::new(width, lines.len() as f32 * self.size * LINE_HEIGHT)
        };
        self.with_lines(available.x, measure).unwrap_or_default()
    }

    fn draw(&self, context: &mut DrawingContext) {
        let (room, scale, pitch) = (
            self.actual_local_size(),
            self.visual_max_scaling(),
            self.size * LINE_HEIGHT,
        );
        let mut glyphs = Vec::new();
        let height = self.with_lines(room.x, |mut face, lines| {
            let first =
                (room.y - pitch * (lines.len() as f32 - 1.0) + self.size * CAPITAL_HEIGHT) / 2.0;
            for (index, line) in lines.iter().enumerate() {
                let (placed, width) = face.set(line);
                let indent = match self.alignment {
                    HorizontalAlignment::Center => (room.x - width) / 2.0,
                    HorizontalAlignment::Right => room.x - width,
                    HorizontalAlignment::Left | HorizontalAlignment::Stretch => 0.0,
                };
                // On a whole pixel, where a baseline is crisp.
                let top = self.screen_position().y;
                let baseline =
                    ((top + (first + pitch * index as f32) * scale).round() - top) / scale;
                glyphs.extend(placed.into_iter().filter_map(|(character, along)| {
                    quad(&mut face, character, indent + along, baseline)
                }));
            }
            FontHeight(face.height)
        });
        let (Some(height), Some(font)) = (height, &self.font) else {
            return;
        };
        for run in glyphs.chunk_by(|a, b| a.page_index == b.page_index) {
            run.iter()
                .for_each(|glyph| context.push_rect_filled(&glyph.bounds, Some(&glyph.corners)));
            let texture = CommandTexture::Font {
                font: font.clone(),
                height,
                page_index: run[0].page_index,
            };
            context.commit(
                self.clip_bounds(),
                self.foreground(),
                texture,
                &self.material,
                None,
            );
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}

struct Quad {
    bounds: Rect<f32>,
    /// In the atlas, clockwise from the top left.
    corners: [Vector2<f32>; 4],
    page_index: usize,
}

/// Takes in half a texel of the clear border around the glyph, so that its edge isn't cut short.
fn quad(face: &mut Type, character: char, left: f32, baseline: f32) -> Option<Quad> {
    let (fringe, shrink) = (0.5 / face.font.page_size() as f32, face.shrink);
    let glyph = face
        .font
        .glyph(character, face.height)
        .filter(|glyph| glyph.bitmap_width > 0.0)?;
    let top = baseline - (glyph.bitmap_top + glyph.bitmap_height) * shrink;
    let bounds = Rect::new(
        left + glyph.bitmap_left * shrink,
        top,
        glyph.bitmap_width * shrink,
        glyph.bitmap_height * shrink,
    );
    let middle = (glyph.tex_coords[0] + glyph.tex_coords[2]) / 2.0;
    let corners = glyph
        .tex_coords
        .map(|corner| corner + (corner - middle).map(f32::signum) * fringe);
    Some(Quad {
        bounds: bounds.inflate(shrink / 2.0, shrink / 2.0),
        corners,
        page_index: glyph.page_index,
    })
}
