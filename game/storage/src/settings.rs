//! The player's settings. A new one needs only a field in [`Settings`] and its default: it is then
//! stored, exported and merged on import.

use bloom_content::campaign::Campaign;
use bloom_content::{diagnostic::FieldError, library::DEFAULT_THEME, schema::Schema, text};
use bloom_matches::{PlayerName, seats::PlayerKind};
use bloom_rules::Game;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::collections::BTreeMap;
use strum_macros::Display;

/// The loudest volume, in percent.
pub const FULL_VOLUME: u8 = 100;

/// What a player has chosen and achieved. A field that a file leaves out has its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The tag of the chosen language; `None` follows the system. The browser's page reads it
    /// from the stored profile too, in `index.html`.
    pub language: Option<String>,
    /// What the player's friends see them as.
    pub name: PlayerName,
    /// The theme's id.
    pub theme: String,
    /// The volume, from 0 to 100.
    pub volume: u8,
    pub speed: Speed,
    /// Whether to keep motion to a minimum; `None` follows the system.
    pub reduced_motion: Option<bool>,
    /// Whether glow and the other effects are drawn.
    pub effects: bool,
    /// Whether the board's edge shows the rows' numbers and the columns' letters.
    pub coordinates: bool,
    /// Whether a match against the computer shows threats; `None` leaves it to a campaign's chapter.
    pub threats: Option<bool>,
    /// Whether free play chooses the opponent's strength from the player's results.
    pub match_me: bool,
    /// The id of the campaign that the first screen leads to.
    pub campaign: String,
    pub full_screen: bool,
    /// Whether sound is off, whatever the volume.
    pub muted: bool,
    /// What the last match was started with.
    pub last: Option<LastMatch>,
    /// The swap rule and the head start for new matches.
    pub terms: ChosenTerms,
    /// The results against each tier, by its id, that came from a migrated profile. The game adds
    /// nothing here: [`crate::matches::Listing::tally`] counts the stored matches.
    pub tally: BTreeMap<String, Tally>,
    /// The games whose lessons have been offered.
    pub offered_lessons: Vec<Game>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            name: PlayerName::default(),
            theme: DEFAULT_THEME.into(),
            volume: FULL_VOLUME,
            speed: Speed::default(),
            reduced_motion: None,
            effects: true,
            coordinates: false,
            threats: None,
            match_me: false,
            campaign: Campaign::SHIPPED.into(),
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
    /// Merges in another device's settings. A setting that has been changed here keeps its value,
    /// and merging the same settings twice changes nothing more.
    pub fn merge(&mut self, other: &Self) {
        // These three fields merge part by part.
        self.terms = fill_defaults(&self.terms, &other.terms);
        for (tier, theirs) in &other.tally {
            let own = self.tally.entry(tier.clone()).or_default();
            own.wins = own.wins.max(theirs.wins);
            own.losses = own.losses.max(theirs.losses);
        }
        for &game in &other.offered_lessons {
            self.note_lessons_offered(game);
        }
        *self = fill_defaults(self, other);
    }

    /// Stops offering a game's lessons.
    pub fn note_lessons_offered(&mut self, game: Game) {
        if !self.offered_lessons.contains(&game) {
            self.offered_lessons.push(game);
        }
    }
}

/// The struct `own`, with each field that has its default value taken from `other`.
fn fill_defaults<T: Serialize + DeserializeOwned + Default>(own: &T, other: &T) -> T {
    let [mut own, default, other] = [own, &T::default(), other]
        .map(|value| serde_json::to_value(value).expect("settings are plain data"));
    for (field, value) in other.as_object().into_iter().flatten() {
        if own[field] == default[field] {
            own[field] = value.clone();
        }
    }
    T::deserialize(&own).expect("each field comes from a valid value")
}

/// How fast moves are animated, relative to the theme's own timings.
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, Serialize, Deserialize)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Speed {
    /// Every speed, slowest first.
    pub const ALL: [Speed; 3] = [Speed::Slow, Speed::Normal, Speed::Fast];
}

/// The board and the players of the last match that was started.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LastMatch {
    /// The board's id.
    pub board: String,
    /// Who plays amber, and who plays azure.
    pub seats: [PlayerKind; 2],
}

/// The swap rule and the head start that the player has chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Terms {
    /// Whether the second player may take amber after the first move.
    pub has_swap_rule: bool,
    /// The cells added to the player's own count, or to their opponent's if negative. Where there
    /// is no one player, it is amber's.
    pub own_head_start: i32,
}

/// The terms that the player has chosen for each kind of match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ChosenTerms {
    /// Against the computer.
    pub computer: Terms,
    /// Against a person: at this device, by link or online.
    pub friend: Terms,
    /// Between two computers.
    pub watched: Terms,
}

impl Terms {
    /// Checks the terms in the field at the path `parent`.
    pub(crate) fn check(&self, parent: &str) -> Result<(), FieldError> {
        match self.own_head_start % 2 {
            0 => Ok(()),
            _ => Err(FieldError::new("own_head_start", "must be even").inside(parent)),
        }
    }
}

/// The player's results against one tier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
}

/// The file that holds the settings.
#[derive(Clone, Serialize, Deserialize)]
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

    fn check(&self) -> Result<(), FieldError> {
        let settings = &self.settings;
        if settings.volume > FULL_VOLUME {
            let cause = format!("must be 0 to {FULL_VOLUME}, not {}", settings.volume);
            return Err(FieldError::new("settings.volume", cause));
        }
        let tag = settings.language.as_deref().unwrap_or_default();
        text::check_optional("settings.language", tag, text::MAX_NAME_CHARS)?;
        let terms = settings.terms;
        terms.computer.check("settings.terms.computer")?;
        terms.friend.check("settings.terms.friend")?;
        terms.watched.check("settings.terms.watched")
    }
}
