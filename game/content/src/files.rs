//! The files of a data folder, and the folder that is built in.

mod bytes;

pub use bytes::Bytes;

use crate::schema::{Schema, read, read_shared};
use crate::{board::BoardFile, diagnostic::Diagnostic, library::Library, text};
use crate::{shipped, theme::Theme, tier::TierFile, words::language};
use std::{collections::HashSet, fmt};

/// The extensions of the engine's own formats and their side files, and of Markdown notes.
const ENGINE_EXTENSIONS: [&str; 9] = [
    "rgs", "ui", "shader", "glsl", "material", "meta", "options", "registry", "md",
];
pub const PICTURE_EXTENSIONS: [&str; 3] = ["png", "jpg", "jpeg"];
pub const SOUND_EXTENSIONS: [&str; 2] = ["ogg", "wav"];
pub const FONT_EXTENSIONS: [&str; 2] = ["ttf", "otf"];
/// The path of the scene that the game starts with.
pub const MAIN_SCENE: &str = "scenes/main.rgs";
/// The weather presets, which are there for designers: no built-in theme uses one.
pub const WEATHER_FOLDER: &str = "prefabs/weather/";

/// One file of a data folder.
#[derive(Clone, PartialEq, Eq)]
pub struct DataFile {
    /// The path from the data folder, with `/` between the parts.
    pub path: String,
    /// The name that diagnostics give the file.
    pub origin: String,
    pub bytes: Bytes,
}

impl DataFile {
    /// A file that diagnostics name by its path.
    pub fn new(path: &str, bytes: impl Into<Bytes>) -> Self {
        Self {
            path: path.to_owned(),
            origin: path.to_owned(),
            bytes: bytes.into(),
        }
    }

    /// The file's value, if it has the extension of `T` and is valid.
    pub fn parse<T: Schema>(&self) -> Option<T> {
        (self.extension() == T::EXTENSION).then(|| self.read().ok())?
    }

    /// Reads and checks the file's value. A valid file is parsed only once.
    pub(crate) fn read<T: Schema>(&self) -> Result<T, Diagnostic> {
        match read_shared::<T>(&self.bytes) {
            Some(value) if value.check().is_ok() => Ok(value),
            _ => read(&self.origin, &self.bytes),
        }
    }

    /// The id of the file's design: the file's stem, normalised by [`text::id`].
    pub fn id(&self) -> String {
        text::id(split_name(&self.path).0)
    }

    /// The extension and the id, which a file shares with any design that it replaces.
    pub(crate) fn key(&self) -> (String, String) {
        let language = language::prefix(self).unwrap_or_default();
        (self.extension(), language + &self.id())
    }

    /// Whether this file replaces `other`. Assets are compared by path, and other files by id.
    pub fn replaces(&self, other: &Self) -> bool {
        self.replaced_among(std::slice::from_ref(other))
            .next()
            .is_some()
    }

    /// Those of `files` that this file [replaces](Self::replaces).
    pub(crate) fn replaced_among<'a>(&self, files: &'a [Self]) -> impl Iterator<Item = &'a Self> {
        let (is_asset, extension) = (is_asset(&self.path), split_name(&self.path).1);
        // The extension rules out most files, which spares them their keys.
        let is_alike =
            move |other: &Self| extension.eq_ignore_ascii_case(split_name(&other.path).1);
        files.iter().filter(move |other| match is_asset {
            true => self.path == other.path,
            false => is_alike(other) && self.key() == other.key(),
        })
    }

    /// Adds the files `over` to `files`, and removes any that they replace.
    pub fn lay_over(files: &mut Vec<Self>, over: Vec<Self>) {
        let (assets, others): (Vec<_>, Vec<_>) = over.iter().partition(|new| is_asset(&new.path));
        let paths: HashSet<_> = assets.into_iter().map(|new| &new.path).collect();
        let keys: HashSet<_> = others.into_iter().map(Self::key).collect();
        files.retain(|file| !paths.contains(&file.path) && !keys.contains(&file.key()));
        files.extend(over);
    }

    /// Whether the file's name says that it is a board, a theme or a tier. An export never is one.
    pub fn is_design(&self) -> bool {
        let designs = [BoardFile::EXTENSION, Theme::EXTENSION, TierFile::EXTENSION];
        has_extension(&self.path, &designs) && !is_export(&self.bytes)
    }

    pub fn is_font(&self) -> bool {
        has_extension(&self.path, &FONT_EXTENSIONS)
    }

    pub fn is_picture(&self) -> bool {
        has_extension(&self.path, &PICTURE_EXTENSIONS)
    }

    pub fn is_sound(&self) -> bool {
        has_extension(&self.path, &SOUND_EXTENSIONS)
    }

    /// Checks a single design that a player wants to add.
    pub fn check_design(&self) -> Result<(), Diagnostic> {
        if !self.is_design() {
            let cause = "it is not a .board, .theme or .tier file";
            return Err(Diagnostic::new(&self.origin, cause));
        }
        let library = Library::new(std::slice::from_ref(self));
        let mut problems = library.problems().iter();
        let own = problems.find(|problem| problem.file == self.origin);
        own.cloned().map_or(Ok(()), Err)
    }

    /// The extension, in lower case and without the dot.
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
pub fn split_name(path: &str) -> (&str, &str) {
    let last = |text: &str, mark| text.bytes().rposition(|byte| byte == mark);
    let name = &path[last(path, b'/').map_or(0, |slash| slash + 1)..];
    last(name, b'.').map_or((name, ""), |dot| (&name[..dot], &name[dot + 1..]))
}

/// Whether a path names a scene, a widget tree, a shader or the like, which only the engine reads.
pub fn is_asset(path: &str) -> bool {
    let kinds: [&[&str]; 4] = [
        &ENGINE_EXTENSIONS,
        &PICTURE_EXTENSIONS,
        &SOUND_EXTENSIONS,
        &FONT_EXTENSIONS,
    ];
    kinds.iter().any(|kind| has_extension(path, kind))
}

/// Whether a path has, in any case, one of these lower-case extensions.
pub fn has_extension(path: &str, extensions: &[&str]) -> bool {
    let own = split_name(path).1;
    extensions.iter().any(|it| it.eq_ignore_ascii_case(own))
}

/// The first characters of every export of a player's matches.
pub const EXPORT_START: &str = r#"{"bloom-matches":"#;

/// Whether a file is an export, whatever its name. Only its first bytes are looked at.
pub fn is_export(bytes: &[u8]) -> bool {
    let (start, _) = text::decode(&bytes[..bytes.len().min(256)]);
    let start = start.trim_start_matches(text::is_blank);
    start.starts_with(EXPORT_START)
}

/// Whether a file or folder is hidden, a backup, or made by the system or an archiver.
pub fn is_clutter(name: &str) -> bool {
    let name = name.to_lowercase();
    let is_system_file = ["thumbs.db", "desktop.ini", "__macosx"].contains(&&*name);
    name.starts_with('.') || name.ends_with('~') || is_system_file
}

/// Every file under `data/` when the program was built, in order of path.
pub fn built_in() -> Vec<DataFile> {
    let files = shipped::files().iter();
    let in_folder = files.filter(|(path, _)| !shipped::SPARE_FONTS.contains(&path.as_str()));
    Vec::from_iter(in_folder.map(|(path, &bytes)| DataFile {
        origin: format!("data/{path}"),
        ..DataFile::new(path, bytes)
    }))
}
