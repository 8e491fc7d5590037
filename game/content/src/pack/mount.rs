//! Lays a pack's files beside the game's own, so that neither changes the other.
//!
//! The pack's scenes, pictures and sounds move to their own folder and get new ids. A design whose
//! id is taken gets the pack's name appended. References to either are rewritten.

use super::asset_ids::{self, META};
use super::{manifest::slug, names::Index, released};
use crate::campaign::Campaign;
use crate::files::{DataFile, MAIN_SCENE, WEATHER_FOLDER, built_in, has_extension, is_asset};
use crate::puzzle::{PuzzleFile, PuzzleSetFile};
use crate::references::{Reference, redirect};
use crate::schema::{Schema, rewrite_shared};
use crate::theme::Theme;
use crate::{board::BoardFile, lesson::Lesson, site::Site, text, tier::TierFile, words::language};
use std::collections::{HashMap, HashSet};
use std::{hash::Hasher, sync::Arc};
use uuid::Uuid;

/// The kinds of file that add to the game under a new id. Any other can only change it.
const ADDABLE: [&str; 7] = [
    Campaign::EXTENSION,
    BoardFile::EXTENSION,
    Theme::EXTENSION,
    TierFile::EXTENSION,
    Lesson::EXTENSION,
    PuzzleFile::EXTENSION,
    PuzzleSetFile::EXTENSION,
];

/// Where and how a pack is mounted.
pub struct Mount<'a> {
    /// The folder for the pack's assets, which no other pack uses.
    pub folder: &'a str,
    pub name: &'a str,
    /// Whether the player has allowed the pack to change what is built in.
    pub may_change: bool,
    /// The files of the packs that were mounted earlier.
    pub earlier: &'a [DataFile],
}

/// All that the earlier packs decide about a pack. While it stays the same, so do the mounted files.
#[derive(PartialEq)]
pub struct Placing {
    /// The new designs, under the ids that are free.
    designs: Vec<DataFile>,
    /// The new ids, by the designs' old keys.
    renamed: HashMap<(String, String), String>,
    /// The words and other changes that no earlier pack makes.
    changes: Vec<DataFile>,
}

fn is_addable(file: &DataFile) -> bool {
    has_extension(&file.path, &ADDABLE)
}

/// Whether a file is a copy of a built-in one, as it is or as it was released, perhaps with other
/// line endings.
pub fn is_built_in(file: &DataFile, built_in: &[DataFile]) -> bool {
    let text_of = |file: &DataFile| {
        let may_be_text = file.bytes.len() <= text::MAX_FILE_BYTES;
        may_be_text.then(|| text::plain(&file.bytes).ok())?
    };
    let is_same = |known: &DataFile| {
        known.bytes == file.bytes
            || text_of(file).is_some_and(|text| {
                released::is_former(&known.path, &text) || Some(text) == text_of(known)
            })
    };
    file.replaced_among(built_in).any(is_same)
}

/// The files of a pack that would change what is built in.
pub(super) fn changes(files: &[DataFile]) -> impl Iterator<Item = &DataFile> {
    let built_in = built_in();
    let is_in_new_language = language::is_added_by(files);
    files.iter().filter(move |file| {
        let can_only_change = !is_addable(file) && !is_asset(&file.path);
        let has_no_effect = asset_ids::owner(file).is_some()
            || file.extension() == Site::EXTENSION
            || file.path.starts_with(WEATHER_FOLDER) && is_asset(&file.path);
        (can_only_change || file.replaced_among(&built_in).next().is_some())
            && !has_no_effect
            && !is_in_new_language(file)
            && !is_built_in(file, &built_in)
    })
}

pub(super) fn place(files: &[DataFile], mount: &Mount) -> Placing {
    let built_in = built_in();
    let is_new = |file: &&DataFile| is_addable(file) && !is_built_in(file, &built_in);
    let mut designs: Vec<_> = files.iter().filter(is_new).cloned().collect();
    let below = if mount.may_change { &[][..] } else { &built_in };
    let renamed = rename_collisions(&mut designs, below, mount);
    let is_in_new_language = language::is_added_by(files);
    let mut wanted = Vec::from_iter(files.iter().filter(|file| is_in_new_language(file)));
    if mount.may_change {
        wanted.extend(changes(files).filter(|file| !is_addable(file)));
    }
    let is_free = |file: &&DataFile| file.replaced_among(mount.earlier).next().is_none();
    Placing {
        designs,
        renamed,
        changes: wanted.into_iter().filter(is_free).cloned().collect(),
    }
}

/// The files of a pack as they are mounted. The designs come first.
pub(super) fn mount(files: &[DataFile], mount: &Mount, placing: &Placing) -> Vec<DataFile> {
    let built_in = built_in();
    let (mut assets, new_ids) = own_assets(files, mount.folder, &built_in);
    let index = Index::new(built_in.iter().chain(&assets));
    let moved = |path: &str| {
        let own = index.find(&format!("{}/{path}", mount.folder));
        Some(own.or_else(|| index.find(path))?.path.clone())
    };
    let mut designs = placing.designs.clone();
    for design in &mut designs {
        let is_replacement = design.replaced_among(&built_in).next().is_some();
        update_references(design, mount.name, is_replacement, &placing.renamed, moved);
    }
    assets.extend_from_slice(&placing.changes);
    let new_ids = Arc::new(new_ids);
    (assets.iter_mut()).for_each(|file| asset_ids::replace(file, &new_ids));
    designs.extend(assets);
    for file in &mut designs {
        file.origin = format!("{}/{}", mount.folder, file.origin);
    }
    designs
}

/// Moves a pack's assets into `folder`. Returns them with new side files, and a map from old
/// ids to new.
fn own_assets(
    files: &[DataFile],
    folder: &str,
    built_in: &[DataFile],
) -> (Vec<DataFile>, HashMap<Uuid, Uuid>) {
    let is_own = |file: &&DataFile| {
        let is_tree = |known: &DataFile| known.extension() == "ui";
        let has_fixed_path = file.replaced_among(built_in).any(is_tree) || file.path == MAIN_SCENE;
        // A scene that is unchanged may still use a picture that isn't.
        let is_shared = !asset_ids::may_refer(file) && is_built_in(file, built_in);
        is_asset(&file.path) && asset_ids::owner(file).is_none() && !has_fixed_path && !is_shared
    };
    let old_ids = asset_ids::asset_ids(files);
    let (mut assets, mut new_ids) = (Vec::new(), HashMap::new());
    for file in files.iter().filter(is_own) {
        let path = format!("{folder}/{}", file.path);
        let id = asset_id(&path);
        let old = old_ids.iter().filter(|&(_, &asset)| asset == file.path);
        new_ids.extend(old.map(|(&old, _)| (old, id)));
        assets.push(DataFile {
            path: format!("{path}.{META}"),
            origin: format!("{}.{META}", file.origin),
            bytes: format!("(resource_id: \"{id}\")").into_bytes().into(),
        });
        let options = format!("{}.{}", file.path, asset_ids::OPTIONS);
        let options = files.iter().find(|other| other.path == options);
        assets.extend([file].into_iter().chain(options).map(|file| DataFile {
            path: format!("{folder}/{}", file.path),
            ..file.clone()
        }));
    }
    (assets, new_ids)
}

fn asset_id(path: &str) -> Uuid {
    let hash = |key| {
        let mut hasher = fnv::FnvHasher::with_key(key);
        hasher.write(path.as_bytes());
        hasher.finish()
    };
    Uuid::from_u64_pair(hash(1), hash(2))
}

/// Renames each design whose id is taken. Returns the new ids, by the designs' old keys. Progress is
/// stored by a campaign's id, so a new campaign is always renamed, whichever other packs there are.
fn rename_collisions(
    designs: &mut [DataFile],
    below: &[DataFile],
    mount: &Mount,
) -> HashMap<(String, String), String> {
    let others = below
        .iter()
        .chain(mount.earlier)
        .filter(|it| is_addable(it));
    let others: HashSet<_> = others.map(DataFile::key).collect();
    let mut taken = others.clone();
    taken.extend(designs.iter().map(DataFile::key));
    let mut renamed = HashMap::new();
    let is_new_campaign =
        |it: &DataFile| it.extension() == Campaign::EXTENSION && it.id() != Campaign::SHIPPED;
    for design in designs
        .iter_mut()
        .filter(|it| others.contains(&it.key()) || is_new_campaign(it))
    {
        let (extension, old) = design.key();
        let mut key = (extension.clone(), format!("{old}-{}", slug(mount.name)));
        while taken.contains(&key) {
            key.1 += "-2";
        }
        design.path = format!("{}.{extension}", key.1);
        renamed.insert((extension, old), key.1.clone());
        taken.insert(key);
    }
    renamed
}

/// Points a design at its pack's moved files and renamed designs. Exercises that name no set join
/// one named after the pack, unless they replace built-in ones.
fn update_references(
    file: &mut DataFile,
    pack: &str,
    is_replacement: bool,
    renamed: &HashMap<(String, String), String>,
    moved: impl Fn(&str) -> Option<String>,
) {
    let new = |reference: &Reference| match reference {
        Reference::File(path) => moved(path),
        Reference::Design(kind, id) => renamed.get(&(kind.to_string(), id.clone())).cloned(),
    };
    if let Some(bytes) = redirect(file, new) {
        file.bytes = bytes;
    }
    let join = |set: &mut String| {
        if set.trim().is_empty() && !is_replacement {
            pack.clone_into(set);
        }
    };
    match &*file.extension() {
        Lesson::EXTENSION => edit(file, |lesson: &mut Lesson| join(&mut lesson.set)),
        PuzzleFile::EXTENSION => edit(file, |puzzle: &mut PuzzleFile| join(&mut puzzle.set)),
        PuzzleSetFile::EXTENSION => edit(file, |set: &mut PuzzleSetFile| {
            // A pack may not add a chapter to the game's own puzzle path.
            if let Some(chapter) = set.chapter.take_if(|_| !is_replacement) {
                set.name = chapter.name;
            }
            join(&mut set.name);
        }),
        _ => {}
    }
}

/// Edits a file's value in place, so that a warning about the file still names the right line.
fn edit<T: Schema>(file: &mut DataFile, edit: impl FnOnce(&mut T)) {
    if let Ok(mut value) = file.read() {
        edit(&mut value);
        file.bytes = rewrite_shared(&file.bytes, &value);
    }
}
