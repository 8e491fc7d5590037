//! Text with even spacing.
//!
//! The stock `Text` rounds every glyph down to a whole unit and sets its lines solid, which shows
//! badly at any scale.

use super::{
    lettering::{self, CAPITAL_HEIGHT, Face},
    lines,
    prelude::*,
};
use fyrox::{
    core::algebra::Vector2,
    gui::{HorizontalAlignment, font::FontResource},
};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// A line's height, for text of size 1.
const LINE_HEIGHT: f32 = 1.32;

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
    /// The plain one, a little dimmer, for a button's second line.
    Soft,
}

/// Text in the foreground colour. With a label's name or a message's id as its name, the game
/// writes it.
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

widget_boilerplate!(Caption, text: "Caption".into(), font: Some(fyrox::gui::font::BUILT_IN_FONT.resource()), size: 18.0, most_lines: 1);

impl Caption {
    /// Hands on the font and the text's lines, once the font has loaded.
    fn with_lines<T>(&self, width: f32, act: impl FnOnce(Face, Vec<String>) -> T) -> Option<T> {
        let mut state = self.font.as_ref()?.state();
        let mut face = Face::new(state.data()?, self.size, &self.widget);
        let lines = lines::wrap(&self.text, self.most_lines as usize, |line| {
            face.width(line) <= width + 0.5
        });
        Some(act(face, lines))
    }
}

#[cfg(test)]
impl Caption {
    /// The room that its letters take, in physical pixels, and whether they are all there.
    pub(crate) fn inked(&self) -> (bloom_session::Rect, bool) {
        let (room, bounds) = (self.actual_local_size(), self.screen_bounds());
        let measure = |mut face: Face, lines: Vec<String>| {
            let width = lines
                .iter()
                .map(|line| face.width(line))
                .fold(0.0, f32::max);
            let height = (lines.len() as f32 * LINE_HEIGHT - (LINE_HEIGHT - 1.0)) * self.size;
            let is_whole = lines
                .join(" ")
                .split_whitespace()
                .eq(self.text.split_whitespace());
            (
                Vec2::new(width, height.max(0.0)),
                is_whole && height <= room.y + 0.5,
            )
        };
        let (size, is_whole) = self
            .with_lines(room.x, measure)
            .expect("the font has loaded");
        let size = size * self.visual_max_scaling();
        let share = match self.alignment {
            HorizontalAlignment::Center => 0.5,
            HorizontalAlignment::Right => 1.0,
            HorizontalAlignment::Left | HorizontalAlignment::Stretch => 0.0,
        };
        let slack = (Vec2::new(bounds.w(), bounds.h()) - size) * Vec2::new(share, 0.5);
        let corner = Vec2::new(bounds.x(), bounds.y()) + slack;
        (bloom_session::Rect { corner, size }, is_whole)
    }
}

impl Control for Caption {
    fn measure_override(&self, _: &UserInterface, available: Vector2<f32>) -> Vector2<f32> {
        let measure = |mut face: Face, lines: Vec<String>| {
            let width = lines
                .iter()
                .map(|line| face.width(line))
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
        let glyphs = self.with_lines(room.x, |mut face, lines| {
            let first =
                (room.y - pitch * (lines.len() as f32 - 1.0) + self.size * CAPITAL_HEIGHT) / 2.0;
            let set = |(index, line): (usize, &String)| {
                let indent = match self.alignment {
                    HorizontalAlignment::Center => (room.x - face.width(line)) / 2.0,
                    HorizontalAlignment::Right => room.x - face.width(line),
                    HorizontalAlignment::Left | HorizontalAlignment::Stretch => 0.0,
                };
                // On a whole pixel, where a baseline is crisp.
                let top = self.screen_position().y;
                let baseline =
                    ((top + (first + pitch * index as f32) * scale).round() - top) / scale;
                face.set(line, Vec2::new(indent, baseline))
            };
            lines.iter().enumerate().flat_map(set).collect::<Vec<_>>()
        });
        if let (Some(glyphs), Some(font)) = (glyphs, &self.font) {
            lettering::draw(context, &self.widget, font, &glyphs, &self.foreground());
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
