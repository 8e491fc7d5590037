//! Everything that can be chosen: the built-in files, with a user's laid over them.

mod own_sets;
mod remarks;

pub use own_sets::{Exercises, OwnPuzzle, OwnSet};

use crate::online::{Clock, server_address};
use crate::{
    Additions, BoardDesign, BoardFile, DataFile, Guide, KeyMap, Lesson, LessonDesign, Manifest,
    NamedBoard, Problem, PuzzleDesign, PuzzleFile, PuzzleSet, Schema, Theme, TierFile, Words,
    built_in, is_asset, printable, read, schema::choose, site::Site, text,
};
use std::collections::BTreeMap;

pub(crate) const EXTENSIONS: [&str; 11] = [
    BoardFile::EXTENSION,
    TierFile::EXTENSION,
    Theme::EXTENSION,
    KeyMap::EXTENSION,
    Guide::EXTENSION,
    Lesson::EXTENSION,
    PuzzleFile::EXTENSION,
    PuzzleDesign::EXTENSION,
    Manifest::EXTENSION,
    Words::EXTENSION,
    Site::EXTENSION,
];

/// Players that have no file.
const RESERVED_TIER_IDS: [&str; 3] = ["human", "random", "coin"];

/// A value and the id by which it is chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry<T> {
    /// Its file's stem, in lower case.
    pub id: String,
    /// What the file holds.
    pub value: T,
}

/// An id that no file has. It displays with the valid choices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no {kind} `{}`: the choices are {}", printable(.id), printable(&.choices.join(", ")))]
#[non_exhaustive]
pub struct UnknownId {
    /// What was looked for: `board`, `tier` or `theme`.
    pub kind: &'static str,
    /// The id as it was given.
    pub id: String,
    /// The ids that exist.
    pub choices: Vec<String>,
}

/// Every board, tier, theme, key map, guide, lesson and puzzle that reads well, and the others' problems.
#[derive(Clone, Debug, Default)]
pub struct Library {
    boards: Vec<Entry<NamedBoard>>,
    tiers: Vec<Entry<TierFile>>,
    themes: Vec<Entry<Theme>>,
    key_maps: Vec<Entry<KeyMap>>,
    guides: Vec<Entry<Guide>>,
    /// The ids of the theme and the tier that each board suggests.
    suggestions: BTreeMap<String, [String; 2]>,
    lesson_designs: Vec<Entry<LessonDesign>>,
    lessons: Vec<Entry<Lesson>>,
    beginners_lessons: Vec<Entry<LessonDesign>>,
    puzzle_designs: Vec<Entry<PuzzleDesign>>,
    own_sets: Vec<OwnSet>,
    /// Only a user's: the built-in ones are read when they are first wanted.
    puzzle_sets: Vec<Entry<PuzzleSet>>,
    sites: Vec<Entry<Site>>,
    built_in_clocks: Vec<Clock>,
    words: Words,
    problems: Vec<Problem>,
    remarks: Vec<Problem>,
    notes: Vec<Problem>,
}

impl Library {
    /// The built-in files with `overlay` laid over them.
    ///
    /// A file's extension says what it is, in whichever folder it lies. A bad one becomes a
    /// problem, and the built-in file of its id stays.
    pub fn new(overlay: &[DataFile]) -> Self {
        Self::layered(&built_in(), overlay)
    }

    fn layered(built_in: &[DataFile], overlay: &[DataFile]) -> Self {
        let mut library = Self::default();
        let is_needed_now = |file: &&DataFile| file.extension() != PuzzleFile::EXTENSION;
        library.lay(built_in.iter().filter(is_needed_now));
        library.built_in_clocks = library.clocks().to_vec();
        for file in built_in {
            if overlay.iter().any(|over| over.key() == file.key()) {
                library
                    .problems
                    .retain(|problem| problem.file != file.origin);
            }
        }
        library.lay(overlay.iter());
        let (words, findings) = Words::new(overlay);
        library.words = words;
        library.problems.extend(findings.problems);
        library
            .problems
            .extend(overlay.iter().filter_map(|file| stray(file, built_in)));
        library
            .boards
            .sort_by_key(|Entry { value, .. }| (value.board.game(), value.board.cell_count()));
        library.tiers.sort_by_key(|entry| entry.value.rank);
        library.sort_into_sets();
        let plain = |Entry { id, value }| Lesson::of(value).map(|value| Entry { id, value });
        library.lessons = Vec::from_iter(library.lesson_designs.iter().cloned().filter_map(plain));
        library.remarks = remarks::of(&library, overlay);
        library.notes = findings.remarks;
        library
    }

    /// The boards, by game and then by cell count.
    pub fn boards(&self) -> &[Entry<NamedBoard>] {
        &self.boards
    }

    /// The tiers, weakest first.
    pub fn tiers(&self) -> &[Entry<TierFile>] {
        &self.tiers
    }

    /// The themes, by id.
    pub fn themes(&self) -> &[Entry<Theme>] {
        &self.themes
    }

    /// The key maps, by id.
    pub fn key_maps(&self) -> &[Entry<KeyMap>] {
        &self.key_maps
    }

    /// The guides, by id.
    pub fn guides(&self) -> &[Entry<Guide>] {
        &self.guides
    }

    /// The lessons of every set that need no chain margin, by game and then by rank.
    pub fn lessons(&self) -> &[Entry<Lesson>] {
        &self.lessons
    }

    /// The sets of puzzles, by id.
    pub fn puzzle_sets(&self) -> Vec<&Entry<PuzzleSet>> {
        let mut sets = BTreeMap::new();
        let all = PuzzleSet::shipped().iter().chain(&self.puzzle_sets);
        sets.extend(all.map(|set| (&set.id, set)));
        sets.into_values().collect()
    }

    /// What a player reads and hears.
    pub fn words(&self) -> &Words {
        &self.words
    }

    /// Has [`Self::words`] be in a language, as [`Words::in_language`] picks it.
    pub fn speak(&mut self, wishes: &[impl AsRef<str>]) {
        self.words = self.words.in_language(wishes);
    }

    /// The URL at which the browser game is published, if a file gives one.
    pub fn site_address(&self) -> Option<&str> {
        let mut addresses = self.sites.iter().map(|site| site.value.address.trim());
        addresses.find(|address| !address.is_empty())
    }

    /// The server that new online matches are made on, if a file gives one.
    pub fn server(&self) -> Option<String> {
        let mut sites = self.sites.iter();
        sites.find_map(|site| server_address(&site.value.server).ok())
    }

    /// The clocks that an online match may have.
    pub fn clocks(&self) -> &[Clock] {
        let mut lists = self.sites.iter().map(|site| &site.value.clocks);
        lists
            .rfind(|clocks| !clocks.is_empty())
            .unwrap_or(&self.built_in_clocks)
    }

    /// The board that every copy of the game has under an id, whatever lies over it here.
    pub fn shipped_board(id: &str) -> Option<Entry<NamedBoard>> {
        let id = text::id(id);
        built_in_board(&id).map(|value| Entry { id, value })
    }

    /// The board with an id, in any case.
    pub fn board(&self, id: &str) -> Result<&Entry<NamedBoard>, UnknownId> {
        find(BoardFile::EXTENSION, &self.boards, id)
    }

    /// The tier with an id, in any case.
    pub fn tier(&self, id: &str) -> Result<&Entry<TierFile>, UnknownId> {
        find(TierFile::EXTENSION, &self.tiers, id)
    }

    /// The theme with an id, in any case.
    pub fn theme(&self, id: &str) -> Result<&Entry<Theme>, UnknownId> {
        find(Theme::EXTENSION, &self.themes, id)
    }

    /// The theme that the board with an id suggests, if both are here.
    pub fn suggested_theme(&self, board: &str) -> Option<&Entry<Theme>> {
        self.theme(&self.suggestions.get(board)?[0]).ok()
    }

    /// The opponent that the board with an id suggests, if both are here.
    pub fn suggested_tier(&self, board: &str) -> Option<&Entry<TierFile>> {
        self.tier(&self.suggestions.get(board)?[1]).ok()
    }

    /// What is amiss in files that are used all the same, such as a name that can't be drawn, or a
    /// message that is left out.
    pub fn remarks(&self) -> &[Problem] {
        &self.remarks
    }

    /// The messages that are left out of files of words, and so show as they are built in.
    pub fn notes(&self) -> &[Problem] {
        &self.notes
    }

    /// What is wrong with the files that were left out.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    fn lay<'a>(&mut self, files: impl Iterator<Item = &'a DataFile>) {
        let mut origins = BTreeMap::new();
        for file in files.filter(|file| EXTENSIONS.contains(&&*file.extension())) {
            let key = file.key();
            if let Some(first) = origins.get(&key) {
                let cause = format!("{first} already has the id `{}`: rename one", key.1);
                self.problems.push(Problem::new(&file.origin, cause));
            } else if let Err(problem) = self.add(file) {
                self.problems.push(problem);
            } else {
                origins.insert(key, &file.origin);
            }
        }
    }

    fn add(&mut self, file: &DataFile) -> Result<(), Problem> {
        let (id, origin, bytes) = (file.id(), &file.origin, &file.bytes);
        if id.is_empty() || printable(&id) != id {
            return Err(Problem::new(
                origin,
                "its name can't be an id: rename the file",
            ));
        }
        match &*file.extension() {
            TierFile::EXTENSION if RESERVED_TIER_IDS.contains(&&*id) => {
                let cause = format!("`{id}` means another player: rename the file");
                return Err(Problem::new(origin, cause));
            }
            BoardFile::EXTENSION => {
                let design: BoardDesign = read(origin, bytes)?;
                let named = design.named();
                let named = named.map_err(|fault| Problem::new(origin, fault.to_string()))?;
                self.suggestions
                    .insert(id.clone(), [design.theme, design.opponent]);
                put(&mut self.boards, id, named);
            }
            TierFile::EXTENSION => put(&mut self.tiers, id, read(origin, bytes)?),
            Theme::EXTENSION => put(&mut self.themes, id, read(origin, bytes)?),
            KeyMap::EXTENSION => put(&mut self.key_maps, id, read(origin, bytes)?),
            Guide::EXTENSION => put(&mut self.guides, id, read(origin, bytes)?),
            Lesson::EXTENSION => put(&mut self.lesson_designs, id, read(origin, bytes)?),
            PuzzleDesign::EXTENSION => put(&mut self.puzzle_designs, id, read(origin, bytes)?),
            Manifest::EXTENSION => drop(read::<Manifest>(origin, bytes)?),
            PuzzleFile::EXTENSION => {
                put(&mut self.puzzle_sets, id, PuzzleSet::read(origin, bytes)?)
            }
            Site::EXTENSION => put(&mut self.sites, id, read(origin, bytes)?),
            _ => {}
        }
        Ok(())
    }
}

/// The board that every copy of the program has under an id.
pub(crate) fn built_in_board(id: &str) -> Option<NamedBoard> {
    let wanted = (BoardFile::EXTENSION.to_owned(), id.to_owned());
    let file = built_in().into_iter().find(|file| file.key() == wanted)?;
    NamedBoard::read(&file.origin, &file.bytes).ok()
}

/// The problem with a file that nothing would ever read.
fn stray(file: &DataFile, built_in: &[DataFile]) -> Option<Problem> {
    let extension = file.extension();
    if EXTENSIONS.contains(&&*extension) || built_in.iter().any(|known| known.path == file.path) {
        return None;
    }
    let cause = if is_asset(&file.path) {
        let namesake =
            |known: &&DataFile| known.id() == file.id() && known.extension() == extension;
        let meant = &built_in.iter().find(namesake)?.path;
        // A theme or a scene may name any other file, wherever it lies.
        let is_the_games = ["ui", "shader"].contains(&&*extension) || meant == "scenes/main.rgs";
        // A pack's shader lies in that pack's folder, for its own materials.
        if !is_the_games || file.path.starts_with(&format!("{}/", Additions::FOLDER)) {
            return None;
        }
        format!("it replaces the built-in file only at {meant} in the data folder")
    } else {
        format!(
            "unknown extension `{extension}`: {}",
            choose(&extension, &EXTENSIONS)
        )
    };
    Some(Problem::new(&file.origin, cause))
}

/// Adds or replaces an entry in a list that is in order of id.
fn put<T>(entries: &mut Vec<Entry<T>>, id: String, value: T) {
    match entries.binary_search_by(|entry| entry.id.cmp(&id)) {
        Ok(index) => entries[index].value = value,
        Err(index) => entries.insert(index, Entry { id, value }),
    }
}

fn find<'a, T>(
    kind: &'static str,
    entries: &'a [Entry<T>],
    id: &str,
) -> Result<&'a Entry<T>, UnknownId> {
    let wanted = text::id(id);
    entries
        .iter()
        .find(|entry| entry.id == wanted)
        .ok_or_else(|| UnknownId {
            kind,
            id: id.to_owned(),
            choices: entries.iter().map(|entry| entry.id.clone()).collect(),
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(origin: &str, text: &'static str) -> [DataFile; 1] {
        [DataFile {
            path: origin.into(),
            origin: origin.into(),
            bytes: text.as_bytes().into(),
        }]
    }

    #[test]
    fn a_bad_built_in_file_is_reported_only_until_it_is_replaced() {
        let (bad, good) = (
            file("data/a.board", "("),
            include_str!("../tests/samples/v1.board"),
        );
        let problems = |overlay| Library::layered(&bad, &file(overlay, good)).problems;
        assert_eq!(problems("mine/b.board")[0].file, "data/a.board");
        assert_eq!(problems("mine/A.board"), []);
    }
}
