//! The bar that the two sides fill from its ends.

use super::pen::{Pen, RoundedRect};
use super::prelude::*;
use fyrox::{core::color::Color, gui::brush::Brush};

/// Amber grows from the left and azure from the right. A tick marks the half.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d15")]
pub struct ScoreBar {
    /// The background is the track, and the foreground the tick.
    pub widget: Widget,
    /// Each side's share of the bar, and its colour.
    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) sides: [(f32, Color); 2],
}

impl_creatable_widget!(ScoreBar, [240.0, 8.0]);

impl Control for ScoreBar {
    fn draw(&self, context: &mut DrawingContext) {
        let mut pen = Pen::new(context, &self.widget);
        let [width, height] = pen.size.to_array();
        let thickness = height * 0.56;
        let mut bar = |left: f32, length: f32, thickness: f32, fill: Brush| {
            if length > 0.0 {
                pen.rounded_rect(RoundedRect {
                    corner: Vec2::new(left, (height - thickness) / 2.0),
                    size: Vec2::new(length, thickness),
                    radius: height,
                    fill,
                    line: None,
                });
            }
        };
        bar(0.0, width, thickness, self.background());
        // The gap keeps the sides apart in greyscale.
        let [(amber, amber_colour), (azure, azure_colour)] = self.sides;
        let (amber, azure) = (amber * width - 1.0, azure * width - 1.0);
        bar(0.0, amber, thickness, Brush::Solid(amber_colour));
        bar(width - azure, azure, thickness, Brush::Solid(azure_colour));
        bar(width / 2.0 - 1.0, 2.0, height, self.foreground());
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
