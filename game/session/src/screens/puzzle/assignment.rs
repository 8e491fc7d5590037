//! Which puzzle comes next, and why.

use super::path::{ChapterWords, Path, Place};
use crate::context::Context;
use bloom_content::{Day, Deed, Effort, Puzzle, PuzzleSet};
use bloom_rules::Game;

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
}

impl Assignment {
    pub fn daily(context: &Context) -> Option<Self> {
        let today = context.today();
        Some(Self {
            puzzle: today.puzzle()?.clone(),
            source: Source::Daily(today),
        })
    }

    /// Of the puzzles that spoil neither the path nor a day, a new one nearest the player's level.
    /// Once none is new, any other than `last` comes again.
    pub fn at_level(game: Game, last: Option<&Puzzle>, context: &mut Context) -> Option<Self> {
        let mut rng = fastrand::Rng::with_seed(context.next_seed());
        let progress = context.puzzle_progress();
        let mut sets = context.library.puzzle_sets();
        sets.retain(|set| set.value.chapter.is_none() && set.id != PuzzleSet::DAILY);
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
    /// to more of the same game.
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
