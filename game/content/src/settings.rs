//! What a player has chosen and achieved, as it is kept between runs.

use crate::{DEFAULT_THEME, Fault, Schema, Seat};
use bloom_rules::Game;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum_macros::Display;

const FULL_VOLUME: u8 = 100;

/// What a player has chosen and achieved. A field that a file leaves out has its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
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
    /// The results against each tier, by its id, from before matches were kept. The game adds
    /// nothing here: [`crate::Listing::tally`] counts the later ones.
    pub tally: BTreeMap<String, Tally>,
    /// The games whose lessons have been offered.
    pub offered_lessons: Vec<Game>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: DEFAULT_THEME.into(),
            volume: FULL_VOLUME,
            speed: Speed::default(),
            reduced_motion: None,
            effects: true,
            coordinates: false,
            full_screen: false,
            muted: false,
            last: None,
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
        let usual = Self::default();
        fill(&mut self.theme, usual.theme, &other.theme);
        fill(
            &mut self.volume,
            usual.volume,
            &other.volume.min(FULL_VOLUME),
        );
        fill(&mut self.speed, usual.speed, &other.speed);
        fill(&mut self.reduced_motion, None, &other.reduced_motion);
        fill(&mut self.effects, usual.effects, &other.effects);
        fill(&mut self.coordinates, usual.coordinates, &other.coordinates);
        fill(&mut self.last, None, &other.last);
        for (tier, theirs) in &other.tally {
            let own = self.tally.entry(tier.clone()).or_default();
            own.wins = own.wins.max(theirs.wins);
            own.losses = own.losses.max(theirs.losses);
        }
        for &game in &other.offered_lessons {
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

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SettingsFile {
    pub version: u32,
    pub settings: Settings,
}

impl Schema for SettingsFile {
    const EXTENSION: &str = "settings";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), Fault> {
        match self.settings.volume {
            0..=FULL_VOLUME => Ok(()),
            volume => Err(Fault::new(
                "settings.volume",
                format!("must be 0 to {FULL_VOLUME}, not {volume}"),
            )),
        }
    }
}
