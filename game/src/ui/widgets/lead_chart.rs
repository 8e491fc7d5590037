//! The review's graph of who was ahead.

use super::{pen::Pen, prelude::*};
use bloom_session::panel::Chart;
use fyrox::{core::color::Color, gui::brush::Brush};

/// The diameter of a dot that marks a move.
const DOT: f32 = 8.0;
/// A close match is magnified, but only until a lead of this much fills the height.
const MIN_SCALE: f32 = 0.25;

/// A bar for each move: up for amber's lead, and down for azure's. Dots mark the costliest moves.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d1c")]
pub struct LeadChart {
    /// The background is the axis, and the foreground the cursor and the dots.
    pub widget: Widget,
    /// The chart, and each side's colour.
    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) shown: (Chart, [Color; 2]),
}

impl_creatable_widget!(LeadChart, [240.0, 80.0]);

impl Control for LeadChart {
    fn draw(&self, context: &mut DrawingContext) {
        let (mut pen, (chart, colours)) = (Pen::new(context, &self.widget), &self.shown);
        let (size, axis) = (pen.size, pen.size.y / 2.0);
        let pitch = size.x / chart.leads.len().max(1) as f32;
        let leads = chart.leads.iter().flatten();
        let largest = leads.fold(MIN_SCALE, |largest, lead| largest.max(lead.abs()));
        let tip = |index: usize| {
            let share = chart.leads[index].unwrap_or_default() / largest;
            Vec2::new((index as f32 + 0.5) * pitch, axis - share * (axis - DOT))
        };
        let line = Vec2::new(size.x, 1.0);
        pen.mesh.fill_rounded(Vec2::new(0.0, axis - 0.5), line, 0.0);
        pen.paint(self.background());

        let width = (pitch * 0.7).min(10.0).max(pen.mesh.pixel);
        for (colour, is_above) in colours.iter().zip([true, false]) {
            let tips = (0..chart.leads.len()).map(tip);
            for tip in tips.filter(|tip| tip.y != axis && (tip.y < axis) == is_above) {
                let corner = Vec2::new(tip.x - width / 2.0, tip.y.min(axis));
                let bar = Vec2::new(width, (tip.y - axis).abs().max(1.0));
                pen.mesh.fill_rounded(corner, bar, 1.5);
            }
            pen.paint(Brush::Solid(*colour));
        }
        for &index in &chart.marks {
            let corner = tip(index) - DOT / 2.0;
            pen.mesh.fill_rounded(corner, Vec2::splat(DOT), DOT);
        }
        if chart.shown < chart.leads.len() {
            let corner = Vec2::new(tip(chart.shown).x - 0.75, 0.0);
            pen.mesh.fill_rounded(corner, Vec2::new(1.5, size.y), 1.0);
        }
        pen.paint(self.foreground());
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
