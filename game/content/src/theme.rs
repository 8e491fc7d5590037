//! The `.theme` file: every colour, effect, timing and tone of the game.

mod colour;
#[macro_use]
mod fields;
mod tunable;

pub use colour::Colour;

use crate::{diagnostic::FieldError, schema::Schema, text::printable};
use bloom_rules::{Side, Terrain};
use tunable::{Tunable, tunable};

// Each is a path in the data folder, or empty. The editor has a picker for each in its place.
type PicturePath = String;
type ScenePath = String;
type WeatherPath = String;
type SoundPath = String;
type FontPath = String;

with_theme_fields!(tunable, serde);

/// The most characters in a side's name, which must fit the header.
const MAX_SIDE_NAME_CHARS: usize = 12;

/// An edge of the board, for the control strip. An upright phone has no room at the sides, and a
/// phone on its side has none above or below, so there the strip stays where the screen has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Edge {
    /// Where the screen's file has the strip.
    #[default]
    Usual,
    Top,
    Bottom,
    Left,
    Right,
}

fn one() -> f32 {
    1.0
}

fn white() -> Colour {
    Colour([u8::MAX; 4])
}

impl Weather {
    /// The weather of a theme that has none, as in versions 1 and 2.
    fn none() -> Self {
        Self {
            amount: 1.0,
            size: 1.0,
            speed: 1.0,
            colour: white(),
            ..Self::default()
        }
    }
}

impl Style {
    /// The style of a theme that has none, as in versions 1 and 2.
    fn plain() -> Self {
        Self {
            corners: 1.0,
            outline: 1.0,
            text_scale: 1.0,
            ..Self::default()
        }
    }
}

impl Grounds {
    /// The terrain of a theme that has none, which shows on light and dark cells alike.
    fn usual() -> Self {
        let ground = |tint: u32, marks: u32| Ground {
            tint: Colour(tint.to_be_bytes()),
            marks: Colour(marks.to_be_bytes()),
            picture: String::new(),
        };
        Self {
            rich: ground(0x8a5a9c70, 0xffe9a8ff),
            dry: ground(0x77705f98, 0x15110eff),
            sheltered: ground(0x2f6b4f70, 0x9db0a4ff),
        }
    }

    /// How a kind of terrain looks, unless it is plain.
    pub fn of(&self, kind: Terrain) -> Option<&Ground> {
        match kind {
            Terrain::Plain => None,
            Terrain::Rich => Some(&self.rich),
            Terrain::Dry => Some(&self.dry),
            Terrain::Sheltered => Some(&self.sheltered),
        }
    }
}

impl Scenes {
    /// The scenes of a theme that names none, as in version 1.
    fn garden() -> Self {
        Self {
            scenery: "scenes/garden.rgs".into(),
            title: "scenes/title.rgs".into(),
            place: "prefabs/petals.rgs".into(),
            flip: String::new(),
            spill: String::new(),
            win: "prefabs/petals.rgs".into(),
        }
    }
}

/// Normalises a path in a theme to a path from the data folder. An empty path gives `None`.
pub fn file_path(written: &str) -> Option<String> {
    let path = written.trim().replace('\\', "/");
    let path = path.trim_start_matches("./").trim_start_matches("data/");
    (!path.is_empty()).then(|| path.to_owned())
}

fn file_paths<'a>(written: impl IntoIterator<Item = &'a String>) -> Vec<String> {
    Vec::from_iter(written.into_iter().filter_map(|path| file_path(path)))
}

impl Theme {
    /// How a side's cells look.
    pub fn side(&self, side: Side) -> &SideStyle {
        match side {
            Side::Amber => &self.amber,
            Side::Azure => &self.azure,
        }
    }

    /// The paths of the scenes and prefabs that the theme names.
    pub fn scene_files(&self) -> Vec<String> {
        let Scenes {
            scenery,
            title,
            place,
            flip,
            spill,
            win,
        } = &self.scenes;
        let weather = &self.weather.prefab;
        file_paths([scenery, title, place, flip, spill, win, weather])
    }

    /// The paths of the theme's pictures.
    pub fn picture_files(&self) -> Vec<String> {
        let sides = [&self.amber, &self.azure].into_iter();
        let pictures = sides.flat_map(|side| [&side.tile_picture, &side.core_picture]);
        let others = [
            &self.cell.picture,
            &self.terrain.rich.picture,
            &self.terrain.dry.picture,
            &self.terrain.sheltered.picture,
            &self.style.button_picture,
            &self.backdrop.picture,
        ];
        file_paths(pictures.chain(others))
    }

    /// The paths of the theme's fonts.
    pub fn font_files(&self) -> Vec<String> {
        file_paths([&self.style.font, &self.style.bold_font])
    }

    /// Every field that may name a file.
    pub(crate) fn file_fields(&mut self) -> [&mut String; 23] {
        let (scenes, sound) = (&mut self.scenes, &mut self.sound);
        [
            &mut scenes.scenery,
            &mut scenes.title,
            &mut scenes.place,
            &mut scenes.flip,
            &mut scenes.spill,
            &mut scenes.win,
            &mut self.backdrop.picture,
            &mut self.weather.prefab,
            &mut self.cell.picture,
            &mut self.terrain.rich.picture,
            &mut self.terrain.dry.picture,
            &mut self.terrain.sheltered.picture,
            &mut self.amber.tile_picture,
            &mut self.amber.core_picture,
            &mut self.azure.tile_picture,
            &mut self.azure.core_picture,
            &mut sound.place.file,
            &mut sound.flip.file,
            &mut sound.refusal.file,
            &mut sound.win.file,
            &mut self.style.font,
            &mut self.style.bold_font,
            &mut self.style.button_picture,
        ]
    }

    /// The paths of the theme's sound files.
    pub fn sound_files(&self) -> Vec<String> {
        let sound = &self.sound;
        let tones = [&sound.place, &sound.flip, &sound.refusal, &sound.win];
        file_paths(tones.map(|tone| &tone.file))
    }
}

impl Effect {
    /// The effect's strength, or 0 while it is switched off.
    pub fn amount(&self) -> f32 {
        if self.enabled { self.strength } else { 0.0 }
    }
}

impl Schema for Theme {
    const EXTENSION: &str = "theme";
    const VERSION: u32 = 3;

    fn check(&self) -> Result<(), FieldError> {
        for side in Side::BOTH {
            let name = &self.side(side).name;
            if name.chars().count() > MAX_SIDE_NAME_CHARS || printable(name) != *name {
                let cause =
                    format!("a name is one line of at most {MAX_SIDE_NAME_CHARS} characters");
                return Err(FieldError::new(format!("{side}.name"), cause));
            }
        }
        self.check_ranges("")
    }
}
