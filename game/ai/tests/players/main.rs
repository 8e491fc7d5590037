//! The players and the shipped tiers, through the public interface.

mod ladder;
mod limits;
mod proofs;
mod questions;
mod solving;
mod surveys;
mod swapping;
mod unchanged;

use bloom_ai::{Limits, Player, Strategy, Thinker, Thought};
use bloom_rules::{Board, BoardSpec, Position};

const TIERS: [&str; 5] = ["seedling", "calm", "sharp", "ruthless", "oracle"];

fn strategy(id: &str) -> Strategy {
    #[derive(serde::Deserialize)]
    struct Tier {
        strategy: Strategy,
    }
    let path = format!("{}/../../data/tiers/{id}.tier", env!("CARGO_MANIFEST_DIR"));
    ron::from_str::<Tier>(&std::fs::read_to_string(path).unwrap())
        .unwrap()
        .strategy
}

/// A shipped tier, with Oracle cut down to a budget that a test can afford.
fn quick(id: &str) -> Strategy {
    let mut strategy = strategy(id);
    if id == "oracle" {
        strategy.bloom.nodes = 10_000;
        strategy.blocks.nodes = 10_000;
        strategy.bloom.exact_from = 8;
    }
    strategy
}

fn hexagon(radius: u8) -> Position {
    Board::new(BoardSpec::bloom_hexagon(radius))
        .unwrap()
        .start()
}

fn blocks(side: u8) -> Position {
    Board::new(BoardSpec::blocks_square(side)).unwrap().start()
}

fn think(thinker: &mut Thinker, position: &Position, player: &Player) -> Thought {
    thinker.think(position, player, Limits::default(), &|| false, &mut |_| {})
}

/// The positions of a game from `start` on, the last included. `players` has amber first.
fn game(start: Position, players: [&Player; 2], seed: u64) -> impl Iterator<Item = Position> {
    let mut thinker = Thinker::new(seed);
    std::iter::successors(Some(start), move |position| {
        let cell = think(&mut thinker, position, players[position.turn().index()]).best?;
        Some(position.play(cell).unwrap().after)
    })
}

fn random_game(start: Position, seed: u64) -> impl Iterator<Item = Position> {
    game(start, [&Player::Random; 2], seed)
}
