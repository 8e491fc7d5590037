//! The check that a pack passes before the game stores it, or a tool hands it over.

use crate::{Checker, Fault};
use bloom_content::files::{
    DataFile, FONT_EXTENSIONS, PICTURE_EXTENSIONS, SOUND_EXTENSIONS, built_in, has_extension,
};
use bloom_content::theme::{Theme, file_path};
use bloom_content::{diagnostic::Rejection, pack::Pack, text::printable, tier::TierFile};

/// Reads every scene, widget tree, picture, sound and font of a pack, as the game would.
pub fn check_pack(pack: &Pack) -> Result<(), Rejection> {
    let built_in = built_in();
    let mut checker = Checker::new(built_in.iter().chain(&pack.files));
    let faults: Vec<(&DataFile, Fault)> = (pack.files.iter())
        .filter_map(|file| Some((file, checker.check(file).err().or_else(|| misplaced(file))?)))
        .collect();
    let Some((file, fault)) = faults.first() else {
        return Ok(());
    };
    Err(Rejection {
        message: fault.message(file),
        problems: Vec::from_iter(faults.iter().map(|(file, fault)| fault.in_file(file))),
    })
}

/// The fault of a theme or a tier that names the wrong kind of file in a field.
fn misplaced(file: &DataFile) -> Option<Fault> {
    let theme: Theme = file.parse().unwrap_or_default();
    let portrait = file
        .parse()
        .and_then(|it: TierFile| file_path(&it.portrait));
    let kinds: [(_, _, &[&str]); 5] = [
        (theme.scene_files(), "scene", &["rgs"]),
        (theme.picture_files(), "picture", &PICTURE_EXTENSIONS),
        (Vec::from_iter(portrait), "picture", &PICTURE_EXTENSIONS),
        (theme.sound_files(), "sound", &SOUND_EXTENSIONS),
        (theme.font_files(), "font", &FONT_EXTENSIONS),
    ];
    kinds.into_iter().find_map(|(paths, kind, extensions)| {
        let path = printable(paths.iter().find(|path| !has_extension(path, extensions))?);
        let cause = format!("it names {path} where a {kind} belongs");
        Some(Fault::damaged(cause))
    })
}
