//! The files that a pack's themes and scenes need and it doesn't have, and why that may be.

use super::{PackError, names::Index, references, sifting};
use crate::{DataFile, Message, Problem, built_in, data_file::split_name, is_asset, printable};
use std::collections::BTreeSet;

const OTHER_SOUNDS: [&str; 8] = ["mp3", "m4a", "aac", "flac", "opus", "aif", "aiff", "wma"];
const OTHER_PICTURES: [&str; 10] = [
    "webp", "gif", "bmp", "svg", "heic", "avif", "tif", "tiff", "tga", "psd",
];

/// A problem for each file that is lacking, or the error if the cause lies in how the pack was made.
/// `has_garbled_names` says that the zip has names in some code page, and doesn't say which.
pub(super) fn check(
    files: &[DataFile],
    has_garbled_names: bool,
) -> Result<Vec<Problem>, PackError> {
    let (built_in, ids) = (built_in(), references::asset_ids(files));
    let (index, mut problems) = (Index::new(built_in.iter().chain(files)), Vec::new());
    for file in files {
        let named = sifting::named_files(file);
        let named = named.iter().map(|path| ("names", &**path));
        let used = references::find(file, &ids).into_iter();
        let used = BTreeSet::from_iter(used.map(|(_, id, _)| ("uses", ids[&id])));
        for (verb, path) in named.chain(used).filter(|it| index.find(it.1).is_none()) {
            if let Some(cause) = cause_of(path, has_garbled_names) {
                let about = Message::new(cause).with("design", printable(&file.origin));
                return Err(about.with("file", printable(path)).into());
            }
            let cause = format!("it {verb} {}, which the pack lacks", printable(path));
            problems.push(Problem::new(&file.origin, cause));
        }
    }
    Ok(problems)
}

/// The id of a message that says more than that the file is lacking.
fn cause_of(path: &str, has_garbled_names: bool) -> Option<&'static str> {
    let extension = split_name(path).1.to_lowercase();
    if OTHER_SOUNDS.contains(&&*extension) {
        Some("pack-other-sound")
    } else if OTHER_PICTURES.contains(&&*extension) {
        Some("pack-other-picture")
    } else if !is_asset(path) {
        Some("pack-other-file")
    } else {
        (has_garbled_names && !path.is_ascii()).then_some("pack-garbled-names")
    }
}
