//! Messages as a terminal may be sent them: in the sides' colours, and with no other control.

use anstyle::{AnsiColor, Reset, Style};
use bloom_content::{Message, Words, printable};
use bloom_rules::Side;

/// A message's text. A data folder can reword it, so its control characters are spelt out.
pub fn say(words: &Words, message: impl Into<Message>) -> String {
    let [amber, azure] = Side::BOTH.map(|side| style(side).to_string());
    let allowed = [amber, azure, Reset.to_string(), "\n".to_owned()];
    let text = words.say(message);
    let mut rest = text.as_str();
    let mut shown = String::new();
    while let Some(character) = rest.chars().next() {
        if let Some(control) = allowed.iter().find(|control| rest.starts_with(*control)) {
            shown += control;
            rest = &rest[control.len()..];
        } else {
            let (first, others) = rest.split_at(character.len_utf8());
            shown += &printable(first);
            rest = others;
        }
    }
    shown
}

/// A side's name in its colour.
pub fn name(words: &Words, side: Side) -> String {
    let id = match side {
        Side::Amber => "terminal-amber",
        Side::Azure => "terminal-azure",
    };
    coloured(side, &words.say(id))
}

pub fn coloured(side: Side, text: &str) -> String {
    let style = style(side);
    format!("{style}{text}{style:#}")
}

fn style(side: Side) -> Style {
    let colour = match side {
        Side::Amber => AnsiColor::Yellow,
        Side::Azure => AnsiColor::BrightBlue,
    };
    colour.on_default().bold()
}
