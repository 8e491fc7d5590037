//! Writes all of a project, and the built-in files that it refers to, as a pack.

use crate::project::{DATA_FOLDER, EXPORT_FOLDER, in_project, write_or_remove};
use bloom_content::diagnostic::{Diagnostic, FieldError, Rejection};
use bloom_content::files::{DataFile, built_in, is_asset};
use bloom_content::pack::{Manifest, Pack, is_built_in, is_usable};
use bloom_content::{board::BoardFile, library::Library, schema::Schema, site::Site};
use std::fmt;
use std::path::{Path, PathBuf};

/// What the designer is told about a pack that has been written.
pub struct ExportReport {
    pub zip: PathBuf,
    pub summary: String,
    pub warnings: Vec<String>,
}

/// Why no pack was written.
#[derive(Debug)]
pub enum ExportError {
    Empty,
    Manifest(FieldError),
    Rejected(Rejection),
    Files(Vec<Diagnostic>),
}

impl fmt::Display for ExportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "No pack is written.")?;
        match self {
            Self::Empty => write!(f, " Make a theme, a board, an opponent or a puzzle first."),
            Self::Manifest(fault) => write!(f, " The pack's {fault}."),
            Self::Rejected(why) if why.problems.is_empty() => write!(f, " {why}"),
            Self::Rejected(Rejection { problems, .. }) | Self::Files(problems) => {
                problems.iter().try_for_each(|it| write!(f, "\n{it}"))
            }
        }
    }
}

fn refuse_any(problems: Vec<Diagnostic>) -> Result<(), ExportError> {
    problems
        .is_empty()
        .then_some(())
        .ok_or(ExportError::Files(problems))
}

/// The boards whose theme or opponent doesn't exist. The game would add them, and then complain.
fn lost_suggestions(files: &[DataFile], library: &Library) -> Vec<Diagnostic> {
    let lost = |file: &DataFile| {
        let board: BoardFile = file.parse()?;
        let (kind, id) = match (board.theme.trim(), board.opponent.trim()) {
            (id, _) if !id.is_empty() && library.theme(id).is_err() => ("theme", id),
            (_, id) if !id.is_empty() && library.tier(id).is_err() => ("opponent", id),
            _ => return None,
        };
        Some(Diagnostic::new(
            &file.path,
            format!("its {kind}, {id}, is gone. Choose another, or none"),
        ))
    };
    files.iter().filter_map(lost).collect()
}

/// Packs the project in a folder, makes the checks that the game makes of a pack that is added, and
/// writes the zip to the project's export folder.
pub fn export_pack(project: &Path, manifest: Manifest) -> Result<ExportReport, ExportError> {
    use ExportError::{Files, Rejected};
    manifest.check().map_err(ExportError::Manifest)?;
    let zip_path =
        Path::new(EXPORT_FOLDER).join(format!("{}.{}", manifest.slug(), Pack::EXTENSION));
    let read = bloom_disk::read_folder(&project.join(DATA_FOLDER));
    let (mut files, mut unreadable) = read.map_err(|problem| Files(vec![problem]))?;
    unreadable.retain(|problem| is_usable(&problem.file));
    refuse_any(unreadable)?;
    let shipped = built_in();
    // The game's own data holds its site's address, which no pack may.
    let is_no_part = |file: &DataFile| match &*file.extension() {
        Site::EXTENSION => is_built_in(file, &shipped),
        extension => [Manifest::EXTENSION, "registry"].contains(&extension),
    };
    files.retain(|file| !is_no_part(file));
    files
        .iter_mut()
        .for_each(|file| file.origin.clone_from(&file.path));
    let paths = files.iter().map(|file| file.path.clone());
    let (chosen, unusable): (Vec<_>, Vec<_>) = paths.partition(|path| is_usable(path));

    let pack =
        Pack::gather(&chosen, &files, Some(manifest)).map_err(|why| match why.message.id() {
            "pack-empty" => ExportError::Empty,
            _ => Rejected(why),
        })?;
    let zip = pack.write().map_err(Rejected)?;
    let added = Pack::read(&zip).map_err(Rejected)?;
    bloom_media::check_pack(&added).map_err(Rejected)?;
    refuse_any(bloom_game::ui::refused_screens(&added.files))?;
    let library = Library::new(&added.files);
    refuse_any(lost_suggestions(&added.files, &library))?;
    write_or_remove(&project.join(&zip_path), Some(&zip))
        .map_err(|problem| Files(vec![problem]))?;

    let kilobytes = zip.len().div_ceil(1000);
    let remarks = library.remarks().iter().chain(library.skipped_messages());
    let mut warnings = Vec::from_iter(remarks.map(ToString::to_string));
    warnings.extend(added.changes().map(|DataFile { path, .. }| {
        match is_asset(path)
            && !path.ends_with(".ui")
            && in_project(path) != *bloom_game::MAIN_SCENE
        {
            true => format!(
                "Your designs use your {path}. The game's own do only if the player lets them."
            ),
            false => format!("{path} changes the game's own only if the player lets it."),
        }
    }));
    warnings.extend(
        unusable
            .iter()
            .map(|it| format!("{it} is left out, since the game has no use for it.")),
    );
    Ok(ExportReport {
        summary: format!("Wrote {}: {kilobytes} kB.", zip_path.display()),
        zip: project.join(zip_path),
        warnings,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::project::opening;
    use bloom_tests::assert_contains;
    use bloom_tests::pack::{data_file, edited, winter};
    use tempfile::TempDir;

    fn export(folder: &TempDir, files: &[DataFile]) -> Result<ExportReport, ExportError> {
        for file in files {
            let path = folder.path().join(DATA_FOLDER).join(&file.path);
            write_or_remove(&path, Some(&file.bytes)).unwrap();
        }
        export_pack(folder.path(), Manifest::new("Winter", "A designer", "CC0"))
    }

    #[test]
    fn a_pack_takes_every_file_and_opens_as_the_same_project() {
        let folder = TempDir::new().unwrap();
        let mut files = winter();
        files.push(edited("ui/prefabs/button.ui", "<f32:14>", "<f32:3>"));
        files.push(data_file(
            "pictures/spare.png",
            bloom_tests::media::deep_png(),
        ));
        let notes = data_file("notes.txt", "To do");
        let report = export(&folder, &[&files[..], &[notes]].concat()).unwrap();
        assert_contains(report.warnings.concat(), "notes.txt is left out");

        let remix = opening::open(&report.zip, folder.path()).unwrap();
        let (opened, _) = bloom_disk::read_folder(&remix.folder.join(DATA_FOLDER)).unwrap();
        for file in &files {
            assert!(
                opened
                    .iter()
                    .any(|it| it.path == file.path && it.bytes == file.bytes),
                "{}",
                file.path
            );
        }
        assert!(opened.iter().all(|it| !is_built_in(it, &built_in())));
    }

    #[test]
    fn what_the_game_would_refuse_is_named_and_no_pack_is_written() {
        let child = "Item0[Index<u32:1>";
        let faults = [
            (
                data_file("pictures/torn.png", &bloom_tests::media::deep_png()[..60]),
                "torn.png",
            ),
            (data_file("boards/lake.board", "(version: 1,"), "lake.board"),
            (
                edited("boards/small.board", "game:", "theme: \"lava\", game:"),
                "its theme, lava, is gone",
            ),
            (
                edited("tiers/calm.tier", "rank:", "portrait: \"gone.png\", rank:"),
                "gone.png",
            ),
            (
                edited("scenes/winter.rgs", child, "Item0[Index<u32:44>"),
                "winter.rgs",
            ),
            (
                edited("ui/match.ui", "\"Stage\"", "\"AmberName\""),
                "match.ui",
            ),
        ];
        for (file, named) in faults {
            let folder = TempDir::new().unwrap();
            let error = export(&folder, &[winter(), vec![file]].concat())
                .err()
                .expect(named);
            assert_contains(error.to_string(), named);
            assert!(!folder.path().join(EXPORT_FOLDER).exists());
        }
        let empty = export(
            &TempDir::new().unwrap(),
            &[Manifest::new("A", "", "").file()],
        );
        assert!(matches!(empty, Err(ExportError::Empty)));
    }
}
