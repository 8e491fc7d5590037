//! `play`: a match in the terminal.

mod input;
mod text;
mod turn;
pub mod view;

use crate::failure::{Failure, complain};
use crate::{catalogue::Catalogue, terms::Terms};
use bloom_ai::Strategy;
use bloom_content::{DEFAULT_BOARD, DEFAULT_TIER, Match, Problem, Seat, Seats};
use std::io::Write;
use std::path::PathBuf;
use std::{thread, time::Duration};
use turn::Decision;

const HUMAN: &str = "human";
const LONGEST_PAUSE: f64 = 60.0;

#[derive(clap::Args)]
pub struct Options {
    /// A board's id, or its file
    #[arg(long, default_value = DEFAULT_BOARD)]
    board: String,
    /// Who starts: human, a tier's id, or a tier's file
    #[arg(long, default_value = HUMAN, value_name = "PLAYER")]
    amber: String,
    /// Who moves second
    #[arg(long, default_value = DEFAULT_TIER, value_name = "PLAYER")]
    azure: String,
    /// What the computer's choices follow from [default: a fresh one]
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    terms: Terms,
    /// Rewrite the match's record here after every move
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// How long each wave of a cascade stays in view
    #[arg(long, default_value = "0.4", value_name = "SECONDS", value_parser = pause)]
    #[arg(allow_negative_numbers = true)]
    pause: Duration,
}

fn pause(text: &str) -> Result<Duration, String> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.0..=LONGEST_PAUSE).contains(seconds));
    let seconds = seconds.ok_or_else(|| format!("give a number from 0 to {LONGEST_PAUSE}"))?;
    Ok(Duration::from_secs_f64(seconds))
}

pub fn run(options: Options, catalogue: &Catalogue) -> Result<(), Failure> {
    let mut board = catalogue.board(&options.board)?;
    board.value.board = options.terms.apply_to(&board.value.board)?;
    let words = catalogue.library().words();
    let (amber, amber_strategy) = seat(&options.amber, catalogue)?;
    let (azure, azure_strategy) = seat(&options.azure, catalogue)?;
    let mut strategies = [amber_strategy, azure_strategy];
    let seed = options.seed.unwrap_or_else(bloom_disk::fresh_seed);
    let mut open = Match::new(board, Seats::new([amber, azure], None), seed)
        .with_swap_rule(options.terms.swap);
    if let Some(path) = &options.record {
        bloom_disk::sweep_beside(path);
    }
    save(&open, &options)?;

    let mut out = anstream::stdout();
    writeln!(out, "{}\n", view::heading(words, &open))?;
    writeln!(out, "{}", view::position(words, open.position(), None))?;
    while open.outcome().is_none() {
        let before = open.position().clone();
        let decision = match &strategies[before.turn().index()] {
            Some(strategy) => {
                thread::sleep(options.pause);
                turn::think(words, &open, strategy)?
            }
            None => turn::ask(words, &open, &mut out)?,
        };
        let frames = match decision {
            Decision::Play(cell) => {
                let played = open
                    .play(cell)
                    .map_err(|cause| turn::failure(words, cause))?;
                view::frames(words, &before, &played)
            }
            Decision::Swap => {
                open.swap();
                strategies.reverse();
                vec![view::swapped(words, &open)]
            }
            Decision::Resign => {
                open.resign(before.turn());
                vec![view::resigned(words, before.turn())]
            }
            Decision::PlayOut => {
                turn::play_out(&mut open);
                vec![view::position(words, open.position(), open.last_move())]
            }
            Decision::Quit => {
                return Ok(writeln!(
                    out,
                    "{}",
                    text::say(words, "terminal-unfinished")
                )?);
            }
        };
        if let Err(problem) = save(&open, &options) {
            complain("warning", problem);
        }
        for (index, frame) in frames.iter().enumerate() {
            if index > 0 {
                thread::sleep(options.pause);
            }
            writeln!(out, "\n{frame}")?;
        }
    }
    Ok(())
}

fn seat(name: &str, catalogue: &Catalogue) -> Result<(Seat, Option<Strategy>), Failure> {
    if Seat::from(name) == Seat::Human {
        return Ok((Seat::Human, None));
    }
    let tier = catalogue.tier(name, &[HUMAN])?;
    Ok((Seat::Tier(tier.id), Some(tier.value.strategy)))
}

fn save(open: &Match, options: &Options) -> Result<(), Problem> {
    let Some(path) = &options.record else {
        return Ok(());
    };
    bloom_disk::write_atomically(path, open.whole_record().to_string().as_bytes())
}
