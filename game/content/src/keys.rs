//! The `.keys` file: which key does what.

use crate::{Fault, Schema};
use serde::{Deserialize, Serialize};

/// Something that a key can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Action {
    /// Opens the menu, or leaves the screen in front.
    Menu,
    /// Takes back the last decision.
    Undo,
    /// Plays again what was taken back.
    Redo,
    /// Opens or closes the help.
    Help,
    /// Restarts an unfinished match; after the end, a rematch.
    Restart,
    /// Switches the sound off or on.
    Mute,
    /// Takes what has the focus, which at first is the screen's main action.
    Confirm,
    /// Moves the cursor or the focus.
    Left,
    /// Moves the cursor or the focus.
    Right,
    /// Moves the cursor or the focus.
    Up,
    /// Moves the cursor or the focus.
    Down,
    /// Moves the focus to the next button.
    Next,
    /// Asks for a hint, or for more of one.
    Hint,
    /// Copies the match's link.
    Copy,
    /// Opens the record or the link on the clipboard.
    Paste,
    /// Fills the screen, or stops doing so.
    FullScreen,
    /// Opens the list of matches.
    Matches,
}

/// The keys that type no character, by their W3C names.
const NAMED_KEYS: &str = "Escape Enter Space Tab Backspace Delete Insert Home End PageUp PageDown \
    ArrowLeft ArrowRight ArrowUp ArrowDown F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12";

/// What keyboards print on some of those.
const SHORT_NAMES: [(&str, &str); 11] = [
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

/// The one spelling of a key.
fn spelling(key: &str) -> String {
    let key = key.to_lowercase();
    let full = SHORT_NAMES.iter().find(|(short, _)| *short == key);
    full.map_or(key, |&(_, full)| full.to_owned())
}

/// More than any keyboard has.
const MOST_KEYS: usize = 256;

/// Which key does what.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeyMap {
    /// The format's version.
    pub version: u32,
    /// Each action with its keys: a character, or a name such as `Escape`.
    pub bindings: Vec<(Action, Vec<String>)>,
}

impl KeyMap {
    /// What a key does, whatever its case.
    pub fn action(&self, key: &str) -> Option<Action> {
        let key = spelling(key);
        self.keys()
            .find(|(_, _, bound)| spelling(bound) == key)
            .map(|(_, action, _)| action)
    }

    /// Every key, after its binding's index and its action.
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

    fn check(&self) -> Result<(), Fault> {
        if self.keys().count() > MOST_KEYS {
            return Err(Fault::new(
                "bindings",
                format!("there are more than {MOST_KEYS} keys"),
            ));
        }
        for (index, action, key) in self.keys() {
            let field = format!("bindings[{index}]");
            let named = |name: &str| name.eq_ignore_ascii_case(&spelling(key));
            if key.chars().count() != 1 && !NAMED_KEYS.split(' ').any(named) {
                let cause =
                    format!("{key:?} is not a key: write one character, or one of {NAMED_KEYS}");
                return Err(Fault::new(field, cause));
            }
            if let Some(other) = self.action(key).filter(|&other| other != action) {
                let cause = format!("{key:?} is bound to both {other:?} and {action:?}");
                return Err(Fault::new(field, cause));
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn map(bindings: &[(Action, &str)]) -> KeyMap {
        let bindings = bindings
            .iter()
            .map(|&(action, key)| (action, vec![key.to_owned()]));
        KeyMap {
            version: 1,
            bindings: bindings.collect(),
        }
    }

    #[test]
    fn a_key_is_found_in_either_case() {
        let keys = map(&[(Action::Undo, "Z"), (Action::Menu, "Escape")]);
        assert_eq!(keys.action("z"), Some(Action::Undo));
        assert_eq!(keys.action("ESCAPE"), Some(Action::Menu));
        assert_eq!(keys.action("x"), None);
    }

    #[test]
    fn a_misspelt_or_doubly_bound_key_is_refused() {
        let misspelt = map(&[(Action::Menu, "Excape")]).check().unwrap_err();
        assert!(misspelt.cause.contains("\"Excape\" is not a key"));
        let double = map(&[(Action::Undo, "z"), (Action::Redo, "Z")])
            .check()
            .unwrap_err();
        assert!(double.cause.contains("both Undo and Redo"));
    }
}
