//! The files that a picker offers.

use crate::project::{DataFolder, Project, in_data, in_project};
use bloom_content::files::{
    DataFile, FONT_EXTENSIONS, PICTURE_EXTENSIONS, SOUND_EXTENSIONS, WEATHER_FOLDER, has_extension,
    split_name,
};
use bloom_content::{library::Library, references::Reference, text, theme::file_path};
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// What a picker chooses.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    #[default]
    Picture,
    Scene,
    Weather,
    Sound,
    Font,
    Theme,
    Tier,
    Board,
    Exercise,
    Lesson,
    Puzzle,
    PuzzleSet,
    Campaign,
    Screen,
}

impl Kind {
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Picture => &PICTURE_EXTENSIONS,
            Self::Scene | Self::Weather => &["rgs"],
            Self::Sound => &SOUND_EXTENSIONS,
            Self::Font => &FONT_EXTENSIONS,
            Self::Theme => &["theme"],
            Self::Tier => &["tier"],
            Self::Board => &["board"],
            Self::Exercise => &["puzzle", "lesson"],
            Self::Lesson => &["lesson"],
            Self::Puzzle => &["puzzle"],
            Self::PuzzleSet => &["puzzles"],
            Self::Campaign => &["campaign"],
            Self::Screen => &["ui"],
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Picture => "a picture",
            Self::Scene => "a scene",
            Self::Weather => "a kind of weather",
            Self::Sound => "a sound",
            Self::Font => "a font",
            Self::Theme => "a theme",
            Self::Tier => "an opponent",
            Self::Board => "a board",
            Self::Exercise => "a puzzle or a lesson",
            Self::Lesson => "a lesson",
            Self::Puzzle => "a puzzle",
            Self::PuzzleSet => "a set of puzzles",
            Self::Campaign => "a campaign",
            Self::Screen => "a screen",
        }
    }

    pub fn has_thumbnails(self) -> bool {
        self != Self::Screen
    }

    /// Whether the files are made in other programs, and added to a project.
    pub fn is_imported(self) -> bool {
        matches!(self, Self::Picture | Self::Sound | Self::Font)
    }

    /// Whether a design's field of this kind may name nothing.
    pub fn is_optional(self) -> bool {
        !matches!(
            self,
            Self::Board | Self::Lesson | Self::Puzzle | Self::PuzzleSet
        )
    }

    pub fn is_scene(self) -> bool {
        matches!(self, Self::Scene | Self::Weather)
    }

    pub(super) fn takes(self, choice: &Choice) -> bool {
        let (path, is_preset) = (
            &choice.path,
            choice.path.starts_with(in_project(WEATHER_FOLDER)),
        );
        has_extension(&in_data(path), self.extensions())
            && path != bloom_game::MAIN_SCENE
            && match self {
                Self::Weather => is_preset || choice.is_own,
                _ => !is_preset,
            }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Choice {
    pub path: PathBuf,
    /// The path or the id, as a design writes it.
    pub written: String,
    pub label: String,
    /// Whether the file is the designer's, and not built in.
    pub is_own: bool,
}

impl Choice {
    pub fn of(path: &Path, is_own: bool, library: &Library) -> Self {
        let file = DataFile::new(&in_data(path), Vec::new());
        let name = match &*file.extension() {
            "theme" => library.theme(&file.id()).ok().map(|it| &it.value.name),
            "tier" => library.tier(&file.id()).ok().map(|it| &it.value.name),
            "board" => library.board(&file.id()).ok().map(|it| &it.value.name),
            "campaign" => library.campaign(&file.id()).ok().map(|it| &it.value.name),
            _ => None,
        };
        Self {
            path: path.to_owned(),
            written: Reference::to(&file.path).written(),
            label: name.cloned().unwrap_or_else(|| display_name(&file.path)),
            is_own,
        }
    }
}

/// Makes a name for people from a path: `frozen-lake.board` gives "Frozen lake".
pub fn display_name(path: &str) -> String {
    let stem = split_name(path).0.replace(['-', '_'], " ");
    let mut letters = stem.chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    capital.chain(letters).collect()
}

/// Every file of a project: the designer's own, and then the built-in ones.
#[derive(Default)]
pub struct Choices {
    pub folder: Rc<DataFolder>,
    all: Vec<Choice>,
}

impl Choices {
    pub fn new(project: &Project, folder: Rc<DataFolder>) -> Self {
        let own = Vec::from_iter(folder.files.iter().map(|file| in_project(&file.path)));
        let built_in = project
            .built_in_paths()
            .filter(|&path| own.iter().all(|it| it != path));
        let paths = own.iter().map(|path| (&**path, true));
        let paths = paths.chain(built_in.map(|path| (path, false)));
        let all = paths.map(|(path, is_own)| Choice::of(path, is_own, &folder.library));
        Self {
            all: all.collect(),
            folder,
        }
    }

    pub fn of(&self, kind: Kind) -> impl Iterator<Item = &Choice> {
        self.all.iter().filter(move |choice| kind.takes(choice))
    }

    /// The file that a field's value names, by an id or by a path.
    pub fn find(&self, kind: Kind, value: &str) -> Option<&Choice> {
        let (id, path) = (text::id(value), in_project(&file_path(value)?));
        let mut all = self.all.iter();
        all.find(|it| it.path == path || it.written == id && kind.takes(it))
    }
}
