//! The check that a pack passes before the game stores it, or a tool hands it over.

use crate::{Checker, Fault};
use bloom_content::{DataFile, Pack, PackError, Schema, Theme, built_in, printable, read};

/// Reads every scene, widget tree, picture, sound and font of a pack, as the game would.
pub fn check_pack(pack: &Pack) -> Result<(), PackError> {
    let built_in = built_in();
    let mut checker = Checker::new(built_in.iter().chain(&pack.files));
    let faults: Vec<(&DataFile, Fault)> = (pack.files.iter())
        .filter_map(|file| Some((file, checker.check(file).err().or_else(|| misplaced(file))?)))
        .collect();
    let Some((file, fault)) = faults.first() else {
        return Ok(());
    };
    Err(PackError {
        message: fault.message(file),
        problems: Vec::from_iter(faults.iter().map(|(file, fault)| fault.in_file(file))),
    })
}

/// The fault of a theme that names a file of another kind than belongs in that field.
fn misplaced(file: &DataFile) -> Option<Fault> {
    let is_theme = file.extension() == Theme::EXTENSION;
    let theme: Theme = is_theme.then(|| read("", &file.bytes).ok())??;
    let kinds: [(_, _, &[&str]); 3] = [
        (theme.scene_files(), "scene", &[".rgs"]),
        (theme.picture_files(), "picture", &[".png", ".jpg", ".jpeg"]),
        (theme.sound_files(), "sound", &[".ogg", ".wav"]),
    ];
    kinds.into_iter().find_map(|(paths, kind, endings)| {
        let fits = |path: &String| endings.iter().any(|end| path.to_lowercase().ends_with(end));
        let path = printable(paths.iter().find(|path| !fits(path))?);
        Some(Fault::damaged(format!(
            "it names {path} where a {kind} belongs"
        )))
    })
}
