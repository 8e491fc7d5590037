//! Finds the data folder in a zip that a person made by hand.

use super::names::folded;
use crate::{DataFile, Manifest, Schema, Theme, built_in, is_asset, library::EXTENSIONS, read};
use crate::{data_file::split_name, words::language};

/// Notes and a designer's source files aren't. What looks like a misnamed design is kept, so that
/// the library names it.
pub(super) fn is_of_use(path: &str) -> bool {
    let (stem, extension) = split_name(path);
    let (extension, inner) = (extension.to_lowercase(), split_name(stem).1.to_lowercase());
    let is_near = |known: &&str| {
        *known == extension || known.len() > 4 && strsim::osa_distance(known, &extension) == 1
    };
    match &*extension {
        "md" | "registry" => false,
        "txt" => EXTENSIONS.contains(&&*inner),
        _ => is_asset(path) || EXTENSIONS.iter().any(is_near),
    }
}

/// Takes off each folder that holds all the designs, unless it is part of a data folder.
pub(super) fn without_top_folders(mut files: Vec<DataFile>) -> Vec<DataFile> {
    let named = files.iter().flat_map(named_files);
    let (named, mut words) = (Vec::from_iter(named.map(|path| folded(&path))), Vec::new());
    while let Some(top) = top_folder(&files) {
        let is_usual = built_in()
            .iter()
            .any(|file| file.path.starts_with(&folded(&top)));
        let is_named = files.iter().any(|file| named.contains(&folded(&file.path)));
        let holds_a_usual_folder = files.iter().any(|file| is_in_a_usual_folder(file, &top));
        if is_named || is_usual && !holds_a_usual_folder {
            break;
        }
        words.extend(files.extract_if(.., |file| has_language_from(file, &top)));
        let inside = Vec::from_iter(
            files
                .iter()
                .filter_map(|it| Some(it.path.strip_prefix(&top)?.to_owned())),
        );
        files.retain(|file| file.path.starts_with(&top) || !inside.contains(&file.path));
        for file in files.iter_mut().filter(|file| file.path.starts_with(&top)) {
            file.path.drain(..top.len());
        }
    }
    files.extend(words);
    files
}

/// Whether a file of words needs the folder `top` to tell its language. A pack's own name may read
/// as a rare language's tag, as `Sea` does, and then the file's name counts first.
fn has_language_from(file: &DataFile, top: &str) -> bool {
    let is_directly_in = (file.path.strip_prefix(top)).is_some_and(|rest| !rest.contains('/'));
    let is_likely = |tag: String| tag.find(['-', '/']) == Some(2) || file.id().len() > 3;
    is_directly_in && language::prefix(file).is_some_and(is_likely)
}

/// With its `/`. A manifest may lie beside it, and so may screenshots and a designer's sources.
fn top_folder(files: &[DataFile]) -> Option<String> {
    let is_manifest = |file: &DataFile| file.extension() == Manifest::EXTENSION;
    let has_designs = files
        .iter()
        .any(|file| !is_manifest(file) && !is_asset(&file.path));
    let may_lie_beside = |file: &DataFile| is_manifest(file) || has_designs && is_asset(&file.path);
    let mut inside = files.iter().filter(|file| !may_lie_beside(file));
    let top = format!("{}/", inside.next()?.path.split_once('/')?.0);
    inside
        .all(|file| file.path.starts_with(&top))
        .then_some(top)
}

fn is_in_a_usual_folder(file: &DataFile, top: &str) -> bool {
    let folder = file
        .path
        .strip_prefix(top)
        .and_then(|rest| rest.split_once('/'));
    folder.is_some_and(|(folder, _)| {
        let folder = format!("{}/", folded(folder));
        built_in()
            .iter()
            .any(|known| known.path.starts_with(&folder))
    })
}

pub(super) fn named_files(file: &DataFile) -> Vec<String> {
    let theme = (file.extension() == Theme::EXTENSION).then(|| read::<Theme>("", &file.bytes));
    let theme = theme.and_then(Result::ok);
    theme.map(|theme| theme.named_files()).unwrap_or_default()
}
