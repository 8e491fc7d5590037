//! `tune`: trains a tier's networks, and writes the tier to a file.

use crate::{catalogue::Catalogue, failure::Failure, progress::with_bar};
use bloom_ai::Strategy;
use bloom_content::{library::DEFAULT_BOARD, schema::write};
use bloom_lab::tuning::{Training, tune};
use clap::value_parser;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    /// The tier to start from: an id, or its file
    tier: String,
    /// Where to write the tier with what it has learnt
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Boards to learn on, as ids or files. Those of one game share a network
    #[arg(long, default_value = DEFAULT_BOARD, num_args = 1..)]
    board: Vec<String>,
    /// How many rounds, each of which plays games and then learns from them
    #[arg(long, default_value_t = 8, value_name = "N", value_parser = value_parser!(u32).range(1..=100))]
    rounds: u32,
    /// How many games in a round
    #[arg(long, default_value_t = 2000, value_name = "N", value_parser = value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// How many nodes to search for each move
    #[arg(long, default_value_t = 2000, value_name = "N", value_parser = value_parser!(u64).range(256..=1_000_000))]
    nodes: u64,
    /// The percentage of games on a board whose shape, margins and terrain are changed at random
    #[arg(long, default_value_t = 40, value_name = "PERCENT", value_parser = value_parser!(u32).range(..=100))]
    vary: u32,
    /// The random seed of the games
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(options: Options, catalogue: &Catalogue) -> Result<(), Failure> {
    let mut tier = catalogue.tier(&options.tier, &[])?.value;
    (tier.strategy, tier.strength) = (tier.plays_by(), 0);
    let boards = options
        .board
        .iter()
        .map(|it| Ok(catalogue.board(it)?.value.board));
    let boards = boards.collect::<Result<Vec<_>, Failure>>()?;
    // Writing first reports a bad path now, and not after minutes of play.
    if !options.out.is_file() {
        bloom_disk::write_atomically(&options.out, write(&tier).as_bytes())?;
    }
    let training = Training {
        rounds: options.rounds,
        games: options.games,
        nodes: options.nodes,
        vary: options.vary,
        seed: options.seed,
    };
    let mut so_far = tier.clone();
    // Each round's result is kept in case the run is ended. The last write reports any failure.
    let mut keep = |strategy: &Strategy| {
        so_far.strategy = strategy.clone();
        let _ = bloom_disk::write_atomically(&options.out, write(&so_far).as_bytes());
    };
    tier.strategy = with_bar(|monitor| tune(&tier.strategy, &boards, training, monitor, &mut keep));
    bloom_disk::write_atomically(&options.out, write(&tier).as_bytes())?;
    Ok(())
}
