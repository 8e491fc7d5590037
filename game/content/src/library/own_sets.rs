//! Designers' lessons and puzzles, which stay apart from those that come with the game.

use super::Entry;
use crate::puzzle::{Puzzle, PuzzleFile, PuzzleSet, PuzzleSetFile};
use crate::shipped::FromShipped;
use crate::{diagnostic::FieldError, files::DataFile, lesson::Lesson, parsed, schema::Schema};
use std::collections::BTreeMap;

/// A designer's lessons or puzzles that are played one after another.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnSet {
    /// The set's name, which may be empty.
    pub name: String,
    /// The set's exercises in the order of play. There is at least one.
    pub exercises: Exercises,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Exercises {
    /// Lessons, each solved by one move.
    Lessons(Vec<Entry<Lesson>>),
    /// Puzzles, each played to the end of the game.
    Puzzles(Vec<OwnPuzzle>),
}

/// A puzzle, with its designer's words if it has any.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnPuzzle {
    /// The id of the puzzle's file.
    pub id: String,
    pub name: String,
    /// What the player reads before the first move.
    pub task: String,
    /// The id of the theme that the puzzle's board suggests.
    pub theme: String,
    pub puzzle: Puzzle,
}

impl OwnPuzzle {
    pub(super) fn of_file(Entry { id, value }: &Entry<PuzzleFile>) -> Result<Self, FieldError> {
        Ok(Self {
            id: id.clone(),
            name: value.name.clone(),
            task: value.task.clone(),
            theme: value.board.theme.clone(),
            puzzle: value.puzzle()?,
        })
    }

    /// A puzzle of the `.puzzles` file with this id, which has no words of its own.
    pub(super) fn of_set(id: &str, puzzle: &Puzzle) -> Self {
        Self {
            id: id.to_owned(),
            name: String::new(),
            task: String::new(),
            theme: String::new(),
            puzzle: puzzle.clone(),
        }
    }
}

impl OwnSet {
    /// The index of the exercise whose file has this id, with or without its extension.
    pub(super) fn index_of(&self, name: &str) -> Option<usize> {
        let is_named = |id: &str, extension| id == name || format!("{id}.{extension}") == name;
        match &self.exercises {
            Exercises::Lessons(lessons) => {
                (lessons.iter()).position(|lesson| is_named(&lesson.id, Lesson::EXTENSION))
            }
            Exercises::Puzzles(puzzles) => puzzles.iter().position(|OwnPuzzle { id, .. }| {
                is_named(id, PuzzleFile::EXTENSION) || is_named(id, PuzzleSetFile::EXTENSION)
            }),
        }
    }
}

/// Whether a lesson is, or replaces, a built-in one. A lesson that names a set replaces none.
pub(super) fn is_for_beginners(lesson: &Entry<Lesson>) -> bool {
    static BUILT_IN_IDS: FromShipped<Vec<String>> = FromShipped::new(|| {
        let files = parsed::BUILT_IN.iter().map(|known| &known.file);
        let lessons = files.filter(|file| file.extension() == Lesson::EXTENSION);
        lessons.map(DataFile::id).collect()
    });
    lesson.value.set.trim().is_empty() && BUILT_IN_IDS.contains(&lesson.id)
}

/// Whether a lesson is built in. One that names a set is met only in the shipped campaign.
pub(super) fn is_shipped(lesson: &Entry<Lesson>) -> bool {
    let mut values = parsed::BUILT_IN.iter().map(|known| &known.value);
    values.any(|value| matches!(value, Ok(parsed::Parsed::Lesson(known)) if *known == lesson.value))
}

/// Whether a puzzle set is a designer's own: no chapter, and no replacement for a shipped set.
pub(super) fn is_own(set: &Entry<PuzzleSet>) -> bool {
    let mut shipped = PuzzleSet::shipped().iter();
    set.value.chapter.is_none() && shipped.all(|shipped| shipped.id != set.id)
}

/// Groups designers' exercises by the set that each names. The sets of puzzles come first.
pub(super) fn group(
    mut lessons: Vec<Entry<Lesson>>,
    single_puzzles: &[Entry<PuzzleFile>],
    puzzle_sets: &[Entry<PuzzleSet>],
) -> Vec<OwnSet> {
    lessons.sort_by_key(|lesson| lesson.value.rank);
    let mut lesson_sets = BTreeMap::<String, Vec<_>>::new();
    for lesson in lessons {
        let name = lesson.value.set.trim().to_owned();
        lesson_sets.entry(name).or_default().push(lesson);
    }
    let puzzles = group_puzzles(single_puzzles, puzzle_sets).into_iter();
    let puzzles = puzzles.map(|(name, set)| (name, Exercises::Puzzles(set)));
    let lessons = lesson_sets.into_iter();
    let sets = puzzles.chain(lessons.map(|(name, set)| (name, Exercises::Lessons(set))));
    Vec::from_iter(sets.map(|(name, exercises)| OwnSet { name, exercises }))
}

fn group_puzzles(
    single_puzzles: &[Entry<PuzzleFile>],
    puzzle_sets: &[Entry<PuzzleSet>],
) -> BTreeMap<String, Vec<OwnPuzzle>> {
    let mut sets = BTreeMap::<String, Vec<_>>::new();
    let mut singles = Vec::from_iter(single_puzzles);
    singles.sort_by_key(|single| single.value.rank);
    for single in singles {
        let (own, name) = (OwnPuzzle::of_file(single), single.value.set.trim());
        sets.entry(name.to_owned()).or_default().extend(own);
    }
    for Entry { id, value } in puzzle_sets.iter().filter(|set| is_own(set)) {
        let own = value.puzzles.iter().map(|it| OwnPuzzle::of_set(id, it));
        let name = Some(value.name.trim()).filter(|name| !name.is_empty());
        let name = name.unwrap_or(id);
        sets.entry(name.to_owned()).or_default().extend(own);
    }
    sets
}
