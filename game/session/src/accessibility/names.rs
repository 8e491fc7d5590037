//! Names for buttons and captions whose meaning the eye gets from an icon, a colour or a neighbour.

use crate::panel::{Control, Label, Panel};
use crate::{context::Context, screens::stars, wording::naming_side};
use bloom_content::words::Message;
use bloom_rules::Side;

/// A button with one of these prefixes steps through a label's values: `NextBoard` those of
/// `BoardName`.
const STEPS: [&str; 4] = ["Previous", "Next", "Less", "More"];

/// The buttons whose captions mean little alone, with the message that says what they are about.
const TOPICS: [(&str, &str); 8] = [
    ("PlaceAmber", "arrange-place"),
    ("PlaceAzure", "arrange-place"),
    ("Dismiss", "reader-dismiss"),
    ("SwapOff", "reader-swap-rule"),
    ("SwapOn", "reader-swap-rule"),
    ("Slow", "settings-speed"),
    ("Normal", "settings-speed"),
    ("Fast", "settings-speed"),
];

/// Each side's name and score, on every screen that has the score strip.
const SCORE_LABELS: [(Side, &str, &str); 2] = [
    (Side::Amber, "AmberName", "AmberScore"),
    (Side::Azure, "AzureName", "AzureScore"),
];

const CLOCKS: [&str; 2] = ["AmberClock", "AzureClock"];

/// What is read out for a button, given the texts of its captions.
pub(crate) fn of_button(control: Control, captions: &[String], panel: &Panel) -> String {
    let (widget, words) = (control.name(), &panel.words);
    let mut own_labels =
        (panel.rows.iter().filter(|row| row.control == control)).flat_map(|row| &row.labels);
    if let Some((_, spoken)) = own_labels.find(|(label, _)| *label == Label::SPOKEN) {
        return spoken.clone();
    }
    if captions.is_empty() {
        return of_icon(widget, panel);
    }
    let caption = captions.join(", ");
    match TOPICS.iter().find(|(each, _)| *each == widget) {
        Some(&(_, topic)) => words.say(
            Message::new("reader-topic")
                .with("topic", words.say(topic))
                .with("caption", caption),
        ),
        None => caption,
    }
}

/// What is read out for a button with no caption. A stepper includes its value, since a reader
/// speaks the focused button again when its name changes.
fn of_icon(widget: &str, panel: &Panel) -> String {
    let words = &panel.words;
    let action = words.say(Message::new("reader-icon").with("button", widget));
    let stepped = STEPS.iter().find_map(|step| widget.strip_prefix(step));
    let mut labels = panel.labels.iter();
    let is_stepped = |label: Label| label.name().strip_suffix("Name") == stepped;
    match labels.find(|&&(label, _)| stepped.is_some() && is_stepped(label)) {
        Some((_, value)) => {
            let stepper = Message::new("reader-stepper").with("action", action);
            words.say(stepper.with("value", value.as_str()))
        }
        None => action,
    }
}

/// What is read out for a caption. A name is read with its score, and the gain with its cell, so
/// those give nothing.
pub(crate) fn of_caption(
    widget: &str,
    text: &str,
    panel: &Panel,
    context: &Context,
) -> Option<String> {
    if widget == Label::GAIN.name() || SCORE_LABELS.iter().any(|&(_, name, _)| widget == name) {
        return None;
    }
    if let Some(place) = stars::LABELS
        .iter()
        .find_map(|pair| pair.iter().position(|&it| it == widget))
    {
        let star = Message::new(["reader-star-to-earn", "reader-star-earned"][place]);
        return Some(context.say(star.with("aim", text)));
    }
    if let Some(place) = CLOCKS.iter().position(|&clock| clock == widget) {
        let clock = naming_side("reader-clock", Side::BOTH[place], context);
        return Some(context.say(clock.with("time", text)));
    }
    let Some(&(side, name, _)) = SCORE_LABELS.iter().find(|&&(.., score)| widget == score) else {
        return Some(text.to_owned());
    };
    let colour = context.say(naming_side("reader-side", side, context));
    let message = match panel
        .label(Label::named(name))
        .filter(|&player| player != colour)
    {
        Some(player) => naming_side("reader-score-of-player", side, context).with("name", player),
        None => naming_side("reader-score", side, context),
    };
    Some(context.say(message.with("score", text)))
}
