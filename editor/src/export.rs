//! Writes chosen designs, and the files that they refer to, as a pack.

use crate::project::{DATA_FOLDER, EXPORT_FOLDER};
use bloom_content::diagnostic::{Diagnostic, FieldError, Rejection};
use bloom_content::pack::{Manifest, Pack};
use bloom_content::{library::Library, schema::Schema};
use std::{fmt, fs, path::Path};

/// What the designer is told about a pack that has been written.
pub struct ExportReport {
    pub summary: String,
    pub warnings: Vec<String>,
}

/// Why no pack was written.
pub enum ExportError {
    NothingChosen,
    Manifest(FieldError),
    Rejected(Rejection),
    Io(Diagnostic),
}

impl fmt::Display for ExportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NothingChosen => write!(f, "Tick at least one design."),
            Self::Manifest(fault) => write!(f, "The pack's {fault}."),
            Self::Rejected(why) if why.problems.is_empty() => {
                write!(f, "No pack is written. {why}")
            }
            Self::Rejected(why) => {
                write!(f, "No pack is written.")?;
                why.problems.iter().try_for_each(|it| write!(f, "\n{it}"))
            }
            Self::Io(problem) => problem.fmt(f),
        }
    }
}

/// Checks a pack and writes it to the export folder. `chosen` are paths in the data folder.
pub fn export_pack(manifest: Manifest, chosen: &[String]) -> Result<ExportReport, ExportError> {
    use ExportError::{Io, Rejected};
    if chosen.is_empty() {
        return Err(ExportError::NothingChosen);
    }
    manifest.check().map_err(ExportError::Manifest)?;
    let path = Path::new(EXPORT_FOLDER).join(format!("{}.{}", manifest.slug(), Pack::EXTENSION));
    let (files, _) = bloom_disk::read_folder(DATA_FOLDER.as_ref()).map_err(Io)?;
    let pack = Pack::gather(chosen, &files, Some(manifest)).map_err(Rejected)?;
    bloom_media::check_pack(&pack).map_err(Rejected)?;
    let zip = pack.write().map_err(Rejected)?;
    fs::create_dir_all(EXPORT_FOLDER)
        .map_err(|error| Io(Diagnostic::new(EXPORT_FOLDER, error.to_string())))?;
    bloom_disk::write_atomically(&path, &zip).map_err(Io)?;

    let (count, kilobytes) = (pack.files.len(), zip.len().div_ceil(1000));
    let files = if count == 1 { "file" } else { "files" };
    let library = Library::new(&pack.files);
    let remarks = library.remarks().iter().chain(library.skipped_messages());
    let overrides = pack.changes().map(|file| {
        format!(
            "{} changes the game's own only if the player lets it.",
            file.path
        )
    });
    Ok(ExportReport {
        summary: format!("Wrote {}: {count} {files}, {kilobytes} kB.", path.display()),
        warnings: remarks.map(ToString::to_string).chain(overrides).collect(),
    })
}
