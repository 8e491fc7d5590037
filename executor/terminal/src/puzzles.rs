//! `puzzles`: lists, mines and proves them.

mod list;
mod make;

use crate::{Catalogue, Failure, check};

#[derive(clap::Args)]
pub struct Options {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the puzzles, with their solutions
    List(list::Options),
    /// Mine new puzzles, and write them as a .puzzles file
    Make(make::Options),
    /// Prove .puzzles files again, as `bloom-cli check` does
    Check(check::Options),
}

pub fn run(options: Options, catalogue: &Catalogue) -> Result<(), Failure> {
    match options.command {
        Command::List(options) => list::run(options, catalogue),
        Command::Make(options) => make::run(options, catalogue),
        Command::Check(options) => check::run(options),
    }
}
