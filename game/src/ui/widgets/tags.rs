//! The small texts that stand on the board.

use super::{
    lettering::{self, CAPITAL_HEIGHT, Face},
    mesh::rounded,
    pen::Pen,
    prelude::*,
};
use bloom_session::Tag;
use fyrox::{
    core::color::Color,
    gui::{brush::Brush, font::FontResource},
};

/// A tag with its colour, and that of the pill that it lies on, if it has one.
pub(crate) type Painted = (Tag, Color, Option<Color>);

/// Draws the game's tags, wherever in the window they stand.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d1b")]
pub struct Tags {
    /// Its own place and size don't matter.
    pub widget: Widget,
    /// Their typeface.
    pub font: Option<FontResource>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) tags: Vec<Painted>,
}

widget_boilerplate!(Tags, font: Some(fyrox::gui::font::BUILT_IN_BOLD.resource()));

impl Control for Tags {
    fn draw(&self, context: &mut DrawingContext) {
        let Some(font) = &self.font else { return };
        let (origin, scale) = (
            Vec2::new(self.screen_position().x, self.screen_position().y),
            self.visual_max_scaling(),
        );
        // Tags that look alike are drawn together, since a board may have hundreds.
        for run in self.tags.chunk_by(|a, b| (a.1, a.2) == (b.1, b.2)) {
            let (mut pen, mut glyphs) = (Pen::new(context, &self.widget), Vec::new());
            for (tag, _, pill) in run {
                let (at, size, mut state) =
                    ((tag.at - origin) / scale, tag.size / scale, font.state());
                let Some(font) = state.data() else { return };
                let mut face = Face::new(font, size, &self.widget);
                let text = Vec2::new(face.width(&tag.text), size * CAPITAL_HEIGHT);
                glyphs.extend(face.set(&tag.text, at + text * Vec2::new(-0.5, 0.5)));
                if pill.is_some() {
                    let outer = text + size * Vec2::new(0.9, 0.75);
                    pen.mesh.fill(&rounded(at - outer / 2.0, outer, outer.y));
                }
            }
            let (_, ink, pill) = run[0];
            pill.into_iter()
                .for_each(|pill| pen.paint(Brush::Solid(pill)));
            lettering::draw(context, &self.widget, font, &glyphs, &Brush::Solid(ink));
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
