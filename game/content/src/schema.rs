//! The one reader and the one writer of every data file.

mod hints;
mod merge;
mod rewrite;
mod syntax;

pub use merge::merge;
pub use rewrite::rewrite;
pub(crate) use rewrite::rewrite_shared;
pub use syntax::MAX_STRING_BYTES;

use crate::diagnostic::{Diagnostic, FieldError};
use crate::{files::Bytes, text};
use ron::error::{Error, Position, SpannedError};
use serde::{Serialize, de::DeserializeOwned};
use syntax::{Node, with_plain_spaces};

/// A kind of data file: a RON struct with a `version` field.
pub trait Schema: Serialize + DeserializeOwned + Clone + Send + Sync + 'static {
    /// The file's extension, without the dot.
    const EXTENSION: &str;
    /// The newest version of the format.
    const VERSION: u32;

    /// Checks the values, and returns the first invalid field.
    fn check(&self) -> Result<(), FieldError>;
}

/// Reads and checks a data file. `file` names the file in diagnostics.
pub fn read<T: Schema>(file: &str, bytes: &[u8]) -> Result<T, Diagnostic> {
    parse(file, bytes, T::check)
}

/// Reads a data file without [`Schema::check`], so that an unfinished design opens.
pub fn read_unchecked<T: Schema>(file: &str, bytes: &[u8]) -> Result<T, Diagnostic> {
    parse(file, bytes, |_| Ok(()))
}

/// [`read_unchecked`] for bytes that are parsed only once, however many of their clones are read.
pub(crate) fn read_shared<T: Schema>(bytes: &Bytes) -> Option<T> {
    bytes.parsed(|| read_unchecked("", bytes).ok())
}

#[cfg(test)]
thread_local! {
    /// How many texts this thread has parsed.
    pub(crate) static PARSES: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

fn parse<T: Schema>(
    file: &str,
    bytes: &[u8],
    check: fn(&T) -> Result<(), FieldError>,
) -> Result<T, Diagnostic> {
    #[cfg(test)]
    PARSES.set(PARSES.get() + 1);
    let text = with_plain_spaces(&text::plain(bytes).map_err(|cause| cause.in_file(file))?);
    let at = |offset: usize, cause: String| Diagnostic::after(file, &text[..offset], cause);
    let tree = Node::root(file, &text)?;
    let locate = |fault: FieldError| at(tree.offset(&fault.field), fault.to_string());

    // The version comes first, because it explains a newer file's unknown fields.
    let version = tree.child(Some("version")).map(Node::text);
    if let Some(Ok(version)) = version.map(ron::from_str) {
        check_version(version, T::VERSION).map_err(locate)?;
    }
    let value: T = parse_ignoring_variant_case(&text).map_err(|error| {
        let (offset, cause) = explain(&error, &text, &tree);
        at(offset, cause)
    })?;
    check(&value).map_err(locate)?;
    Ok(value)
}

/// Parses RON, accepting `bloom` for the variant `Bloom`. No byte moves, so an error's position is
/// valid in `text`.
fn parse_ignoring_variant_case<T: DeserializeOwned>(text: &str) -> Result<T, SpannedError> {
    let error = match ron::from_str(text) {
        Ok(value) => return Ok(value),
        Err(error) => error,
    };
    if let Error::NoSuchEnumVariant {
        expected, found, ..
    } = &error.code
        && let Some(meant) = expected.iter().find(|it| it.eq_ignore_ascii_case(found))
        && let respelt = hints::respell(text, meant)
        && respelt != text
    {
        return parse_ignoring_variant_case(&respelt);
    }
    Err(error)
}

/// Turns field errors into diagnostics with a line and a column. `file` names the file in them.
pub fn locate(file: &str, bytes: &[u8], faults: &[FieldError]) -> Vec<Diagnostic> {
    let text = with_plain_spaces(&text::plain(bytes).unwrap_or_default());
    let tree = Node::root(file, &text).ok();
    let locate = |fault: &FieldError| {
        let offset = tree.as_ref().map_or(0, |root| root.offset(&fault.field));
        Diagnostic::after(file, &text[..offset], fault.to_string())
    };
    faults.iter().map(locate).collect()
}

/// A value as its file's text. The same value always gives the same text.
pub fn write<T: Schema>(value: &T) -> String {
    let style = ron::ser::PrettyConfig::new().new_line("\n");
    ron::ser::to_string_pretty(value, style).expect("a schema is plain, shallow data") + "\n"
}

/// Checks that a file's format version is one that this program reads.
pub fn check_version(version: u32, newest: u32) -> Result<(), FieldError> {
    let cause = match version {
        0 => "versions start at 1".to_owned(),
        _ if version > newest => {
            format!("{version} is newer than this program, which reads up to {newest}: update it")
        }
        _ => return Ok(()),
    };
    Err(FieldError::new("version", cause))
}

/// The byte offset of a parser's error, and its cause in a designer's words.
fn explain(error: &SpannedError, text: &str, tree: &Node) -> (usize, String) {
    let [start, end] = [error.span.start, error.span.end].map(|at| offset_of(at, text));
    let start = text.len() - text[start..].trim_start().len();
    let field = tree.node_at(start);
    let field_start = field.as_ref().map_or(start, |(_, node)| node.start);
    let line_end = text[end..].find('\n').map_or(text.len(), |rest| end + rest);
    if let Some(hint) = hints::first(text, tree).filter(|&(offset, _)| offset <= line_end) {
        return hint;
    }
    if matches!(error.code, Error::ExpectedComma | Error::ExpectedInteger)
        && text[end..].starts_with('.')
        && let Some((path, node)) = &field
        && let Some(advice) = hints::whole_number(node.text())
    {
        return (node.value.start, FieldError::new(path, advice).to_string());
    }
    let at_end = |cause: &str| (end, cause.to_owned());
    let in_field = |cause: &str| match &field {
        Some((path, _)) => (start, FieldError::new(path, cause).to_string()),
        None => (start, cause.to_owned()),
    };
    match &error.code {
        Error::NoSuchStructField {
            expected, found, ..
        } => {
            let advice = choose(found, expected);
            (field_start, format!("unknown field `{found}`: {advice}"))
        }
        Error::DuplicateStructField { field, .. } => {
            (field_start, format!("the field `{field}` is given twice"))
        }
        Error::MissingStructField { field, .. } => {
            let cause = format!("the field `{field}` is missing before this bracket");
            (end, cause)
        }
        Error::ExpectedComma => at_end("expected a comma before this"),
        Error::TrailingCharacters => at_end("there is more after the closing bracket"),
        Error::ExpectedNamedStructLike(_) | Error::ExpectedDifferentStructName { .. } => {
            in_field("expected `(` and then fields")
        }
        Error::NoSuchEnumVariant {
            expected, found, ..
        } => {
            let advice = choose(found, expected);
            in_field(&format!("unknown value `{found}`: {advice}"))
        }
        Error::ExpectedString => in_field("expected text in straight double quotes"),
        Error::ExpectedStringEnd => in_field("the closing quote is missing"),
        Error::IntegerOutOfBounds => in_field("the number is out of range"),
        Error::Message(message) => in_field(message),
        _ if text[end..].trim().is_empty() => {
            at_end("the file ends too soon: is a closing bracket missing?")
        }
        Error::SuggestRawIdentifier(found) => {
            in_field(&format!("expected a word, and found `{found}`"))
        }
        Error::ExpectedInteger => in_field("expected a whole number"),
        Error::ExpectedFloat => in_field("expected a number"),
        Error::ExpectedBoolean => in_field("expected `true` or `false`"),
        Error::ExpectedIdentifier => {
            let found = text[end..].chars().next().unwrap_or_default();
            let cause = format!("expected a word without quotes, and found {found:?}");
            (end, cause)
        }
        other => in_field(&other.to_string()),
    }
}

/// Advice on a misspelt word: the choice that it resembles, or else all of them.
pub fn choose(found: &str, choices: &[&str]) -> String {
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
    let lines_before = text.split_inclusive('\n').take(position.line - 1);
    let line: usize = lines_before.map(str::len).sum();
    let column = text[line..].char_indices().nth(position.col - 1);
    column.map_or(text.len(), |(offset, _)| line + offset)
}
