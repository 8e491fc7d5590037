//! Collects chosen designs and all the files that they refer to.

use super::{layout, names::Index, references};
use crate::files::{DataFile, built_in, is_asset};
use crate::schema::{Schema, read_unchecked};
use crate::{board::BoardFile, lesson::Lesson, puzzle::PuzzleFile, text, theme::Theme};
use crate::{tier::TierFile, words::language};

/// The files at the paths `chosen`, and their dependencies. Built-in files are included, since a
/// designer's build may have some that a player's lacks.
pub(super) fn gather(chosen: &[String], files: &[DataFile]) -> Vec<DataFile> {
    let mut all = built_in();
    let usable = files.iter().filter(|file| layout::is_usable(&file.path));
    DataFile::lay_over(&mut all, usable.cloned().collect());
    let ids = references::asset_ids(&all);
    let index = Index::new(&all);
    let at = |path: &str| (all.iter().find(|file| file.path == path)).or_else(|| index.find(path));
    let mut pending: Vec<_> = chosen.iter().filter_map(|path| at(path)).collect();
    let mut gathered: Vec<DataFile> = Vec::new();
    while let Some(file) = pending.pop() {
        if gathered.iter().any(|known| known.path == file.path) {
            continue;
        }
        let (suggested, used) = (suggestions(file), references::find(file, &ids));
        let named = layout::named_files(file);
        pending.extend(named.iter().filter_map(|path| at(path)));
        // If the asset is missing, its side file is packed, so that the check can name what is
        // missing.
        let with_id = |id| at(ids[id]).or_else(|| at(&format!("{}.{}", ids[id], references::META)));
        pending.extend(used.iter().filter_map(|(_, id, _)| with_id(id)));
        pending.extend(all.iter().filter(|other| {
            references::owner(other) == Some(&file.path) || suggested.contains(&other.key())
        }));
        if language::added_by(file).is_some() {
            pending.extend(all.iter().filter(|other| other.is_font()));
        }
        gathered.push(file.clone());
    }
    // Only the editor needs a design's side file, since the game finds a design by its name.
    let is_design = |path: &str| at(path).is_some() && !is_asset(path);
    gathered.retain(|file| !references::owner(file).is_some_and(is_design));
    gathered
}

/// The keys of the theme and the tier that a file's board suggests.
fn suggestions(file: &DataFile) -> Vec<(String, String)> {
    let bytes = &file.bytes;
    let board = match &*file.extension() {
        BoardFile::EXTENSION => read_unchecked("", bytes),
        Lesson::EXTENSION => read_unchecked("", bytes).map(|it: Lesson| it.board),
        PuzzleFile::EXTENSION => read_unchecked("", bytes).map(|it: PuzzleFile| it.board),
        _ => return Vec::new(),
    };
    let keys = |board: BoardFile| {
        [
            (Theme::EXTENSION, board.theme),
            (TierFile::EXTENSION, board.opponent),
        ]
        .map(|(kind, id)| (kind.to_owned(), text::id(&id)))
    };
    board.into_iter().flat_map(keys).collect()
}
