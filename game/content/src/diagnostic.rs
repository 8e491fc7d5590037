//! Errors for designers: what is wrong with a file, and where.

use crate::text::printable;
use crate::words::Message;
use std::fmt;

/// What is wrong with a file, and where. It displays as one line that is safe in a terminal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Diagnostic {
    /// The file's name, as the user knows it.
    pub file: String,
    /// The line, from 1; or 0 when the whole file is meant.
    pub line: usize,
    /// The column in characters, from 1; or 0 when the whole file is meant.
    pub column: usize,
    pub cause: String,
}

impl Diagnostic {
    /// A problem with a file as a whole.
    pub fn new(file: impl Into<String>, cause: impl Into<String>) -> Self {
        Self {
            file: file.into(),
            line: 0,
            column: 0,
            cause: cause.into(),
        }
    }

    /// A problem at the position just after `before`, which is the start of the file's text.
    pub fn after(file: &str, before: &str, cause: impl Into<String>) -> Self {
        Self {
            line: 1 + before.matches('\n').count(),
            column: 1 + before.chars().rev().take_while(|&c| c != '\n').count(),
            ..Self::new(file, cause)
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", printable(&self.file))?;
        if self.line > 0 {
            write!(f, ":{}:{}", self.line, self.column)?;
        }
        write!(f, ": {}", printable(&self.cause))
    }
}

/// What is wrong with one field of a value. Reading a file turns it into a [`Diagnostic`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct FieldError {
    /// The path to the field, such as `post.bloom.knee`, or `rows[0]` for a list's first item.
    pub field: String,
    pub cause: String,
}

impl FieldError {
    pub fn new(field: impl Into<String>, cause: impl Into<String>) -> Self {
        Self {
            field: field.into(),
            cause: cause.into(),
        }
    }

    /// Prefixes the path with `parent`, the field that holds the faulty value.
    pub fn inside(self, parent: &str) -> Self {
        Self::new(format!("{parent}.{}", self.field), self.cause)
    }
}

impl fmt::Display for FieldError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // People count from 1, so an index from 0 would mislead them.
        let field = self.field.split('[').next().unwrap_or_default();
        write!(f, "{field}: {}", self.cause)
    }
}

/// Why a record or a pack is refused: a message for the player, and diagnostics for whoever fixes
/// the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Rejection {
    /// The cause, in a player's words.
    pub message: Message,
    /// The errors that can be traced to a file.
    pub problems: Vec<Diagnostic>,
}

impl From<Message> for Rejection {
    fn from(message: Message) -> Self {
        let problems = Vec::new();
        Self { message, problems }
    }
}

impl From<Rejection> for Diagnostic {
    /// The first of the rejection's problems.
    fn from(Rejection { message, problems }: Rejection) -> Self {
        let first = problems.into_iter().next();
        first.unwrap_or_else(|| Self::new("", message.to_string()))
    }
}
