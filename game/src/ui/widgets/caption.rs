//! Text with even spacing.
//!
//! The stock `Text` rounds every glyph down to a whole unit and sets its lines solid, which shows
//! badly at any scale.

use super::glyphs::{self, CAPITAL_HEIGHT, ScaledFont};
use super::prelude::*;
use super::wrapping::{self, Fit};
use fyrox::core::algebra::Vector2;
use fyrox::gui::HorizontalAlignment;
use fyrox::gui::font::{BUILT_IN_BOLD, BUILT_IN_FONT, FontResource};

/// A line's height, for text of size 1.
const LINE_HEIGHT: f32 = 1.32;
const LEAST_LINE_HEIGHT: f32 = 1.2;
/// A text shrinks to this share of its size, before it is cut short or broken inside a word.
const LEAST_SCALE: f32 = 0.8;
const SHRINK_STEP: f32 = 0.07;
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

/// What a theme makes of every text.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) struct TextStyle {
    pub scale: f32,
    /// The fonts that take the place of the engine's regular and bold ones.
    pub regular: Option<FontResource>,
    pub bold: Option<FontResource>,
}

impl Default for TextStyle {
    fn default() -> Self {
        Self {
            scale: 1.0,
            regular: None,
            bold: None,
        }
    }
}

impl TextStyle {
    /// The font to draw a widget in. A widget with a font of the designer's keeps that.
    pub fn font_for<'a>(&'a self, own: &'a Option<FontResource>) -> Option<&'a FontResource> {
        let own = own.as_ref()?;
        let themed = if *own == BUILT_IN_BOLD.resource {
            self.bold.as_ref().or(self.regular.as_ref())
        } else {
            self.regular
                .as_ref()
                .filter(|_| *own == BUILT_IN_FONT.resource)
        };
        themed.or(Some(own))
    }
}

/// Text in the foreground colour. With a label's name or a message's id as its name, the game
/// writes it.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d1a")]
pub struct Caption {
    /// The caption's text.
    pub text: InheritableVariable<String>,
    /// The text's typeface. The theme's font takes the place of the engine's.
    pub font: InheritableVariable<Option<FontResource>>,
    /// The height of the letters.
    #[reflect(min_value = 1.0, max_value = 200.0)]
    pub size: InheritableVariable<f32>,
    /// How each line is aligned.
    pub alignment: InheritableVariable<HorizontalAlignment>,
    /// How many lines the text may wrap to. A longer text shrinks by up to a fifth, and then ends in
    /// an ellipsis.
    pub most_lines: InheritableVariable<u32>,
    /// The theme's colour that the text takes in the game.
    pub ink: InheritableVariable<Ink>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub(in crate::ui) style: TextStyle,
    /// The foreground is the text's colour.
    pub widget: Widget,
}

impl_creatable_widget!(Caption, text: "Caption".into(), font: Some(BUILT_IN_FONT.resource()), size: 18.0, most_lines: 1);

impl Caption {
    /// The font that the text is drawn in.
    pub(in crate::ui) fn shown_font(&self) -> Option<&FontResource> {
        self.style.font_for(&self.font)
    }

    fn shown_size(&self) -> f32 {
        *self.size * self.style.scale
    }

    /// The distance between baselines, which closes up in a low room.
    fn pitch(&self, lines: usize, height: f32) -> f32 {
        (self.shown_size() * LINE_HEIGHT).min(height / lines.max(1) as f32)
    }

    /// Calls `act` with the font and the text wrapped to fit `room`, if the font has loaded.
    fn with_lines<T>(
        &self,
        room: Vector2<f32>,
        act: impl FnOnce(ScaledFont, Vec<String>) -> T,
    ) -> Option<T> {
        let mut state = self.shown_font()?.state();
        let mut face = ScaledFont::new(state.data()?, self.shown_size(), &self.widget);
        let mut wrap = |scale: f32| {
            let size = *self.size * scale;
            face.resize(size);
            let fits = |line: &str| face.width(line) <= room.x + 0.5;
            let fitting = (room.y / (size * LEAST_LINE_HEIGHT)) as usize;
            let lines = wrapping::wrap(&self.text, fitting.min(*self.most_lines as usize), fits);
            (Fit::of(&lines, &self.text), size, lines)
        };
        let mut scale = self.style.scale;
        let (least, mut best) = (LEAST_SCALE * scale.min(1.0), wrap(scale));
        while best.0 != Fit::Whole && scale > least {
            scale = (scale - SHRINK_STEP).max(least);
            let smaller = wrap(scale);
            if smaller.0 > best.0 || best.0 == Fit::CutShort {
                best = smaller;
            }
        }
        let (_, size, lines) = best;
        face.resize(size);
        Some(act(face, lines))
    }

    /// The room to wrap the text to. A line in the middle of a button keeps off the rim, if it can.
    fn room_to_fill(&self) -> Vector2<f32> {
        let room = self.actual_local_size();
        let is_centred_line =
            *self.alignment == HorizontalAlignment::Center && *self.most_lines <= 1;
        let (width, inner) = (self.desired_size().x, room - Vector2::x() * 2.0 * RIM);
        let is_near_rim = inner.x < width && width < room.x - 0.1;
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
            let height = (lines.len() as f32 - 1.0) * self.pitch(lines.len(), room.y) + face.size();
            let is_whole = Fit::of(&lines, &self.text) == Fit::Whole;
            let size = Vec2::new(width, height.max(0.0));
            (size, is_whole && height <= room.y + 0.5)
        };
        let (size, is_whole) = self
            .with_lines(self.room_to_fill(), measure)
            .expect("the font has loaded");
        let size = size * self.visual_max_scaling();
        let share = match *self.alignment {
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
            Vector2::new(width, lines.len() as f32 * self.shown_size() * LINE_HEIGHT)
        };
        self.with_lines(available, measure).unwrap_or_default()
    }

    fn draw(&self, context: &mut DrawingContext) {
        let room = self.actual_local_size();
        let scale = self.visual_max_scaling();
        let placed = self.with_lines(self.room_to_fill(), |mut face, lines| {
            let pitch = self.pitch(lines.len(), room.y);
            let first =
                (room.y - pitch * (lines.len() as f32 - 1.0) + face.size() * CAPITAL_HEIGHT) / 2.0;
            let set = |(index, line): (usize, &String)| {
                let indent = match *self.alignment {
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
        if let (Some(placed), Some(font)) = (placed, self.shown_font()) {
            glyphs::draw(context, &self.widget, font, &placed, &self.foreground());
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
