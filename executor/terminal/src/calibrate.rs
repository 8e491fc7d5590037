//! `calibrate`: measures the dial of strengths in one game, and prints its notches, or tiers' ratings on it.

use crate::{catalogue::Catalogue, failure::Failure, progress::with_bar};
use bloom_content::library::DEFAULT_BOARD;
use bloom_content::tier::{Effort, Notch};
use bloom_lab::calibration::Calibration;
use clap::value_parser;
use std::io::{self, Write};

/// The tier that every rating is measured from.
const ANCHOR: &str = "seedling";

#[derive(clap::Args)]
pub struct Options {
    /// A board's id, or its file
    #[arg(long, default_value = DEFAULT_BOARD)]
    board: String,
    /// How many games each light effort plays against the one before. Heavy ones play fewer
    #[arg(long, default_value_t = 1000, value_name = "N", value_parser = value_parser!(u32).range(2..=1_000_000))]
    games: u32,
    /// The most nodes that an effort searches for a move
    #[arg(long, default_value_t = 6400, value_name = "N", value_parser = value_parser!(u64).range(..=1_000_000_000))]
    nodes: u64,
    /// The random seed of the games
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u32))]
    seed: u32,
    /// Rate this tier against the built-in dial instead: its id or file. Repeat it for more
    #[arg(long = "tier", value_name = "TIER")]
    tiers: Vec<String>,
}

pub fn run(options: Options, catalogue: &Catalogue) -> Result<(), Failure> {
    let board = catalogue.board(&options.board)?.value.board;
    let anchor = catalogue.tier(ANCHOR, &[])?.value.plays_by();
    let calibration = Calibration {
        games: options.games,
        most_nodes: options.nodes,
        seed: options.seed.into(),
    };
    if !options.tiers.is_empty() {
        let tiers = options.tiers.iter().map(|name| catalogue.tier(name, &[]));
        let tiers: Vec<_> = tiers.collect::<Result<_, _>>()?;
        let strategies = Vec::from_iter(tiers.iter().map(|tier| tier.value.plays_by()));
        let ratings = with_bar(|monitor| calibration.rate_tiers(&board, &strategies, monitor));
        for (tier, rating) in tiers.iter().zip(ratings) {
            writeln!(io::stdout(), "{}: {rating}", tier.id)?;
        }
        return Ok(());
    }
    for Notch { elo, effort } in with_bar(|monitor| calibration.measure(&board, &anchor, monitor)) {
        let Effort { notices, nodes } = effort;
        writeln!(
            io::stdout(),
            "(elo: {elo}, effort: (notices: {notices}, nodes: {nodes})),"
        )?;
    }
    Ok(())
}
