//! `play`: a match in the terminal.

mod input;
mod text;
pub mod view;

use crate::failure::{Failure, complain};
use crate::{catalogue::Catalogue, lines};
use bloom_ai::{Question, Strategy};
use bloom_content::{DEFAULT_BOARD, DEFAULT_TIER, Message, Problem, Record, Seat, Words};
use bloom_rules::{Played, Position};
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::{thread, time::Duration};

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
    let board = catalogue.board(&options.board)?;
    let words = catalogue.library().words();
    let (amber, amber_strategy) = seat(&options.amber, catalogue)?;
    let (azure, azure_strategy) = seat(&options.azure, catalogue)?;
    let strategies = [amber_strategy, azure_strategy];
    let mut position = board.value.board.start();
    let mut record = Record {
        id: board.id,
        board: board.value,
        seats: [amber, azure],
        seed: options.seed.unwrap_or_else(bloom_disk::fresh_seed),
        moves: Vec::new(),
    };
    if let Some(path) = &options.record {
        bloom_disk::sweep_beside(path);
    }
    save(&record, &options)?;

    let mut out = anstream::stdout();
    writeln!(out, "{}\n", view::heading(words, &record))?;
    writeln!(out, "{}", view::position(words, &position, None))?;
    while position.winner().is_none() {
        let played = match &strategies[position.turn().index()] {
            Some(strategy) => {
                thread::sleep(options.pause);
                think(words, &position, strategy, record.seed)?
            }
            None => match ask(words, &position, &mut out)? {
                Some(played) => played,
                None => {
                    return Ok(writeln!(
                        out,
                        "{}",
                        text::say(words, "terminal-unfinished")
                    )?);
                }
            },
        };
        record.moves.push(played.cell);
        if let Err(problem) = save(&record, &options) {
            complain("warning", problem);
        }
        for (index, frame) in view::frames(words, &position, &played).iter().enumerate() {
            if index > 0 {
                thread::sleep(options.pause);
            }
            writeln!(out, "\n{frame}")?;
        }
        position = played.after;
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

fn save(record: &Record, options: &Options) -> Result<(), Problem> {
    let Some(path) = &options.record else {
        return Ok(());
    };
    bloom_disk::write_atomically(path, record.to_string().as_bytes())
}

/// Asks as the windowed game does, so that a seed gives the same match in both.
fn think(
    words: &Words,
    position: &Position,
    strategy: &Strategy,
    seed: u64,
) -> Result<Played, Failure> {
    let cell = Question::new(0, position, strategy, seed)
        .answer(&|| false)
        .cell;
    cell.and_then(|cell| position.play(cell).map_err(|error| error.to_string()))
        .map_err(|cause| {
            let message = Message::new("terminal-computer-failed").with("cause", cause);
            Failure::Verdict(words.say(message))
        })
}

/// Asks until a legal move is typed; none if the player leaves.
fn ask(words: &Words, position: &Position, out: &mut impl Write) -> io::Result<Option<Played>> {
    loop {
        write!(out, "{}", view::prompt(words, position))?;
        out.flush()?;
        let line = lines::next(&mut io::stdin().lock())?;
        if line.is_none() || !io::stdin().is_terminal() {
            writeln!(out)?;
        }
        let played = match line {
            None => return Ok(None),
            Some(Ok(line)) if input::is_quit(&line) => return Ok(None),
            Some(Ok(line)) => input::played(position, &line),
            Some(Err(_)) => Err(Message::new("terminal-line-too-long")),
        };
        match played {
            Ok(played) => return Ok(Some(played)),
            Err(message) => writeln!(out, "{}", text::say(words, message))?,
        }
    }
}
