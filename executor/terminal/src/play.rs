//! `play`: a match in the terminal.

mod input;
pub mod text;
pub mod turn;
pub mod view;

use crate::{catalogue::Catalogue, failure::Failure, fairness::FairnessFlags, output::log};
use bloom_ai::Strategy;
use bloom_content::diagnostic::Diagnostic;
use bloom_content::library::{DEFAULT_BOARD, DEFAULT_TIER};
use bloom_matches::Match;
use bloom_matches::seats::{HUMAN, PlayerKind, Seats};
use std::io::Write;
use std::path::PathBuf;
use std::{thread, time::Duration};
use turn::Decision;

const MAX_PAUSE_SECONDS: f64 = 60.0;

#[derive(clap::Args)]
pub struct Options {
    /// A board's id, or its file
    #[arg(long, default_value = DEFAULT_BOARD)]
    board: String,
    /// Who starts: human, a tier's id, or a tier's file
    #[arg(long, default_value = HUMAN, value_name = "PLAYER")]
    amber: String,
    /// Who moves second: human, a tier's id, or a tier's file
    #[arg(long, default_value = DEFAULT_TIER, value_name = "PLAYER")]
    azure: String,
    /// The random seed of the computer's choices [default: a fresh one]
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    fairness: FairnessFlags,
    /// Rewrite the match's record here after every move
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// How long to wait between the waves of a cascade, and before the computer moves
    #[arg(long, default_value = "0.4", value_name = "SECONDS", value_parser = parse_pause)]
    #[arg(allow_negative_numbers = true)]
    pause: Duration,
}

fn parse_pause(text: &str) -> Result<Duration, String> {
    let is_valid = |seconds: &f64| (0.0..=MAX_PAUSE_SECONDS).contains(seconds);
    let seconds = text.parse().ok().filter(is_valid);
    let seconds = seconds.ok_or_else(|| format!("give a number from 0 to {MAX_PAUSE_SECONDS}"))?;
    Ok(Duration::from_secs_f64(seconds))
}

pub fn run(options: Options, catalogue: &Catalogue) -> Result<(), Failure> {
    let mut board = catalogue.board(&options.board)?;
    board.value.board = options.fairness.with_head_start(&board.value.board)?;
    let words = catalogue.library().words();
    let (amber, amber_strategy) = find_player(&options.amber, catalogue)?;
    let (azure, azure_strategy) = find_player(&options.azure, catalogue)?;
    let mut strategies = [amber_strategy, azure_strategy];
    let seed = options.seed.unwrap_or_else(bloom_disk::fresh_seed);
    let mut game = Match::new(board, Seats::new([amber, azure], None), seed)
        .with_swap_rule(options.fairness.swap);
    if let Some(path) = &options.record {
        bloom_disk::sweep_beside(path);
    }
    save_record(&game, &options)?;

    let mut out = anstream::stdout();
    let heading = view::heading(words, &game, view::players(words, &game), seed);
    writeln!(out, "{heading}\n")?;
    writeln!(out, "{}", view::position(words, game.position(), None))?;
    while game.outcome().is_none() {
        let before = game.position().clone();
        let decision = match &strategies[before.turn().index()] {
            Some(strategy) => {
                thread::sleep(options.pause);
                turn::ask_computer(words, &game, strategy, seed, &|| false)?
            }
            None => turn::ask_human(words, &game, &mut out)?,
        };
        let frames = match decision {
            Decision::Play(cell) => {
                let played = game
                    .play(cell)
                    .map_err(|it| turn::computer_failure(words, it))?;
                view::frames(words, &before, &played)
            }
            Decision::Swap => {
                game.swap();
                strategies.reverse();
                vec![view::swapped(words, view::players(words, &game))]
            }
            Decision::Resign => {
                game.resign(before.turn());
                vec![view::resigned(words, before.turn())]
            }
            Decision::PlayOut => {
                turn::play_out(&mut game);
                vec![view::position(words, game.position(), game.last_move())]
            }
            Decision::Quit => {
                let unfinished = text::say(words, "terminal-unfinished");
                return Ok(writeln!(out, "{unfinished}")?);
            }
        };
        if let Err(problem) = save_record(&game, &options) {
            log("warning", problem);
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

/// Finds the player that an argument names, and its strategy if it is a tier.
fn find_player(
    name: &str,
    catalogue: &Catalogue,
) -> Result<(PlayerKind, Option<Strategy>), Failure> {
    if PlayerKind::from(name) == PlayerKind::Human {
        return Ok((PlayerKind::Human, None));
    }
    let tier = catalogue.tier(name, &[HUMAN])?;
    Ok((PlayerKind::Tier(tier.id), Some(tier.value.plays_by())))
}

fn save_record(game: &Match, options: &Options) -> Result<(), Diagnostic> {
    let Some(path) = &options.record else {
        return Ok(());
    };
    bloom_disk::write_atomically(path, game.record().to_string().as_bytes())
}
