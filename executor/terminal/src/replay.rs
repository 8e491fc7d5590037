//! `replay`: checks a record and shows where the match stands.

use crate::{failure::Failure, play::view, ugi};
use bloom_content::{Match, MatchRecord, Problem, Words, printable};
use std::{io::Write, path::PathBuf};

#[derive(clap::Args)]
pub struct Options {
    /// The record
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(options: Options) -> Result<(), Failure> {
    let file = bloom_disk::read_file(&options.file)?;
    let record = MatchRecord::parse(&file.origin, &file.bytes)?;
    let kept = Match::from_record(record.clone(), None)
        .map_err(|error| Problem::new(file.origin, error.to_string()))?;
    let (position, id) = (kept.position(), &kept.board().id);
    let moves: Vec<_> = kept
        .moves()
        .iter()
        .map(|&cell| position.board().cell_name(cell))
        .collect();
    let mut out = anstream::stdout();
    if options.json {
        let mut summary = serde_json::json!({
            "board": id,
            "moves": moves,
            "position": position.to_string(),
            "result": ugi::result(kept.outcome().map(|outcome| outcome.winner)),
        });
        // A match without these reads as it always has.
        if kept.options().has_swap_rule {
            summary["swapped"] = kept.is_swapped().into();
        }
        if position.board().head_start() != 0 {
            summary["head_start"] = position.board().head_start().into();
        }
        if let Some(side) = record.resigned {
            summary["resigned"] = side.to_string().into();
        }
        return Ok(writeln!(out, "{summary}")?);
    }
    let ([amber, azure], seed) = (&record.record.seats, record.record.seed);
    let words = &Words::default();
    let mut lines = vec![printable(&format!(
        "{id}: {amber} against {azure}, seed {seed}"
    ))];
    lines.extend(view::head_start(words, position.board()));
    lines.push(format!(
        "Moves ({}): {}",
        moves.len(),
        record.move_words().join(" ")
    ));
    lines.extend(kept.is_swapped().then(|| view::swapped(words, &kept)));
    lines.push(String::new());
    match record.resigned {
        Some(loser) => lines.extend([
            view::board(position, kept.last_move()),
            view::resigned(words, loser),
        ]),
        None => lines.push(view::position(words, position, kept.last_move())),
    }
    Ok(writeln!(out, "{}", lines.join("\n"))?)
}
