//! `replay`: checks a record and shows where the match stands.

use crate::{failure::Failure, play, ugi};
use bloom_content::{Problem, Record, Words, printable};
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
    let record = Record::parse(&file.origin, &file.bytes)?;
    let position = record
        .position()
        .map_err(|error| Problem::new(file.origin, error.to_string()))?;
    let moves: Vec<_> = record
        .moves
        .iter()
        .map(|&cell| position.board().cell_name(cell))
        .collect();
    let [amber, azure] = record.seats.map(|seat| seat.to_string());
    let mut out = anstream::stdout();
    if options.json {
        let summary = serde_json::json!({
            "board": record.id,
            "moves": moves,
            "position": position.to_string(),
            "result": ugi::result(&position),
        });
        writeln!(out, "{summary}")?;
    } else {
        let (id, seed) = (record.id, record.seed);
        writeln!(
            out,
            "{}",
            printable(&format!("{id}: {amber} against {azure}, seed {seed}"))
        )?;
        writeln!(out, "Moves ({}): {}", moves.len(), moves.join(" "))?;
        writeln!(
            out,
            "\n{}",
            play::view::position(&Words::default(), &position, record.moves.last().copied())
        )?;
    }
    Ok(())
}
