//! Finds the files that a pack's designs and scenes need and the pack lacks.

use super::{asset_ids, names::Index};
use crate::diagnostic::Rejection;
use crate::files::{DataFile, built_in, has_extension, is_asset};
use crate::{diagnostic::Diagnostic, references::files_named_by, text::printable, words::Message};
use std::collections::BTreeSet;

const OTHER_SOUNDS: [&str; 8] = ["mp3", "m4a", "aac", "flac", "opus", "aif", "aiff", "wma"];
const OTHER_PICTURES: [&str; 10] = [
    "webp", "gif", "bmp", "svg", "heic", "avif", "tif", "tiff", "tga", "psd",
];

/// A diagnostic for each missing file, or a rejection if the likely cause is how the pack was made.
/// `has_garbled_names` says that the zip has names in an unknown code page.
pub(super) fn check(
    files: &[DataFile],
    has_garbled_names: bool,
) -> Result<Vec<Diagnostic>, Rejection> {
    let (built_in, ids) = (built_in(), asset_ids::asset_ids(files));
    let (index, mut problems) = (Index::new(built_in.iter().chain(files)), Vec::new());
    for file in files.iter().filter(|file| !file.bytes.is_deferred()) {
        let named = files_named_by(file);
        let named = named.iter().map(|path| ("names", &**path));
        let used = asset_ids::find(file, &ids).into_iter();
        let used = BTreeSet::from_iter(used.map(|(_, id, _)| ("uses", ids[&id])));
        for (verb, path) in named.chain(used).filter(|it| index.find(it.1).is_none()) {
            if let Some(cause) = likely_cause(path, has_garbled_names) {
                let about = Message::new(cause).with("design", printable(&file.origin));
                return Err(about.with("file", printable(path)).into());
            }
            let cause = format!("it {verb} {}, which the pack lacks", printable(path));
            problems.push(Diagnostic::new(&file.origin, cause));
        }
    }
    Ok(problems)
}

/// The id of the message that explains why a file is missing, if its path suggests a reason.
fn likely_cause(path: &str, has_garbled_names: bool) -> Option<&'static str> {
    if has_extension(path, &OTHER_SOUNDS) {
        Some("pack-other-sound")
    } else if has_extension(path, &OTHER_PICTURES) {
        Some("pack-other-picture")
    } else if !is_asset(path) {
        Some("pack-other-file")
    } else {
        (has_garbled_names && !path.is_ascii()).then_some("pack-garbled-names")
    }
}
