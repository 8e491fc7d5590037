//! `balance`: whether a board is fair, and worth playing.

use crate::{catalogue::Catalogue, failure::Failure, fairness::FairnessFlags, progress::with_bar};
use bloom_content::{library::Entry, text::printable};
use bloom_lab::balance::{Balance, DEFAULT_GAMES, SelfPlay, default_tiers};
use bloom_rules::{Board, Cell, Coord, Grid, Side};
use serde_json::{Map, Value, json};
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Options {
    /// A board's id, or its file
    board: String,
    /// A strength to play at: a tier's id or file. Repeat it for more [default: calm, sharp, ruthless]
    #[arg(long = "tier", value_name = "TIER")]
    tiers: Vec<String>,
    /// How many games at each strength
    #[arg(long, default_value_t = DEFAULT_GAMES, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// The random seed of the openings and the players' choices
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    fairness: FairnessFlags,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(options: Options, catalogue: &Catalogue) -> Result<(), Failure> {
    let Entry { id, value } = catalogue.board(&options.board)?;
    let board = options.fairness.with_head_start(&value.board)?;
    let tiers = if options.tiers.is_empty() {
        default_tiers(catalogue.library())
    } else {
        let tiers = options.tiers.iter().map(|name| catalogue.tier(name, &[]));
        tiers.collect::<Result<_, _>>()?
    };
    let self_play = SelfPlay {
        board: &board,
        tiers: &tiers,
        games: options.games,
        seed: options.seed,
    };
    let (report, with_swap, summary) = if options.fairness.swap {
        let report = with_bar(|monitor| self_play.balance(true, monitor));
        let summary = report.to_string();
        (report, None, summary)
    } else {
        let both = with_bar(|monitor| self_play.assess(monitor));
        let summary = both.to_string();
        (both.plain, Some(both.with_swap), summary)
    };
    let text = if options.json {
        let mut json = as_json(&report, &id, &board, options.seed);
        json["with_swap"] = with_swap.as_ref().map(strengths_as_json).into();
        json.to_string()
    } else {
        format!(
            "{}: {}, {} cells\n{summary}\n\nFirst moves, from 0 (worst) to 9 (best):\n{}",
            printable(&value.name),
            board.game(),
            board.cell_count(),
            heat_map(&board, &report.first_moves)
        )
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

pub fn strengths_as_json(report: &Balance) -> Value {
    let strengths = report.strengths.iter().map(|strength| {
        json!({
            "tier": strength.id,
            "games": strength.games,
            "wins": strength.wins,
            "swaps": strength.swaps,
            "interval": strength.interval,
            "favours": strength.favours().map(|side| side.to_string()),
            "verdict": strength.fairness().to_string(),
            "moves": strength.moves,
            "lead_changes": strength.lead_changes,
            "cascade_share": strength.cascade_share,
            "cascade_size": strength.cascade_size,
            "cascade_cells": strength.cascade_cells,
            "largest_cascade": strength.largest_cascade,
        })
    });
    strengths.collect()
}

fn as_json(report: &Balance, id: &str, board: &Board, seed: u64) -> Value {
    let first_moves = report
        .first_moves
        .iter()
        .map(|&(cell, worth)| (board.cell_name(cell), worth.into()));
    json!({
        "board": id,
        "seed": seed,
        "swap": report.has_swap_rule,
        "head_start": board.head_start(),
        "worth_playing": report.is_worth_playing(),
        "verdict": report.verdict(),
        "openings": report.openings,
        "strengths": strengths_as_json(report),
        "first_moves": first_moves.collect::<Map<_, _>>(),
    })
}

/// Draws the board with a digit for each first move, and the starting pieces as `x` and `o`.
fn heat_map(board: &Board, first_moves: &[(Cell, f32)]) -> String {
    let slant = i32::from(board.grid() == Grid::Hex);
    let across = |Coord { column, row }| 2 * column + slant * row;
    let places = board.cells().map(|cell| across(board.coord(cell)));
    let left = places.min().unwrap_or(0);
    let (start, cells) = (board.start(), board.cells().collect::<Vec<_>>());
    let mark = |cell| match first_moves.iter().find(|&&(first, _)| first == cell) {
        Some((_, worth)) => format!("{:.0}", worth * 9.0),
        None if start.tile(cell).owner == Some(Side::Amber) => "x".to_owned(),
        None => "o".to_owned(),
    };
    let rows = cells.chunk_by(|&a, &b| board.coord(a).row == board.coord(b).row);
    let lines = rows.map(|row| {
        row.iter().fold(String::new(), |line, &cell| {
            let place = (across(board.coord(cell)) - left) as usize;
            format!("{line:place$}{}", mark(cell))
        })
    });
    lines.collect::<Vec<_>>().join("\n")
}
