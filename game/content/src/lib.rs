//! The files that people edit and pass on: their schemas, their checks and the built-in copies.
//!
//! Nothing here touches a disk. An executor reads the bytes and hands them in.
//!
//! ```
//! use bloom_content::{BoardFile, DEFAULT_BOARD, Library, read};
//!
//! let library = Library::new(&[]);
//! assert_eq!(library.board(DEFAULT_BOARD)?.value.board.cell_count(), 61);
//!
//! let problem = read::<BoardFile>("mine.board", b"(version: 1, nmae: \"Mine\")").unwrap_err();
//! assert!(problem.to_string().starts_with("mine.board:1:14: unknown field `nmae`"));
//! # Ok::<(), bloom_content::UnknownId>(())
//! ```

mod board;
mod data_file;
mod draft;
mod guide;
mod invisible;
mod keys;
mod lesson;
mod lettering;
mod library;
mod match_store;
mod matches;
mod merge;
pub mod online;
mod outline;
mod pack;
mod problem;
mod puzzle;
mod record;
mod rewrite;
mod save;
mod schema;
mod settings;
mod site;
mod slips;
mod store;
mod symmetry;
mod terms;
mod text;
pub mod theme;
mod tier;
mod vault;
mod words;

pub use board::{BoardDesign, BoardFile, NamedBoard};
pub use data_file::{DataFile, built_in, is_asset, is_clutter};
pub use draft::{Brush, Draft};
pub use guide::Guide;
pub use invisible::without_invisibles;
pub use keys::{Action, KeyMap};
pub use lesson::{Goal, Lesson, LessonDesign};
pub use lettering::Lettering;
pub use library::{Entry, Exercises, Library, OwnPuzzle, OwnSet, UnknownId};
pub use match_store::{
    Imported, Listing, MAX_ARCHIVE_BYTES, MatchStore, Profile, check_export, is_archive,
};
pub use matches::{Ending, Match, MatchId, Options, Outcome, Participant, Seats, TierName};
pub use merge::merge;
pub use pack::{
    Addition, Additions, Contents, ImportedPacks, Manifest, Pack, PackCheck, PackError, asset_ids,
    without_packs,
};
pub use problem::{Fault, Problem};
pub use puzzle::{
    Answer, Chapter, Day, Deed, Effort, Likeness, Puzzle, PuzzleDesign, PuzzleEntry, PuzzleFile,
    PuzzleProgress, PuzzleSet, Solved,
};
pub use record::{MatchRecord, Record, RecordError, Seat, Swap};
pub use rewrite::rewrite;
pub use save::Save;
pub use schema::{Schema, read, read_unchecked, write};
pub use settings::{Choices, Settings, Speed, Tally};
pub use store::{MemoryStore, Store};
pub use symmetry::Symmetry;
pub use terms::{ChosenTerms, Terms};
pub use text::{MAX_FILE_BYTES, MAX_ID_CHARS, printable};
pub use theme::Theme;
pub use tier::TierFile;
pub use vault::Vault;
pub use words::{Argument, Message, Words};

/// The board that is played when none is chosen.
pub const DEFAULT_BOARD: &str = "classic";
/// The opponent that is met when none is chosen.
pub const DEFAULT_TIER: &str = "calm";
/// The theme that is shown when none is chosen.
pub const DEFAULT_THEME: &str = "night";
