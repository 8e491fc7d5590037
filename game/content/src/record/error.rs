//! Why a record can't be read, for a player and for a tool.

use crate::{MatchRecord, Message, Problem, printable};
use bloom_rules::{IllegalMove, ReplayCause, ReplayError};

/// How many characters of a bad word a message repeats.
const QUOTED_CHARS: usize = 24;

/// Why a record can't be read, and where. It displays as its message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct RecordError {
    /// The line, from 1; or 0 when the whole text is meant.
    pub line: usize,
    /// The character in that line, from 1; or 0 when the whole text is meant.
    pub column: usize,
    /// A whole sentence for a player.
    pub message: Message,
}

/// A [`RecordError`], with what someone who repairs the file would rather be told.
pub(super) struct Refusal {
    pub error: RecordError,
    detail: Option<String>,
}

impl Refusal {
    /// A refusal of the text as a whole.
    pub fn new(message: impl Into<Message>) -> Self {
        let error = RecordError {
            line: 0,
            column: 0,
            message: message.into(),
        };
        Self {
            error,
            detail: None,
        }
    }

    /// A refusal at the place that follows the text `before`.
    pub fn after(before: &str, message: impl Into<Message>) -> Self {
        let place = Problem::after("", before, "");
        let mut refusal = Self::new(message);
        refusal.error.line = place.line;
        refusal.error.column = place.column;
        refusal
    }

    pub fn with_detail(mut self, detail: impl ToString) -> Self {
        self.detail = Some(detail.to_string());
        self
    }

    pub fn into_problem(self, file: &str) -> Problem {
        Problem {
            file: file.to_owned(),
            line: self.error.line,
            column: self.error.column,
            cause: self.detail.unwrap_or_else(|| clause(&self.error.message)),
        }
    }
}

/// A sentence as it reads after a file's name and a colon.
fn clause(message: &Message) -> String {
    let sentence = message.to_string();
    let mut rest = sentence.trim_end_matches('.').chars();
    let first = rest.next().map(|letter| letter.to_ascii_lowercase());
    first.into_iter().chain(rest).collect()
}

/// The start of a word from a record, safe to show.
pub(super) fn quoted(word: &str) -> String {
    printable(&word.chars().take(QUOTED_CHARS).collect::<String>())
}

impl From<&ReplayError> for Message {
    fn from(error: &ReplayError) -> Self {
        let id = match error.cause {
            _ if error.name.eq_ignore_ascii_case(MatchRecord::SWAP) => "record-move-no-swap",
            ReplayCause::Illegal(IllegalMove::Taken { .. }) => "record-move-taken",
            ReplayCause::Illegal(IllegalMove::GameOver) => "record-move-too-late",
            ReplayCause::Illegal(_) | ReplayCause::Name(_) => "record-move-unknown",
        };
        Message::new(id)
            .with("number", error.number)
            .with("name", quoted(&error.name))
    }
}
