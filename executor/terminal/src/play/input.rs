//! Parses what a player types.

use super::turn::Decision;
use bloom_content::{text::printable, words::Message};
use bloom_rules::{Board, Cell, IllegalMove, Position};

/// Parses a line as a command or a legal move.
pub fn parse_decision(position: &Position, line: &str) -> Result<Decision, Message> {
    Ok(match &*line.to_lowercase() {
        "q" | "quit" => Decision::Quit,
        "swap" => Decision::Swap,
        "resign" => Decision::Resign,
        "finish" => Decision::PlayOut,
        _ => Decision::Play(parse_move(position, line)?),
    })
}

fn parse_move(position: &Position, line: &str) -> Result<Cell, Message> {
    let cell = parse_cell(position.board(), line)?;
    let message = match position.play(cell) {
        Ok(_) => return Ok(cell),
        Err(IllegalMove::Taken { owner, .. }) => {
            Message::new("terminal-taken").with("owner", owner.to_string())
        }
        Err(_) => Message::new("terminal-illegal"),
    };
    Err(message.with("cell", position.board().cell_name(cell)))
}

/// Parses a cell written as `d4`, `4 4` or `44`.
fn parse_cell(board: &Board, line: &str) -> Result<Cell, Message> {
    let words = line.split(|c: char| c.is_whitespace() || c == ',');
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let numeric = words
        .iter()
        .all(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
    let candidates: Vec<Cell> = match words[..] {
        [column, row] if numeric => cell_at(board, column, row).into_iter().collect(),
        [both] if numeric => (1..both.len().min(3))
            .filter_map(|split| cell_at(board, &both[..split], &both[split..]))
            .collect(),
        [name] => board.parse_cell(name).into_iter().collect(),
        [letter, row] if letter.len() == 1 => board
            .parse_cell(&format!("{letter}{row}"))
            .into_iter()
            .collect(),
        _ => Vec::new(),
    };
    match candidates[..] {
        [cell] => Ok(cell),
        [one, other] => Err(Message::new("terminal-ambiguous")
            .with("typed", printable(line))
            .with("one", board.cell_name(one))
            .with("other", board.cell_name(other))),
        _ => Err(Message::new("terminal-not-a-cell").with("typed", printable(line))),
    }
}

/// Returns the cell at a column and a row, both cell_at from 1.
fn cell_at(board: &Board, column: &str, row: &str) -> Option<Cell> {
    if column.starts_with('0') || row.starts_with('0') {
        return None;
    }
    let letter = ('a'..='z').nth(column.parse::<usize>().ok()? - 1)?;
    board.parse_cell(&format!("{letter}{row}")).ok()
}
