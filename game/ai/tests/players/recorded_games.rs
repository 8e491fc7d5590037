//! The lower tiers, and a tier without patterns or selectivity, play the moves of recorded games.

use bloom_ai::{Strategy, Task};

use crate::{after, ask_for_move, blocks, hexagon, strategy};

/// Each line is a board, a tier, and the moves of that tier's game against itself with seed 9.
const GAMES: &str = include_str!("recorded-games.txt");

/// A tier that a designer might make: bound by its nodes, and perfect at the end.
fn deep() -> Strategy {
    let mut deep = strategy("ruthless");
    (deep.bloom.depth, deep.bloom.nodes, deep.bloom.exact_from) = (256, 30_000, 12);
    (deep.blocks.depth, deep.blocks.nodes, deep.blocks.exact_from) = (256, 30_000, 12);
    deep
}

#[test]
fn each_tier_plays_every_move_of_its_recorded_game() {
    assert_eq!(GAMES.lines().count(), 10);
    for line in GAMES.lines() {
        let words: Vec<_> = line.split(' ').collect();
        let mut position = match words[0] {
            "medium" => hexagon(3),
            _ => blocks(4),
        };
        let tier = match words[1] {
            "deep" => deep(),
            id => strategy(id),
        };
        for &name in &words[2..] {
            let cell = ask_for_move(&position, Task::Move(tier.clone(), 9));
            assert_eq!(position.board().cell_name(cell), name, "{line}");
            position = after(&position, cell);
        }
    }
}
