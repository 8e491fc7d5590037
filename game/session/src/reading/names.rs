//! Words for what the eye gets from an icon, a colour or a neighbour.

use crate::{Control, Label, Panel, context::Context};
use bloom_content::Message;
use bloom_rules::Side;

/// A button whose name starts so steps through the values of a label: `NextBoard` of `BoardName`.
const STEPS: [&str; 4] = ["Previous", "Next", "Less", "More"];

/// The buttons whose captions mean little alone, with the message that says what they are about.
const TOPICS: [(&str, &str); 6] = [
    ("Dismiss", "reader-dismiss"),
    ("SwapOff", "reader-swap-rule"),
    ("SwapOn", "reader-swap-rule"),
    ("Slow", "settings-speed"),
    ("Normal", "settings-speed"),
    ("Fast", "settings-speed"),
];

const PLAYERS: [(Side, Label, Label); 2] = [
    (Side::Amber, Label::AmberName, Label::AmberScore),
    (Side::Azure, Label::AzureName, Label::AzureScore),
];

const CLOCKS: [&str; 2] = ["AmberClock", "AzureClock"];

/// Takes what the captions in it say.
pub(crate) fn of_button(control: Control, captions: &[String], panel: &Panel) -> String {
    let (widget, words) = (control.as_ref(), &panel.words);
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

/// A stepper tells its value, since a reader speaks the focused button again when its name changes.
fn of_icon(widget: &str, panel: &Panel) -> String {
    let words = &panel.words;
    let action = words.say(Message::new("reader-icon").with("button", widget));
    let stepped = STEPS.iter().find_map(|step| widget.strip_prefix(step));
    let mut labels = panel.labels.iter();
    let is_stepped = |label: Label| label.as_ref().strip_suffix("Name") == stepped;
    match labels.find(|&&(label, _)| stepped.is_some() && is_stepped(label)) {
        Some((_, value)) => {
            let stepper = Message::new("reader-stepper").with("action", action);
            words.say(stepper.with("value", value.as_str()))
        }
        None => action,
    }
}

/// A score is read with its player and colour, and the gain with its cell, so some say nothing.
pub(crate) fn of_caption(
    widget: &str,
    text: &str,
    panel: &Panel,
    context: &Context,
) -> Option<String> {
    let label = panel.screen.widgets().label(widget);
    if label == Some(Label::Gain) || PLAYERS.iter().any(|&(_, name, _)| label == Some(name)) {
        return None;
    }
    if let Some(place) = CLOCKS.iter().position(|&clock| clock == widget) {
        let clock = context.naming_side("reader-clock", Side::BOTH[place]);
        return Some(context.say(clock.with("time", text)));
    }
    let Some(&(side, name, _)) = PLAYERS.iter().find(|&&(.., score)| label == Some(score)) else {
        return Some(text.to_owned());
    };
    let colour = context.say(context.naming_side("reader-side", side));
    let message = match panel.label(name).filter(|&player| player != colour) {
        Some(player) => context
            .naming_side("reader-score-of-player", side)
            .with("name", player),
        None => context.naming_side("reader-score", side),
    };
    Some(context.say(message.with("score", text)))
}
