//! The rules, through their public interface.

mod boards;
mod contests;
mod known_values;
mod notation;
mod properties;
mod reference;
mod terrain;
mod variants;

use bloom_rules::{Board, BoardError, BoardSpec, Coord, Game, Grid, Played, Position};

fn hexagon(radius: u8) -> Board {
    Board::new(BoardSpec::bloom_hexagon(radius)).unwrap()
}

fn with_margins(radius: u8, margin: u8, chain_margin: u8) -> Result<Board, BoardError> {
    let mut spec = BoardSpec::bloom_hexagon(radius);
    (spec.margin, spec.chain_margin) = (margin, chain_margin);
    Board::new(spec)
}

fn blocks(side: u8) -> Board {
    Board::new(BoardSpec::blocks_square(side)).unwrap()
}

/// Unowned cells at these (column, row) places.
fn spec(game: Game, grid: Grid, places: impl IntoIterator<Item = (i32, i32)>) -> BoardSpec {
    let unowned = |(column, row)| (Coord { column, row }, None);
    BoardSpec {
        game,
        grid,
        margin: 1,
        chain_margin: 1,
        cells: places.into_iter().map(unowned).collect(),
        terrain: Vec::new(),
    }
}

fn play(position: &Position, name: &str) -> Played {
    position.replay([name]).unwrap().remove(0)
}
