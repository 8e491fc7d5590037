//! Explains a typed value that the Inspector does not take as it is.

use crate::design::ColourField;
use bloom_content::theme::Colour;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{
        UiNode, UserInterface,
        message::{MessageDirection, UiMessage},
        numeric::{NumericType, NumericUpDown, NumericUpDownMessage},
        text::TextMessage,
    },
};

/// What to tell the designer, if this message hands in such a value.
pub fn remark(message: &UiMessage, ui: &UserInterface) -> Option<String> {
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
        number::<u8>,
        number::<u32>,
        number::<u64>,
        number::<usize>,
        number::<i32>,
        number::<f32>,
    ];
    kinds
        .into_iter()
        .find_map(|remark| remark(ui, field, typed))
}

fn number<T: NumericType>(
    ui: &UserInterface,
    field: Handle<UiNode>,
    typed: &str,
) -> Option<String> {
    let (handle, _) = ui.find_up(field, &mut |it| it.cast::<NumericUpDown<T>>().is_some())?;
    let number = ui.node(handle).cast::<NumericUpDown<T>>()?;
    let (taken, remark) = judge(typed, *number.value, [*number.min_value, *number.max_value]);
    if typed.parse().ok() != Some(taken) {
        ui.send(handle, NumericUpDownMessage::Value(taken));
        // If that is the value that it had, it would go on showing what was typed.
        ui.send_sync(
            field,
            TextMessage::Text(format!("{taken:.0$}", *number.precision)),
        );
    }
    remark
}

/// The value to take, and why if it is not the one that was meant.
fn judge<T: NumericType>(typed: &str, old: T, [least, most]: [T; 2]) -> (T, Option<String>) {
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
        // A widget takes a size of NaN to mean its own. No field of a design is without a limit.
        (Ok(value), None) if most == T::max_value() => (value, None),
        (Ok(value), Some(_)) if (least..=most).contains(&value) => (value, None),
        (_, Some(_)) if wanted > most.to_f64() => limited(most, "much"),
        (_, Some(_)) if wanted < least.to_f64() => limited(least, "little"),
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
    fn a_number_is_taken_as_typed_or_the_designer_is_told_what_became_of_it() {
        let whole = |typed| judge(typed, 3_u8, [1, 6]);
        let told = |value, words: &str| (value, Some(words.to_owned()));
        assert_eq!(whole(" 6 "), (6, None));
        assert_eq!(whole("7"), told(6, "7 is too much, so it is now 6."));
        assert_eq!(whole("300"), told(6, "300 is too much, so it is now 6."));
        assert_eq!(whole("-2"), told(1, "-2 is too little, so it is now 1."));
        let refusal = "\"2.5\" is not a whole number, such as 1000, so it stays 3.";
        assert_eq!(whole("2.5"), told(3, refusal));
        assert_eq!(judge("0.9", 0.5_f32, [0.0, 0.9]), (0.9, None));
        assert!(judge("NaN", 1.0, [0.0, f32::MAX]).0.is_nan());
        for typed in ["0,9", "NaN", ""] {
            let (value, remark) = judge(typed, 0.5_f32, [0.0, 1.0]);
            assert!(value == 0.5 && remark.unwrap().contains("is not a number"));
        }
    }
}
