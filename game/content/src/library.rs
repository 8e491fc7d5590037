//! Everything that can be chosen: the built-in files, with a user's laid over them.

mod own_sets;
mod remarks;
mod stages;

pub use own_sets::{Exercises, OwnPuzzle, OwnSet};
pub use stages::{Playable, unplayable_stages};

use crate::board::{BoardFile, BoardGroup, NamedBoard};
use crate::campaign::Campaign;
use crate::files::{DataFile, MAIN_SCENE, has_extension, is_asset};
use crate::pack::Pack;
use crate::parsed::{self, Parsed, ParsedFile};
use crate::puzzle::{PuzzleFile, PuzzleSet, PuzzleSetFile};
use crate::schema::{Schema, choose, locate};
use crate::site::{Site, TimeControl, server_address};
use crate::text::{self, printable};
use crate::{diagnostic::Diagnostic, guide::Guide, keys::KeyMap, lesson::Lesson, pack::Manifest};
use crate::{
    theme::Theme,
    tier::{Dial, TierFile},
    words::Words,
};
use bloom_rules::Game;
use std::{collections::BTreeMap, sync::LazyLock};

pub const DEFAULT_BOARD: &str = "classic";
pub const DEFAULT_TIER: &str = "calm";
pub const DEFAULT_THEME: &str = "night";

pub(crate) const EXTENSIONS: [&str; 12] = [
    BoardFile::EXTENSION,
    TierFile::EXTENSION,
    Theme::EXTENSION,
    KeyMap::EXTENSION,
    Guide::EXTENSION,
    Lesson::EXTENSION,
    PuzzleSetFile::EXTENSION,
    PuzzleFile::EXTENSION,
    Campaign::EXTENSION,
    Manifest::EXTENSION,
    Words::EXTENSION,
    Site::EXTENSION,
];

/// The ids of the players that have no file.
pub const RESERVED_TIER_IDS: [&str; 3] = ["human", "random", "coin"];

/// The tiers that are only a strength, which is also their id.
static STRENGTHS: LazyLock<Vec<Entry<TierFile>>> = LazyLock::new(|| {
    let entry = |strength: u32| Entry {
        id: strength.to_string(),
        value: TierFile::of_strength(strength),
    };
    Dial::STRENGTHS
        .step_by(Dial::STEP as usize)
        .map(entry)
        .collect()
});

/// A value and the id by which it is chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry<T> {
    /// The stem of the value's file, in lower case.
    pub id: String,
    pub value: T,
}

/// What a board's file says that is no part of a match.
#[derive(Clone, Debug)]
struct BoardNotes {
    theme: String,
    opponent: String,
    line: String,
    group: Option<BoardGroup>,
}

/// An id that no file has. It displays with the valid choices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no {kind} `{}`: the choices are {}", printable(.id), printable(&.choices.join(", ")))]
pub struct UnknownId {
    /// The extension of what was looked for, such as `board`.
    pub kind: &'static str,
    /// The id as it was given.
    pub id: String,
    pub choices: Vec<String>,
}

/// Every valid board, tier, theme, key map, guide, lesson, puzzle and campaign, and the problems with the
/// files that were left out.
#[derive(Clone, Debug, Default)]
pub struct Library {
    boards: Vec<Entry<NamedBoard>>,
    tiers: Vec<Entry<TierFile>>,
    themes: Vec<Entry<Theme>>,
    key_maps: Vec<Entry<KeyMap>>,
    guides: Vec<Entry<Guide>>,
    /// What each board's file says beyond the board, by the board's id.
    board_notes: BTreeMap<String, BoardNotes>,
    lessons: Vec<Entry<Lesson>>,
    beginners_lessons: Vec<Entry<Lesson>>,
    terrain_lessons: Vec<Entry<Lesson>>,
    single_puzzles: Vec<Entry<PuzzleFile>>,
    own_sets: Vec<OwnSet>,
    campaigns: Vec<Entry<Campaign>>,
    /// A user's puzzle sets. The built-in ones are read when they are first needed.
    puzzle_sets: Vec<Entry<PuzzleSet>>,
    sites: Vec<Entry<Site>>,
    built_in_clocks: Vec<TimeControl>,
    words: Words,
    problems: Vec<Diagnostic>,
    remarks: Vec<Diagnostic>,
    skipped_messages: Vec<Diagnostic>,
}

impl Library {
    /// The built-in files with `overlay` laid over them.
    ///
    /// A file's extension says what it is, in whichever folder it lies. A bad one becomes a
    /// problem, and the built-in file of its id stays.
    pub fn new(overlay: &[DataFile]) -> Self {
        Self::layered(&parsed::BUILT_IN, overlay)
    }

    fn layered(built_in: &[ParsedFile], overlay: &[DataFile]) -> Self {
        let mut library = Self::default();
        library.add_layer(built_in);
        library.built_in_clocks = library.clocks().to_vec();
        library.problems.retain(|bad| {
            let mut files = built_in.iter().map(|known| &known.file);
            let file = files.find(|file| file.origin == bad.file);
            !file.is_some_and(|file| overlay.iter().any(|over| over.key() == file.key()))
        });
        let is_known = |file: &&DataFile| is_library_file(file) || file.is_font();
        let known = overlay.iter().filter(is_known);
        let parsed = Vec::from_iter(known.cloned().map(ParsedFile::new));
        library.add_layer(&parsed);
        let (words, findings) = Words::new(overlay);
        library.words = words;
        library.problems.extend(findings.problems);
        let unused = |file| unused_file(file, built_in);
        library.problems.extend(overlay.iter().filter_map(unused));
        library.skipped_messages = findings.skipped_messages;
        library.sort();
        library.drop_unplayable_campaigns(built_in, &parsed);
        library.remarks = remarks::of(&library, &parsed);
        library
    }

    /// Leaves out each of a user's campaigns that names a missing design. A built-in one of its id stays.
    fn drop_unplayable_campaigns(&mut self, built_in: &[ParsedFile], overlay: &[ParsedFile]) {
        for ParsedFile { file, value } in overlay {
            let Ok(Parsed::Campaign(campaign)) = value else {
                continue;
            };
            let faults = unplayable_stages(campaign, self);
            if !faults.is_empty() {
                self.problems
                    .extend(locate(&file.origin, &file.bytes, &faults));
                self.campaigns.retain(|entry| entry.value != *campaign);
                let mut replaced = built_in.iter().filter(|known| file.replaces(&known.file));
                let restored = replaced.next().map(|known| self.add(known));
                self.problems.extend(restored.and_then(Result::err));
            }
        }
    }

    /// Puts the lists in menu order, and groups the designers' exercises into sets.
    fn sort(&mut self) {
        self.boards
            .sort_by_key(|Entry { value, .. }| (value.board.game(), value.board.cell_count()));
        self.tiers.sort_by_key(|entry| entry.value.rank);
        self.lessons
            .sort_by_key(|entry| (entry.value.game(), entry.value.rank));
        let lessons = self.lessons.iter().cloned();
        let (built_in, mut own): (Vec<_>, _) = lessons.partition(own_sets::is_for_beginners);
        own.retain(|lesson| !own_sets::is_shipped(lesson));
        let is_on_terrain = |lesson: &Entry<Lesson>| !lesson.value.board.terrain.is_empty();
        (self.terrain_lessons, self.beginners_lessons) =
            built_in.into_iter().partition(is_on_terrain);
        self.own_sets = own_sets::group(own, &self.single_puzzles, &self.puzzle_sets);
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

    /// The lessons of every set, by game and then by rank.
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

    /// The puzzle sets that "more at my level" draws from.
    pub fn graded_puzzle_sets(&self) -> Vec<&Entry<PuzzleSet>> {
        let mut sets = self.puzzle_sets();
        sets.retain(|set| {
            set.value.chapter.is_none() && set.id != PuzzleSet::DAILY && !own_sets::is_own(set)
        });
        sets
    }

    /// One game's lessons for beginners, by rank.
    pub fn beginners_lessons(&self, game: Game) -> impl Iterator<Item = &Entry<Lesson>> {
        (self.beginners_lessons.iter()).filter(move |lesson| lesson.value.game() == game)
    }

    /// The game's own lessons about terrain, by rank. A beginner meets them only with such a board.
    pub fn terrain_lessons(&self) -> &[Entry<Lesson>] {
        &self.terrain_lessons
    }

    /// The designers' sets: of puzzles and then of lessons, by name.
    pub fn own_sets(&self) -> &[OwnSet] {
        &self.own_sets
    }

    /// The designer's set that holds a lesson or a puzzle, and its index there. `name` is the id of
    /// the exercise's file, with or without the extension.
    pub fn find_exercise(&self, name: &str) -> Option<(&OwnSet, usize)> {
        let name = text::id(name);
        let mut sets = self.own_sets.iter();
        sets.find_map(|set| Some((set, set.index_of(&name)?)))
    }

    /// The campaigns, by id.
    pub fn campaigns(&self) -> &[Entry<Campaign>] {
        &self.campaigns
    }

    /// The campaign with an id, in any case.
    pub fn campaign(&self, id: &str) -> Result<&Entry<Campaign>, UnknownId> {
        find(Campaign::EXTENSION, &self.campaigns, id)
    }

    pub fn words(&self) -> &Words {
        &self.words
    }

    /// Switches [`Self::words`] to the language that [`Words::in_language`] picks.
    pub fn set_language(&mut self, wishes: &[impl AsRef<str>]) {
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
    pub fn clocks(&self) -> &[TimeControl] {
        let mut lists = self.sites.iter().map(|site| &site.value.clocks);
        lists
            .rfind(|clocks| !clocks.is_empty())
            .unwrap_or(&self.built_in_clocks)
    }

    /// The built-in board with an id in any case, even if a user's file replaces it.
    pub fn shipped_board(id: &str) -> Option<Entry<NamedBoard>> {
        let id = text::id(id);
        built_in_board(&id).map(|value| Entry { id, value })
    }

    /// The board with an id, in any case.
    pub fn board(&self, id: &str) -> Result<&Entry<NamedBoard>, UnknownId> {
        find(BoardFile::EXTENSION, &self.boards, id)
    }

    /// The tier with an id, in any case. A strength such as `1200` is an id too.
    pub fn tier(&self, id: &str) -> Result<&Entry<TierFile>, UnknownId> {
        find(TierFile::EXTENSION, &self.tiers, id).or_else(|mut unknown| {
            let (least, most) = Dial::STRENGTHS.into_inner();
            if id.trim().parse::<i64>().is_ok() {
                unknown.choices.push(format!(
                    "a strength from {least} to {most} in steps of {}",
                    Dial::STEP
                ));
            }
            find(TierFile::EXTENSION, &*STRENGTHS, id).map_err(|_| unknown)
        })
    }

    /// The theme with an id, in any case.
    pub fn theme(&self, id: &str) -> Result<&Entry<Theme>, UnknownId> {
        find(Theme::EXTENSION, &self.themes, id)
    }

    /// The theme that a board suggests, if the library has both.
    pub fn suggested_theme(&self, board: &str) -> Option<&Entry<Theme>> {
        self.theme(&self.board_notes.get(board)?.theme).ok()
    }

    /// The opponent that a board suggests, if the library has both.
    pub fn suggested_tier(&self, board: &str) -> Option<&Entry<TierFile>> {
        self.tier(&self.board_notes.get(board)?.opponent).ok()
    }

    /// A board's sentence as its file has it, which may be empty.
    pub fn line_of(&self, board: &Entry<NamedBoard>) -> &str {
        let notes = self.board_notes.get(&board.id);
        notes.map_or("", |notes| notes.line.trim())
    }

    /// The group in which the gallery shows a board.
    pub fn group_of(&self, board: &Entry<NamedBoard>) -> BoardGroup {
        let named = self.board_notes.get(&board.id).and_then(|it| it.group);
        named.unwrap_or_else(|| BoardGroup::of(&board.value.board))
    }

    /// Warnings about files that are used all the same, such as a name that can't be drawn.
    pub fn remarks(&self) -> &[Diagnostic] {
        &self.remarks
    }

    /// The mistakes in single messages of a user's words. The built-in message shows in place of
    /// each.
    pub fn skipped_messages(&self) -> &[Diagnostic] {
        &self.skipped_messages
    }

    /// What is wrong with the files that were left out.
    pub fn problems(&self) -> &[Diagnostic] {
        &self.problems
    }

    /// Adds one folder's files. Each replaces an earlier layer's file of the same id.
    fn add_layer(&mut self, files: &[ParsedFile]) {
        let known = files.iter().filter(|parsed| is_library_file(&parsed.file));
        let mut by_key = Vec::from_iter((0..).zip(known).map(|(at, it)| (it.file.key(), at, it)));
        // In order of id, each entry goes in near the end of its list.
        by_key.sort_by(|a, b| a.0.cmp(&b.0));
        let (mut origins, mut problems) = (BTreeMap::new(), BTreeMap::<usize, _>::new());
        for (key, place, parsed) in by_key {
            let origin = &parsed.file.origin;
            if let Some(first) = origins.get(&key) {
                let cause = format!("{first} already has the id `{}`: rename one", key.1);
                problems.insert(place, Diagnostic::new(origin, cause));
            } else if let Err(problem) = self.add(parsed) {
                problems.insert(place, problem);
            } else {
                origins.insert(key, origin);
            }
        }
        self.problems.extend(problems.into_values());
    }

    fn add(&mut self, ParsedFile { file, value }: &ParsedFile) -> Result<(), Diagnostic> {
        let id = file.id();
        let refuse = |cause: &str| Diagnostic::new(&file.origin, cause);
        if id.is_empty() || printable(&id) != id {
            return Err(refuse("its name can't be an id: rename the file"));
        }
        if file.extension() == TierFile::EXTENSION && RESERVED_TIER_IDS.contains(&&*id) {
            let cause = format!("`{id}` means another player: rename the file");
            return Err(refuse(&cause));
        }
        match value.as_ref().map_err(Diagnostic::clone)? {
            Parsed::Board(board) => {
                let named = board.named().map_err(|fault| refuse(&fault.to_string()))?;
                let notes = BoardNotes {
                    theme: board.theme.clone(),
                    opponent: board.opponent.clone(),
                    line: board.line.clone(),
                    group: board.group,
                };
                self.board_notes.insert(id.clone(), notes);
                insert(&mut self.boards, id, &named);
            }
            Parsed::Tier(tier) => insert(&mut self.tiers, id, tier),
            Parsed::Theme(theme) => insert(&mut self.themes, id, theme),
            Parsed::Keys(keys) => insert(&mut self.key_maps, id, keys),
            Parsed::Guide(guide) => insert(&mut self.guides, id, guide),
            Parsed::Lesson(lesson) => insert(&mut self.lessons, id, lesson),
            Parsed::Puzzle(puzzle) => insert(&mut self.single_puzzles, id, puzzle),
            Parsed::PuzzleSet(set) => insert(&mut self.puzzle_sets, id, set),
            Parsed::Campaign(campaign) => insert(&mut self.campaigns, id, campaign),
            Parsed::Site(site) => insert(&mut self.sites, id, site),
            Parsed::Manifest(_) | Parsed::Other => {}
        }
        Ok(())
    }
}

/// The built-in board with exactly this id.
pub fn built_in_board(id: &str) -> Option<NamedBoard> {
    let mut files = parsed::BUILT_IN.iter();
    files.find_map(|parsed| match &parsed.value {
        Ok(Parsed::Board(board)) if parsed.file.id() == id => board.named().ok(),
        _ => None,
    })
}

/// Whether a file is of one of Bloom's own kinds, unlike a picture or a scene.
pub fn is_library_file(file: &DataFile) -> bool {
    has_extension(&file.path, &EXTENSIONS)
}

/// The problem with a file that nothing would ever read, because it is misnamed or misplaced.
fn unused_file(file: &DataFile, built_in: &[ParsedFile]) -> Option<Diagnostic> {
    let (extension, mut built_in) = (file.extension(), built_in.iter().map(|known| &known.file));
    if is_library_file(file) || built_in.clone().any(|known| known.path == file.path) {
        return None;
    }
    let cause = if is_asset(&file.path) {
        // A theme or a scene may name any other file, wherever it lies. A pack's shader lies in
        // that pack's folder, for its own materials.
        let may_have_fixed_path = ["ui", "shader", "rgs"].contains(&&*extension);
        if !may_have_fixed_path || file.path.starts_with(&format!("{}/", Pack::FOLDER)) {
            return None;
        }
        let namesake = |known: &&DataFile| {
            has_extension(&known.path, &[&extension]) && known.id() == file.id()
        };
        let meant = &built_in.find(namesake)?.path;
        if extension == "rgs" && meant != MAIN_SCENE {
            return None;
        }
        format!("it replaces the built-in file only at {meant} in the data folder")
    } else {
        let advice = choose(&extension, &EXTENSIONS);
        format!("unknown extension `{extension}`: {advice}")
    };
    Some(Diagnostic::new(&file.origin, cause))
}

/// Adds or replaces an entry in a list that is in order of id.
fn insert<T: Clone>(entries: &mut Vec<Entry<T>>, id: String, value: &T) {
    let value = value.clone();
    match entries.binary_search_by(|entry| entry.id.cmp(&id)) {
        Ok(index) => entries[index].value = value,
        Err(index) => entries.insert(index, Entry { id, value }),
    }
}

fn find<'a, T>(
    kind: &'static str,
    entries: impl IntoIterator<Item = &'a Entry<T>> + Clone,
    id: &str,
) -> Result<&'a Entry<T>, UnknownId> {
    let wanted = text::id(id);
    let found = entries.clone().into_iter().find(|entry| entry.id == wanted);
    found.ok_or_else(|| UnknownId {
        kind,
        id: id.to_owned(),
        choices: entries.into_iter().map(|entry| entry.id.clone()).collect(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_built_in_file_is_reported_only_until_it_is_replaced() {
        let bad = [ParsedFile::new(DataFile::new("data/a.board", b"("))];
        let good = include_bytes!("../tests/samples/v1.board");
        let problems = |path| Library::layered(&bad, &[DataFile::new(path, good)]).problems;
        assert_eq!(problems("mine/b.board")[0].file, "data/a.board");
        assert_eq!(problems("mine/A.board"), []);
    }
}
