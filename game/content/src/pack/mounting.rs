//! Lays a pack's files beside the game's own, so that neither changes the other.
//!
//! Its scenes, pictures and sounds move to a folder of their own and get ids of their own. A design
//! whose id is taken gets the pack's name added. What refers to either is rewritten to follow.

use super::references::{self, META};
use super::{Pack, manifest::slug, names::Index};
use crate::{
    BoardDesign, DataFile, LessonDesign, PuzzleDesign, PuzzleFile, Schema, Theme, TierFile,
    built_in, is_asset, read, rewrite, site::Site, text, theme::file_path, words::language,
};
use std::{collections::HashMap, hash::Hasher};
use uuid::Uuid;

/// The kinds of file that add to the game under a new id. Any other can only change it.
const ADDABLE: [&str; 6] = [
    BoardDesign::EXTENSION,
    Theme::EXTENSION,
    TierFile::EXTENSION,
    LessonDesign::EXTENSION,
    PuzzleDesign::EXTENSION,
    PuzzleFile::EXTENSION,
];
const MAIN_SCENE: &str = "scenes/main.rgs";

/// Where a pack goes.
pub(super) struct Mount<'a> {
    /// The folder of its assets, which no other pack has.
    pub folder: &'a str,
    pub name: &'a str,
    /// Whether the player has let it change what is built in.
    pub may_change: bool,
    /// The files of the packs that came before it.
    pub earlier: &'a [DataFile],
}

fn is_addable(file: &DataFile) -> bool {
    ADDABLE.contains(&&*file.extension())
}

/// Whether a file is the built-in one again, which a checkout may have given other line endings.
pub(super) fn is_built_in(file: &DataFile, built_in: &[DataFile]) -> bool {
    let bare = |file: &DataFile| text::plain(&file.bytes).ok();
    let is_same = |known: &DataFile| {
        known.bytes == file.bytes || bare(known).is_some_and(|text| Some(text) == bare(file))
    };
    built_in
        .iter()
        .any(|known| file.replaces(known) && is_same(known))
}

impl Pack {
    /// The files that would change what is built in: they replace a file, or reword or rebind.
    pub fn changes(&self) -> impl Iterator<Item = &DataFile> {
        let built_in = built_in();
        let is_in_new_language = language::is_added_by(&self.files);
        self.files.iter().filter(move |file| {
            let can_only_change = !is_addable(file) && !is_asset(&file.path);
            let is_idle = references::owner(file).is_some() || file.extension() == Site::EXTENSION;
            (can_only_change || built_in.iter().any(|known| file.replaces(known)))
                && !is_idle
                && !is_in_new_language(file)
                && !is_built_in(file, &built_in)
        })
    }

    /// The files to lay over the built-in ones. The designs come first.
    pub(super) fn mount(&self, mount: &Mount) -> Vec<DataFile> {
        let built_in = built_in();
        let (mut assets, new_ids) = self.own_assets(mount.folder, &built_in);
        let index = Index::new(built_in.iter().chain(&assets));
        let moved = |written: &str| {
            let path = file_path(written)?;
            let own = index.find(&format!("{}/{path}", mount.folder));
            Some(own.or_else(|| index.find(&path))?.path.clone())
        };
        let is_new = |file: &&DataFile| is_addable(file) && !is_built_in(file, &built_in);
        let mut designs: Vec<_> = self.files.iter().filter(is_new).cloned().collect();
        let below = if mount.may_change { &[][..] } else { &built_in };
        let renamed = give_free_ids(&mut designs, below, mount);
        for design in &mut designs {
            follow(design, mount.name, &renamed, moved);
        }
        let is_free = |file: &&DataFile| !mount.earlier.iter().any(|old| file.replaces(old));
        let is_in_new_language = language::is_added_by(&self.files);
        assets.extend(
            self.files
                .iter()
                .filter(|file| is_in_new_language(file))
                .filter(is_free)
                .cloned(),
        );
        if mount.may_change {
            let changes = self.changes().filter(|file| !is_addable(file));
            assets.extend(changes.filter(is_free).cloned());
        }
        (assets.iter_mut()).for_each(|file| references::replace(file, &new_ids));
        designs.extend(assets);
        for file in &mut designs {
            file.origin = format!("{}/{}", mount.folder, file.origin);
        }
        designs
    }

    /// Its assets in their own folder, each with a new id, and the new id of each old one.
    fn own_assets(
        &self,
        folder: &str,
        built_in: &[DataFile],
    ) -> (Vec<DataFile>, HashMap<Uuid, Uuid>) {
        let is_own = |file: &&DataFile| {
            let is_the_games = file.extension() == "ui" || file.path == MAIN_SCENE;
            // A scene that is unchanged may still use a picture that isn't.
            let is_shared = !references::may_refer(file) && is_built_in(file, built_in);
            is_asset(&file.path) && references::owner(file).is_none() && !is_the_games && !is_shared
        };
        let old_ids = references::asset_ids(&self.files);
        let (mut assets, mut new_ids) = (Vec::new(), HashMap::new());
        for file in self.files.iter().filter(is_own) {
            let path = format!("{folder}/{}", file.path);
            let id = id_of(&path);
            let old = old_ids.iter().filter(|&(_, &its)| its == file.path);
            new_ids.extend(old.map(|(&old, _)| (old, id)));
            assets.push(DataFile {
                path: format!("{path}.{META}"),
                origin: format!("{}.{META}", file.origin),
                bytes: references::meta_text(id).into_bytes().into(),
            });
            let options = format!("{}.{}", file.path, references::OPTIONS);
            let options = self.files.iter().find(|other| other.path == options);
            assets.extend([file].into_iter().chain(options).map(|file| DataFile {
                path: format!("{folder}/{}", file.path),
                ..file.clone()
            }));
        }
        (assets, new_ids)
    }
}

fn id_of(path: &str) -> Uuid {
    let hash = |key| {
        let mut hasher = fnv::FnvHasher::with_key(key);
        hasher.write(path.as_bytes());
        hasher.finish()
    };
    Uuid::from_u64_pair(hash(1), hash(2))
}

/// Returns each new id, by its design's old key.
fn give_free_ids(
    designs: &mut [DataFile],
    below: &[DataFile],
    mount: &Mount,
) -> HashMap<(String, String), String> {
    let others: Vec<_> = below
        .iter()
        .chain(mount.earlier)
        .map(DataFile::key)
        .collect();
    let mut taken = Vec::from_iter(
        others
            .iter()
            .cloned()
            .chain(designs.iter().map(DataFile::key)),
    );
    let mut renamed = HashMap::new();
    for design in designs.iter_mut().filter(|it| others.contains(&it.key())) {
        let (extension, old) = design.key();
        let mut key = (extension.clone(), format!("{old}-{}", slug(mount.name)));
        while taken.contains(&key) {
            key.1 += "-2";
        }
        design.path = format!("{}.{extension}", key.1);
        renamed.insert((extension, old), key.1.clone());
        taken.push(key);
    }
    renamed
}

/// Has a design name its pack's files and designs where they now are. Exercises that name no set
/// form the pack's own, unless one replaces a beginners' lesson.
fn follow(
    file: &mut DataFile,
    pack: &str,
    renamed: &HashMap<(String, String), String>,
    moved: impl Fn(&str) -> Option<String>,
) {
    let suggest = |board: &mut BoardDesign| {
        let fields = [
            (Theme::EXTENSION, &mut board.theme),
            (TierFile::EXTENSION, &mut board.opponent),
        ];
        for (kind, id) in fields {
            if let Some(new) = renamed.get(&(kind.to_owned(), text::id(id))) {
                id.clone_from(new);
            }
        }
    };
    let is_replacement = built_in().iter().any(|known| file.replaces(known));
    let join = |set: &mut String| {
        if set.trim().is_empty() && !is_replacement {
            pack.clone_into(set);
        }
    };
    match &*file.extension() {
        Theme::EXTENSION => change(file, |theme: &mut Theme| {
            for field in theme.file_fields() {
                *field = moved(field).unwrap_or_else(|| field.clone());
            }
        }),
        BoardDesign::EXTENSION => change(file, suggest),
        LessonDesign::EXTENSION => change(file, |lesson: &mut LessonDesign| {
            suggest(&mut lesson.board);
            join(&mut lesson.set);
        }),
        PuzzleDesign::EXTENSION => change(file, |puzzle: &mut PuzzleDesign| {
            suggest(&mut puzzle.board);
            join(&mut puzzle.set);
        }),
        PuzzleFile::EXTENSION => change(file, |set: &mut PuzzleFile| {
            // A chapter would change the game's own path.
            if let Some(chapter) = set.chapter.take_if(|_| !is_replacement) {
                set.name = chapter.name;
            }
            join(&mut set.name);
        }),
        _ => {}
    }
}

/// In place, so that a remark on the file still names the right line.
fn change<T: Schema>(file: &mut DataFile, change: impl FnOnce(&mut T)) {
    if let Ok(mut value) = read(&file.origin, &file.bytes) {
        change(&mut value);
        file.bytes = rewrite(&file.bytes, &value).into();
    }
}
