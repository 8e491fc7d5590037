//! From bytes as any editor saves them to plain text, and from text to something safe to show.

use crate::{Fault, Problem};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use unicode_normalization::UnicodeNormalization;

/// The size above which a data file or a record is refused.
pub const MAX_FILE_BYTES: usize = 1_000_000;

/// An id is a file's name, and no file's name is longer.
pub const MAX_ID_CHARS: usize = 255;

/// The most characters in the name of a design.
pub(crate) const LONGEST_NAME: usize = 40;

/// The most characters of a message that are shown; a longer one loses its middle.
const LONGEST_MESSAGE: usize = 600;

/// Why some bytes are no file's text.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("the file is larger than 1 MB")]
    TooLarge,
    #[error("this is not UTF-8 text: save the file as UTF-8")]
    NotText { before: String },
    #[error("the file is empty")]
    Empty,
}

/// A file's text, without a byte order mark and with `\n` ending its lines.
pub(crate) fn plain(bytes: &[u8]) -> Result<String, Unreadable> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    let mut text = text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let is_bad = |c| c == '\0' || is_malformed && c == char::REPLACEMENT_CHARACTER;
    if let Some(end) = text.find(is_bad) {
        text.truncate(end);
        return Err(Unreadable::NotText { before: text });
    }
    if text.trim().is_empty() {
        return Err(Unreadable::Empty);
    }
    Ok(text)
}

/// As [`plain`]. `file` is what a problem calls it.
pub(crate) fn decode(file: &str, bytes: &[u8]) -> Result<String, Problem> {
    plain(bytes).map_err(|cause| match &cause {
        Unreadable::TooLarge => Problem::new(file, cause.to_string()),
        Unreadable::NotText { before } => Problem::after(file, before, cause.to_string()),
        Unreadable::Empty => Problem::after(file, "", cause.to_string()),
    })
}

/// `text` in the encoding of the file `old`, and with its byte order mark.
pub(crate) fn encode_like(old: &[u8], text: &str) -> Vec<u8> {
    let (encoding, mark_length) = Encoding::for_bom(old).unwrap_or((UTF_8, 0));
    let mut bytes = old[..mark_length].to_vec();
    // encoding_rs reads UTF-16, but doesn't write it.
    if encoding == UTF_16LE {
        bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
    } else if encoding == UTF_16BE {
        bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes));
    } else {
        bytes.extend(text.bytes());
    }
    bytes
}

/// Text from a user as one line of bounded length, with control characters escaped.
pub fn printable(text: &str) -> String {
    let kept = LONGEST_MESSAGE / 2;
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
pub(crate) fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Checks text that a screen shows.
pub(crate) fn check_label(field: &str, label: &str, longest: usize) -> Result<(), Fault> {
    let length = label.chars().count();
    let cause = if label.trim().is_empty() {
        "it is empty".to_owned()
    } else if length > longest {
        format!("it has {length} characters, and {longest} is the most")
    } else if let Some(control) = label.chars().find(|&c| is_control(c)) {
        format!("it holds the control character {control:?}")
    } else {
        return Ok(());
    };
    Err(Fault::new(field, cause))
}

/// Checks the name of a board, a tier or a game.
pub(crate) fn check_name(name: &str) -> Result<(), Fault> {
    check_label("name", name, LONGEST_NAME)
}

/// As [`check_label`], for a text that may be left empty.
pub(crate) fn check_optional(field: &str, label: &str, longest: usize) -> Result<(), Fault> {
    match label.trim() {
        "" => Ok(()),
        _ => check_label(field, label, longest),
    }
}

/// The words of a text, with one space between each two.
pub(crate) fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The one spelling of an id, which is the same in any case, with any spacing and however an accent is encoded.
pub(crate) fn id(spelt: &str) -> String {
    String::from_iter(single_spaced(spelt).to_lowercase().nfc())
}
