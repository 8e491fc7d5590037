//! Which puzzle comes next, and why.

use super::path::{ChapterWords, Path, Place};
use crate::{context::Context, link::Exercise};
use bloom_content::{Day, Deed, Effort, Exercises, OwnPuzzle, Puzzle};
use bloom_rules::Game;
use std::rc::Rc;

/// A puzzle, and what it is played as.
#[derive(Clone, Debug)]
pub(crate) struct Assignment {
    pub puzzle: Puzzle,
    pub source: Source,
}

#[derive(Clone, Debug)]
pub(crate) enum Source {
    Path(Place, ChapterWords),
    /// It counts for the day on which it was opened, even after midnight.
    Daily(Day),
    Level,
    /// A designer's set, and the place in it.
    Own(Rc<[OwnPuzzle]>, usize),
}

impl Assignment {
    pub fn daily(context: &Context) -> Option<Self> {
        Self::of_day(context.today())
    }

    fn of_day(day: Day) -> Option<Self> {
        Some(Self {
            puzzle: day.puzzle()?.clone(),
            source: Source::Daily(day),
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
            Exercise::Path(_) => {
                Path::new(context).find(|puzzle| wanted.is(&Exercise::Path(puzzle.id.clone())))
            }
            Exercise::Level(_) => {
                let sets = library.graded_puzzle_sets();
                let mut pool = sets.iter().flat_map(|set| &set.value.puzzles);
                let puzzle = pool.find(|puzzle| wanted.is(&Exercise::Level(puzzle.id.clone())))?;
                Some(Self {
                    puzzle: puzzle.clone(),
                    source: Source::Level,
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

    /// What [`Self::at`] finds it by.
    pub fn address(&self) -> Exercise {
        match &self.source {
            Source::Path(..) => Exercise::Path(self.puzzle.id.clone()),
            Source::Daily(day) => Exercise::Daily(day.number()),
            Source::Level => Exercise::Level(self.puzzle.id.clone()),
            Source::Own(set, index) => address_of(&set[*index]),
        }
    }

    /// At a place in a designer's set, or else at its first unsolved puzzle, or else at its first.
    pub fn in_own_set(set: &[OwnPuzzle], index: Option<usize>, context: &Context) -> Option<Self> {
        let unsolved = || set.iter().position(|own| !is_solved(own, context));
        let index = index.or_else(unsolved).unwrap_or(0);
        Some(Self {
            puzzle: set.get(index)?.puzzle.clone(),
            source: Source::Own(set.into(), index),
        })
    }

    /// Its designer's words and theme.
    pub fn own(&self) -> Option<&OwnPuzzle> {
        match &self.source {
            Source::Own(set, index) => set.get(*index),
            _ => None,
        }
    }

    /// Of the puzzles that spoil neither the path nor a day, a new one nearest the player's level.
    /// Once none is new, any other than `last` comes again.
    pub fn at_level(game: Game, last: Option<&Puzzle>, context: &mut Context) -> Option<Self> {
        let mut rng = fastrand::Rng::with_seed(context.next_seed());
        let progress = context.puzzle_progress();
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
            source: Source::Level,
        })
    }

    /// What follows it. A daily puzzle leads to a newer one or to the path, and the path at its end
    /// to more of the same game. A designer's set just ends.
    pub fn next(&self, is_replaying: bool, context: &mut Context) -> Option<Self> {
        let path = Path::new(context);
        let next = match &self.source {
            Source::Path(place, _) => path.after(*place, is_replaying),
            Source::Daily(_) => {
                let on_the_path = path.entrance(path.current_chapter());
                let mut both = Self::daily(context).into_iter().chain(on_the_path);
                both.find(|next| !next.effort(context).solved)
            }
            Source::Level => None,
            Source::Own(set, index) => {
                let is_next = |&next: &usize| is_replaying || !is_solved(&set[next], context);
                let next = (index + 1..set.len()).find(is_next)?;
                return Self::in_own_set(set, Some(next), context);
            }
        };
        next.or_else(|| Self::at_level(self.puzzle.game(), Some(&self.puzzle), context))
    }

    pub fn day(&self) -> Option<Day> {
        match self.source {
            Source::Daily(day) => Some(day),
            _ => None,
        }
    }

    pub fn effort(&self, context: &Context) -> Effort {
        context.puzzle_progress().effort(&self.puzzle, self.day())
    }

    pub fn note(&self, deed: Deed, context: &mut Context) {
        context.note_deed(&self.puzzle, self.day(), deed);
    }
}

/// One file may hold many puzzles, and one puzzle may be in many files.
fn address_of(own: &OwnPuzzle) -> Exercise {
    Exercise::Own(format!("{}.{}", own.id, own.puzzle.id))
}

fn is_solved(own: &OwnPuzzle, context: &Context) -> bool {
    context.puzzle_progress().effort(&own.puzzle, None).solved
}

/// How many of a designer's set are solved.
pub(crate) fn solved_in(set: &[OwnPuzzle], context: &Context) -> usize {
    set.iter().filter(|own| is_solved(own, context)).count()
}
