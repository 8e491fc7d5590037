//! `puzzles`: lists, mines and proves puzzles.

mod list;
mod make;

use crate::{catalogue::Catalogue, check, failure::Failure};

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
    /// Check files of any kind, and prove the puzzles in them: the same as `bloom-cli check`
    Check(check::Options),
}

pub fn run(options: Options, catalogue: &Catalogue) -> Result<(), Failure> {
    match options.command {
        Command::List(options) => list::run(options, catalogue),
        Command::Make(options) => make::run(options, catalogue),
        Command::Check(options) => check::run(options),
    }
}
