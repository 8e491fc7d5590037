//! Makes a project: from nothing, from a pack, or from a folder that is one already.

use super::{DATA_FOLDER, Project, about, file_name, write_or_remove};
use bloom_content::diagnostic::{Diagnostic, Rejection};
use bloom_content::files::{DataFile, built_in, is_clutter, split_name};
use bloom_content::pack::{Manifest, Pack, is_built_in};
use bloom_content::text::first_free;
use bloom_content::{library::is_library_file, schema::Schema, text::MAX_NAME_CHARS};
use std::path::{self, Component, Path, PathBuf};
use std::{env, fs};

/// Where new projects go: the current folder, if the designer has gone there on purpose, or else
/// `Bloom` among their documents.
pub fn place_for_projects() -> PathBuf {
    let user = directories::UserDirs::new();
    let home = user.as_ref().map(|it| it.home_dir());
    let program = env::current_exe().ok();
    let is_chosen = |folder: &PathBuf| {
        let launcher_starts_in = [home, program.as_deref().and_then(Path::parent)];
        let is_project = folder.join(DATA_FOLDER).is_dir();
        folder.parent().is_some() && !launcher_starts_in.contains(&Some(folder)) && !is_project
    };
    let documents = user.as_ref().and_then(|it| it.document_dir()).or(home);
    let usual = || documents.map(|it| it.join("Bloom"));
    let chosen = env::current_dir().ok().filter(is_chosen);
    chosen.or_else(usual).unwrap_or_default()
}

/// Makes an empty project for a pack of this name, in a new folder of `place`.
pub fn create(name: &str, place: &Path) -> Result<Project, Diagnostic> {
    let manifest = Manifest::new(name, "", "");
    let checked = manifest.check();
    checked
        .map_err(|fault| Diagnostic::new("", format!("Choose another name: {}", fault.cause)))?;
    write(&free_folder(&manifest, place), &manifest, &[])
}

/// Opens a project's folder, or an empty one. A pack, zipped or not, is copied to a new project in
/// `place`.
pub fn open(path: &Path, place: &Path) -> Result<Project, Diagnostic> {
    let path = &path::absolute(path).map_err(|error| about(path, error))?;
    if !path.is_dir() {
        let zip = bloom_disk::read_offered(path)?;
        if !Pack::is_meant(&zip.path, &zip.bytes) {
            return Err(about(path, "it is neither a pack's zip nor a folder"));
        }
        return unpack(Pack::read(&zip.bytes), path, place);
    }
    let folder = match path.parent() {
        Some(above) if path.ends_with(DATA_FOLDER) => above,
        _ => path,
    };
    if is_project(folder) {
        return Ok(Project::new(folder.to_owned()));
    }
    let mut entries = fs::read_dir(path)
        .map_err(|error| about(path, error))?
        .flatten();
    if entries.all(|entry| is_clutter(&entry.file_name().to_string_lossy())) {
        return write(folder, &named_after(&file_name(folder)), &[]);
    }
    let (files, _) = bloom_disk::read_folder(path)?;
    let paths = Vec::from_iter(files.iter().map(|file| file.path.clone()));
    unpack(Pack::gather(&paths, &files, None), path, place)
}

/// Whether a folder's `data` is empty or has a file of Bloom's, unlike another program's.
fn is_project(folder: &Path) -> bool {
    let read = bloom_disk::read_folder(&folder.join(DATA_FOLDER));
    read.is_ok_and(|(files, _)| files.is_empty() || files.iter().any(is_library_file))
}

/// A manifest for a pack that has none, from the name of its file or folder.
pub fn named_after(name: &str) -> Manifest {
    Manifest::new(
        &String::from_iter(name.chars().take(MAX_NAME_CHARS)),
        "",
        "",
    )
}

fn unpack(
    pack: Result<Pack, Rejection>,
    source: &Path,
    place: &Path,
) -> Result<Project, Diagnostic> {
    let checked = pack.and_then(|pack| bloom_media::check_pack(&pack).map(|()| pack));
    let Pack {
        manifest,
        mut files,
        ..
    } = checked.map_err(|why| about(source, why))?;
    let manifest = manifest.unwrap_or_else(|| named_after(split_name(&file_name(source)).0));
    let built_in = built_in();
    files.retain(|file| !is_built_in(file, &built_in));
    write(&free_folder(&manifest, place), &manifest, &files)
}

/// A folder of `place` that doesn't exist yet, named after a pack.
fn free_folder(manifest: &Manifest, place: &Path) -> PathBuf {
    let is_safe = |it: char| it.is_alphanumeric() || " -_'".contains(it);
    let name = match manifest.name.chars().all(is_safe) && manifest.slug() != DATA_FOLDER {
        true => manifest.name.clone(),
        false => format!("{}-pack", manifest.slug()),
    };
    first_free(&name, |name| {
        Some(place.join(name)).filter(|it| !it.exists())
    })
}

fn write(folder: &Path, manifest: &Manifest, files: &[DataFile]) -> Result<Project, Diagnostic> {
    // On Windows a path that starts with a drive would lead out of the folder.
    let is_plain = |path: &Path| {
        path.components()
            .all(|it| matches!(it, Component::Normal(_)))
    };
    if let Some(file) = files.iter().find(|it| !is_plain(it.path.as_ref())) {
        return Err(Diagnostic::new(
            &file.path,
            "a file of a project can't have this name",
        ));
    }
    for file in files.iter().chain([&manifest.file()]) {
        write_or_remove(
            &folder.join(DATA_FOLDER).join(&file.path),
            Some(&file.bytes),
        )?;
    }
    Ok(Project::new(folder.to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use bloom_tests::assert_contains;
    use tempfile::TempDir;

    #[test]
    fn a_new_project_gets_a_folder_of_its_own_whatever_its_name() {
        let place = TempDir::new().unwrap();
        let folder = |name| {
            let project = create(name, place.path()).unwrap();
            assert_eq!(project.folder.parent(), Some(place.path()));
            assert_eq!(
                open(&project.folder, place.path()).unwrap().folder,
                project.folder
            );
            project.name()
        };
        let names = ["Volcano", "Volcano", "Зима", "../Up", "data"].map(folder);
        assert_eq!(
            names,
            ["Volcano", "Volcano-2", "Зима", "up-pack", "data-pack"]
        );
        assert!(create(" ", place.path()).is_err());
    }

    #[test]
    fn what_is_no_project_and_no_pack_is_refused_and_left_as_it_was() {
        let place = TempDir::new().unwrap();
        let letter = place.path().join("papers/data/letter.txt");
        write_or_remove(&letter, Some(b"Dear all")).unwrap();
        for path in [
            &letter,
            &place.path().join("papers"),
            &place.path().join("gone.zip"),
        ] {
            assert_contains(
                open(path, place.path()).unwrap_err().to_string(),
                &file_name(path),
            );
        }
        assert_eq!(bloom_disk::read_folder(place.path()).unwrap().0.len(), 1);
    }
}
