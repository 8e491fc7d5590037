//! A line drawing.

use super::{Ink, pen::Pen, prelude::*};
use kurbo::{BezPath, PathEl};

/// A path's coordinates run from 0 to this, across and down.
const GRID: f32 = 24.0;
/// The largest path, in grid units, since a larger curve is flattened into more lines.
const MAX_EXTENT: f64 = 1000.0;

/// A line drawing in the foreground colour. The built-in font has no symbols.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d13")]
pub struct Icon {
    /// SVG path data, on a grid of 24 by 24.
    pub path: InheritableVariable<String>,
    /// The line's width on that grid. At 0, each closed line is filled instead.
    #[reflect(min_value = 0.0)]
    pub line_width: InheritableVariable<f32>,
    /// Which of the theme's colours the icon takes in the game.
    #[visit(optional)]
    pub ink: InheritableVariable<Ink>,
    /// The foreground is the line's colour.
    pub widget: Widget,
}

impl_creatable_widget!(Icon, [24.0, 24.0], path: "M12 5 V19 M5 12 H19".into(), line_width: 2.0);

impl Icon {
    /// Each line's points, and whether it is closed.
    pub(crate) fn lines(&self) -> Result<Vec<(Vec<Vec2>, bool)>, String> {
        let refusal = |cause| format!("an icon's path {:.60?}: {cause}", *self.path);
        let too_far = || refusal("it reaches far beyond its grid".to_owned());
        if has_a_large_number(&self.path) {
            return Err(too_far());
        }
        let path = BezPath::from_svg(&self.path).map_err(|error| refusal(error.to_string()))?;
        let bounds = path.control_box();
        if bounds.width().max(bounds.height()) > MAX_EXTENT {
            return Err(too_far());
        }
        let mut lines: Vec<(Vec<Vec2>, bool)> = Vec::new();
        let point = |point: kurbo::Point| Vec2::new(point.x as f32, point.y as f32);
        kurbo::flatten(path, 0.07, |step| match (step, lines.last_mut()) {
            (PathEl::MoveTo(start), _) => lines.push((vec![point(start)], false)),
            (PathEl::LineTo(next), Some((points, _))) => points.push(point(next)),
            (PathEl::ClosePath, Some((_, closed))) => *closed = true,
            _ => {}
        });
        Ok(lines)
    }
}

/// Whether a number has five whole digits or a positive exponent. A huge arc is slow to parse.
fn has_a_large_number(path: &str) -> bool {
    let mut numbers = path.split(|letter: char| !letter.is_ascii_digit() && letter != '.');
    let mut exponents = path.split(['e', 'E']).skip(1);
    let is_large = |number: &str| number.find('.').unwrap_or(number.len()) > 4;
    numbers.any(is_large) || exponents.any(|exponent| !exponent.starts_with('-'))
}

impl Control for Icon {
    fn draw(&self, context: &mut DrawingContext) {
        let mut pen = Pen::new(context, &self.widget);
        let scale = pen.size.min_element() / GRID;
        // A bad path is reported when its tree is loaded.
        for (mut points, closed) in self.lines().into_iter().flatten() {
            points.iter_mut().for_each(|point| *point *= scale);
            match closed && *self.line_width == 0.0 {
                true => pen.mesh.fill(&points),
                false => pen.mesh.stroke(&points, closed, *self.line_width * scale),
            }
        }
        pen.stamp(self.foreground());
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
