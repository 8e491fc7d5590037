//! Follows chosen designs to all that they refer to.

use super::{names::Index, references, sifting};
use crate::{
    BoardDesign, DataFile, LessonDesign, PuzzleDesign, Schema, Theme, TierFile, built_in,
    read_unchecked, text, words::language,
};

/// Built-in files come along too, since a designer's build may have some that a player's lacks.
pub(super) fn gather(chosen: &[String], files: &[DataFile]) -> Vec<DataFile> {
    let mut all = built_in();
    let of_use = files.iter().filter(|file| sifting::is_of_use(&file.path));
    DataFile::lay_over(&mut all, of_use.cloned().collect());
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
        pending.extend(
            sifting::named_files(file)
                .iter()
                .filter_map(|path| at(path)),
        );
        // Without its file, the side file lets the pack say what it lacks.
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
    // The game knows a design by its name, and only the editor by its side file.
    let is_design = |path: &str| at(path).is_some() && !crate::is_asset(path);
    gathered.retain(|file| !references::owner(file).is_some_and(is_design));
    gathered
}

/// The keys of the theme and the tier that a file's board suggests.
fn suggestions(file: &DataFile) -> Vec<(String, String)> {
    let bytes = &file.bytes;
    let board = match &*file.extension() {
        BoardDesign::EXTENSION => read_unchecked("", bytes),
        LessonDesign::EXTENSION => read_unchecked("", bytes).map(|it: LessonDesign| it.board),
        PuzzleDesign::EXTENSION => read_unchecked("", bytes).map(|it: PuzzleDesign| it.board),
        _ => return Vec::new(),
    };
    let keys = |board: BoardDesign| {
        [
            (Theme::EXTENSION, board.theme),
            (TierFile::EXTENSION, board.opponent),
        ]
        .map(|(kind, id)| (kind.to_owned(), text::id(&id)))
    };
    board.into_iter().flat_map(keys).collect()
}
