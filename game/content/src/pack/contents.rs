//! A summary of the designs in a pack.

use crate::puzzle::{PuzzleFile, PuzzleSetFile};
use crate::schema::{Schema, read_shared};
use crate::{board::BoardFile, files::DataFile, lesson::Lesson, library::Entry, theme::Theme};
use crate::{campaign::Campaign, tier::TierFile, words::language};

/// The designs of a pack, each with its id in the library and its name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Contents {
    pub campaigns: Vec<Entry<String>>,
    pub boards: Vec<Entry<String>>,
    pub themes: Vec<Entry<String>>,
    pub tiers: Vec<Entry<String>>,
    /// The languages that the pack adds, each with its tag as the id.
    pub languages: Vec<Entry<String>>,
    pub puzzles: usize,
    pub lessons: usize,
    /// The names of the puzzles' and lessons' files, as `ID.EXTENSION`.
    pub exercise_files: Vec<String>,
}

impl Contents {
    pub fn of(files: &[DataFile]) -> Self {
        let languages = files.iter().filter_map(language::added_by);
        let mut contents = Self {
            campaigns: named(files, |campaign: Campaign| campaign.name),
            boards: named(files, |board: BoardFile| board.name),
            themes: named(files, |theme: Theme| theme.name),
            tiers: named(files, |tier: TierFile| tier.name),
            languages: languages.map(|(id, value)| Entry { id, value }).collect(),
            ..Self::default()
        };
        for file in files {
            match &*file.extension() {
                Lesson::EXTENSION => contents.lessons += 1,
                PuzzleFile::EXTENSION => contents.puzzles += 1,
                PuzzleSetFile::EXTENSION => {
                    let set = read_shared::<PuzzleSetFile>(&file.bytes);
                    contents.puzzles += set.map_or(0, |set| set.puzzles.len());
                }
                _ => continue,
            }
            let (extension, id) = file.key();
            contents.exercise_files.push(format!("{id}.{extension}"));
        }
        contents
    }

    /// The name of the first board, theme or opponent.
    pub fn first_name(&self) -> Option<&str> {
        let mut all = self.boards.iter().chain(&self.themes).chain(&self.tiers);
        all.next().map(|design| &*design.value)
    }
}

fn named<T: Schema>(files: &[DataFile], name: fn(T) -> String) -> Vec<Entry<String>> {
    let of_this_kind = files.iter().filter(|file| file.extension() == T::EXTENSION);
    let entry = |file: &DataFile| {
        let value = name(read_shared(&file.bytes)?);
        let id = file.id();
        Some(Entry { id, value })
    };
    of_this_kind.filter_map(entry).collect()
}
