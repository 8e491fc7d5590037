//! The files of a data folder, and the folder that is built in.

use crate::{BoardFile, Library, Problem, Schema, Theme, TierFile, text, words::language};
use include_dir::{Dir, DirEntry, include_dir};
use std::{borrow::Cow, fmt};

static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../data");

/// The engine's resources and their side files, and notes.
const ASSET_EXTENSIONS: &str =
    "rgs ui shader glsl material meta options registry ttf otf png jpg jpeg wav ogg md";

/// One file of a data folder.
#[derive(Clone, PartialEq, Eq)]
pub struct DataFile {
    /// Its path from the data folder, with `/` between the parts.
    pub path: String,
    /// What a problem calls it.
    pub origin: String,
    /// What it holds.
    pub bytes: Cow<'static, [u8]>,
}

impl DataFile {
    /// The id of what it holds: its name without the extension, in lower case.
    pub fn id(&self) -> String {
        text::id(split_name(&self.path).0)
    }

    /// What it shares with a design that it replaces: its extension and its id.
    pub(crate) fn key(&self) -> (String, String) {
        let language = language::prefix(self).unwrap_or_default();
        (self.extension(), language + &self.id())
    }

    /// Whether it takes the place of `other`: an asset by its path, and any other file by its id.
    pub fn replaces(&self, other: &Self) -> bool {
        match is_asset(&self.path) {
            true => self.path == other.path,
            false => self.key() == other.key(),
        }
    }

    /// Adds the files `over`, each in place of any that it replaces.
    pub fn lay_over(files: &mut Vec<Self>, over: Vec<Self>) {
        files.retain(|file| !over.iter().any(|new| new.replaces(file)));
        files.extend(over);
    }

    /// Whether it is a board, a theme or a tier, by its name. An export is none, whatever its name.
    pub fn is_design(&self) -> bool {
        !crate::is_archive(&self.bytes)
            && [BoardFile::EXTENSION, Theme::EXTENSION, TierFile::EXTENSION]
                .contains(&&*self.extension())
    }

    pub(crate) fn is_font(&self) -> bool {
        ["ttf", "otf"].contains(&&*self.extension())
    }

    /// Checks a single design that a player wants to add.
    pub fn check_design(&self) -> Result<(), Problem> {
        if !self.is_design() {
            return Err(Problem::new(
                &self.origin,
                "it is not a .board, .theme or .tier file",
            ));
        }
        let library = Library::new(std::slice::from_ref(self));
        library
            .problems()
            .iter()
            .find(|problem| problem.file == self.origin)
            .cloned()
            .map_or(Ok(()), Err)
    }

    /// How its name ends, in lower case and without the dot.
    pub fn extension(&self) -> String {
        split_name(&self.path).1.to_lowercase()
    }
}

impl fmt::Debug for DataFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({} bytes)", self.origin, self.bytes.len())
    }
}

/// The stem and the extension of a path's last part.
pub(crate) fn split_name(path: &str) -> (&str, &str) {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.rsplit_once('.').unwrap_or((name, ""))
}

/// Whether a path names a scene, a widget tree, a shader or the like, which only the engine reads.
pub fn is_asset(path: &str) -> bool {
    let extension = split_name(path).1;
    ASSET_EXTENSIONS
        .split(' ')
        .any(|asset| asset.eq_ignore_ascii_case(extension))
}

/// Whether a file or folder of this name is hidden, a backup, or a system's or an archiver's own.
pub fn is_clutter(name: &str) -> bool {
    let name = name.to_lowercase();
    let is_the_systems = ["thumbs.db", "desktop.ini", "__macosx"].contains(&&*name);
    name.starts_with('.') || name.ends_with('~') || is_the_systems
}

/// Every file under `data/` when the program was built, in order of path.
pub fn built_in() -> Vec<DataFile> {
    let mut files = Vec::new();
    let mut entries: Vec<&'static DirEntry> = DATA.entries().iter().collect();
    while let Some(entry) = entries.pop() {
        let path = entry.path().to_string_lossy().replace('\\', "/");
        match entry {
            _ if path.split('/').any(|part| part.starts_with('.')) => {}
            DirEntry::Dir(folder) => entries.extend(folder.entries()),
            DirEntry::File(file) => {
                let origin = format!("data/{path}");
                files.push(DataFile {
                    path,
                    origin,
                    bytes: file.contents().into(),
                });
            }
        }
    }
    files.sort_by(|a, b| a.path.cmp(&b.path));
    files
}
