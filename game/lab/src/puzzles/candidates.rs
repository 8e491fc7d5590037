//! Finds candidate positions in careless games, which leave more puzzles than good games do.

use bloom_rules::{Board, Game, Position, Side};
use fastrand::Rng;

/// A player samples this many moves, and takes the one that gains most.
const SAMPLED_MOVES: usize = 3;
/// How far from the end of a game of Blocky Blocks a forced win is looked for.
const LAST_POSITIONS: usize = 8;

/// Plays a game, and returns the positions in which a solution of `length` moves may start. Each
/// comes twice, once as either side would have it, and always with amber to move.
pub fn candidates(board: &Board, length: u32, rng: &mut Rng) -> Vec<Position> {
    let mut positions = play(board, rng);
    positions.pop();
    positions.reverse();
    let (skipped, count) = match board.game().is_won_by_count() {
        true => (length as usize - 1, 1),
        false => (0, LAST_POSITIONS),
    };
    let near_the_end = positions.iter().skip(skipped).take(count);
    let both_ways =
        near_the_end.flat_map(|position| Side::BOTH.map(|side| as_amber(position, side)));
    both_ways.flatten().collect()
}

/// Plays a game, and returns every position of it.
fn play(board: &Board, rng: &mut Rng) -> Vec<Position> {
    let mut positions = vec![board.start()];
    while let Some(position) = positions.last().filter(|last| last.winner().is_none()) {
        let moves = position.legal_moves();
        let sampled = (0..SAMPLED_MOVES).map(|_| moves[rng.u32(..moves.len() as u32) as usize]);
        let played = sampled.filter_map(|cell| position.play(cell).ok());
        let best = played.max_by_key(|played| played.after.count(played.side));
        positions.push(best.expect("an unfinished game has a legal move").after);
    }
    positions
}

/// Returns the position with `side` to move, in amber's colour.
fn as_amber(position: &Position, side: Side) -> Option<Position> {
    let board = position.board();
    let recolour = |mark: char| match (side, board.game(), mark) {
        (Side::Amber, ..) => mark,
        (_, Game::Bloom, 'x') => 'o',
        (_, Game::Bloom, 'o') => 'x',
        (_, Game::Blocks, 'a'..='z') => mark.to_ascii_uppercase(),
        _ => mark.to_ascii_lowercase(),
    };
    let notation = position.to_string();
    let rows = notation.chars().take_while(|&mark| mark != ' ');
    let rows: String = rows.map(recolour).collect();
    board.parse_position(&format!("{rows} x")).ok()
}
