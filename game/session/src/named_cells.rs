//! Finds the cells that the texts on view name, in any language and whoever wrote them.

use crate::panel::Panel;
use bloom_rules::{Board, Cell};

/// The labels that speak of the board on show. A board's or a player's name may only look like a
/// cell's.
const ABOUT_THE_BOARD: [&str; 10] = [
    "Turn",
    "Advice",
    "MoveName",
    "MoveLine",
    "Verdict",
    "PuzzleText",
    "LessonText",
    "Rule",
    "Goal",
    "Caption",
];

/// The named cells, each once, in reading order.
pub(crate) fn on_panel(panel: &Panel, board: &Board) -> Vec<Cell> {
    // A script without capitals, such as Japanese, may touch a cell's name with no space.
    let is_in_word = |it: char| it.is_lowercase() || it.is_uppercase() || it.is_ascii_digit();
    let mut cells: Vec<_> = (panel.labels.iter())
        .filter(|(label, _)| ABOUT_THE_BOARD.contains(&label.name()))
        .flat_map(|(_, text)| text.split(move |it| !is_in_word(it)))
        .filter(|word| matches!(word.as_bytes(), [b'A'..=b'z', b'1'..=b'9', ..]))
        .filter_map(|word| board.parse_cell(word).ok())
        .collect();
    cells.sort();
    cells.dedup();
    cells
}
