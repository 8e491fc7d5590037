//! Which puzzle comes next, and why.

use super::path::{ChapterWords, Place, PuzzlePath};
use crate::context::Context;
use bloom_content::library::{Exercises, OwnPuzzle};
use bloom_content::puzzle::{Day, Puzzle};
use bloom_matches::{StageId, link, link::Exercise};
use bloom_rules::Game;
use bloom_storage::progress::{Effort, PuzzleEvent};
use std::rc::Rc;

/// A puzzle, and where it comes from.
#[derive(Clone, Debug)]
pub(crate) struct Assignment {
    pub puzzle: Puzzle,
    pub origin: Origin,
}

#[derive(Clone, Debug)]
pub(crate) enum Origin {
    Path(Place, ChapterWords),
    /// A daily puzzle counts for the day on which it was opened, even after midnight.
    Daily(Day),
    Level,
    /// A designer's set, and the place in it.
    Own(Rc<[OwnPuzzle]>, usize),
    /// A campaign's stage.
    Stage(StageId, Box<OwnPuzzle>),
}

impl Assignment {
    pub fn daily(context: &Context) -> Option<Self> {
        Self::of_day(context.host.date.day())
    }

    pub fn of_stage(own: OwnPuzzle, stage: &StageId) -> Self {
        Self {
            puzzle: own.puzzle.clone(),
            origin: Origin::Stage(stage.clone(), Box::new(own)),
        }
    }

    pub fn stage(&self) -> Option<&StageId> {
        match &self.origin {
            Origin::Stage(id, _) => Some(id),
            _ => None,
        }
    }

    fn of_day(day: Day) -> Option<Self> {
        Some(Self {
            puzzle: day.puzzle()?.clone(),
            origin: Origin::Daily(day),
        })
    }

    /// The puzzle at an address. Only the player's own address opens another day's than today's.
    pub fn at(wanted: &Exercise, is_own: bool, context: &Context) -> Option<Self> {
        let library = &context.library;
        match *wanted {
            Exercise::Daily(number) if is_own => {
                Self::of_day(context.host.date.day_numbered(number))
            }
            Exercise::Daily(_) => Self::daily(context),
            Exercise::Path(_) => PuzzlePath::new(context)
                .find(|puzzle| wanted.is(&Exercise::Path(puzzle.id.clone()))),
            Exercise::Level(_) => {
                let sets = library.graded_puzzle_sets();
                let mut pool = sets.iter().flat_map(|set| &set.value.puzzles);
                let puzzle = pool.find(|puzzle| wanted.is(&Exercise::Level(puzzle.id.clone())))?;
                Some(Self {
                    puzzle: puzzle.clone(),
                    origin: Origin::Level,
                })
            }
            Exercise::Own(_) => library.own_sets().iter().find_map(|set| {
                let Exercises::Puzzles(all) = &set.exercises else {
                    return None;
                };
                let index = all.iter().position(|own| wanted.is(&address_of(own)))?;
                Self::in_own_set(all, Some(index), context)
            }),
            Exercise::Lesson(_) => None,
        }
    }

    /// The fragment of a URL that leads back to the puzzle.
    pub fn address(&self) -> String {
        let exercise = match &self.origin {
            Origin::Path(..) => Exercise::Path(self.puzzle.id.clone()),
            Origin::Daily(day) => Exercise::Daily(day.number()),
            Origin::Level => Exercise::Level(self.puzzle.id.clone()),
            Origin::Own(set, index) => address_of(&set[*index]),
            Origin::Stage(id, _) => return link::campaign_fragment(&id.campaign, Some(&id.stage)),
        };
        exercise.fragment()
    }

    /// The puzzle at `index` of a designer's set, or else its first unsolved one, or else its
    /// first.
    pub fn in_own_set(set: &[OwnPuzzle], index: Option<usize>, context: &Context) -> Option<Self> {
        let unsolved = || set.iter().position(|own| !is_solved(own, context));
        let index = index.or_else(unsolved).unwrap_or(0);
        Some(Self {
            puzzle: set.get(index)?.puzzle.clone(),
            origin: Origin::Own(set.into(), index),
        })
    }

    /// The designer's words and theme, for a puzzle of a designer's set.
    pub fn own(&self) -> Option<&OwnPuzzle> {
        match &self.origin {
            Origin::Own(set, index) => set.get(*index),
            _ => None,
        }
    }

    /// Of the puzzles that spoil neither the path nor a day, a new one nearest the player's level.
    /// Once none is new, any other than `last` comes again.
    pub fn at_level(game: Game, last: Option<&Puzzle>, context: &mut Context) -> Option<Self> {
        let mut rng = fastrand::Rng::with_seed(context.next_seed());
        let progress = context.saves.puzzle_progress();
        let sets = context.library.graded_puzzle_sets();
        let mut pool: Vec<_> = sets.iter().flat_map(|set| &set.value.puzzles).collect();
        pool.retain(|puzzle| puzzle.game() == game && Some(*puzzle) != last);
        rng.shuffle(&mut pool);
        let nearest = pool.into_iter().min_by_key(|puzzle| {
            let effort = progress.effort(puzzle, None);
            let distance = puzzle.grade.level().abs_diff(progress.level(game));
            let is_new = !effort.solved && !effort.skipped;
            (!is_new, effort.solved, is_new.then_some(distance))
        });
        Some(Self {
            puzzle: nearest?.clone(),
            origin: Origin::Level,
        })
    }

    /// The puzzle that follows. A daily one leads to a newer one or to the path, and the path at
    /// its end to more of the same game. A designer's set just ends.
    pub fn next(&self, is_replaying: bool, context: &mut Context) -> Option<Self> {
        let path = PuzzlePath::new(context);
        let next = match &self.origin {
            Origin::Path(place, _) => path.after(*place, is_replaying),
            Origin::Daily(_) => {
                let on_the_path = path.entrance(path.current_chapter());
                let mut both = Self::daily(context).into_iter().chain(on_the_path);
                both.find(|next| !next.effort(context).solved)
            }
            Origin::Level => None,
            Origin::Stage(..) => return None,
            Origin::Own(set, index) => {
                let is_next = |&next: &usize| is_replaying || !is_solved(&set[next], context);
                let next = (index + 1..set.len()).find(is_next)?;
                return Self::in_own_set(set, Some(next), context);
            }
        };
        next.or_else(|| Self::at_level(self.puzzle.game(), Some(&self.puzzle), context))
    }

    pub fn day(&self) -> Option<Day> {
        match self.origin {
            Origin::Daily(day) => Some(day),
            _ => None,
        }
    }

    pub fn effort(&self, context: &Context) -> Effort {
        context
            .saves
            .puzzle_progress()
            .effort(&self.puzzle, self.day())
    }

    pub fn note(&self, event: PuzzleEvent, context: &mut Context) {
        context
            .saves
            .note_puzzle_event(&self.puzzle, self.day(), event);
    }
}

/// The address of a designer's puzzle. It has both ids, since a puzzle may be in many files.
fn address_of(own: &OwnPuzzle) -> Exercise {
    Exercise::Own(format!("{}.{}", own.id, own.puzzle.id))
}

fn is_solved(own: &OwnPuzzle, context: &Context) -> bool {
    context
        .saves
        .puzzle_progress()
        .effort(&own.puzzle, None)
        .solved
}

/// How many of a designer's set are solved.
pub(crate) fn solved_in(set: &[OwnPuzzle], context: &Context) -> usize {
    set.iter().filter(|own| is_solved(own, context)).count()
}
