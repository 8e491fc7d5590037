//! `puzzles make`: mines puzzles, and writes their file.

use crate::{catalogue::Catalogue, failure::Failure, progress::with_bar};
use bloom_ai::{Challenge, Grade, Idea};
use bloom_content::library::{DEFAULT_BOARD, Entry};
use bloom_content::puzzle::{PuzzleSet, PuzzleSetFile};
use bloom_content::{board::NamedBoard, diagnostic::Diagnostic};
use bloom_lab::puzzles::{MiningOptions, mine};
use std::io::{self, Write};
use std::{ops::RangeInclusive, path::PathBuf};

#[derive(clap::Args)]
pub struct Options {
    /// A board's id, or its file. Repeat it for a mix
    #[arg(long = "board", default_value = DEFAULT_BOARD, value_name = "BOARD")]
    boards: Vec<String>,
    /// How many puzzles
    #[arg(long, default_value_t = MiningOptions::default().count as u64, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=PuzzleSetFile::MAX_PUZZLES as u64))]
    count: u64,
    /// How many moves a solution has, of both sides together: in Bloom, the empty cells
    #[arg(long, default_value = "3..7", value_name = "FROM..TO", value_parser = |text: &str| parse_range(text, 2..=Challenge::LONGEST))]
    length: RangeInclusive<u32>,
    /// The levels of difficulty to keep
    #[arg(long, default_value = "1..10", value_name = "FROM..TO", value_parser = |text: &str| parse_range(text, 1..=Grade::TOP_LEVEL))]
    level: RangeInclusive<u32>,
    /// The idea that each solution must show
    #[arg(long, value_parser = parse_idea)]
    idea: Option<Idea>,
    /// In Bloom, every other first move must lose the game
    #[arg(long)]
    only_win: bool,
    /// How many games to play in search of one puzzle, before giving it up
    #[arg(long, default_value_t = MiningOptions::default().games, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The random seed of the games
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Write this new file, and not standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(options: Options, catalogue: &Catalogue) -> Result<(), Failure> {
    let boards = options.boards.iter().map(|name| catalogue.board(name));
    let boards = boards.collect::<Result<Vec<_>, _>>()?;
    options.check(&boards)?;
    let mining = MiningOptions {
        count: options.count as usize,
        lengths: options.length,
        levels: options.level,
        idea: options.idea,
        only_win: options.only_win,
        games: options.games,
    };
    let puzzles = with_bar(|monitor| mine(&boards, &mining, options.seed, monitor));
    if !puzzles.is_empty() {
        let text = PuzzleSetFile::new(&puzzles).text();
        // Nothing is written that the game would refuse, or read as other puzzles.
        if PuzzleSet::read("the new file", text.as_bytes())?.puzzles != puzzles {
            return Err(Diagnostic::new("the new file", "it can't hold these boards").into());
        }
        match &options.out {
            Some(path) => bloom_disk::write_atomically(path, text.as_bytes())?,
            None => io::stdout().write_all(text.as_bytes())?,
        }
    }
    let (found, count) = (puzzles.len(), mining.count);
    if found < count {
        let advice = "try more --games, or another --length or --level";
        return Err(Failure::Unsuccessful(format!(
            "found {found} of {count}: {advice}"
        )));
    }
    Ok(())
}

impl Options {
    /// Refuses what would otherwise fail only after all of the mining.
    fn check(&self, boards: &[Entry<NamedBoard>]) -> Result<(), Failure> {
        let refuse = |cause| Err(Failure::Usage(cause));
        if let Some(path) = &self.out {
            let folder = path.parent().filter(|it| !it.as_os_str().is_empty());
            if path.exists() {
                let path = path.display();
                return refuse(format!("{path} is already there: name a new file"));
            } else if let Some(folder) = folder.filter(|folder| !folder.is_dir()) {
                return refuse(format!("there is no folder {}", folder.display()));
            }
        }
        for board in boards {
            let (id, game) = (&board.id, board.value.board.game());
            if let Some(idea) = self.idea.filter(|idea| idea.game() != game) {
                return refuse(format!(
                    "`{}` is an idea of {}, and `{id}` is a board of {game}",
                    idea.id(),
                    idea.game()
                ));
            } else if boards.iter().any(|other| other.id == *id && other != board) {
                return refuse(format!("two boards have the id `{id}`: rename one"));
            }
        }
        Ok(())
    }
}

/// Parses an inclusive range such as `3..7`, or a single number.
fn parse_range(text: &str, within: RangeInclusive<u32>) -> Result<RangeInclusive<u32>, String> {
    let (from, to) = text.split_once("..").unwrap_or((text, text));
    let number = |text: &str| text.parse().ok().filter(|number| within.contains(number));
    match (number(from), number(to)) {
        (Some(from), Some(to)) if from <= to => Ok(from..=to),
        _ => Err(format!(
            "give a number from {} to {}, or two as in 3..7",
            within.start(),
            within.end()
        )),
    }
}

fn parse_idea(name: &str) -> Result<Idea, String> {
    let mut ideas = Idea::ALL.into_iter();
    let found = ideas.find(|idea| idea.id().eq_ignore_ascii_case(name));
    found.ok_or_else(|| format!("the choices are {}", Idea::ALL.map(Idea::id).join(", ")))
}
