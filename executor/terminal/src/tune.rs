//! `tune`: teaches a tier what patterns are worth, and writes it to a file.

use crate::{catalogue::Catalogue, failure::Failure, progress::with_bar};
use bloom_content::{DEFAULT_BOARD, write};
use bloom_lab::{Training, tune};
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
    /// How often to play and then learn
    #[arg(long, default_value_t = 8, value_name = "N", value_parser = value_parser!(u32).range(1..=100))]
    rounds: u32,
    /// The games in a round
    #[arg(long, default_value_t = 2000, value_name = "N", value_parser = value_parser!(u32).range(1..=20_000))]
    games: u32,
    /// The budget for each of their moves
    #[arg(long, default_value_t = 2000, value_name = "N", value_parser = value_parser!(u64).range(1024..=1_000_000))]
    nodes: u64,
    /// What the games follow from
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(options: Options, catalogue: &Catalogue) -> Result<(), Failure> {
    let Options {
        rounds,
        games,
        nodes,
        seed,
        ..
    } = options;
    let mut tier = catalogue.tier(&options.tier, &[])?.value;
    let boards = options
        .board
        .iter()
        .map(|name| bloom_board(name, catalogue));
    let boards = boards.collect::<Result<Vec<_>, _>>()?;
    // A file that can't be written is named now, and not after minutes of play.
    if !options.out.is_file() {
        bloom_disk::write_atomically(&options.out, write(&tier).as_bytes())?;
    }
    let training = Training {
        rounds,
        games,
        nodes,
        seed,
    };
    tier.strategy = with_bar(|watch| tune(&tier.strategy, &boards, training, watch));
    Ok(bloom_disk::write_atomically(
        &options.out,
        write(&tier).as_bytes(),
    )?)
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
