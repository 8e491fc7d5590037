//! Finds the designs that a campaign's stages name.

use super::{Entry, Library, OwnPuzzle, find};
use crate::campaign::{Campaign, Play, StageMatch};
use crate::puzzle::{PuzzleFile, PuzzleSetFile};
use crate::{board::NamedBoard, diagnostic::FieldError, lesson::Lesson};
use crate::{schema::Schema, tier::TierFile};
use bloom_rules::{Position, Side};

/// What is played in a stage, with the designs that it names.
#[derive(Clone, Debug)]
pub enum Playable<'a> {
    Lesson(&'a Entry<Lesson>),
    Puzzle(OwnPuzzle),
    Match {
        terms: &'a StageMatch,
        /// The board, with the stage's head start.
        board: Entry<NamedBoard>,
        opponent: &'a Entry<TierFile>,
    },
}

impl<'a> Playable<'a> {
    /// Looks up what a stage plays. The error names a field of the stage.
    pub fn find(play: &'a Play, library: &'a Library) -> Result<Self, FieldError> {
        let fault = |cause: &dyn ToString| FieldError::new("play", cause.to_string());
        Ok(match play {
            Play::Lesson(id) => Self::Lesson(
                find(Lesson::EXTENSION, &library.lessons, id).map_err(|it| fault(&it))?,
            ),
            Play::Puzzle(id) => {
                let file = find(PuzzleFile::EXTENSION, &library.single_puzzles, id);
                let file = file.map_err(|it| fault(&it))?;
                Self::Puzzle(OwnPuzzle::of_file(file).map_err(|it| fault(&it))?)
            }
            Play::PuzzleOfSet(id, number) => {
                let set = find(PuzzleSetFile::EXTENSION, library.puzzle_sets(), id);
                let Entry { id, value } = set.map_err(|it| fault(&it))?;
                let puzzle = value.puzzles.get(number.wrapping_sub(1)).ok_or_else(|| {
                    let count = value.puzzles.len();
                    fault(&format!("`{id}` has puzzles 1 to {count}, not {number}"))
                })?;
                Self::Puzzle(OwnPuzzle::of_set(id, puzzle))
            }
            Play::Match(terms) => {
                let mut board = library
                    .board(&terms.board)
                    .map_err(|it| fault(&it))?
                    .clone();
                let azures = match terms.side {
                    Side::Amber => terms.head_start.saturating_neg(),
                    Side::Azure => terms.head_start,
                };
                let with_head_start = board.value.board.with_head_start(azures);
                board.value.board = with_head_start.map_err(|it| fault(&it))?;
                let opponent = library.tier(&terms.opponent).map_err(|it| fault(&it))?;
                Self::Match {
                    terms,
                    board,
                    opponent,
                }
            }
        })
    }

    /// The position that the stage begins in.
    pub fn start(&self) -> Position {
        match self {
            Self::Lesson(lesson) => {
                (lesson.value.start()).expect("a library's lessons are checked")
            }
            Self::Puzzle(own) => own.puzzle.challenge.position().clone(),
            Self::Match { board, .. } => board.value.board.start(),
        }
    }
}

/// An error for each stage that names something which `library` lacks, or has a head start that its
/// board doesn't allow.
pub fn unplayable_stages(campaign: &Campaign, library: &Library) -> Vec<FieldError> {
    let faults = campaign.stages().filter_map(|(place, stage)| {
        Some(place.locate(Playable::find(&stage.play, library).err()?))
    });
    faults.collect()
}
