//! What a player may type.

use bloom_content::{Message, printable};
use bloom_rules::{Board, Cell, IllegalMove, Played, Position};

pub fn is_quit(line: &str) -> bool {
    ["q", "quit"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(line))
}

/// The move that a line asks for, or why there is none.
pub fn played(position: &Position, line: &str) -> Result<Played, Message> {
    let cell = cell(position.board(), line)?;
    position.play(cell).map_err(|error| {
        let message = match error {
            IllegalMove::Taken { owner, .. } => {
                Message::new("terminal-taken").with("owner", owner.to_string())
            }
            _ => Message::new("terminal-illegal"),
        };
        message.with("cell", position.board().cell_name(cell))
    })
}

/// Reads `d4`, `4 4` or `44`.
fn cell(board: &Board, line: &str) -> Result<Cell, Message> {
    let words = line.split(|c: char| c.is_whitespace() || c == ',');
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let numeric = words
        .iter()
        .all(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
    let readings: Vec<Cell> = match words[..] {
        [column, row] if numeric => numbered(board, column, row).into_iter().collect(),
        [both] if numeric => (1..both.len().min(3))
            .filter_map(|split| numbered(board, &both[..split], &both[split..]))
            .collect(),
        [name] => board.parse_cell(name).into_iter().collect(),
        [letter, row] if letter.len() == 1 => board
            .parse_cell(&format!("{letter}{row}"))
            .into_iter()
            .collect(),
        _ => Vec::new(),
    };
    match readings[..] {
        [cell] => Ok(cell),
        [one, other] => Err(Message::new("terminal-ambiguous")
            .with("typed", printable(line))
            .with("one", board.cell_name(one))
            .with("other", board.cell_name(other))),
        _ => Err(Message::new("terminal-not-a-cell").with("typed", printable(line))),
    }
}

fn numbered(board: &Board, column: &str, row: &str) -> Option<Cell> {
    if column.starts_with('0') || row.starts_with('0') {
        return None;
    }
    let letter = ('a'..='z').nth(column.parse::<usize>().ok()? - 1)?;
    board.parse_cell(&format!("{letter}{row}")).ok()
}
