//! What a player may type.

use bloom_rules::{Board, Cell, Played, Position};

pub fn is_quit(line: &str) -> bool {
    ["q", "quit"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(line))
}

/// The move that a line asks for, or why there is none.
pub fn played(position: &Position, line: &str) -> Result<Played, String> {
    position
        .play(cell(position.board(), line)?)
        .map_err(|error| error.to_string())
}

/// Reads `d4`, `4 4` or `44`.
fn cell(board: &Board, line: &str) -> Result<Cell, String> {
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
        [one, other] => {
            let (one, other) = (board.cell_name(one), board.cell_name(other));
            Err(format!(
                "{line} could be {one} or {other}: put a space between column and row"
            ))
        }
        _ => Err(format!(
            "\"{line}\" is not a cell of this board: type a column and then a row"
        )),
    }
}

fn numbered(board: &Board, column: &str, row: &str) -> Option<Cell> {
    if column.starts_with('0') || row.starts_with('0') {
        return None;
    }
    let letter = ('a'..='z').nth(column.parse::<usize>().ok()? - 1)?;
    board.parse_cell(&format!("{letter}{row}")).ok()
}
