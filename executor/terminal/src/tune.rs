//! `tune`: trains a tier's pattern weights, and writes the tier to a file.

use crate::{catalogue::Catalogue, failure::Failure, progress::with_bar};
use bloom_content::{library::DEFAULT_BOARD, schema::write};
use bloom_lab::tuning::{Training, tune};
use bloom_rules::{Board, Game};
use clap::value_parser;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    /// The tier to start from: an id, or its file
    tier: String,
    /// Where to write the tier with what it has learnt
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Bloom boards to learn on, as ids or files. Those of one grid and margins share their patterns
    #[arg(long, default_value = DEFAULT_BOARD, num_args = 1..)]
    board: Vec<String>,
    /// How many rounds, each of which plays games and then learns from them
    #[arg(long, default_value_t = 8, value_name = "N", value_parser = value_parser!(u32).range(1..=100))]
    rounds: u32,
    /// How many games in a round
    #[arg(long, default_value_t = 2000, value_name = "N", value_parser = value_parser!(u32).range(1..=20_000))]
    games: u32,
    /// How many nodes to search for each move
    #[arg(long, default_value_t = 2000, value_name = "N", value_parser = value_parser!(u64).range(1024..=1_000_000))]
    nodes: u64,
    /// The random seed of the games
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(options: Options, catalogue: &Catalogue) -> Result<(), Failure> {
    let mut tier = catalogue.tier(&options.tier, &[])?.value;
    let boards = options.board.iter().map(|it| bloom_board(it, catalogue));
    let boards = boards.collect::<Result<Vec<_>, _>>()?;
    // Writing first reports a bad path now, and not after minutes of play.
    if !options.out.is_file() {
        bloom_disk::write_atomically(&options.out, write(&tier).as_bytes())?;
    }
    let training = Training {
        rounds: options.rounds,
        games: options.games,
        nodes: options.nodes,
        seed: options.seed,
    };
    tier.strategy = with_bar(|monitor| tune(&tier.strategy, &boards, training, monitor));
    bloom_disk::write_atomically(&options.out, write(&tier).as_bytes())?;
    Ok(())
}

fn bloom_board(name: &str, catalogue: &Catalogue) -> Result<Board, Failure> {
    let board = catalogue.board(name)?.value.board;
    match board.game() {
        Game::Bloom => Ok(board),
        game => Err(Failure::Usage(format!(
            "`{name}` is a board of {game}, and only Bloom has patterns"
        ))),
    }
}
