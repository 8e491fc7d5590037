//! How far a player has come in each campaign. It is stored by ids, and only ever grows.

use bloom_content::campaign::{Campaign, Place, Play};
use bloom_content::schema::{Schema, check_version};
use bloom_content::{diagnostic::FieldError, library::Entry};
use bloom_matches::StageId;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What has been achieved in a stage, in any number of tries. A match has a star for each field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Stars {
    /// The match has been won, or the lesson or the puzzle solved.
    pub won: bool,
    pub clear: bool,
    /// The match has been won with no Hint or Undo.
    pub unaided: bool,
}

/// The stars of every stage that a player has reached, by the campaign's id and the stage's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CampaignProgress {
    version: u32,
    campaigns: BTreeMap<String, BTreeMap<String, Stars>>,
}

/// A player's progress in one campaign, as its file is today.
#[derive(Clone, Copy, Debug)]
pub struct Journey<'a> {
    campaign: &'a Campaign,
    reached: Option<&'a BTreeMap<String, Stars>>,
}

impl Stars {
    /// What a solved lesson or puzzle gets, and a plain win.
    pub const WON: Self = Self {
        won: true,
        clear: false,
        unaided: false,
    };

    /// Whether each star is earned, in the order in which they are shown.
    pub fn each(self) -> [bool; 3] {
        [self.won, self.clear, self.unaided]
    }

    pub fn count(self) -> usize {
        self.each()
            .into_iter()
            .filter(|&is_earned| is_earned)
            .count()
    }
}

impl CampaignProgress {
    /// Adds stars to a stage. Even with none, the stage stays open from now on.
    pub fn note(&mut self, id: &StageId, new: Stars) {
        let campaign = self.campaigns.entry(id.campaign.clone()).or_default();
        let stars = campaign.entry(id.stage.clone()).or_default();
        stars.won |= new.won;
        stars.clear |= new.clear;
        stars.unaided |= new.unaided;
    }

    /// Adds what another window or device has achieved. Doing so twice adds nothing more.
    pub fn merge(&mut self, other: &Self) {
        for (campaign, stages) in &other.campaigns {
            for (stage, &stars) in stages {
                let (campaign, stage) = (campaign.clone(), stage.clone());
                self.note(&StageId { campaign, stage }, stars);
            }
        }
    }

    pub fn journey<'a>(&'a self, through: &'a Entry<Campaign>) -> Journey<'a> {
        Journey {
            campaign: &through.value,
            reached: self.campaigns.get(&through.id),
        }
    }
}

impl Journey<'_> {
    /// Whether any stage has been opened.
    pub fn has_begun(self) -> bool {
        self.reached.is_some()
    }

    pub fn stars(self, place: Place) -> Stars {
        self.stored(place).unwrap_or_default()
    }

    /// Whether a stage can be played: it is the first, follows one that is won, or has been open before.
    pub fn is_open(self, place: Place) -> bool {
        let previous = self.places().take_while(|&it| it < place).last();
        self.stored(place).is_some() || previous.is_none_or(|it| self.stars(it).won)
    }

    /// The stage to play next: the one after the farthest that is won, or else the first that isn't.
    pub fn next(self) -> Option<Place> {
        let farthest = self.places().rfind(|&it| self.stars(it).won);
        let mut unwon = self.places().filter(|&it| !self.stars(it).won);
        self.places()
            .find(|&it| Some(it) > farthest)
            .or_else(|| unwon.next())
    }

    /// Whether the last stage is won.
    pub fn has_reached_the_end(self) -> bool {
        self.places()
            .next_back()
            .is_some_and(|last| self.stars(last).won)
    }

    /// The stars that are earned and all that there are, in one chapter or else in the whole campaign.
    pub fn star_count(self, chapter: Option<usize>) -> (usize, usize) {
        let matches = self.campaign.stages().filter(|(place, stage)| {
            matches!(stage.play, Play::Match(_)) && chapter.is_none_or(|it| it == place.chapter)
        });
        let stars = matches.map(|(place, _)| self.stars(place));
        stars.fold((0, 0), |(earned, all), it| {
            (earned + it.count(), all + it.each().len())
        })
    }

    fn stored(self, place: Place) -> Option<Stars> {
        self.reached?.get(&self.campaign[place].id).copied()
    }

    fn places(&self) -> impl DoubleEndedIterator<Item = Place> {
        self.campaign.stages().map(|(place, _)| place)
    }
}

impl Default for CampaignProgress {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            campaigns: BTreeMap::new(),
        }
    }
}

impl Schema for CampaignProgress {
    const EXTENSION: &str = "stars";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), FieldError> {
        check_version(self.version, Self::VERSION)
    }
}
