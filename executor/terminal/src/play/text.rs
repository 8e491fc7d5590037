//! Formats messages for a terminal, with the sides' colours and no other escape sequence.

use anstyle::{AnsiColor, Reset, Style};
use bloom_content::text::printable;
use bloom_content::words::{Message, Words};
use bloom_rules::Side;

/// Formats a message. A data folder can reword it, so its control characters are escaped.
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

/// Returns a side's name in its colour.
pub fn side_name(words: &Words, side: Side) -> String {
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
