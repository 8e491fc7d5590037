//! Which key a keystroke means, whatever the layout and the modifiers.

use super::Session;
use bloom_content::Action;

/// The last of Unicode's Latin letters that keyboards have.
const LAST_LATIN: char = '\u{24f}';

/// A key going down, as the keyboard reports it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keystroke {
    /// Its character or its W3C name.
    pub key: String,
    /// The W3C name of its place, such as `KeyZ`.
    pub code: String,
    /// Whether Ctrl or Cmd is held.
    pub has_command: bool,
    /// Whether Shift is. A capital doesn't tell, since Caps Lock makes them too.
    pub has_shift: bool,
}

impl Keystroke {
    /// A letter of another script stands for the Latin one that keyboards print beside it.
    fn in_latin(&self) -> &str {
        let is_other_script = self.key.chars().any(|letter| letter > LAST_LATIN);
        let printed = self.code.strip_prefix("Key").filter(|_| is_other_script);
        printed.unwrap_or(&self.key)
    }
}

impl Session {
    pub(super) fn strike(&mut self, stroke: &Keystroke) {
        if stroke.has_command {
            if let Some(action) = self.command(stroke) {
                self.has_had_gesture = true;
                self.act(action);
            }
            return;
        }
        let mut key_maps = self.context.library.key_maps().iter();
        match key_maps.find_map(|keys| keys.value.action(&stroke.key)) {
            Some(Action::Next) if stroke.has_shift => self.focus_next(true),
            Some(_) => self.press_key(&stroke.key),
            None => self.press_key(stroke.in_latin()),
        }
    }

    /// Every other shortcut is the system's: Ctrl-R reloads a page, and must not restart.
    fn command(&self, stroke: &Keystroke) -> Option<Action> {
        match (stroke.in_latin(), stroke.has_shift) {
            ("z" | "Z", false) => Some(Action::Undo),
            ("z" | "Z", true) | ("y" | "Y", false) => Some(Action::Redo),
            ("c" | "C", false) => Some(Action::Copy),
            ("v" | "V", false) if !self.context.host.pastes_unasked => Some(Action::Paste),
            _ => None,
        }
    }
}
