//! The `.campaign` file: chapters of lessons, puzzles and matches, which unlock in order.

use crate::text::{MAX_NAME_CHARS, MAX_TASK_CHARS, check_label, check_name, check_optional};
use crate::{diagnostic::FieldError, schema::Schema};
use bloom_rules::{Board, Side};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// A Bloom win is clear when its margin is at least one in this many of the board's points.
const CLEAR_WIN: usize = 13;
/// A win of Blocky Blocks is clear within this many moves for every 100 pips that the board holds. It
/// is fitted to the middle length of measured matches between equals, on the six built-in boards.
const QUICK_WIN: usize = 26;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    pub version: u32,
    pub name: String,
    /// What the player reads after the last stage.
    pub ending: String,
    pub chapters: Vec<Chapter>,
}

/// The stages that share one page of the map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub name: String,
    /// The id of the theme of the map, and of each stage that names none.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub theme: String,
    /// Whether the chapter's matches show threats, until the player switches them off.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub threats: bool,
    pub stages: Vec<Stage>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    /// What progress is stored under, so that it survives a new order and a new name.
    pub id: String,
    pub name: String,
    /// What the player reads before playing.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// The id of the stage's theme, if it isn't the chapter's.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub theme: String,
    pub play: Play,
}

/// What is played in a stage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Play {
    /// The `.lesson` file with this id.
    Lesson(String),
    /// The `.puzzle` file with this id.
    Puzzle(String),
    /// The puzzle with this number, counted from 1, in the `.puzzles` file with this id.
    PuzzleOfSet(String, usize),
    Match(StageMatch),
}

/// A stage's match against the computer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StageMatch {
    /// The board's id.
    pub board: String,
    /// The id of a tier, or a strength such as `650`.
    pub opponent: String,
    /// The side on which the player begins.
    #[serde(default = "amber")]
    pub side: Side,
    /// Whether the second player may take amber after the first move.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub swap: bool,
    /// The even number added to the player's score, or to the opponent's if negative.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub head_start: i32,
    /// What makes a win clear, or 0 for the usual: see [`Self::clear_win_on`].
    #[serde(default, skip_serializing_if = "is_zero")]
    pub clear: u32,
}

/// What a win must be to count as clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClearWin {
    /// In Bloom, the least margin.
    By(usize),
    /// In Blocky Blocks, where every win takes the whole board, the most moves of the winner's own.
    Within(usize),
}

/// A stage's place in its campaign. Both count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub chapter: usize,
    pub stage: usize,
}

fn amber() -> Side {
    Side::Amber
}

fn is_zero<T: Default + PartialEq>(number: &T) -> bool {
    *number == T::default()
}

impl Campaign {
    /// The id of the campaign that comes with the game.
    pub const SHIPPED: &str = "garden";
    pub const MAX_CHAPTERS: usize = 40;
    /// The most stages in a chapter, which is as many as a phone's map has room for.
    pub const MAX_STAGES: usize = 10;

    /// Every stage with its place, in the order of play.
    pub fn stages(&self) -> impl DoubleEndedIterator<Item = (Place, &Stage)> {
        let chapters = self.chapters.iter().enumerate();
        chapters.flat_map(|(chapter, Chapter { stages, .. })| {
            (stages.iter().enumerate()).map(move |(stage, it)| (Place { chapter, stage }, it))
        })
    }

    /// The stage with this id, and its place.
    pub fn find(&self, id: &str) -> Option<(Place, &Stage)> {
        self.stages().find(|(_, stage)| stage.id == id)
    }

    /// The id of a stage's theme, which is empty if the player's own applies.
    pub fn theme_at(&self, place: Place) -> &str {
        match self[place].theme.trim() {
            "" => &self.chapters[place.chapter].theme,
            own => own,
        }
    }
}

impl std::ops::Index<Place> for Campaign {
    type Output = Stage;

    fn index(&self, place: Place) -> &Stage {
        &self.chapters[place.chapter].stages[place.stage]
    }
}

impl Place {
    /// An error in a field of the stage at this place. A path is shown only up to its first index, so
    /// the cause names the stage and the field.
    pub fn locate(self, fault: FieldError) -> FieldError {
        let Self { chapter, stage } = self;
        let cause = format!("chapter {}, stage {}, {fault}", chapter + 1, stage + 1);
        let field = format!("chapters[{chapter}].stages[{stage}].{}", fault.field);
        FieldError::new(field, cause)
    }
}

impl Play {
    /// `lesson`, `puzzle` or `match`.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Lesson(_) => "lesson",
            Self::Puzzle(_) | Self::PuzzleOfSet(..) => "puzzle",
            Self::Match(_) => "match",
        }
    }
}

impl StageMatch {
    /// What makes a win clear on the stage's `board`.
    pub fn clear_win_on(&self, board: &Board) -> ClearWin {
        match (ClearWin::usual(board), self.clear as usize) {
            (usual, 0) => usual,
            (ClearWin::By(_), margin) => ClearWin::By(margin),
            (ClearWin::Within(_), moves) => ClearWin::Within(moves),
        }
    }
}

impl ClearWin {
    /// What makes a win clear where no stage says. A cell of Blocky Blocks holds a pip for each neighbour.
    pub fn usual(board: &Board) -> Self {
        let sides: usize = board.cells().map(|it| board.neighbours(it).len()).sum();
        match board.game().is_won_by_count() {
            true => Self::By(board.points().div_ceil(CLEAR_WIN)),
            false => Self::Within(((sides * QUICK_WIN + 50) / 100).max(1)),
        }
    }

    /// Whether a win by `margin`, after `own_moves` of the winner's, is clear.
    pub fn is_met(self, margin: usize, own_moves: usize) -> bool {
        match self {
            Self::By(least) => margin >= least,
            Self::Within(most) => own_moves <= most,
        }
    }
}

impl Chapter {
    fn check(&self) -> Result<(), FieldError> {
        check_name(&self.name)?;
        check_count("stages", self.stages.len(), Campaign::MAX_STAGES)
    }
}

impl Stage {
    fn check(&self) -> Result<(), FieldError> {
        check_label("id", &self.id, MAX_NAME_CHARS)?;
        let is_plain = |it: char| it.is_ascii_lowercase() || it.is_ascii_digit() || it == '-';
        if !self.id.chars().all(is_plain) || self.id.ends_with('-') {
            let cause = "write it with a to z and digits, and hyphens between them";
            return Err(FieldError::new("id", cause));
        }
        check_name(&self.name)?;
        check_optional("text", &self.text, MAX_TASK_CHARS)
    }
}

fn check_count(field: &str, count: usize, most: usize) -> Result<(), FieldError> {
    match (1..=most).contains(&count) {
        true => Ok(()),
        false => Err(FieldError::new(
            field,
            format!("there must be 1 to {most}, not {count}"),
        )),
    }
}

impl Schema for Campaign {
    const EXTENSION: &str = "campaign";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), FieldError> {
        check_name(&self.name)?;
        check_label("ending", &self.ending, MAX_TASK_CHARS)?;
        check_count("chapters", self.chapters.len(), Self::MAX_CHAPTERS)?;
        for (index, chapter) in self.chapters.iter().enumerate() {
            chapter.check().map_err(|fault| {
                let cause = format!("chapter {}, {fault}", index + 1);
                FieldError::new(format!("chapters[{index}].{}", fault.field), cause)
            })?;
        }
        let mut ids = BTreeSet::new();
        for (place, stage) in self.stages() {
            stage.check().map_err(|fault| place.locate(fault))?;
            if !ids.insert(&stage.id) {
                let cause = format!("an earlier stage is `{}` too", stage.id);
                return Err(place.locate(FieldError::new("id", cause)));
            }
        }
        Ok(())
    }
}
