//! The lower tiers, and a tier without patterns or selectivity, play as in the first release.

use bloom_ai::{Question, Strategy};

use crate::{blocks, hexagon, strategy};

/// A line each: a board, a tier, and that release's game between two of it with seed 9.
const GAMES: &str = include_str!("released-games.txt");

/// As a designer might make it: bound by its nodes, and perfect at the end.
fn deep() -> Strategy {
    let mut deep = strategy("ruthless");
    (deep.bloom.depth, deep.bloom.nodes, deep.bloom.exact_from) = (256, 30_000, 12);
    (deep.blocks.depth, deep.blocks.nodes, deep.blocks.exact_from) = (256, 30_000, 12);
    deep
}

#[test]
fn each_makes_every_move_that_it_made_then() {
    assert_eq!(GAMES.lines().count(), 10);
    for line in GAMES.lines() {
        let words: Vec<_> = line.split(' ').collect();
        let mut position = if words[0] == "medium" {
            hexagon(3)
        } else {
            blocks(4)
        };
        let tier = if words[1] == "deep" {
            deep()
        } else {
            strategy(words[1])
        };
        for &name in &words[2..] {
            let cell = Question::new(0, &position, &tier, 9)
                .answer(&|| false)
                .cell
                .unwrap();
            assert_eq!(position.board().cell_name(cell), name, "{line}");
            position = position.play(cell).unwrap().after;
        }
    }
}
