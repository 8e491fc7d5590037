//! The rules, through their public interface.

mod boards;
mod contests;
mod known_values;
mod notation;
mod plain;
mod properties;
mod variants;

use bloom_rules::{Board, BoardSpec, Coord, Game, Grid, Played, Position};

fn hexagon(radius: u8) -> Board {
    Board::new(BoardSpec::bloom_hexagon(radius)).unwrap()
}

fn blocks(side: u8) -> Board {
    Board::new(BoardSpec::blocks_square(side)).unwrap()
}

/// Unowned cells at these (column, row) places.
fn spec(game: Game, grid: Grid, places: impl IntoIterator<Item = (i32, i32)>) -> BoardSpec {
    let cells = places
        .into_iter()
        .map(|(column, row)| (Coord { column, row }, None));
    BoardSpec {
        game,
        grid,
        margin: 1,
        cells: cells.collect(),
    }
}

fn play(position: &Position, name: &str) -> Played {
    position
        .play(position.board().parse_cell(name).unwrap())
        .unwrap()
}
