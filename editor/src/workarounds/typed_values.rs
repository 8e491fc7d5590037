//! Explains a typed value that the Inspector would silently clamp or ignore.

use crate::design::ColourField;
use bloom_content::theme::Colour;
use fyrox::gui::message::{MessageDirection, UiMessage};
use fyrox::gui::numeric::{NumericType, NumericUpDown, NumericUpDownMessage};
use fyrox::gui::{UiNode, UserInterface, text::TextMessage};
use fyrox::{core::pool::Handle, graph::SceneGraph};

/// Returns a warning if the message commits an invalid colour or number, and corrects the number.
pub fn check(message: &UiMessage, ui: &UserInterface) -> Option<String> {
    let Some(TextMessage::Text(typed)) = message.data() else {
        return None;
    };
    let field = message.destination();
    if message.direction() != MessageDirection::FromWidget || message.handled() {
        return None;
    }
    if ui
        .find_up(field, &mut |it| it.cast::<ColourField>().is_some())
        .is_some()
    {
        return Colour::try_from(typed.clone())
            .err()
            .map(|cause| format!("{cause}."));
    }
    let kinds = [
        check_number::<u8>,
        check_number::<u32>,
        check_number::<u64>,
        check_number::<usize>,
        check_number::<i32>,
        check_number::<f32>,
    ];
    kinds.into_iter().find_map(|check| check(ui, field, typed))
}

fn check_number<T: NumericType>(
    ui: &UserInterface,
    field: Handle<UiNode>,
    typed: &str,
) -> Option<String> {
    let (handle, _) = ui.find_up(field, &mut |it| it.cast::<NumericUpDown<T>>().is_some())?;
    let number = ui.node(handle).cast::<NumericUpDown<T>>()?;
    let (accepted, warning) =
        parse_number(typed, *number.value, [*number.min_value, *number.max_value]);
    if typed.parse().ok() != Some(accepted) {
        ui.send(handle, NumericUpDownMessage::Value(accepted));
        // If the value is unchanged, the field would go on showing what was typed.
        ui.send_sync(
            field,
            TextMessage::Text(format!("{accepted:.0$}", *number.precision)),
        );
    }
    warning
}

/// Returns the value to use, with a warning if it is not the typed one.
fn parse_number<T: NumericType>(typed: &str, old: T, [min, max]: [T; 2]) -> (T, Option<String>) {
    let typed = typed.trim();
    let wanted = typed.parse::<f64>().ok().filter(|wanted| !wanted.is_nan());
    let is_whole = "0.5".parse::<T>().is_err();
    let limited = |limit: T, what| {
        (
            limit,
            Some(format!("{typed} is too {what}, so it is now {limit}.")),
        )
    };
    match (typed.parse::<T>(), wanted) {
        // NaN is a widget's automatic size. Only widgets have fields without a maximum.
        (Ok(value), None) if max == T::max_value() => (value, None),
        (Ok(value), Some(_)) if (min..=max).contains(&value) => (value, None),
        (_, Some(_)) if wanted > max.to_f64() => limited(max, "much"),
        (_, Some(_)) if wanted < min.to_f64() => limited(min, "little"),
        _ => {
            let kind = if is_whole {
                "a whole number, such as 1000"
            } else {
                "a number, such as 0.5"
            };
            (
                old,
                Some(format!("\"{typed}\" is not {kind}, so it stays {old}.")),
            )
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_number_is_accepted_or_corrected_with_a_warning() {
        let whole = |typed| parse_number(typed, 3_u8, [1, 6]);
        let warned = |value, text: &str| (value, Some(text.to_owned()));
        assert_eq!(whole(" 6 "), (6, None));
        assert_eq!(whole("7"), warned(6, "7 is too much, so it is now 6."));
        assert_eq!(whole("300"), warned(6, "300 is too much, so it is now 6."));
        assert_eq!(whole("-2"), warned(1, "-2 is too little, so it is now 1."));
        let not_whole = "\"2.5\" is not a whole number, such as 1000, so it stays 3.";
        assert_eq!(whole("2.5"), warned(3, not_whole));
        assert_eq!(parse_number("0.9", 0.5_f32, [0.0, 0.9]), (0.9, None));
        assert!(parse_number("NaN", 1.0, [0.0, f32::MAX]).0.is_nan());
        for typed in ["0,9", "NaN", ""] {
            let (value, warning) = parse_number(typed, 0.5_f32, [0.0, 1.0]);
            assert!(value == 0.5 && warning.unwrap().contains("is not a number"));
        }
    }
}
