//! Designers' lessons and puzzles, which stay apart from those that come with the game.

use super::{Entry, Library};
use crate::{LessonDesign, Puzzle, PuzzleDesign, PuzzleFile, PuzzleSet, Schema, built_in};
use bloom_rules::Game;
use std::collections::BTreeMap;

/// A designer's lessons or puzzles that are played one after another.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnSet {
    /// What its designer calls it, if anything.
    pub name: String,
    /// Never none, and in the order of play.
    pub exercises: Exercises,
}

/// What a designer's set holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Exercises {
    /// Each is one move.
    Lessons(Vec<Entry<LessonDesign>>),
    /// Each is played to the end.
    Puzzles(Vec<OwnPuzzle>),
}

/// A puzzle, with its designer's words if it has any.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct OwnPuzzle {
    /// Its file's id.
    pub id: String,
    /// Its title.
    pub name: String,
    /// What the player reads before the first move.
    pub task: String,
    /// The id of the theme that its board suggests.
    pub theme: String,
    /// The puzzle.
    pub puzzle: Puzzle,
}

/// A file of a built-in lesson's id replaces that lesson, unless it names a set.
fn is_for_beginners(lesson: &Entry<LessonDesign>) -> bool {
    let key = (LessonDesign::EXTENSION.to_owned(), lesson.id.clone());
    lesson.value.set.trim().is_empty() && built_in().iter().any(|file| file.key() == key)
}

impl Library {
    /// The designer's set that has a lesson or a puzzle, and its place there. It is named by its
    /// file's id, with or without the extension.
    pub fn find_exercise(&self, name: &str) -> Option<(&OwnSet, usize)> {
        let name = crate::text::id(name);
        let is_it = |id: &str, extensions: &[&str]| {
            id == name
                || extensions
                    .iter()
                    .any(|extension| format!("{id}.{extension}") == name)
        };
        self.own_sets.iter().find_map(|set| {
            let index = match &set.exercises {
                Exercises::Lessons(all) => all
                    .iter()
                    .position(|it| is_it(&it.id, &[LessonDesign::EXTENSION])),
                Exercises::Puzzles(all) => {
                    let extensions = [PuzzleDesign::EXTENSION, PuzzleFile::EXTENSION];
                    all.iter().position(|it| is_it(&it.id, &extensions))
                }
            };
            Some((set, index?))
        })
    }

    /// One game's lessons for beginners, by rank.
    pub fn beginners_lessons(&self, game: Game) -> impl Iterator<Item = &Entry<LessonDesign>> {
        (self.beginners_lessons.iter()).filter(move |lesson| lesson.value.game() == game)
    }

    /// The designers' sets: of puzzles and then of lessons, by name.
    pub fn own_sets(&self) -> &[OwnSet] {
        &self.own_sets
    }

    /// Parts what has been read into the beginners' lessons and the designers' sets.
    pub(super) fn sort_into_sets(&mut self) {
        self.lesson_designs
            .sort_by_key(|it| (it.value.game(), it.value.rank));
        let (usual, own): (Vec<_>, Vec<_>) =
            (self.lesson_designs.iter().cloned()).partition(is_for_beginners);
        self.beginners_lessons = usual;
        let mut lessons = BTreeMap::<String, Vec<_>>::new();
        for lesson in own {
            let set = lesson.value.set.trim().to_owned();
            lessons.entry(set).or_default().push(lesson);
        }
        lessons
            .values_mut()
            .for_each(|set| set.sort_by_key(|lesson| lesson.value.rank));
        let puzzles = self.own_puzzles().into_iter();
        let puzzles = puzzles.map(|(name, set)| (name, Exercises::Puzzles(set)));
        let lessons = lessons.into_iter();
        let sets = puzzles.chain(lessons.map(|(name, set)| (name, Exercises::Lessons(set))));
        self.own_sets = Vec::from_iter(sets.map(|(name, exercises)| OwnSet { name, exercises }));
    }

    fn own_puzzles(&self) -> BTreeMap<String, Vec<OwnPuzzle>> {
        let mut sets = BTreeMap::<String, Vec<_>>::new();
        let mut singles = Vec::from_iter(&self.puzzle_designs);
        singles.sort_by_key(|single| single.value.rank);
        for Entry { id, value } in singles {
            let own = value.puzzle().map(|puzzle| OwnPuzzle {
                id: id.clone(),
                name: value.name.clone(),
                task: value.task.clone(),
                theme: value.board.theme.clone(),
                puzzle,
            });
            sets.entry(value.set.trim().to_owned())
                .or_default()
                .extend(own);
        }
        for Entry { id, value } in self.puzzle_sets.iter().filter(|set| is_own(set)) {
            let name = Some(value.name.trim()).filter(|name| !name.is_empty());
            let own = value.puzzles.iter().map(|puzzle| OwnPuzzle {
                id: id.clone(),
                name: String::new(),
                task: String::new(),
                theme: String::new(),
                puzzle: puzzle.clone(),
            });
            sets.entry(name.unwrap_or(id).to_owned())
                .or_default()
                .extend(own);
        }
        sets
    }

    /// The sets from which "more at my level" draws.
    pub fn graded_puzzle_sets(&self) -> Vec<&Entry<PuzzleSet>> {
        let mut sets = self.puzzle_sets();
        sets.retain(|set| {
            set.value.chapter.is_none() && set.id != PuzzleSet::DAILY && !is_own(set)
        });
        sets
    }
}

fn is_own(set: &Entry<PuzzleSet>) -> bool {
    set.value.chapter.is_none() && PuzzleSet::shipped().iter().all(|its| its.id != set.id)
}
