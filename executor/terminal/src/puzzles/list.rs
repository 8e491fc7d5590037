//! `puzzles list`: every puzzle, as a table or as JSON.

use crate::{catalogue::Catalogue, failure::Failure};
use bloom_ai::Idea;
use bloom_content::{puzzle::Puzzle, text::printable};
use serde_json::{Value, json};
use std::io::{self, BufWriter, Write};

#[derive(clap::Args)]
pub struct Options {
    /// Print one JSON array
    #[arg(long)]
    json: bool,
}

pub fn run(options: Options, catalogue: &Catalogue) -> Result<(), Failure> {
    let sets = catalogue.library().puzzle_sets();
    let puzzles = sets.iter().flat_map(|set| {
        let puzzles = set.value.puzzles.iter();
        puzzles.map(|puzzle| (set.id.as_str(), puzzle))
    });
    let mut out = BufWriter::new(io::stdout().lock());
    if options.json {
        writeln!(out, "{}", puzzles.map(as_json).collect::<Value>())?;
    } else {
        let head = ["id", "set", "level", "idea", "target", "solution"];
        writeln!(out, "{}", row(head.map(str::to_owned)))?;
        for puzzle in puzzles {
            writeln!(out, "{}", row(as_columns(puzzle)))?;
        }
    }
    Ok(out.flush()?)
}

fn as_json((set, puzzle): (&str, &Puzzle)) -> Value {
    json!({
        "id": puzzle.id,
        "set": set,
        "board": puzzle.board.id,
        "position": puzzle.challenge.position().to_string(),
        "target": puzzle.challenge.target(),
        "line": puzzle.line_names(),
        "level": puzzle.grade.level(),
        "depth": puzzle.grade.depth,
        "tempting": puzzle.grade.tempting,
        "idea": puzzle.idea().map(Idea::id),
    })
}

fn as_columns((set, puzzle): (&str, &Puzzle)) -> [String; 6] {
    [
        printable(&puzzle.id),
        printable(set),
        puzzle.grade.level().to_string(),
        puzzle.idea().map_or("-".to_owned(), Idea::id),
        puzzle.challenge.target().to_string(),
        puzzle.line_names().join(" "),
    ]
}

fn row([id, set, level, idea, target, solution]: [String; 6]) -> String {
    format!("{id:20} {set:15} {level:>5}  {idea:10} {target:>6}  {solution}")
}
