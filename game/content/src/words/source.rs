//! Reads a user's Fluent file one entry at a time, so that a mistake costs only its own message.

use crate::text::{self, Unreadable};
use crate::{diagnostic::Diagnostic, files::DataFile};
use fluent_syntax::ast::{Entry, Pattern, PatternElement};
use fluent_syntax::parser::parse_runtime;

/// The most characters that a message may show, with all that it refers to.
pub(super) const MAX_MESSAGE_CHARS: usize = 1_000;
/// The longest source of one entry, which leaves room for all the variants of the longest message.
const MAX_ENTRY_BYTES: usize = 20 * MAX_MESSAGE_CHARS;
const MAX_DEPTH: usize = 16;
/// The most brackets and arguments in an entry. The parser may recurse at each bracket, and
/// compares each argument with all before it.
const MAX_BRACKETS: usize = 200;

/// The text of a file of words, which may be empty.
pub(super) struct Source<'a> {
    pub file: &'a DataFile,
    pub text: String,
}

/// A message or a term.
pub(super) struct Definition<'a> {
    /// The definition's whole source.
    pub entry: &'a str,
    /// The id, which for a term starts with `-`.
    pub id: &'a str,
    pub value: Option<Pattern<&'a str>>,
    pub attributes: Vec<Pattern<&'a str>>,
}

/// What is wrong with an entry.
pub(super) struct Mistake<'a> {
    /// A slice of the source that starts at the mistake.
    pub at: &'a str,
    pub cause: String,
}

impl<'a> Source<'a> {
    pub fn read(file: &'a DataFile) -> Result<Self, Diagnostic> {
        let text = match text::plain(&file.bytes) {
            Ok(text) => text,
            Err(Unreadable::Empty) => String::new(),
            Err(cause) => return Err(cause.in_file(&file.origin)),
        };
        Ok(Self { file, text })
    }

    /// The lines of each message or term, and of whatever else is neither a comment nor blank.
    pub fn entries(&self) -> impl Iterator<Item = &str> {
        let mut rest = self.text.as_str();
        let parts = std::iter::from_fn(move || {
            let mut line_starts = rest.match_indices('\n').map(|(offset, _)| offset + 1);
            let is_comment = rest.starts_with('#');
            let starts_entry = |c: char| c.is_ascii_alphabetic() || ['-', '#'].contains(&c);
            let end = line_starts.find(|&at| is_comment || rest[at..].starts_with(starts_entry));
            let (part, after) = rest.split_at(end.unwrap_or(rest.len()));
            rest = after;
            (!part.is_empty()).then_some(part)
        });
        let parts = parts.map(|part| part.trim_end_matches([' ', '\t', '\n']));
        parts.filter(|part| !part.is_empty() && !part.starts_with('#'))
    }

    pub fn locate(&self, Mistake { at, cause }: Mistake) -> Diagnostic {
        let offset = at.as_ptr().addr() - self.text.as_ptr().addr();
        Diagnostic::after(&self.file.origin, &self.text[..offset], cause)
    }
}

impl<'a> Mistake<'a> {
    pub fn new(at: &'a str, cause: impl Into<String>) -> Self {
        let cause = cause.into();
        Self { at, cause }
    }

    pub fn too_long(entry: &'a str) -> Self {
        let id = id_of(entry);
        let cause =
            format!("`{id}` is too long: a message may show {MAX_MESSAGE_CHARS} characters");
        Self::new(entry, cause)
    }
}

/// The id that an entry starts with, even if it doesn't parse.
pub(super) fn id_of(entry: &str) -> &str {
    let is_after_id = |c: char| !c.is_ascii_alphanumeric() && !['-', '_'].contains(&c);
    entry.split(is_after_id).next().unwrap_or_default()
}

/// Refuses an entry that the parser would take too long over, or too much of the stack.
pub(super) fn check_limits(entry: &str) -> Result<(), Mistake<'_>> {
    let mut depth = 0_usize;
    for (offset, bracket) in entry.match_indices(['{', '(', '}', ')']) {
        depth = match bracket {
            "{" | "(" => depth + 1,
            _ => depth.saturating_sub(1),
        };
        if depth > MAX_DEPTH {
            let cause = format!("brackets nest more than {MAX_DEPTH} deep");
            return Err(Mistake::new(&entry[offset..], cause));
        }
    }
    if entry.len() > MAX_ENTRY_BYTES {
        return Err(Mistake::too_long(entry));
    }
    // A closing bracket may be mere text, and so hide how deep the others lie.
    if entry.matches(['{', '(', '[', ':']).count() > MAX_BRACKETS {
        let id = id_of(entry);
        let cause = format!("`{id}` has more than {MAX_BRACKETS} brackets and arguments");
        return Err(Mistake::new(entry, cause));
    }
    Ok(())
}

/// Parses an entry that is [within the limits](check_limits).
pub(super) fn parse(entry: &str) -> Result<Definition<'_>, Mistake<'_>> {
    check_escapes(entry)?;
    let mut resource = parse_runtime(entry).map_err(|(_, errors)| match entry.find("\n\t") {
        Some(offset) => {
            let cause = "this line is indented with a tab, where Fluent needs spaces";
            Mistake::new(&entry[offset + 1..], cause)
        }
        None => {
            let offset = entry.floor_char_boundary(errors[0].pos.start);
            Mistake::new(&entry[offset..], errors[0].to_string())
        }
    })?;
    let (value, attributes) = match resource.body.pop() {
        Some(Entry::Message(message)) => (message.value, message.attributes),
        Some(Entry::Term(term)) => (Some(term.value), term.attributes),
        _ => return Err(Mistake::new(entry, "this is no message")),
    };
    Ok(Definition {
        entry,
        id: id_of(entry),
        value,
        attributes: attributes.into_iter().map(|it| it.value).collect(),
    })
}

/// Refuses an escape that a letter beyond ASCII cuts short, as in `"\u00é"`, at which the parser
/// would panic.
fn check_escapes(entry: &str) -> Result<(), Mistake<'_>> {
    let (_, quoted) = entry.split_once('"').unwrap_or_default();
    for (escape, digits) in [("\\u", 4), ("\\U", 6)] {
        for (offset, _) in quoted.match_indices(escape) {
            let mut code = quoted[offset + escape.len()..].bytes().take(digits);
            if (code.find(|byte| !byte.is_ascii_hexdigit())).is_some_and(|byte| !byte.is_ascii()) {
                let cause = format!("`{escape}` needs {digits} hexadecimal digits");
                return Err(Mistake::new(&quoted[offset..], cause));
            }
        }
    }
    Ok(())
}

impl<'a> Definition<'a> {
    pub fn is_term(&self) -> bool {
        self.id.starts_with('-')
    }

    pub fn patterns(&self) -> impl Iterator<Item = &Pattern<&'a str>> {
        self.value.iter().chain(&self.attributes)
    }
}

/// A pattern's text, without whatever it has in braces.
pub(super) fn plain_text(pattern: &Pattern<&str>) -> String {
    let texts = pattern.elements.iter().filter_map(|element| match element {
        PatternElement::TextElement { value } => Some(*value),
        PatternElement::Placeable { .. } => None,
    });
    texts.collect()
}
