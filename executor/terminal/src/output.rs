//! Notes on standard error, and counts in words.

use bloom_content::text::printable;
use std::fmt::Display;
use std::io::{self, Write};

/// Writes `label: message` to standard error. A failure to do so has nowhere to be reported.
pub fn log(label: &str, message: impl Display) {
    let _ = writeln!(io::stderr(), "{label}: {}", printable(&message.to_string()));
}

/// Formats a count with its noun, as `1 file` or `2 files`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
