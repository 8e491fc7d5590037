//! Refuses the sizes and texts of widgets at which the engine would panic, or fill the memory.

use crate::Fault;
use crate::limits::{FONT_SIZE, WIDGET_SCALE};
use crate::visitor::{Region, Value};

fn floats<'r>(region: Option<&'r Region>, field: &str) -> Option<&'r [f64]> {
    match region?.field(field)? {
        Value::Floats(numbers) => Some(numbers),
        _ => None,
    }
}

/// How many times as large a widget's own transforms make it, at most.
pub(super) fn scale_of(widget: &Region) -> f64 {
    let scale = |name| match floats(Some(widget), name) {
        Some(&[a, b, 0.0, c, d, 0.0, _, _, 1.0]) => {
            let lengths = [a.hypot(b), c.hypot(d), a.hypot(c), b.hypot(d)];
            lengths.into_iter().fold(0.0, f64::max)
        }
        // A perspective transform can enlarge a widget without bound.
        Some(_) => f64::INFINITY,
        None => 1.0,
    };
    scale("LayoutTransform") * scale("RenderTransform")
}

/// Checks a widget's `data`, and the `base` inside it. `scale` is the widget's and its ancestors'
/// together.
pub(super) fn check(data: &Region, base: &Region, scale: f64) -> Result<(), Fault> {
    let size = |name, default| floats(base.find(name), "Value").unwrap_or(default);
    let min = size("MinSize", &[0.0; 2]);
    let max = size("MaxSize", &[f64::INFINITY; 2]);
    if min.iter().zip(max).any(|(min, max)| min > max) {
        return Err(base.fault("a widget's `MinSize` is above its `MaxSize`"));
    } else if scale.is_nan() || scale > WIDGET_SCALE {
        let cause = format!("a widget is scaled up more than {WIDGET_SCALE} times");
        return Err(base.fault(cause));
    }
    data.find("FormattedText").map_or(Ok(()), check_text)
}

fn check_text(text: &Region) -> Result<(), Fault> {
    let sizes = ["Value", "Data"].map(|field| floats(Some(text), field));
    let mut sizes = sizes.into_iter().flatten().flatten();
    let is_too_large = sizes.any(|&size| size > FONT_SIZE);
    if is_too_large && ["Height", "FontSize"].contains(&text.name) {
        return Err(text.fault(format!("a text's size is above {FONT_SIZE}")));
    }
    let is_no_letter =
        |value: &Value| matches!(*value, Value::U32(it) if char::from_u32(it).is_none());
    if text.fields.iter().any(|(_, value)| is_no_letter(value)) {
        return Err(text.fault("a text holds a number that is no letter"));
    }
    text.regions.iter().try_for_each(check_text)
}
