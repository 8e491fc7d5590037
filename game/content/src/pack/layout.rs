//! Finds the data folder in a zip that a person made by hand.

use super::names::folded;
use crate::files::{DataFile, built_in, is_asset, split_name};
use crate::schema::Schema;
use crate::{library::EXTENSIONS, pack::Manifest, references::files_named_by, words::language};

/// Whether the game can use a file, unlike notes and a designer's sources. What looks like a
/// misnamed design counts too, so that the library reports it.
pub fn is_usable(path: &str) -> bool {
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

/// Strips each top folder that holds all the designs, unless it is a data folder's own subfolder.
pub(super) fn without_top_folders(mut files: Vec<DataFile>) -> Vec<DataFile> {
    let named = files.iter().flat_map(files_named_by);
    let (named, mut words) = (Vec::from_iter(named.map(|path| folded(&path))), Vec::new());
    while let Some(top) = top_folder(&files) {
        let is_data_subfolder = is_built_in_folder(&top);
        let is_named = files.iter().any(|file| named.contains(&folded(&file.path)));
        let holds_data_subfolder = files.iter().any(|file| is_in_data_subfolder(file, &top));
        if is_named || is_data_subfolder && !holds_data_subfolder {
            break;
        }
        words.extend(files.extract_if(.., |file| has_language_from(file, &top)));
        let stripped = |file: &DataFile| file.path.strip_prefix(&top).map(str::to_owned);
        let inside = Vec::from_iter(files.iter().filter_map(stripped));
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

/// The folder that holds all the designs, with its `/`. A manifest may lie beside it, and so may
/// screenshots.
fn top_folder(files: &[DataFile]) -> Option<String> {
    let is_manifest = |file: &DataFile| file.extension() == Manifest::EXTENSION;
    let is_design = |file: &DataFile| !is_manifest(file) && !is_asset(&file.path);
    let has_designs = files.iter().any(is_design);
    let may_lie_beside = |file: &DataFile| is_manifest(file) || has_designs && is_asset(&file.path);
    let mut inside = files.iter().filter(|file| !may_lie_beside(file));
    let top = format!("{}/", inside.next()?.path.split_once('/')?.0);
    inside
        .all(|file| file.path.starts_with(&top))
        .then_some(top)
}

/// Whether a file lies in a folder directly below `top` that the built-in data has too.
fn is_in_data_subfolder(file: &DataFile, top: &str) -> bool {
    let below_top = file.path.strip_prefix(top);
    let folder = below_top.and_then(|rest| rest.split_once('/'));
    // `ui/prefabs` is in its place, although there is a folder `prefabs` too.
    let is_misplaced = |folder| {
        is_built_in_folder(&format!("{folder}/")) && !is_built_in_folder(&format!("{top}{folder}/"))
    };
    folder.is_some_and(|(folder, _)| is_misplaced(folder))
}

/// Whether the built-in data has a folder, whose name ends in `/`.
fn is_built_in_folder(folder: &str) -> bool {
    let folder = folded(folder);
    built_in().iter().any(|file| file.path.starts_with(&folder))
}
