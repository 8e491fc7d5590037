//! Times the resolver on small and large boards, a quarter, half and three quarters into random
//! games.

use std::time::Instant;

use bloom_rules::{Board, BoardError, BoardSpec, Position};

const GAMES: u64 = 8;
/// Each position is counted as deep as it takes to reach about this many leaves.
const LEAVES: f64 = 1e6;

fn main() -> Result<(), BoardError> {
    let mut largest_bloom = BoardSpec::bloom_hexagon(9);
    largest_bloom.cells.truncate(251);
    for spec in [
        BoardSpec::bloom_hexagon(4),
        BoardSpec::bloom_hexagon(5),
        largest_bloom,
        BoardSpec::blocks_square(5),
        BoardSpec::blocks_square(8),
        BoardSpec::blocks_square(16),
    ] {
        let board = Board::new(spec)?;
        let positions: Vec<Position> = (0..GAMES).flat_map(|seed| samples(&board, seed)).collect();
        let total: f64 = positions.iter().map(nanoseconds_per_move).sum();
        let (game, cells) = (board.game(), board.cell_count());
        let mean = total / positions.len() as f64;
        println!("{game}, {cells} cells: {mean:.0} ns a move");
    }
    Ok(())
}

fn samples(board: &Board, seed: u64) -> [Position; 3] {
    let mut rng = fastrand::Rng::with_seed(seed);
    let next = |position: &Position| {
        let cell = rng.choice(position.legal_moves())?;
        Some(position.play(cell).ok()?.after)
    };
    let game: Vec<Position> = std::iter::successors(Some(board.start()), next).collect();
    [1, 2, 3].map(|quarter| game[game.len() * quarter / 4].clone())
}

fn nanoseconds_per_move(position: &Position) -> f64 {
    let width = position.legal_moves().len().max(10) as f64;
    let started = Instant::now();
    let counted = position.perft(LEAVES.log(width).round() as u32);
    started.elapsed().as_nanos() as f64 / counted.leaves as f64
}
