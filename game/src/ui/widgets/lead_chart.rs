//! The review's graph of who was ahead.

use super::glyphs::{self, CAPITAL_HEIGHT, ScaledFont};
use super::{pen::Pen, prelude::*};
use crate::ui::palette::fade;
use bloom_session::panel::Chart;
use fyrox::{core::color::Color, gui::brush::Brush, gui::font::BUILT_IN_BOLD};

/// The diameter of a dot that marks a move.
const DOT: f32 = 8.0;
/// The size of the scale's labels.
const LABEL: f32 = 10.5;
/// A close match is magnified, but only until a lead of this much fills the height.
const MIN_SCALE: f32 = 0.25;

/// A bar for each move: up for amber's lead, and down for azure's. Dots mark the costliest moves,
/// and arrowheads those in whose place others have been tried. A line that is being tried is drawn over the bars.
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

/// Where a chart's moves and leads lie in the widget.
struct Plot {
    /// The left end of the line at which neither side leads.
    origin: Vec2,
    /// The width of one move.
    pitch: f32,
    /// How far above the origin a lead of 1 would be.
    height: f32,
}

impl Plot {
    fn point(&self, index: usize, lead: f32) -> Vec2 {
        self.origin + Vec2::new((index as f32 + 0.5) * self.pitch, -lead * self.height)
    }
}

impl LeadChart {
    /// The marks of the scale: the least that holds every lead, and one near half way if there is room.
    fn scale(&self, height: f32) -> Vec<&(f32, String)> {
        let chart = &self.shown.0;
        let leads = chart
            .leads
            .iter()
            .flatten()
            .chain(chart.tried.iter().map(|(_, lead)| lead));
        let largest = leads.fold(MIN_SCALE, |largest, lead| largest.max(lead.abs()));
        let top = chart
            .scale
            .iter()
            .find(|(lead, _)| *lead >= largest)
            .or(chart.scale.last());
        let Some(top) = top else { return Vec::new() };
        let off_half = |(lead, _): &&(f32, String)| (lead / top.0 - 0.5).abs();
        let half = chart
            .scale
            .iter()
            .min_by(|a, b| off_half(a).total_cmp(&off_half(b)));
        [top]
            .into_iter()
            .chain(half.filter(|it| height > 8.0 * LABEL && off_half(it) < 0.15))
            .collect()
    }

    /// Writes each mark's label in the colour of the side whose lead it is.
    fn draw_labels(&self, context: &mut DrawingContext, marks: &[&(f32, String)], plot: &Plot) {
        let font = BUILT_IN_BOLD.resource();
        for (colour, sign) in self.shown.1.into_iter().zip([1.0, -1.0]) {
            let mut state = font.state();
            let Some(data) = state.data() else { return };
            let (mut face, mut placed) = (ScaledFont::new(data, LABEL, &self.widget), Vec::new());
            for (lead, label) in marks {
                let left = (plot.origin.x - 3.0 - face.width(label)).max(0.0);
                let baseline = plot.point(0, sign * lead).y + LABEL * CAPITAL_HEIGHT / 2.0;
                placed.extend(face.lay_out(label, Vec2::new(left, baseline)));
            }
            drop(state);
            glyphs::draw(context, &self.widget, &font, &placed, &Brush::Solid(colour));
        }
    }
}

impl Control for LeadChart {
    fn draw(&self, context: &mut DrawingContext) {
        let (mut pen, (chart, colours)) = (Pen::new(context, &self.widget), &self.shown);
        let (size, marks) = (pen.size, self.scale(pen.size.y));
        let origin = Vec2::new(size.x * Chart::SCALE_WIDTH, size.y / 2.0);
        let plot = Plot {
            origin,
            pitch: (size.x - origin.x) / chart.leads.len().max(1) as f32,
            height: (origin.y - DOT / 2.0 - 1.0) / marks.first().map_or(1.0, |(lead, _)| *lead),
        };
        let tip = |index: usize| plot.point(index, chart.leads[index].unwrap_or_default());
        let rules = marks
            .iter()
            .flat_map(|(lead, _)| [(*lead, 0.4), (-lead, 0.4)]);
        for (lead, thickness) in rules.chain([(0.0, 1.0)]) {
            let corner = Vec2::new(origin.x, plot.point(0, lead).y - thickness / 2.0);
            pen.mesh
                .fill_rounded(corner, Vec2::new(size.x - origin.x, thickness), 0.0);
        }
        pen.paint(self.background());

        let width = (plot.pitch * 0.7).min(10.0).max(pen.mesh.pixel);
        // The match fades behind a line that is being tried.
        let opacity = if chart.tried.is_empty() { 1.0 } else { 0.45 };
        for (colour, is_above) in colours.iter().zip([true, false]) {
            let tips = (0..chart.leads.len()).map(tip);
            for tip in tips.filter(|tip| tip.y != origin.y && (tip.y < origin.y) == is_above) {
                let corner = Vec2::new(tip.x - width / 2.0, tip.y.min(origin.y));
                let bar = Vec2::new(width, (tip.y - origin.y).abs().max(1.0));
                pen.mesh.fill_rounded(corner, bar, 1.5);
            }
            pen.paint(Brush::Solid(fade(*colour, opacity)));
        }

        let tried = Vec::from_iter(
            chart
                .tried
                .iter()
                .map(|&(index, lead)| plot.point(index, lead)),
        );
        for ends in tried.windows(2) {
            pen.mesh.stroke(ends, false, 2.0);
        }
        let marked = chart
            .marks
            .iter()
            .filter(|_| tried.is_empty())
            .map(|&index| tip(index));
        for dot in marked.chain(tried.last().copied()) {
            pen.mesh
                .fill_rounded(dot - DOT / 2.0, Vec2::splat(DOT), DOT);
        }
        for &index in &chart.forks {
            let foot = tip(index).with_y(size.y);
            pen.mesh.fill(&[
                foot - Vec2::X * 3.5,
                foot - Vec2::Y * 5.0,
                foot + Vec2::X * 3.5,
            ]);
        }
        if chart.shown < chart.leads.len() {
            let corner = Vec2::new(tip(chart.shown).x - 0.75, 0.0);
            pen.mesh.fill_rounded(corner, Vec2::new(1.5, size.y), 1.0);
        }
        pen.paint(self.foreground());
        self.draw_labels(context, &marks, &plot);
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
