//! A match as a short text that stands on its own.

mod reader;

use crate::history::{self, Step};
use crate::seats::PlayerKind;
use bloom_content::board::{BoardFile, NamedBoard};
use bloom_content::{diagnostic::Rejection, text, words::Message};
use bloom_rules::{Cell, Grid, IllegalMove, Position, ReplayCause, ReplayError, Side};
use std::fmt;

/// The word that a record starts with.
pub const HEADING: &str = "bloom-record";
/// The word among the moves that says that the second player takes amber.
pub const SWAP: &str = "swap";
/// The newest version. Records pass between players, so each is written in the oldest version that
/// can hold it.
const VERSION: u32 = 3;
const GRIDS: [Grid; 2] = [Grid::Hex, Grid::Square];
/// The most characters in an id. Saves exist with ids of up to 605, and they must still open.
const MAX_RECORD_ID_CHARS: usize = 640;
const MOVES_PER_LINE: usize = 16;
/// How many characters of a bad word a message repeats.
const QUOTED_CHARS: usize = 24;

/// A match, finished or not. It holds the whole board, so editing a board's file breaks no record.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub id: String,
    /// The board, with any head start.
    pub board: NamedBoard,
    /// Who played amber and who azure, at the first move.
    pub seats: [PlayerKind; 2],
    /// The seed of the computer's choices.
    pub seed: u64,
    /// Whether the second player may take amber after the first move.
    pub has_swap_rule: bool,
    pub steps: Vec<Step>,
}

impl Record {
    /// How a record's file name usually ends, without the dot.
    pub const EXTENSION: &str = "record";

    /// Reads a record and checks every move. `file` is what a diagnostic calls it.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Rejection> {
        reader::read(file, bytes)
    }

    /// The cells played, in order.
    pub fn moves(&self) -> Vec<Cell> {
        self.steps.iter().filter_map(Step::cell).collect()
    }

    /// Whether the second player has taken amber.
    pub fn is_swapped(&self) -> bool {
        history::is_swapped(&self.steps)
    }

    /// The side that has given up.
    pub fn resigned(&self) -> Option<Side> {
        history::resigned(&self.steps)
    }

    /// Replaces the steps with the named moves, and returns the position after them. Under the swap
    /// rule the second word may be [`SWAP`], which an error doesn't count as a move.
    pub fn set_moves(&mut self, words: &[impl AsRef<str>]) -> Result<Position, ReplayError> {
        let mut names: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
        let start = self.board.board.start();
        let goes_on = |first| {
            start
                .replay(first)
                .is_ok_and(|it| it[0].after.winner().is_none())
        };
        let is_swap = |word: &&str| word.eq_ignore_ascii_case(SWAP);
        self.steps.clear();
        if self.has_swap_rule && names.get(1).is_some_and(is_swap) && goes_on([names[0]]) {
            names.remove(1);
            self.steps.push(Step::Swap);
        }
        let mut moves = start.replay(names)?;
        let mut steps = moves.iter().map(|played| Step::Move(played.cell));
        self.steps.splice(..0, steps.next());
        self.steps.extend(steps);
        Ok(moves.pop().map_or(start, |last| last.after))
    }

    /// The words that [`Self::set_moves`] takes.
    pub fn move_words(&self) -> Vec<String> {
        let word = |step: &Step| match *step {
            Step::Move(cell) => Some(self.board.board.cell_name(cell)),
            Step::Swap => Some(SWAP.to_owned()),
            Step::Resignation(_) => None,
        };
        self.steps.iter().filter_map(word).collect()
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (file, head_start) = (BoardFile::from(&self.board), self.board.board.head_start());
        let has_options = self.has_swap_rule || head_start != 0 || file.chain_margin.is_some();
        let version = match &self.board.board {
            board if board.has_terrain() || board.can_tie() => 3,
            _ if has_options || self.resigned().is_some() => 2,
            _ => 1,
        };
        writeln!(f, "{HEADING} {version}")?;
        writeln!(f, "board {}", written_id(&self.id))?;
        writeln!(f, "name {}", text::printable(&file.name))?;
        writeln!(f, "game {}", file.game.id())?;
        writeln!(f, "grid {}", grid_id(file.grid))?;
        writeln!(f, "margin {}", file.margin)?;
        if let Some(margin) = file.chain_margin {
            writeln!(f, "chain-margin {margin}")?;
        }
        for row in &file.rows {
            writeln!(f, "row {row}")?;
        }
        for row in &file.terrain {
            writeln!(f, "terrain {row}")?;
        }
        for (side, seat) in Side::BOTH.iter().zip(&self.seats) {
            writeln!(f, "{side} {}", written_id(&seat.to_string()))?;
        }
        writeln!(f, "seed {}", self.seed)?;
        if self.has_swap_rule {
            writeln!(f, "swap 1")?;
        }
        if head_start != 0 {
            writeln!(f, "head {head_start}")?;
        }
        if let Some(side) = self.resigned() {
            writeln!(f, "resigned {side}")?;
        }
        let words = self.move_words();
        let lines = Vec::from_iter(words.chunks(MOVES_PER_LINE).map(|line| line.join(" ")));
        let moves = format!("moves {}", lines.join("\n      "));
        writeln!(f, "{}\nend", moves.trim_end())
    }
}

/// Tells a player why a move of a record or a link can't be played.
pub(crate) fn explain(error: &ReplayError) -> Message {
    let id = match error.cause {
        _ if error.name.eq_ignore_ascii_case(SWAP) => "record-move-no-swap",
        ReplayCause::Illegal(IllegalMove::Taken { .. }) => "record-move-taken",
        ReplayCause::Illegal(IllegalMove::GameOver) => "record-move-too-late",
        ReplayCause::Illegal(_) | ReplayCause::Name(_) => "record-move-unknown",
    };
    let message = Message::new(id).with("number", error.number);
    message.with("name", quoted(&error.name))
}

/// The start of a word from a record, safe to show.
fn quoted(word: &str) -> String {
    text::printable(&word.chars().take(QUOTED_CHARS).collect::<String>())
}

fn grid_id(grid: Grid) -> &'static str {
    match grid {
        Grid::Hex => "hex",
        Grid::Square => "square",
    }
}

/// An id as one line that the reader accepts. Most ids need no change.
fn written_id(id: &str) -> String {
    if id.chars().count() <= MAX_RECORD_ID_CHARS && !id.contains(text::is_control) {
        return id.to_owned();
    }
    // The first call escapes control characters, which lengthens the id, and the second shortens it.
    text::printable(&text::printable(id))
}
