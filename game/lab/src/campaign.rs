//! Measures a campaign's stages by play, and names its cliffs and the stages that can't be won.

mod fit;
mod game;
mod rating;

pub use fit::{Bound, Rating};
pub use rating::{MatchReport, MatchTrial};

use crate::monitor::Monitor;
use bloom_ai::{Challenge, PUZZLE_NODES, Prover};
use bloom_content::campaign::{Campaign, Place};
use bloom_content::{lesson::Lesson, library::Playable};

/// The most Elo by which a match may be harder than the match before it.
pub const MAX_STEP: i32 = 150;

/// How much to play.
#[derive(Clone, Copy, Debug)]
pub struct Measuring {
    /// The most games of a match. It has fewer once its rating is precise, or if its games are costly.
    pub games: u32,
    /// An opponent that searches more nodes than this for a move is cut down to them.
    pub most_nodes: u64,
    pub seed: u64,
}

impl Default for Measuring {
    fn default() -> Self {
        Self {
            games: 3000,
            most_nodes: 50_000,
            seed: 0,
        }
    }
}

/// All of a stage that its measurement depends on.
#[derive(Clone, Debug, PartialEq)]
pub enum Trial {
    Lesson(Box<Lesson>),
    Puzzle(Box<Challenge>),
    Match(Box<MatchTrial>),
}

/// What play has shown of a stage.
#[derive(Clone, Debug, PartialEq)]
pub enum StageReport {
    /// A lesson, and how many moves solve it.
    Lesson {
        solutions: usize,
    },
    /// A puzzle, with the solver's moves in its solution, or why the proof has failed.
    Puzzle(Result<usize, String>),
    Match(MatchReport),
}

/// Something that a campaign's designer should mend.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// The match at `place` is more than [`MAX_STEP`] above the match at `previous`.
    Cliff {
        place: Place,
        previous: Place,
        step: i32,
    },
    Unwinnable {
        place: Place,
        cause: String,
    },
}

impl Trial {
    pub fn of(playable: &Playable) -> Self {
        match playable {
            Playable::Lesson(lesson) => Self::Lesson(lesson.value.clone().into()),
            Playable::Puzzle(own) => Self::Puzzle(own.puzzle.challenge.clone().into()),
            Playable::Match {
                terms,
                board,
                opponent,
            } => Self::Match(Box::new(MatchTrial {
                board: board.value.board.clone(),
                opponent: opponent.value.plays_by(),
                side: terms.side,
                has_swap_rule: terms.swap,
                clear_win: terms.clear_win_on(&board.value.board),
            })),
        }
    }
}

impl Measuring {
    /// Reports on each trial. A report depends on no other trial, so a changed stage can be measured
    /// alone.
    pub fn measure(self, trials: &[Trial], monitor: &Monitor) -> Option<Vec<StageReport>> {
        let steps = trials.iter().map(|trial| match trial {
            Trial::Match(_) => self.games as usize,
            Trial::Lesson(_) | Trial::Puzzle(_) => 1,
        });
        monitor.begin(steps.sum());
        let report = |trial: &Trial| match trial {
            Trial::Lesson(lesson) => monitor.step(StageReport::Lesson {
                solutions: lesson.solutions().map_or(0, |moves| moves.len()),
            }),
            Trial::Puzzle(challenge) => {
                let line = challenge.prove(&mut Prover::new(PUZZLE_NODES));
                let moves = line.map(|line| line.len().div_ceil(2));
                monitor.step(StageReport::Puzzle(moves.map_err(|it| it.to_string())))
            }
            Trial::Match(trial) => trial.measure(self, monitor).map(StageReport::Match),
        };
        trials.iter().map(report).collect()
    }
}

impl StageReport {
    /// A match's rating, unless it can't be won.
    pub fn rating(&self) -> Option<Rating> {
        match self {
            Self::Match(report) if report.can_be_won => Some(report.rating),
            _ => None,
        }
    }

    /// Why the stage can't be won, if it can't.
    pub fn obstacle(&self) -> Option<String> {
        match self {
            Self::Lesson { solutions: 0 } => Some("no move solves the lesson".into()),
            Self::Puzzle(Err(cause)) => Some(format!("the puzzle's proof fails: {cause}")),
            Self::Match(report) if !report.can_be_won => {
                Some("the strongest player lost every game".into())
            }
            _ => None,
        }
    }
}

/// The findings among these stages, which are in the order of play.
pub fn findings<'a>(stages: impl IntoIterator<Item = (Place, &'a StageReport)>) -> Vec<Finding> {
    let (mut found, mut last_match) = (Vec::new(), None);
    for (place, report) in stages {
        let obstacle = report.obstacle();
        found.extend(obstacle.map(|cause| Finding::Unwinnable { place, cause }));
        if let Some(Rating { elo, .. }) = report.rating()
            && let Some((previous, before)) = last_match.replace((place, elo))
            && elo - before > MAX_STEP
        {
            found.push(Finding::Cliff {
                place,
                previous,
                step: elo - before,
            });
        }
    }
    found
}

impl Finding {
    /// The place of the stage to mend.
    pub fn place(&self) -> Place {
        let (Self::Cliff { place, .. } | Self::Unwinnable { place, .. }) = *self;
        place
    }

    /// The finding as a sentence, with the names of `campaign`'s stages.
    pub fn describe(&self, campaign: &Campaign) -> String {
        let name = &campaign[self.place()].name;
        match self {
            Self::Cliff { previous, step, .. } => format!(
                "A cliff: \"{name}\" is {step} Elo above \"{}\". A step should be {MAX_STEP} at most.",
                campaign[*previous].name
            ),
            Self::Unwinnable { cause, .. } => format!("\"{name}\" can't be won: {cause}."),
        }
    }
}
