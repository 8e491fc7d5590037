//! From bytes as any editor saves them to plain text, and from text to something safe to show.

use crate::{Fault, Problem};

/// The size above which a data file or a record is refused.
pub const MAX_FILE_BYTES: usize = 1_000_000;

/// The most characters of a message that are shown; a longer one loses its middle.
const LONGEST_MESSAGE: usize = 600;

/// A file's text, without a byte order mark and with `\n` ending its lines.
pub(crate) fn decode(file: &str, bytes: &[u8]) -> Result<String, Problem> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Problem::new(file, "the file is larger than 1 MB"));
    }
    let (text, whole) = Encoding::of(bytes).decode(bytes);
    let text = text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    if let Some(end) = text.find('\0').or((!whole).then_some(text.len())) {
        let cause = "this is not UTF-8 text: save the file as UTF-8";
        return Err(Problem::after(file, &text[..end], cause));
    }
    if text.trim().is_empty() {
        return Err(Problem::after(file, "", "the file is empty"));
    }
    Ok(text)
}

/// How a file spells its characters.
#[derive(Clone, Copy)]
pub(crate) enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
}

impl Encoding {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xff, 0xfe, ..] => Self::Utf16Little,
            [0xfe, 0xff, ..] => Self::Utf16Big,
            _ => Self::Utf8,
        }
    }

    /// The valid start of the text, with any byte order mark, and whether that is all of it.
    pub(crate) fn decode(self, bytes: &[u8]) -> (String, bool) {
        match self {
            Self::Utf8 => {
                let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
                (valid.to_owned(), valid.len() == bytes.len())
            }
            Self::Utf16Little => utf16(bytes, u16::from_le_bytes),
            Self::Utf16Big => utf16(bytes, u16::from_be_bytes),
        }
    }

    pub(crate) fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Utf16Little => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Big => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

/// The valid start of UTF-16 text, and whether that is all of it.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, bool) {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    let text: String = char::decode_utf16(units).map_while(Result::ok).collect();
    let whole = text.encode_utf16().count() * 2 == bytes.len();
    (text, whole)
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
fn is_control(character: char) -> bool {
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
    check_label("name", name, 40)
}

/// The words of a text, with one space between each two.
pub(crate) fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The one spelling of an id, which is the same in any case and with any spacing.
pub(crate) fn id(spelt: &str) -> String {
    single_spaced(spelt).to_lowercase()
}
