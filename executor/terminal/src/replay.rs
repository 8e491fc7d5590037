//! `replay`: checks a record and shows where the match stands.

use crate::{failure::Failure, play::view};
use bloom_content::{diagnostic::Diagnostic, text::printable, words::Words};
use bloom_matches::{Match, online::ugi_result, record::Record};
use std::{io::Write, path::PathBuf};

#[derive(clap::Args)]
pub struct Options {
    /// The record's file
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(options: Options) -> Result<(), Failure> {
    let file = bloom_disk::read_file(&options.file)?;
    let record = Record::read(&file.origin, &file.bytes).map_err(Diagnostic::from)?;
    let game = Match::from_record(record.clone(), None)
        .map_err(|error| Diagnostic::new(file.origin, error.to_string()))?;
    let (position, id) = (game.position(), &game.board().id);
    let name = |&cell| position.board().cell_name(cell);
    let moves = Vec::from_iter(game.moves().iter().map(name));
    let mut out = anstream::stdout();
    if options.json {
        let mut summary = serde_json::json!({
            "board": id,
            "moves": moves,
            "position": position.to_string(),
            "result": ugi_result(game.outcome().map(|outcome| outcome.winner)),
        });
        // These keys appear only where they apply.
        if game.options().has_swap_rule {
            summary["swapped"] = game.is_swapped().into();
        }
        if position.board().head_start() != 0 {
            summary["head_start"] = position.board().head_start().into();
        }
        if let Some(side) = record.resigned() {
            summary["resigned"] = side.to_string().into();
        }
        return Ok(writeln!(out, "{summary}")?);
    }
    let ([amber, azure], seed) = (&record.seats, record.seed);
    let words = &Words::default();
    let heading = format!("{id}: {amber} against {azure}, seed {seed}");
    let mut lines = vec![printable(&heading)];
    lines.extend(view::unusual_rules(words, position.board()));
    let move_words = record.move_words().join(" ");
    lines.push(format!("Moves ({}): {move_words}", moves.len()));
    lines.extend(
        game.is_swapped()
            .then(|| view::swapped(words, view::players(words, &game))),
    );
    lines.push(String::new());
    match record.resigned() {
        Some(loser) => lines.extend([
            view::board(position, game.last_move()),
            view::resigned(words, loser),
        ]),
        None => lines.push(view::position(words, position, game.last_move())),
    }
    Ok(writeln!(out, "{}", lines.join("\n"))?)
}
