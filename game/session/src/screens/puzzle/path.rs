//! The path of puzzles: its chapters in order, and how far the player has come.

use super::assignment::{Assignment, Origin};
use crate::context::Context;
use bloom_ai::Idea;
use bloom_content::library::Entry;
use bloom_content::puzzle::{Chapter, Puzzle, PuzzleSet};

/// A puzzle's place on the path. Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    pub chapter: usize,
    pub index: usize,
}

/// A chapter, in the player's words.
#[derive(Clone, Debug)]
pub(crate) struct ChapterWords {
    pub name: String,
    pub teaches: String,
    pub puzzles: usize,
}

pub(crate) struct PuzzlePath<'a> {
    chapters: Vec<(&'a Entry<PuzzleSet>, &'a Chapter)>,
    context: &'a Context,
}

impl<'a> PuzzlePath<'a> {
    pub fn new(context: &'a Context) -> Self {
        let sets = context.library.puzzle_sets().into_iter();
        let chapters = sets.filter_map(|set| Some((set, set.value.chapter.as_ref()?)));
        let mut chapters: Vec<_> = chapters.collect();
        chapters.sort_by_key(|(_, chapter)| chapter.rank);
        Self { chapters, context }
    }

    /// How many chapters the path has.
    pub fn len(&self) -> usize {
        self.chapters.len()
    }

    pub fn chapter(&self, index: usize) -> Option<ChapterWords> {
        let (set, chapter) = self.chapters.get(index)?;
        let words = self.context.library.words();
        Some(ChapterWords {
            name: words.of_design(["chapter", &set.id, "name"], &chapter.name),
            teaches: words.of_design(["chapter", &set.id, "teaches"], &chapter.teaches),
            puzzles: set.value.puzzles.len(),
        })
    }

    /// How many of the path's puzzles are solved.
    pub fn solved(&self) -> usize {
        self.places().filter(|&at| self.is_solved(at)).count()
    }

    /// How many of a chapter's puzzles are solved, and how many it has.
    pub fn solved_in(&self, chapter: usize) -> (usize, usize) {
        let places = || self.places().filter(|at| at.chapter == chapter);
        let solved = places().filter(|&at| self.is_solved(at));
        (solved.count(), places().count())
    }

    pub fn is_finished(&self) -> bool {
        self.places().all(|at| self.is_solved(at))
    }

    /// The chapter in which the path goes on from the farthest puzzle solved.
    pub fn current_chapter(&self) -> usize {
        let farthest = self.places().filter(|&at| self.is_solved(at)).max();
        let next = farthest.and_then(|farthest| self.unsolved_after(farthest));
        next.map_or(0, |next| next.chapter)
    }

    /// A chapter's first unsolved puzzle, or else its first.
    pub fn entrance(&self, chapter: usize) -> Option<Assignment> {
        let places = self.places().filter(|at| at.chapter == chapter);
        self.assign(places.min_by_key(|&at| self.is_solved(at))?)
    }

    /// The index of the chapter that teaches an idea.
    pub fn chapter_on(&self, idea: Idea) -> Option<usize> {
        self.chapters
            .iter()
            .position(|(_, chapter)| chapter.idea == idea)
    }

    /// The first puzzle of the path that `is_wanted`.
    pub fn find(&self, is_wanted: impl Fn(&Puzzle) -> bool) -> Option<Assignment> {
        self.assign(self.places().find(|&at| is_wanted(self.puzzle(at)))?)
    }

    /// The next unsolved puzzle. A player who `is_replaying` a chapter goes through all of it.
    pub fn after(&self, place: Place, is_replaying: bool) -> Option<Assignment> {
        let mut rest = self
            .places()
            .filter(|&at| at > place && at.chapter == place.chapter);
        let next = rest.next().filter(|_| is_replaying);
        self.assign(next.or_else(|| self.unsolved_after(place))?)
    }

    /// The next unsolved place. Puzzles that were skipped come round again at the end.
    fn unsolved_after(&self, place: Place) -> Option<Place> {
        let unsolved = self
            .places()
            .filter(|&at| at != place && !self.is_solved(at));
        unsolved.min_by_key(|&at| at < place)
    }

    fn assign(&self, place: Place) -> Option<Assignment> {
        Some(Assignment {
            puzzle: self.puzzle(place).clone(),
            origin: Origin::Path(place, self.chapter(place.chapter)?),
        })
    }

    fn places(&self) -> impl Iterator<Item = Place> {
        let chapters = self.chapters.iter().enumerate();
        chapters.flat_map(|(chapter, (set, _))| {
            (0..set.value.puzzles.len()).map(move |index| Place { chapter, index })
        })
    }

    fn puzzle(&self, place: Place) -> &Puzzle {
        &self.chapters[place.chapter].0.value.puzzles[place.index]
    }

    fn is_solved(&self, place: Place) -> bool {
        let progress = self.context.saves.puzzle_progress();
        progress.effort(self.puzzle(place), None).solved
    }
}
