//! Why a command ends early, and with which exit status.

use crate::output::log;
use bloom_content::diagnostic::Diagnostic;
use std::{io, process::ExitCode};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// An argument names nothing that can be used.
    #[error("{0}")]
    Usage(String),
    /// A file can't be read or written, or is invalid.
    #[error(transparent)]
    File(#[from] Diagnostic),
    /// The command ran and did not succeed, as when `check` finds problems.
    #[error("{0}")]
    Unsuccessful(String),
    /// Standard input or output failed.
    #[error(transparent)]
    Stream(#[from] io::Error),
}

impl Failure {
    /// Prints the failure, and returns the exit status.
    pub fn report(self) -> ExitCode {
        let status = match &self {
            // The reader has all that it wants, as with `| head`.
            Self::Stream(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Usage(_) => 2,
            Self::File(_) | Self::Unsuccessful(_) | Self::Stream(_) => 1,
        };
        log("error", self);
        ExitCode::from(status)
    }
}
