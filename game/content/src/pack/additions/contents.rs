//! What there is to play in some files.

use crate::{
    BoardDesign, DataFile, Entry, LessonDesign, PuzzleDesign, PuzzleFile, Schema, Theme, TierFile,
    read_unchecked, words::language,
};

/// The designs of a pack, each with its id in the library and its name.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Contents {
    /// Its boards.
    pub boards: Vec<Entry<String>>,
    /// Its themes.
    pub themes: Vec<Entry<String>>,
    /// Its opponents.
    pub tiers: Vec<Entry<String>>,
    /// The languages that it adds, each with its tag.
    pub languages: Vec<Entry<String>>,
    /// How many puzzles it has.
    pub puzzles: usize,
    /// How many lessons.
    pub lessons: usize,
    /// The names of the files that hold those two, as `ID.EXTENSION`.
    pub exercise_files: Vec<String>,
}

impl Contents {
    pub(super) fn of(files: &[DataFile]) -> Self {
        let languages = files.iter().filter_map(language::added_by);
        let mut contents = Self {
            boards: named(files, |board: BoardDesign| board.name),
            themes: named(files, |theme: Theme| theme.name),
            tiers: named(files, |tier: TierFile| tier.name),
            languages: languages.map(|(id, value)| Entry { id, value }).collect(),
            ..Self::default()
        };
        for file in files {
            match &*file.extension() {
                LessonDesign::EXTENSION => contents.lessons += 1,
                PuzzleDesign::EXTENSION => contents.puzzles += 1,
                PuzzleFile::EXTENSION => {
                    let set = read_unchecked::<PuzzleFile>("", &file.bytes);
                    contents.puzzles += set.map_or(0, |set| set.puzzles.len());
                }
                _ => continue,
            }
            let (extension, id) = file.key();
            contents.exercise_files.push(format!("{id}.{extension}"));
        }
        contents
    }

    pub(super) fn first_name(&self) -> Option<&str> {
        let mut all = self.boards.iter().chain(&self.themes).chain(&self.tiers);
        all.next().map(|design| &*design.value)
    }
}

fn named<T: Schema>(files: &[DataFile], name: fn(T) -> String) -> Vec<Entry<String>> {
    let of_its_kind = files.iter().filter(|file| file.extension() == T::EXTENSION);
    let entry = |file: &DataFile| {
        let value = name(read_unchecked("", &file.bytes).ok()?);
        Some(Entry {
            id: file.id(),
            value,
        })
    };
    of_its_kind.filter_map(entry).collect()
}
