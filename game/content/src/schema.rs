//! The one reader and the one writer of every data file.

use crate::outline::{Node, with_plain_spaces};
use crate::{Fault, Problem, slips, text};
use ron::error::{Error, Position, SpannedError};
use serde::{Serialize, de::DeserializeOwned};

/// A kind of data file: a RON struct with a `version` field.
pub trait Schema: Serialize + DeserializeOwned {
    /// How the file's name ends, without the dot.
    const EXTENSION: &str;
    /// The newest version of the format.
    const VERSION: u32;

    /// Finds the first field whose value makes no sense.
    fn check(&self) -> Result<(), Fault>;
}

/// Reads and checks a data file. `file` is what a problem calls it.
pub fn read<T: Schema>(file: &str, bytes: &[u8]) -> Result<T, Problem> {
    parse(file, bytes, T::check)
}

/// As [`read`], but without [`Schema::check`], so that an unfinished design opens.
pub fn read_unchecked<T: Schema>(file: &str, bytes: &[u8]) -> Result<T, Problem> {
    parse(file, bytes, |_| Ok(()))
}

fn parse<T: Schema>(
    file: &str,
    bytes: &[u8],
    check: fn(&T) -> Result<(), Fault>,
) -> Result<T, Problem> {
    let text = with_plain_spaces(&text::decode(file, bytes)?);
    let at = |offset: usize, cause: String| Problem::after(file, &text[..offset], cause);
    let outline = Node::root(&text).map_err(|(offset, cause)| at(offset, cause))?;
    let locate = |fault: Fault| at(outline.offset(&fault.field), fault.to_string());

    // The version comes first, because it explains a newer file's unknown fields.
    let version = outline.child(Some("version")).map(Node::text);
    if let Some(Ok(version)) = version.map(ron::from_str) {
        check_version(version, T::VERSION).map_err(locate)?;
    }
    let value: T = in_any_case(&text).map_err(|error| {
        let (offset, cause) = explain(&error, &text, &outline);
        at(offset, cause)
    })?;
    check(&value).map_err(locate)?;
    Ok(value)
}

/// Reads `bloom` as `Bloom`. No byte moves, so an error's place holds for `text` too.
fn in_any_case<T: DeserializeOwned>(text: &str) -> Result<T, SpannedError> {
    let error = match ron::from_str(text) {
        Ok(value) => return Ok(value),
        Err(error) => error,
    };
    if let Error::NoSuchEnumVariant {
        expected, found, ..
    } = &error.code
        && let Some(meant) = expected.iter().find(|it| it.eq_ignore_ascii_case(found))
        && let respelt = slips::respell(text, meant)
        && respelt != text
    {
        return in_any_case(&respelt);
    }
    Err(error)
}

/// Finds where each fault stands in a file that reads. `file` is what a problem calls it.
pub(crate) fn locate(file: &str, bytes: &[u8], faults: &[Fault]) -> Vec<Problem> {
    let text = with_plain_spaces(&text::plain(bytes).unwrap_or_default());
    let outline = Node::root(&text).ok();
    let locate = |fault: &Fault| {
        let offset = outline.as_ref().map_or(0, |root| root.offset(&fault.field));
        Problem::after(file, &text[..offset], fault.to_string())
    };
    faults.iter().map(locate).collect()
}

/// A value as its file's text. The same value always gives the same text.
pub fn write<T: Schema>(value: &T) -> String {
    let style = ron::ser::PrettyConfig::new().new_line("\n");
    ron::ser::to_string_pretty(value, style).expect("a schema is plain, shallow data") + "\n"
}

pub(crate) fn check_version(version: u32, newest: u32) -> Result<(), Fault> {
    let cause = match version {
        0 => "versions start at 1".to_owned(),
        _ if version > newest => {
            format!("{version} is newer than this program, which reads up to {newest}: update it")
        }
        _ => return Ok(()),
    };
    Err(Fault::new("version", cause))
}

/// The byte that a parser's error is about, and its cause in a designer's words.
fn explain(error: &SpannedError, text: &str, outline: &Node) -> (usize, String) {
    let (start, end) = (
        offset_of(error.span.start, text),
        offset_of(error.span.end, text),
    );
    let start = text.len() - text[start..].trim_start().len();
    let field = outline.around(start);
    let field_start = field.as_ref().map_or(start, |(_, node)| node.start);
    let line_end = text[end..].find('\n').map_or(text.len(), |rest| end + rest);
    if let Some(slip) = slips::first(text, outline).filter(|&(offset, _)| offset <= line_end) {
        return slip;
    }
    if matches!(error.code, Error::ExpectedComma | Error::ExpectedInteger)
        && text[end..].starts_with('.')
        && let Some((path, node)) = &field
        && let Some(advice) = slips::whole_number(node.text())
    {
        return (node.value.start, Fault::new(path, advice).to_string());
    }
    let cause = match &error.code {
        Error::NoSuchStructField {
            expected, found, ..
        } => {
            return (
                field_start,
                format!("unknown field `{found}`: {}", choose(found, expected)),
            );
        }
        Error::DuplicateStructField { field, .. } => {
            return (field_start, format!("the field `{field}` is given twice"));
        }
        Error::MissingStructField { field, .. } => {
            return (
                end,
                format!("the field `{field}` is missing before this bracket"),
            );
        }
        Error::ExpectedComma => return (end, "expected a comma before this".to_owned()),
        Error::TrailingCharacters => {
            return (end, "there is more after the closing bracket".to_owned());
        }
        Error::ExpectedNamedStructLike(_) | Error::ExpectedDifferentStructName { .. } => {
            "expected `(` and then fields".to_owned()
        }
        Error::NoSuchEnumVariant {
            expected, found, ..
        } => {
            format!("unknown value `{found}`: {}", choose(found, expected))
        }
        Error::ExpectedString => "expected text in straight double quotes".to_owned(),
        Error::ExpectedStringEnd => "the closing quote is missing".to_owned(),
        Error::IntegerOutOfBounds => "the number is out of range".to_owned(),
        Error::Message(message) => message.clone(),
        _ if text[end..].trim().is_empty() => {
            return (
                end,
                "the file ends too soon: is a closing bracket missing?".to_owned(),
            );
        }
        Error::SuggestRawIdentifier(found) => format!("expected a word, and found `{found}`"),
        Error::ExpectedInteger => "expected a whole number".to_owned(),
        Error::ExpectedFloat => "expected a number".to_owned(),
        Error::ExpectedBoolean => "expected `true` or `false`".to_owned(),
        Error::ExpectedIdentifier => {
            let found = text[end..].chars().next().unwrap_or_default();
            return (
                end,
                format!("expected a word without quotes, and found {found:?}"),
            );
        }
        other => other.to_string(),
    };
    match field {
        Some((path, _)) => (start, Fault::new(path, cause).to_string()),
        None => (start, cause),
    }
}

/// Advice on a misspelt word: the choice that it resembles, or else all of them.
pub(crate) fn choose(found: &str, choices: &[&str]) -> String {
    let found: String = found.to_lowercase().chars().take(64).collect();
    let distance = |choice: &str| strsim::osa_distance(&found, &choice.to_lowercase());
    match choices.iter().min_by_key(|choice| distance(choice)) {
        Some(nearest) if distance(nearest) <= nearest.len().div_ceil(4) => {
            format!("did you mean `{nearest}`?")
        }
        _ => format!("the choices are {}", choices.join(", ")),
    }
}

fn offset_of(position: Position, text: &str) -> usize {
    let line: usize = text
        .split_inclusive('\n')
        .take(position.line - 1)
        .map(str::len)
        .sum();
    line + text[line..]
        .chars()
        .take(position.col - 1)
        .map(char::len_utf8)
        .sum::<usize>()
}
