//! What is wrong with a file, and where.

use crate::printable;
use std::fmt;

/// What is wrong with a file, and where. It displays as one line that is safe in a terminal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Problem {
    /// What the user calls the file.
    pub file: String,
    /// The line, from 1; or 0 when the whole file is meant.
    pub line: usize,
    /// The character in that line, from 1; or 0 when the whole file is meant.
    pub column: usize,
    /// What is wrong.
    pub cause: String,
}

impl Problem {
    /// A problem with a file as a whole.
    pub fn new(file: impl Into<String>, cause: impl Into<String>) -> Self {
        Self {
            file: file.into(),
            line: 0,
            column: 0,
            cause: cause.into(),
        }
    }

    /// A problem at the place that follows the text `before`.
    pub fn after(file: &str, before: &str, cause: impl Into<String>) -> Self {
        Self {
            line: 1 + before.matches('\n').count(),
            column: 1 + before.chars().rev().take_while(|&c| c != '\n').count(),
            ..Self::new(file, cause)
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", printable(&self.file))?;
        if self.line > 0 {
            write!(f, ":{}:{}", self.line, self.column)?;
        }
        write!(f, ": {}", printable(&self.cause))
    }
}

/// What is wrong with one field of a value. Reading a file turns it into a [`Problem`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Fault {
    /// The path to the field, such as `post.bloom.knee`, or `rows[0]` for a list's first item.
    pub field: String,
    /// What is wrong.
    pub cause: String,
}

impl Fault {
    /// A fault in the field at a dotted path.
    pub fn new(field: impl Into<String>, cause: impl Into<String>) -> Self {
        Self {
            field: field.into(),
            cause: cause.into(),
        }
    }

    /// The same fault, seen from the value that holds the faulty one in its field `parent`.
    pub(crate) fn inside(self, parent: &str) -> Self {
        Self::new(format!("{parent}.{}", self.field), self.cause)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // People count from 1, so an index from 0 would mislead them.
        let field = self.field.split('[').next().unwrap_or_default();
        write!(f, "{field}: {}", self.cause)
    }
}
