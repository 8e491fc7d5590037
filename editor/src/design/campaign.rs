//! A campaign in the Inspector, one stage at a time. The Campaign page chooses the stage.

use super::mirror::prelude::*;
use crate::picker::display_name;
use bloom_content::campaign::{Place, StageMatch};
use bloom_content::library::{DEFAULT_BOARD, DEFAULT_TIER};
use bloom_content::{pack::slug, schema::Schema, tier::Dial};
use strum_macros::{AsRefStr, EnumString, VariantNames};

mod source {
    pub use bloom_content::campaign::{Campaign, Chapter, Play, Stage};
}

/// The lesson of a stage that has not been given one.
pub const FIRST_LESSON: &str = "bloom-capture";
/// The set of puzzles of a stage that has not been given one.
pub const FIRST_SET: &str = "path-block";

/// Chapters of lessons, puzzles and matches, which unlock in order.
#[derive(Clone, Debug, Visit, Reflect)]
pub struct Campaign {
    /// The campaign's name.
    pub name: String,
    /// What the player reads after the last stage.
    pub ending: String,
    /// The chapter of the stage that is chosen on the Campaign page.
    pub chapter: Chapter,
    /// The stage that is chosen on the Campaign page.
    pub stage: Stage,
    /// The index of `stage` among all of the campaign's.
    #[reflect(hidden)]
    #[visit(skip)]
    part: usize,
}

mirrors! {
    /// The stages that share one page of the map.
    pub struct Chapter {
        /// The chapter's title on the map.
        name: String,
        /// The theme of the map, and of each stage that has none. With none, the player's own applies.
        theme: ThemeId,
        /// Whether the chapter's matches outline the cells in danger, until the player switches that off.
        threats as "Shows Threats": bool,
    }

    /// One step of a campaign.
    pub struct Stage {
        /// The stage's name on the map. Players keep their progress if it changes.
        name: String,
        /// A line or two that the player reads before playing, of up to 110 characters.
        text: String,
        /// The stage's theme, if it isn't the chapter's.
        theme: ThemeId,
        /// What is played in the stage.
        play as "Kind": Play,
    }
}

#[derive(Clone, Debug, Visit, Reflect, AsRefStr, EnumString, VariantNames, TypeUuidProvider)]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d91")]
pub enum Play {
    Match {
        /// The board, which also says which game is played.
        board: BoardId,
        /// The computer's player. Choosing one sets the strength to 0.
        opponent: TierId,
        /// An opponent that is only an Elo rating, from 400 for Seedling to 2100, or 0 to play the one above.
        #[reflect(
            display_name = "Or Strength",
            min_value = 0.0,
            max_value = 2100.0,
            step = 50.0
        )]
        strength: u32,
        /// Whether the player moves first or second.
        #[reflect(display_name = "Player Moves")]
        side: Side,
        /// Whether the second player may take over the first move.
        #[reflect(display_name = "Swap Rule")]
        swap: bool,
        /// In Bloom, an even number that is added to the player's score, or to the opponent's if negative.
        #[reflect(min_value = -256.0, max_value = 256.0, step = 2.0)]
        head_start: i32,
        /// What earns the second star: in Bloom the least margin, and in Blocky Blocks the most moves. 0 goes by the board's size.
        #[reflect(display_name = "Clear Win", min_value = 0.0, max_value = 1000.0)]
        clear: u32,
    },
    Lesson {
        /// The lesson, which one move solves.
        lesson: LessonId,
    },
    Puzzle {
        /// One of the puzzles that are made on the Puzzle page.
        puzzle: PuzzleId,
    },
    #[strum(serialize = "Puzzle of a set")]
    PuzzleOfSet {
        /// The set of puzzles.
        set: PuzzleSetId,
        /// The puzzle's place in the set, counted from 1.
        #[reflect(min_value = 1.0, max_value = 100_000.0)]
        number: u32,
    },
}

mirror_enum!(
    Side for bloom_rules::Side,
    "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d92",
    First "First" = bloom_rules::Side::Amber,
    Second "Second" = bloom_rules::Side::Azure,
);

/// A match with no special terms.
pub fn plain_match(board: &str, opponent: &str) -> StageMatch {
    StageMatch {
        board: board.into(),
        opponent: opponent.into(),
        side: bloom_rules::Side::Amber,
        swap: false,
        head_start: 0,
        clear: 0,
    }
}

/// A stage with no text. Its id is random, so that it inherits no progress from a removed stage.
pub fn new_stage(name: &str, play: source::Play) -> source::Stage {
    source::Stage {
        id: format!("stage-{:08x}", bloom_disk::fresh_seed() as u32),
        name: name.into(),
        text: String::new(),
        theme: String::new(),
        play,
    }
}

/// The chapter with this number, counted from 1, and with one stage.
pub fn new_chapter(number: usize, stage: source::Stage) -> source::Chapter {
    source::Chapter {
        name: format!("Chapter {number}"),
        theme: String::new(),
        threats: false,
        stages: vec![stage],
    }
}

/// The place of the stage with an index among all of a campaign's, or else of its last stage.
pub fn place_of(campaign: &source::Campaign, index: usize) -> Option<Place> {
    let stages = campaign.stages().take(index.saturating_add(1));
    stages.last().map(|(place, _)| place)
}

impl Default for Play {
    fn default() -> Self {
        Self::of(&source::Play::Match(plain_match(
            DEFAULT_BOARD,
            DEFAULT_TIER,
        )))
    }
}

/// The strength that an opponent's id stands for, or 0 if it is a tier's.
fn strength_of(opponent: &str) -> u32 {
    opponent.trim().parse().unwrap_or(0)
}

/// The id that the Inspector's two fields for the opponent give. The one that has changed counts.
fn opponent_id(tier: &str, strength: u32, before: &str) -> String {
    match (tier, strength) {
        ("", 0) => DEFAULT_TIER.into(),
        (_, 0) => tier.into(),
        _ if !tier.is_empty() && strength == strength_of(before) => tier.into(),
        _ => {
            let nearest = (strength + Dial::STEP / 2) / Dial::STEP * Dial::STEP;
            let (least, most) = Dial::STRENGTHS.into_inner();
            nearest.clamp(least, most).to_string()
        }
    }
}

impl Mirror<source::Play> for Play {
    fn of(source: &source::Play) -> Self {
        match source {
            source::Play::Lesson(id) => Self::Lesson {
                lesson: Mirror::of(id),
            },
            source::Play::Puzzle(id) => Self::Puzzle {
                puzzle: Mirror::of(id),
            },
            source::Play::PuzzleOfSet(id, number) => Self::PuzzleOfSet {
                set: Mirror::of(id),
                number: *number as u32,
            },
            source::Play::Match(terms) => Self::Match {
                board: Mirror::of(&terms.board),
                opponent: match strength_of(&terms.opponent) {
                    0 => Mirror::of(&terms.opponent),
                    _ => TierId::default(),
                },
                strength: strength_of(&terms.opponent),
                side: Mirror::of(&terms.side),
                swap: terms.swap,
                head_start: terms.head_start,
                clear: terms.clear,
            },
        }
    }

    /// The Inspector starts a newly chosen kind with empty fields, which get built-in designs.
    fn copy_to(&self, source: &mut source::Play) {
        let or = |id: &str, usual: &str| if id.is_empty() { usual } else { id }.to_owned();
        *source = match self {
            Self::Lesson { lesson } => source::Play::Lesson(or(&lesson.0, FIRST_LESSON)),
            Self::Puzzle { puzzle } => source::Play::Puzzle(puzzle.0.clone()),
            Self::PuzzleOfSet { set, number } => {
                source::Play::PuzzleOfSet(or(&set.0, FIRST_SET), (*number).max(1) as usize)
            }
            Self::Match {
                board,
                opponent,
                strength,
                side,
                swap,
                head_start,
                clear,
            } => {
                let before = match &*source {
                    source::Play::Match(terms) => &*terms.opponent,
                    _ => "",
                };
                let opponent = opponent_id(&opponent.0, *strength, before);
                let mut terms = StageMatch {
                    swap: *swap,
                    head_start: head_start.saturating_add(head_start % 2),
                    clear: *clear,
                    ..plain_match(&or(&board.0, DEFAULT_BOARD), &opponent)
                };
                side.copy_to(&mut terms.side);
                source::Play::Match(terms)
            }
        };
    }
}

impl Mirror<source::Campaign> for Campaign {
    fn of(source: &source::Campaign) -> Self {
        Self::of_part(source, 0)
    }

    fn copy_to(&self, source: &mut source::Campaign) {
        self.name.copy_to(&mut source.name);
        self.ending.copy_to(&mut source.ending);
        if let Some(place) = place_of(source, self.part) {
            let chapter = &mut source.chapters[place.chapter];
            self.chapter.copy_to(chapter);
            self.stage.copy_to(&mut chapter.stages[place.stage]);
        }
    }
}

design!(Campaign, "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d90");

impl Design for Campaign {
    type File = source::Campaign;

    fn template() -> Self::File {
        let play = source::Play::Match(plain_match("medium", "seedling"));
        source::Campaign {
            version: source::Campaign::VERSION,
            name: "Campaign".into(),
            ending: "That was the last stage. Well played!".into(),
            chapters: vec![new_chapter(1, new_stage("A first match", play))],
        }
    }

    /// A campaign that has lost all its stages as text shows those of the template.
    fn of_part(file: &Self::File, part: usize) -> Self {
        let (chapter, stage) = match place_of(file, part) {
            Some(at) => (
                Mirror::of(&file.chapters[at.chapter]),
                Mirror::of(&file[at]),
            ),
            None => {
                let Self { chapter, stage, .. } = Self::default();
                (chapter, stage)
            }
        };
        Self {
            name: file.name.clone(),
            ending: file.ending.clone(),
            chapter,
            stage,
            part,
        }
    }

    /// A match that is still named after its board takes the new board's name.
    fn follow_change(&mut self, _: &str, before: &Self::File) {
        if let Some(stage) = place_of(before, self.part).map(|place| &before[place])
            && let (source::Play::Match(old), Play::Match { board, .. }) =
                (&stage.play, &self.stage.play)
            && board.0 != old.board
            && slug(&stage.name) == old.board
        {
            self.stage.name = display_name(&board.0);
        }
    }

    /// The first built-in board that a match is played on.
    fn thumbnail(file: &Self::File, _: &ResourceManager) -> Option<TextureResource> {
        let boards = file.stages().filter_map(|(_, stage)| match &stage.play {
            source::Play::Match(terms) => Some(&*terms.board),
            _ => None,
        });
        let mut boards = boards.chain([DEFAULT_BOARD]);
        let named = boards.find_map(bloom_content::library::built_in_board)?;
        thumbnail::plain(&named.board.start())
    }
}

pub(super) fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    register_structs(editors);
    editors.register_inheritable_enum::<Play, _>();
    editors.register_inheritable_enum::<Side, _>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn showing_any_stage_of_the_garden_changes_nothing() {
        let garden: source::Campaign = read_built_in(source::Campaign::SHIPPED);
        for part in 0..=garden.stages().count() {
            assert_eq!(Campaign::of_part(&garden, part).applied_to(&garden), garden);
        }
    }

    #[test]
    fn the_opponent_is_the_tier_or_the_strength_that_was_set_last() {
        assert_eq!(opponent_id("sharp", 650, "650"), "sharp");
        assert_eq!(opponent_id("sharp", 640, "sharp"), "650");
        assert_eq!(opponent_id("sharp", 50, "sharp"), "400");
        assert_eq!(opponent_id("", 0, "650"), DEFAULT_TIER);
    }
}
