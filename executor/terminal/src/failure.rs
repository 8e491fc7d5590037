//! Why a command ends early, and with which exit status.

use bloom_content::{Problem, UnknownId, printable};
use std::io::{self, Write};
use std::{fmt::Display, process::ExitCode};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// An argument names nothing that can be used.
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    File(#[from] Problem),
    /// The command ran, and its answer is no.
    #[error("{0}")]
    Verdict(String),
    /// Standard input or output failed.
    #[error(transparent)]
    Stream(#[from] io::Error),
}

impl From<UnknownId> for Failure {
    fn from(error: UnknownId) -> Self {
        Self::Usage(error.to_string())
    }
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let status = match &self {
            // The reader has all that it wants, as with `| head`.
            Self::Stream(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Usage(_) => 2,
            _ => 1,
        };
        complain("error", self);
        ExitCode::from(status)
    }
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn complain(label: &str, message: impl Display) {
    let _ = writeln!(io::stderr(), "{label}: {}", printable(&message.to_string()));
}
