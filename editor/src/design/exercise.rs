//! A lesson, a puzzle and a set of puzzles in the Inspector. Their positions are painted in the viewport.

use super::mirror::prelude::*;
use bloom_content::board::BoardFile;
use bloom_content::puzzle::{self, Solution};
use strum_macros::{AsRefStr, EnumString, VariantNames};

mod source {
    pub use bloom_content::lesson::{Goal, Lesson};
    pub use bloom_content::puzzle::{PuzzleFile as Puzzle, PuzzleSetFile as PuzzleSet};
}

mirrors! {
    /// A task that the first player solves with one move.
    pub struct Lesson {
        /// The lesson's title.
        name: String,
        /// The name of the set that it belongs to. Players find each set under Puzzles.
        set: String,
        /// The lesson's place in its set: the lowest comes first.
        rank as "Place In The Set": u32 = 0.0..=1_000_000.0,
        /// What the move must do.
        goal: Goal,
        /// What to do.
        task: String,
        /// Why a move that solves it worked.
        praise: String,
        /// A nudge after any other move.
        retry: String,
        /// What the brush has painted. A position from a match can be pasted here.
        position: String,
        #[reflect(hidden)]
        #[visit(skip)]
        board: BoardFile,
    }

    /// An ending that is played out against a perfect defence.
    pub struct Puzzle {
        /// The puzzle's title.
        name: String,
        /// The name of the set that it belongs to. Players find each set under Puzzles.
        set: String,
        /// The puzzle's place in its set: the lowest comes first.
        rank as "Place In The Set": u32 = 0.0..=1_000_000.0,
        /// What the player reads before the first move.
        task: String,
        /// What the brush has painted. A position from a match can be pasted here.
        position: String,
        #[reflect(hidden)]
        #[visit(skip)]
        board: BoardFile,
        #[reflect(hidden)]
        #[visit(skip)]
        answer: Option<Solution>,
    }

    /// Many puzzles in one file. They are mined and put in order on the Set page.
    pub struct PuzzleSet {
        /// The name under which players find the set in Puzzles.
        name: String,
    }
}

#[derive(
    Clone, Debug, Default, Visit, Reflect, AsRefStr, EnumString, VariantNames, TypeUuidProvider,
)]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d28")]
pub enum Goal {
    Captures {
        /// The fewest of the opponent's cells that it takes.
        #[reflect(min_value = 1.0, max_value = 400.0)]
        at_least: u32,
    },
    Waves {
        /// The fewest waves that it sets off.
        #[reflect(min_value = 1.0, max_value = 400.0)]
        at_least: u32,
    },
    #[strum(serialize = "Leaves no capture")]
    LeavesNoCapture,
    #[default]
    Wins,
}

impl Mirror<source::Goal> for Goal {
    fn of(source: &source::Goal) -> Self {
        match *source {
            source::Goal::Captures(count) => Self::Captures {
                at_least: count as u32,
            },
            source::Goal::Waves(count) => Self::Waves {
                at_least: count as u32,
            },
            source::Goal::LeavesNoCapture => Self::LeavesNoCapture,
            source::Goal::Wins => Self::Wins,
        }
    }

    /// The Inspector starts a newly chosen goal at 0, which is raised to 1.
    fn copy_to(&self, source: &mut source::Goal) {
        *source = match *self {
            Self::Captures { at_least } => source::Goal::Captures(at_least.max(1) as usize),
            Self::Waves { at_least } => source::Goal::Waves(at_least.max(1) as usize),
            Self::LeavesNoCapture => source::Goal::LeavesNoCapture,
            Self::Wins => source::Goal::Wins,
        };
    }
}

design!(Lesson, "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d26");
design!(Puzzle, "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d27");
design!(PuzzleSet, "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d29");

impl Design for PuzzleSet {
    type File = source::PuzzleSet;

    fn template() -> Self::File {
        Self::File::new(std::slice::from_ref(sample_puzzle()))
    }

    fn thumbnail(file: &Self::File, _: &ResourceManager) -> Option<TextureResource> {
        thumbnail::plain(file.puzzle(0)?.challenge.position())
    }
}

fn sample_puzzle() -> &'static puzzle::Puzzle {
    let sets = puzzle::PuzzleSet::shipped().iter();
    let mut shipped = sets.flat_map(|set| &set.value.puzzles);
    let sample = shipped.find(|puzzle| puzzle.game() == bloom_rules::Game::Bloom);
    sample.expect("puzzles are built in")
}

impl Design for Lesson {
    type File = source::Lesson;

    fn template() -> Self::File {
        let mut lesson: Self::File = read_built_in("bloom-capture");
        lesson.set = "My lessons".into();
        lesson
    }

    fn thumbnail(file: &Self::File, _: &ResourceManager) -> Option<TextureResource> {
        thumbnail::plain(&file.start().ok()?)
    }
}

impl Design for Puzzle {
    type File = source::Puzzle;

    fn template() -> Self::File {
        let sample = sample_puzzle();
        let position = sample.challenge.position().to_string();
        let mut puzzle = Self::File::new(BoardFile::from(&sample.board.value), position);
        puzzle.name = "Puzzle".into();
        puzzle.set = "My puzzles".into();
        puzzle.task = "Only one first move is best. Find it, and play to the end.".into();
        puzzle.answer = Some(sample.into());
        puzzle
    }

    fn thumbnail(file: &Self::File, _: &ResourceManager) -> Option<TextureResource> {
        thumbnail::plain(&file.start().ok()?)
    }
}

pub(super) fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    register_structs(editors);
    editors.register_inheritable_enum::<Goal, _>();
}
