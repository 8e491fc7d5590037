//! The `.keys` file: which key does what.

use crate::{diagnostic::FieldError, schema::Schema};
use serde::{Deserialize, Serialize};

/// Something that a key can do. The four directions move the cursor or the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Opens the menu, or leaves the screen in front.
    Menu,
    /// Takes back the last decision.
    Undo,
    /// Replays the decision that was taken back.
    Redo,
    Help,
    /// Restarts an unfinished match; after the end, a rematch.
    Restart,
    Mute,
    /// Activates the focused control, which at first is the screen's main action.
    Confirm,
    Left,
    Right,
    Up,
    Down,
    /// Moves the focus to the next button.
    Next,
    /// Asks for a hint, or for more of one.
    Hint,
    /// Copies the match's link.
    Copy,
    /// Opens the record or the link on the clipboard.
    Paste,
    FullScreen,
    Matches,
}

/// The keys that type no character, by their W3C names.
const NAMED_KEYS: &str = "Escape Enter Space Tab Backspace Delete Insert Home End PageUp PageDown \
    ArrowLeft ArrowRight ArrowUp ArrowDown F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12";

/// The short names that keyboards print on some of the named keys.
const ALIASES: [(&str, &str); 11] = [
    ("esc", "escape"),
    ("return", "enter"),
    ("spacebar", "space"),
    ("del", "delete"),
    ("ins", "insert"),
    ("pgup", "pageup"),
    ("pgdn", "pagedown"),
    ("left", "arrowleft"),
    ("right", "arrowright"),
    ("up", "arrowup"),
    ("down", "arrowdown"),
];

/// A key's name in lower case, with any alias resolved.
fn normalise(key: &str) -> String {
    let key = key.to_lowercase();
    let full = ALIASES.iter().find(|(short, _)| *short == key);
    full.map_or(key, |&(_, full)| full.to_owned())
}

/// The most keys that a file may bind, which is more than any keyboard has.
const MAX_KEYS: usize = 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeyMap {
    pub version: u32,
    /// Each action with its keys: a character, or a name such as `Escape`.
    pub bindings: Vec<(Action, Vec<String>)>,
}

impl KeyMap {
    /// What a key does, whatever its case.
    pub fn action(&self, key: &str) -> Option<Action> {
        let key = normalise(key);
        self.keys()
            .find(|(_, _, bound)| normalise(bound) == key)
            .map(|(_, action, _)| action)
    }

    /// Every bound key, with its binding's index and its action.
    fn keys(&self) -> impl Iterator<Item = (usize, Action, &String)> {
        self.bindings
            .iter()
            .enumerate()
            .flat_map(|(index, (action, keys))| keys.iter().map(move |key| (index, *action, key)))
    }
}

impl Schema for KeyMap {
    const EXTENSION: &str = "keys";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), FieldError> {
        if self.keys().count() > MAX_KEYS {
            let cause = format!("there are more than {MAX_KEYS} keys");
            return Err(FieldError::new("bindings", cause));
        }
        for (index, action, key) in self.keys() {
            let field = format!("bindings[{index}]");
            let named = |name: &str| name.eq_ignore_ascii_case(&normalise(key));
            if key.chars().count() != 1 && !NAMED_KEYS.split(' ').any(named) {
                let cause =
                    format!("{key:?} is not a key: write one character, or one of {NAMED_KEYS}");
                return Err(FieldError::new(field, cause));
            }
            if let Some(other) = self.action(key).filter(|&other| other != action) {
                let cause = format!("{key:?} is bound to both {other:?} and {action:?}");
                return Err(FieldError::new(field, cause));
            }
        }
        Ok(())
    }
}
