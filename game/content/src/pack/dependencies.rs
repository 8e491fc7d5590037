//! Collects chosen designs and all the files that they refer to.

use super::{asset_ids, layout, names::Index};
use crate::files::{DataFile, built_in, is_asset};
use crate::references::{Reference, named_by};
use crate::words::language;

/// The files at the paths `chosen`, and their dependencies. Built-in files are included, since a
/// designer's build may have some that a player's lacks.
pub fn with_dependencies(chosen: &[String], files: &[DataFile]) -> Vec<DataFile> {
    let mut all = built_in();
    let usable = files.iter().filter(|file| layout::is_usable(&file.path));
    DataFile::lay_over(&mut all, usable.cloned().collect());
    let ids = asset_ids::asset_ids(&all);
    let index = Index::new(&all);
    let at = |path: &str| (all.iter().find(|file| file.path == path)).or_else(|| index.find(path));
    let mut pending: Vec<_> = chosen.iter().filter_map(|path| at(path)).collect();
    let mut gathered: Vec<DataFile> = Vec::new();
    while let Some(file) = pending.pop() {
        if gathered.iter().any(|known| known.path == file.path) {
            continue;
        }
        let (named, used) = (named_by(file), asset_ids::find(file, &ids));
        pending.extend(named.iter().filter_map(|reference| match reference {
            Reference::File(path) => at(path),
            Reference::Design(..) => all.iter().find(|it| Reference::to(&it.path) == *reference),
        }));
        // If the asset is missing, its side file is packed, so that the check can name what is
        // missing.
        let with_id = |id| at(ids[id]).or_else(|| at(&format!("{}.{}", ids[id], asset_ids::META)));
        pending.extend(used.iter().filter_map(|(_, id, _)| with_id(id)));
        pending.extend(
            all.iter()
                .filter(|other| asset_ids::owner(other) == Some(&file.path)),
        );
        if language::added_by(file).is_some() {
            pending.extend(all.iter().filter(|other| other.is_font()));
        }
        gathered.push(file.clone());
    }
    // Only the editor needs a design's side file, since the game finds a design by its name.
    let is_design = |path: &str| at(path).is_some() && !is_asset(path);
    gathered.retain(|file| !asset_ids::owner(file).is_some_and(is_design));
    gathered
}
