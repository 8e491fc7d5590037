//! Puts the engine's loading errors into a designer's words.

use bloom_content::{diagnostic::Diagnostic, text::printable};
use fyrox::asset::{manager::ResourceManager, state::ResourceState, untyped::UntypedResource};
use fyrox::core::{futures::FutureExt, io::FileError, visitor::error::VisitError};
use std::path::Path;

/// A problem with the whole file at `path`.
pub(crate) fn in_file(path: &Path, cause: impl Into<String>) -> Diagnostic {
    Diagnostic::new(path.to_string_lossy(), cause)
}

/// The start of one of the engine's errors, which may run to pages.
pub(crate) fn excerpt(cause: &str, characters: usize) -> String {
    printable(cause.trim()).chars().take(characters).collect()
}

/// Why a file can't be read as a `kind`, such as "scene".
pub(super) fn unreadable(path: &Path, kind: &str, error: VisitError) -> Diagnostic {
    match error {
        VisitError::FileLoadError(FileError::Custom(refusal)) => in_file(path, refusal),
        _ => in_file(path, format!("it is not a {kind}: {error}")),
    }
}

/// Names a resource that has failed to load, and says why. The text follows "uses" or "names".
pub(crate) fn describe_failure(
    file: &UntypedResource,
    resources: &ResourceManager,
) -> Option<String> {
    let cause = match &file.lock().state {
        ResourceState::LoadError { error, .. } => error.to_string(),
        _ => return None,
    };
    let path = resources.resource_path(file);
    // The engine buries why `Assets` has refused a file in errors of its own.
    let read = |path| resources.resource_io().load_file(path).now_or_never();
    let cause = match path.as_deref().and_then(read) {
        Some(Err(FileError::Custom(refusal))) => excerpt(&refusal, 200),
        _ => excerpt(&cause, 200),
    };
    Some(match path {
        Some(path) => format!(
            "{}, which can't be used: {cause}",
            printable(&path.to_string_lossy())
        ),
        None => format!(
            "a file that is missing, or has lost its .meta file (its id is {})",
            file.resource_uuid()
        ),
    })
}
