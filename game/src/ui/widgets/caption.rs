//! Text with even spacing.
//!
//! The stock `Text` rounds every glyph down to a whole unit and sets its lines solid, which shows
//! badly at any scale.

use super::glyphs::{self, CAPITAL_HEIGHT, ScaledFont};
use super::prelude::*;
use super::wrapping::{self, Fit};
use fyrox::core::algebra::Vector2;
use fyrox::gui::{HorizontalAlignment, font::FontResource};

/// A line's height, for text of size 1.
const LINE_HEIGHT: f32 = 1.32;
/// The shares of its size that a text tries, before it is cut short or broken inside a word.
const SHRINK_STEPS: [f32; 3] = [0.93, 0.86, 0.8];
/// The room that a centred line leaves on each side.
const RIM: f32 = 4.0;

inspector_enum! {
    "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d19",
    /// One of the theme's text colours.
    pub enum Ink {
        /// The colour that suits the plate under the text.
        #[default]
        Plain,
        /// The colour of hints.
        Faint,
        /// Amber's colour.
        Amber,
        /// Azure's colour.
        Azure,
        /// The colour of the side whose turn or win it is.
        Turn,
        /// The plain colour, a little dimmer, for a button's second line.
        Soft,
    }
}

/// Text in the foreground colour. With a label's name or a message's id as its name, the game
/// writes it.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d1a")]
pub struct Caption {
    /// The foreground is the text's colour.
    pub widget: Widget,
    /// The caption's text.
    pub text: String,
    /// The text's typeface.
    pub font: Option<FontResource>,
    /// The height of the letters.
    #[reflect(min_value = 1.0, max_value = 200.0)]
    pub size: f32,
    /// How each line is aligned.
    pub alignment: HorizontalAlignment,
    /// How many lines the text may wrap to. A longer text shrinks by up to a fifth, and then ends in
    /// an ellipsis.
    pub most_lines: u32,
    /// The theme's colour that the text takes in the game.
    pub ink: Ink,
}

impl_creatable_widget!(Caption, text: "Caption".into(), font: Some(fyrox::gui::font::BUILT_IN_FONT.resource()), size: 18.0, most_lines: 1);

impl Caption {
    /// Calls `act` with the font and the text wrapped to `width`, if the font has loaded.
    fn with_lines<T>(
        &self,
        width: f32,
        act: impl FnOnce(ScaledFont, Vec<String>) -> T,
    ) -> Option<T> {
        let mut state = self.font.as_ref()?.state();
        let mut face = ScaledFont::new(state.data()?, self.size, &self.widget);
        let mut wrap = |scale: f32| {
            face.resize(self.size * scale);
            let fits = |line: &str| face.width(line) <= width + 0.5;
            let lines = wrapping::wrap(&self.text, self.most_lines as usize, fits);
            (Fit::of(&lines, &self.text), scale, lines)
        };
        let mut best = wrap(1.0);
        for scale in SHRINK_STEPS {
            if best.0 != Fit::Whole {
                let smaller = wrap(scale);
                if smaller.0 > best.0 || best.0 == Fit::CutShort {
                    best = smaller;
                }
            }
        }
        let (_, scale, lines) = best;
        face.resize(self.size * scale);
        Some(act(face, lines))
    }

    /// The width to wrap the text to. A line in the middle of a button keeps off the rim, if it can.
    fn width_to_fill(&self) -> f32 {
        let room = self.actual_local_size().x;
        let is_centred_line = self.alignment == HorizontalAlignment::Center && self.most_lines <= 1;
        let (width, inner) = (self.desired_size().x, room - 2.0 * RIM);
        let is_near_rim = inner < width && width < room - 0.1;
        let fits = |_: ScaledFont, lines: Vec<String>| Fit::of(&lines, &self.text) == Fit::Whole;
        match is_centred_line && is_near_rim && self.with_lines(inner, fits) == Some(true) {
            true => inner,
            false => room,
        }
    }
}

#[cfg(test)]
impl Caption {
    /// The bounds of the letters, in physical pixels, and whether all of them are shown.
    pub(crate) fn text_bounds(&self) -> (bloom_view::layout::Rect, bool) {
        let (room, bounds) = (self.actual_local_size(), self.screen_bounds());
        let measure = |mut face: ScaledFont, lines: Vec<String>| {
            let width = face.widest(&lines);
            let height = (lines.len() as f32 * LINE_HEIGHT - (LINE_HEIGHT - 1.0)) * self.size;
            let is_whole = Fit::of(&lines, &self.text) == Fit::Whole;
            let size = Vec2::new(width, height.max(0.0));
            (size, is_whole && height <= room.y + 0.5)
        };
        let (size, is_whole) = self
            .with_lines(self.width_to_fill(), measure)
            .expect("the font has loaded");
        let size = size * self.visual_max_scaling();
        let share = match self.alignment {
            HorizontalAlignment::Center => 0.5,
            HorizontalAlignment::Right => 1.0,
            HorizontalAlignment::Left | HorizontalAlignment::Stretch => 0.0,
        };
        let slack = (Vec2::new(bounds.w(), bounds.h()) - size) * Vec2::new(share, 0.5);
        let corner = Vec2::new(bounds.x(), bounds.y()) + slack;
        (bloom_view::layout::Rect { corner, size }, is_whole)
    }
}

impl Control for Caption {
    fn measure_override(&self, _: &UserInterface, available: Vector2<f32>) -> Vector2<f32> {
        let measure = |mut face: ScaledFont, lines: Vec<String>| {
            let width = face.widest(&lines);
            Vector2::new(width, lines.len() as f32 * self.size * LINE_HEIGHT)
        };
        self.with_lines(available.x, measure).unwrap_or_default()
    }

    fn draw(&self, context: &mut DrawingContext) {
        let room = self.actual_local_size();
        let scale = self.visual_max_scaling();
        let pitch = self.size * LINE_HEIGHT;
        let placed = self.with_lines(self.width_to_fill(), |mut face, lines| {
            let first =
                (room.y - pitch * (lines.len() as f32 - 1.0) + face.size() * CAPITAL_HEIGHT) / 2.0;
            let set = |(index, line): (usize, &String)| {
                let indent = match self.alignment {
                    HorizontalAlignment::Center => (room.x - face.width(line)) / 2.0,
                    HorizontalAlignment::Right => room.x - face.width(line),
                    HorizontalAlignment::Left | HorizontalAlignment::Stretch => 0.0,
                };
                // A baseline is crisp only on a whole pixel.
                let top = self.screen_position().y;
                let baseline =
                    ((top + (first + pitch * index as f32) * scale).round() - top) / scale;
                face.lay_out(line, Vec2::new(indent, baseline))
            };
            lines.iter().enumerate().flat_map(set).collect::<Vec<_>>()
        });
        if let (Some(placed), Some(font)) = (placed, &self.font) {
            glyphs::draw(context, &self.widget, font, &placed, &self.foreground());
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
