//! Which puzzle comes next, and why.

use super::path::{ChapterWords, Path, Place};
use crate::context::Context;
use bloom_content::{Day, Deed, Effort, OwnPuzzle, Puzzle};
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
        let today = context.today();
        Some(Self {
            puzzle: today.puzzle()?.clone(),
            source: Source::Daily(today),
        })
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

fn is_solved(own: &OwnPuzzle, context: &Context) -> bool {
    context.puzzle_progress().effort(&own.puzzle, None).solved
}

/// How many of a designer's set are solved.
pub(crate) fn solved_in(set: &[OwnPuzzle], context: &Context) -> usize {
    set.iter().filter(|own| is_solved(own, context)).count()
}
