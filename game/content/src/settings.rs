//! What a player has chosen and achieved, as it is kept between runs.

use crate::{ChosenTerms, DEFAULT_THEME, Fault, Schema, Seat, text};
use bloom_rules::Game;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum_macros::Display;

const FULL_VOLUME: u8 = 100;

/// What a player has chosen and achieved. A field that a file leaves out has its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The tag of the chosen language; `None` follows the system. The browser's page reads it
    /// from the stored profile too, in `index.html`.
    pub language: Option<String>,
    /// The theme's id.
    pub theme: String,
    /// From 0 to 100.
    pub volume: u8,
    /// How fast moves are animated.
    pub speed: Speed,
    /// Whether to keep motion to a minimum; `None` follows the system.
    pub reduced_motion: Option<bool>,
    /// Whether glow and the other effects are drawn.
    pub effects: bool,
    /// Whether cells show their names.
    pub coordinates: bool,
    /// Whether the game fills the screen.
    pub full_screen: bool,
    /// Whether sound is off, whatever the volume.
    pub muted: bool,
    /// What the last match was started with.
    pub last: Option<Choices>,
    /// How the next matches are evened out.
    pub terms: ChosenTerms,
    /// The results against each tier, by its id, from before matches were kept. The game adds
    /// nothing here: [`crate::Listing::tally`] counts the later ones.
    pub tally: BTreeMap<String, Tally>,
    /// The games whose lessons have been offered.
    pub offered_lessons: Vec<Game>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: DEFAULT_THEME.into(),
            volume: FULL_VOLUME,
            speed: Speed::default(),
            reduced_motion: None,
            effects: true,
            coordinates: false,
            full_screen: false,
            muted: false,
            last: None,
            terms: ChosenTerms::default(),
            tally: BTreeMap::new(),
            offered_lessons: Vec::new(),
        }
    }
}

impl Settings {
    /// Takes up another device's settings. Whatever has been chosen here stays, and a tally that is
    /// taken up twice counts once.
    pub fn absorb(&mut self, other: &Self) {
        fn fill<T: Clone + PartialEq>(own: &mut T, usual: T, other: &T) {
            if *own == usual {
                own.clone_from(other);
            }
        }
        // Every field is named, so that a new one doesn't compile until it is taken up here.
        let Self {
            language,
            theme,
            volume,
            speed,
            reduced_motion,
            effects,
            coordinates,
            full_screen,
            muted,
            last,
            terms:
                ChosenTerms {
                    computer,
                    friend,
                    watched,
                },
            tally,
            offered_lessons,
        } = other;
        let usual = Self::default();
        fill(&mut self.language, usual.language, language);
        fill(&mut self.theme, usual.theme, theme);
        fill(&mut self.volume, usual.volume, volume);
        fill(&mut self.speed, usual.speed, speed);
        fill(
            &mut self.reduced_motion,
            usual.reduced_motion,
            reduced_motion,
        );
        fill(&mut self.effects, usual.effects, effects);
        fill(&mut self.coordinates, usual.coordinates, coordinates);
        fill(&mut self.full_screen, usual.full_screen, full_screen);
        fill(&mut self.muted, usual.muted, muted);
        fill(&mut self.last, usual.last, last);
        fill(&mut self.terms.computer, usual.terms.computer, computer);
        fill(&mut self.terms.friend, usual.terms.friend, friend);
        fill(&mut self.terms.watched, usual.terms.watched, watched);
        for (tier, theirs) in tally {
            let own = self.tally.entry(tier.clone()).or_default();
            own.wins = own.wins.max(theirs.wins);
            own.losses = own.losses.max(theirs.losses);
        }
        for &game in offered_lessons {
            self.note_lessons_offered(game);
        }
    }

    /// Stops offering a game's lessons.
    pub fn note_lessons_offered(&mut self, game: Game) {
        if !self.offered_lessons.contains(&game) {
            self.offered_lessons.push(game);
        }
    }
}

/// How fast moves are animated.
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, Serialize, Deserialize)]
pub enum Speed {
    /// Slower than the theme says.
    Slow,
    /// As the theme says.
    #[default]
    Normal,
    /// Faster than the theme says.
    Fast,
}

impl Speed {
    /// Every speed, slowest first.
    pub const ALL: [Speed; 3] = [Speed::Slow, Speed::Normal, Speed::Fast];
}

/// What a match is started with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choices {
    /// The board's id.
    pub board: String,
    /// Who plays amber, and who plays azure.
    pub seats: [Seat; 2],
}

/// The player's results against one tier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    /// The matches that the player won.
    pub wins: u32,
    /// The matches that the tier won.
    pub losses: u32,
}

/// The file that holds the settings.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ProfileFile {
    version: u32,
    pub settings: Settings,
}

impl From<Settings> for ProfileFile {
    fn from(settings: Settings) -> Self {
        Self {
            version: Self::VERSION,
            settings,
        }
    }
}

impl Schema for ProfileFile {
    const EXTENSION: &str = "profile";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), Fault> {
        let settings = &self.settings;
        if settings.volume > FULL_VOLUME {
            let cause = format!("must be 0 to {FULL_VOLUME}, not {}", settings.volume);
            return Err(Fault::new("settings.volume", cause));
        }
        let tag = settings.language.as_deref().unwrap_or_default();
        text::check_optional("settings.language", tag, text::LONGEST_NAME)?;
        (settings.terms.check()).map_err(|fault| fault.inside("settings.terms"))
    }
}
