//! `bloom-cli`: both games, their opponents and their files, without a window.

mod arena;
mod bench;
mod catalogue;
mod check;
mod failure;
mod lines;
mod play;
mod replay;
mod ugi;

use catalogue::Catalogue;
use clap::{Parser, Subcommand};
use failure::Failure;
use std::{path::PathBuf, process::ExitCode};

/// Bloom and Blocky Blocks in the terminal.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Lay this folder's files over the built-in ones
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a match
    Play(play::Options),
    /// Check a match's record, and show where it stands
    Replay(replay::Options),
    /// Check data files, or folders of them
    Check(check::Options),
    /// Measure one player against another in paired games
    Arena(arena::Options),
    /// Time a fixed search
    Bench,
    /// Speak the Universal Game Interface on standard input and output
    Ugi,
}

fn main() -> ExitCode {
    run(Arguments::parse()).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(Arguments { command, data }: Arguments) -> Result<(), Failure> {
    let catalogue = Catalogue::open(data.as_deref())?;
    match command {
        Command::Play(options) => play::run(options, &catalogue),
        Command::Replay(options) => replay::run(options),
        Command::Check(options) => check::run(options),
        Command::Arena(options) => arena::run(options, &catalogue),
        Command::Bench => bench::run(&catalogue),
        Command::Ugi => ugi::run(catalogue),
    }
}
