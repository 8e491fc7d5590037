//! The small texts that stand on the board.

use super::glyphs::{self, CAPITAL_HEIGHT, ScaledFont};
use super::{TextStyle, pen::Pen, prelude::*};
use bloom_view::tags::Tag;
use fyrox::core::color::Color;
use fyrox::gui::{brush::Brush, font::FontResource};

/// A tag with its colour, and that of the pill that it lies on, if it has one.
pub(crate) type ColouredTag = (Tag, Color, Option<Color>);

/// Draws the game's tags, wherever in the window they stand.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d1b")]
pub struct Tags {
    /// The widget's own place and size don't matter.
    pub widget: Widget,
    /// The tags' typeface.
    pub font: InheritableVariable<Option<FontResource>>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) tags: Vec<ColouredTag>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub(in crate::ui) style: TextStyle,
}

impl_creatable_widget!(Tags, font: Some(fyrox::gui::font::BUILT_IN_BOLD.resource()));

impl Control for Tags {
    fn draw(&self, context: &mut DrawingContext) {
        let Some(font) = self.style.font_for(&self.font) else {
            return;
        };
        let origin = Vec2::new(self.screen_position().x, self.screen_position().y);
        let scale = self.visual_max_scaling();
        // Tags that look alike are drawn together, since a board may have hundreds.
        for run in self.tags.chunk_by(|a, b| (a.1, a.2) == (b.1, b.2)) {
            let (mut pen, mut placed) = (Pen::new(context, &self.widget), Vec::new());
            for (tag, _, pill) in run {
                let (at, size, mut state) =
                    ((tag.at - origin) / scale, tag.size / scale, font.state());
                let Some(font) = state.data() else { return };
                let mut face = ScaledFont::new(font, size, &self.widget);
                let text = Vec2::new(face.width(&tag.text), size * CAPITAL_HEIGHT);
                placed.extend(face.lay_out(&tag.text, at + text * Vec2::new(-0.5, 0.5)));
                if pill.is_some() {
                    let outer = text + size * Vec2::new(0.9, 0.75);
                    pen.mesh.fill_rounded(at - outer / 2.0, outer, outer.y);
                }
            }
            let (_, ink, pill) = run[0];
            if let Some(pill) = pill {
                pen.paint(Brush::Solid(pill));
            }
            glyphs::draw(context, &self.widget, font, &placed, &Brush::Solid(ink));
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
