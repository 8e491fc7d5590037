//! Adds a picture, a sound, a font or a design from elsewhere to the project.

use crate::history::History;
use crate::project::{Project, in_project};
use bloom_content::diagnostic::Diagnostic;
use bloom_content::files::{DataFile, is_asset, split_name};
use bloom_content::text::first_free;
use bloom_content::{campaign::Campaign, schema::read};
use bloom_content::{library::Library, pack};
use bloom_media::Checker;
use fyrox::core::Uuid;
use std::path::{Path, PathBuf};

const OTHER_KIND: &str =
    "the studio takes PNG and JPEG pictures, Ogg and WAV sounds, fonts, designs and packs";

/// The folder of the data that a file belongs in, once the game's checks have passed it.
fn checked_folder(file: &DataFile) -> Result<&'static str, Diagnostic> {
    let folder = match &*file.extension() {
        _ if file.is_picture() => "pictures",
        _ if file.is_sound() => "sounds",
        _ if file.is_font() => "fonts",
        "theme" => "themes",
        "board" => "boards",
        "tier" => "tiers",
        "lesson" => "lessons",
        "puzzle" | "puzzles" => "puzzles",
        // The designs that a campaign names are in the project, or may follow it there.
        "campaign" => return read::<Campaign>(&file.origin, &file.bytes).map(|_| "campaigns"),
        _ => return Err(Diagnostic::new(&file.origin, OTHER_KIND)),
    };
    let files = std::slice::from_ref(file);
    pack::check_media(files)
        .map_err(|cause| Diagnostic::new("", cause.to_string().trim_start_matches("Its ")))?;
    Checker::new(files)
        .check(file)
        .map_err(|fault| fault.in_file(file))?;
    Library::new(files)
        .problems()
        .first()
        .cloned()
        .map_or(Ok(folder), Err)
}

/// Copies a file into the project under a name that is free, and returns its path there. A file
/// that the project has already is not copied again.
pub fn import(source: &Path, project: &Project, history: &History) -> Result<PathBuf, Diagnostic> {
    let mut file = bloom_disk::read_file(source)?;
    file.origin.clone_from(&file.path);
    let (folder, extension) = (checked_folder(&file)?, file.extension());
    let path = first_free(&pack::slug(split_name(&file.path).0), |name| {
        let path = in_project(&format!("{folder}/{name}.{extension}"));
        let is_same = bloom_disk::read_file(&path).is_ok_and(|it| it.bytes == file.bytes);
        (is_same || !project.has(&path)).then_some(path)
    });
    if !path.exists() {
        let mut files = vec![(path.clone(), file.bytes.to_vec())];
        if is_asset(&file.path) {
            let meta = format!("(resource_id: \"{}\")", Uuid::new_v4());
            files.push((path.with_added_extension("meta"), meta.into_bytes()));
        }
        super::add(&files, history)?;
    }
    Ok(path)
}
