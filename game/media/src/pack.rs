//! The check that a pack passes before the game stores it, or a tool hands it over.

use crate::{Checker, Fault};
use bloom_content::files::{
    DataFile, FONT_EXTENSIONS, PICTURE_EXTENSIONS, SOUND_EXTENSIONS, built_in, has_extension,
};
use bloom_content::theme::{Theme, file_path};
use bloom_content::{diagnostic::Rejection, pack::Pack, text::printable, tier::TierFile};

/// Reads every scene, widget tree, picture, sound and font of a pack, as the game would.
pub fn check_pack(pack: &Pack) -> Result<(), Rejection> {
    PackChecker::default().finish(pack)
}

/// Does what [`check_pack`] does, a file at a time. Every call must be given the same pack.
#[derive(Debug, Default)]
pub struct PackChecker {
    /// For each of the pack's first files, its fault if it is a picture or a sound.
    media_faults: Vec<Option<Fault>>,
}

impl PackChecker {
    /// The number of files that [`Self::check_next`] has passed.
    pub fn files_checked(&self) -> usize {
        self.media_faults.len()
    }

    /// Decodes the next file if it is a picture or a sound. Returns about how many bytes that has
    /// made, or `None` after the last file.
    pub fn check_next(&mut self, pack: &Pack) -> Option<usize> {
        let file = pack.files.get(self.files_checked())?;
        let checked = is_media(file).then(|| Checker::new([]).check(file));
        self.media_faults.push(checked.and_then(Result::err));
        Some(match imagesize::blob_size(&file.bytes) {
            Ok(size) if file.is_picture() => {
                size.width.saturating_mul(size.height).saturating_mul(4)
            }
            _ if file.is_sound() => file.bytes.len() * 10,
            _ => 0,
        })
    }

    /// Checks all that is left, and gives the verdict.
    pub fn finish(mut self, pack: &Pack) -> Result<(), Rejection> {
        while self.check_next(pack).is_some() {}
        let built_in = built_in();
        let mut checker = Checker::new(built_in.iter().chain(&pack.files));
        let mut faults = Vec::new();
        for (file, media_fault) in pack.files.iter().zip(self.media_faults) {
            let fault = match is_media(file) {
                true => media_fault,
                false => checker.check(file).err().or_else(|| misplaced(file)),
            };
            faults.extend(fault.map(|fault| (file, fault)));
        }
        let Some((file, fault)) = faults.first() else {
            return Ok(());
        };
        Err(Rejection {
            message: fault.message(file),
            problems: Vec::from_iter(faults.iter().map(|(file, fault)| fault.in_file(file))),
        })
    }
}

fn is_media(file: &DataFile) -> bool {
    file.is_picture() || file.is_sound()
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
