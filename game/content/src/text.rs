//! Decodes text files, checks labels, and makes users' text safe to show.

mod invisible;

pub use invisible::{is_blank, is_invisible, without_invisibles};

use crate::diagnostic::{Diagnostic, FieldError};
use std::{borrow::Cow, hash::Hasher};
use unicode_normalization::UnicodeNormalization;

/// The size above which a data file or a record is refused.
pub const MAX_FILE_BYTES: usize = 1_000_000;

/// The most characters in an id. An id is a file's name, and no file's name is longer.
pub const MAX_ID_CHARS: usize = 255;

/// The most characters in the name of a design.
pub const MAX_NAME_CHARS: usize = 40;

/// The most characters in the task of a lesson or a puzzle, or in what a chapter teaches.
pub(crate) const MAX_TASK_CHARS: usize = 110;

/// The most characters of a message that are shown; a longer one loses its middle.
const MAX_PRINTED_CHARS: usize = 600;

/// Why a file's bytes can't be read as text.
#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("the file is larger than 1 MB")]
    TooLarge,
    #[error("this is not UTF-8 text: save the file as UTF-8")]
    NotText { before: String },
    #[error("the file is empty")]
    Empty,
}

/// Decodes UTF-8, or UTF-16 after its byte order mark. The flag tells whether any bytes were
/// malformed.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    (text, is_malformed)
}

/// A file's text, without a byte order mark and with `\n` ending its lines.
pub fn plain(bytes: &[u8]) -> Result<String, Unreadable> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let (text, is_malformed) = decode(bytes);
    let text = text.trim_start_matches('\u{feff}');
    let mut text = match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n"),
        false => text.to_owned(),
    };
    let is_bad = |c| c == '\0' || is_malformed && c == char::REPLACEMENT_CHARACTER;
    if (is_malformed || text.contains('\0'))
        && let Some(end) = text.find(is_bad)
    {
        text.truncate(end);
        return Err(Unreadable::NotText { before: text });
    }
    if text.trim().is_empty() {
        return Err(Unreadable::Empty);
    }
    Ok(text)
}

impl Unreadable {
    /// This error as a diagnostic for the file of this name.
    pub fn in_file(&self, file: &str) -> Diagnostic {
        match self {
            Self::TooLarge => Diagnostic::new(file, self.to_string()),
            Self::NotText { before } => Diagnostic::after(file, before, self.to_string()),
            Self::Empty => Diagnostic::after(file, "", self.to_string()),
        }
    }
}

/// Text from a user as one line of bounded length, with control characters escaped.
pub fn printable(text: &str) -> String {
    let kept = MAX_PRINTED_CHARS / 2;
    let cut = kept..text.chars().count().saturating_sub(kept);
    let mut shown = String::new();
    for (index, character) in text.chars().enumerate() {
        if cut.contains(&index) {
            shown.push_str(if index == cut.start { " ... " } else { "" });
        } else if is_control(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// Whether a character steers a terminal, breaks a line or reverses the text after it.
pub fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Checks text that a screen shows: it is not blank, not too long, and free of control characters.
pub fn check_label(field: &str, label: &str, max_chars: usize) -> Result<(), FieldError> {
    let length = label.chars().count();
    let cause = if label.trim().is_empty() {
        "it is empty".to_owned()
    } else if length > max_chars {
        format!("it has {length} characters, and {max_chars} is the most")
    } else if let Some(control) = label.chars().find(|&c| is_control(c)) {
        format!("it holds the control character {control:?}")
    } else {
        return Ok(());
    };
    Err(FieldError::new(field, cause))
}

/// Checks the name of a board, a tier or a game.
pub fn check_name(name: &str) -> Result<(), FieldError> {
    check_label("name", name, MAX_NAME_CHARS)
}

/// Checks text that a screen shows, and that may be empty.
pub fn check_optional(field: &str, label: &str, max_chars: usize) -> Result<(), FieldError> {
    match label.trim() {
        "" => Ok(()),
        _ => check_label(field, label, max_chars),
    }
}

/// Trims a text, and collapses each run of white space into one space.
pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Normalises an id, so that case, spacing and the encoding of accents don't matter.
pub fn id(spelt: &str) -> String {
    if spelt.bytes().all(|byte| byte.is_ascii_graphic()) {
        return spelt.to_ascii_lowercase();
    }
    String::from_iter(single_spaced(spelt).to_lowercase().nfc())
}

/// A hash that is the same on every platform and in every version, so that stored names can hold
/// it.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}

/// The first of `NAME`, `NAME-2`, `NAME-3` and so on for which `place` gives a value.
pub fn first_free<T>(name: &str, place: impl FnMut(String) -> Option<T>) -> T {
    let numbered = (2..).map(|number| format!("{name}-{number}"));
    let mut names = std::iter::once(name.to_owned()).chain(numbered);
    names.find_map(place).expect("the numbers never end")
}
