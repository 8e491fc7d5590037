//! `arena`: one player against another, each opening from both sides.

use crate::output::{counted, log};
use crate::{catalogue::Catalogue, failure::Failure, progress::with_bar};
use bloom_ai::Player;
use bloom_content::{library::DEFAULT_BOARD, text::printable};
use bloom_lab::duel::{Duel, PlayStats, duel};
use std::io::{self, Write};

const BASELINES: [(&str, Player); 2] = [("random", Player::Random), ("coin", Player::Coin)];
const MAX_GAMES: u32 = 1_000_000;

#[derive(clap::Args)]
pub struct Options {
    /// The player whose wins are counted: a tier's id, a tier's file, random or coin
    #[arg(value_name = "TIER")]
    first: String,
    /// The opponent: a tier's id, a tier's file, random or coin
    #[arg(value_name = "TIER")]
    second: String,
    /// A board's id, or its file
    #[arg(long, default_value = DEFAULT_BOARD)]
    board: String,
    /// How many games: an even number, as each opening is played from both sides
    #[arg(long, default_value_t = 200, value_name = "N", value_parser = parse_games)]
    games: u32,
    /// The random seed of the openings and the players' choices
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn parse_games(text: &str) -> Result<u32, String> {
    let valid = |games: &u32| (2..=MAX_GAMES).contains(games) && games.is_multiple_of(2);
    let games = text.parse().ok().filter(valid);
    games.ok_or_else(|| format!("games come in pairs: give an even number from 2 to {MAX_GAMES}"))
}

pub fn run(options: Options, catalogue: &Catalogue) -> Result<(), Failure> {
    let (first_id, first) = find_player(&options.first, catalogue)?;
    let (second_id, second) = find_player(&options.second, catalogue)?;
    let board = catalogue.board(&options.board)?;

    let (players, seed) = ([&first, &second], options.seed);
    let Duel {
        games,
        wins,
        interval: (low, high),
        openings,
        stats,
    } = with_bar(|monitor| duel(&board.value.board, players, options.games, seed, monitor));
    let pairs = games / 2;
    if openings < pairs {
        let shared = counted(openings as usize, "opening");
        let effect = "games may repeat and the interval be too narrow";
        log(
            "warning",
            format!("{pairs} pairs share {shared}, so {effect}"),
        );
    }

    let report = if options.json {
        let report = serde_json::json!({
            "board": board.id,
            "players": [first_id, second_id],
            "seed": seed,
            "openings": openings,
            "games": games,
            "wins": wins,
            "interval": [low, high],
            "manners": stats.map(stats_as_json),
        });
        report.to_string()
    } else {
        let [share, low, high] =
            [f64::from(wins) / f64::from(games), low, high].map(|share| share * 100.0);
        let score = printable(&format!(
            "{first_id} won {wins} of {games} games against {second_id} on {}: \
             {share:.1}% (95% interval {low:.1} to {high:.1}%)",
            board.id
        ));
        format!("{score}\n\n{}", table([&first_id, &second_id], &stats))
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn stats_as_json(stats: PlayStats) -> serde_json::Value {
    serde_json::json!({
        "captures_made": stats.captures_made,
        "captures_conceded": stats.captures_conceded,
        "cells_taken": stats.cells_taken,
        "cells_lost": stats.cells_lost,
        "cascades": stats.cascades,
        "passed_up": stats.passed_up,
        "largest_capture": stats.largest_capture,
    })
}

fn table(ids: [&str; 2], [first, second]: &[PlayStats; 2]) -> String {
    let ids = ids.map(printable);
    let width = ids.iter().map(|id| id.chars().count()).fold(6, usize::max);
    let row = |label: &str, first: &str, second: &str| {
        format!("{label:18}  {first:>width$}  {second:>width$}")
    };
    let figures = first.figures().into_iter().zip(second.figures());
    let rows = figures.map(|((label, first), (_, second))| row(label, &first, &second));
    let heading = row("in a game", &ids[0], &ids[1]);
    Vec::from_iter([heading].into_iter().chain(rows)).join("\n")
}

/// Finds a baseline player or a tier, and returns it with its id.
fn find_player(name: &str, catalogue: &Catalogue) -> Result<(String, Player), Failure> {
    let mut baselines = BASELINES.into_iter();
    if let Some((id, player)) = baselines.find(|(id, _)| id.eq_ignore_ascii_case(name)) {
        return Ok((id.to_owned(), player));
    }
    let tier = catalogue.tier(name, &BASELINES.map(|(id, _)| id))?;
    Ok((tier.id, Player::Tier(tier.value.plays_by())))
}
