//! `arena`: one player against another, each opening from both sides.

use crate::failure::{Failure, complain};
use crate::{catalogue::Catalogue, progress::with_bar};
use bloom_ai::Player;
use bloom_content::{DEFAULT_BOARD, printable};
use bloom_lab::{Duel, Manner, duel};
use std::io::{self, Write};

const BASELINES: [(&str, Player); 2] = [("random", Player::Random), ("coin", Player::Coin)];
const MOST_GAMES: u32 = 1_000_000;

#[derive(clap::Args)]
pub struct Options {
    /// The player whose wins are counted: a tier's id, a tier's file, random or coin
    #[arg(value_name = "TIER")]
    first: String,
    /// Its opponent
    #[arg(value_name = "TIER")]
    second: String,
    /// A board's id, or its file
    #[arg(long, default_value = DEFAULT_BOARD)]
    board: String,
    /// How many games: an even number, as each opening is played from both sides
    #[arg(long, default_value_t = 200, value_name = "N", value_parser = games)]
    games: u32,
    /// What the openings and the players' choices follow from
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn games(text: &str) -> Result<u32, String> {
    let valid = |games: &u32| (2..=MOST_GAMES).contains(games) && games.is_multiple_of(2);
    let games = text.parse().ok().filter(valid);
    games.ok_or_else(|| format!("games come in pairs: give an even number from 2 to {MOST_GAMES}"))
}

pub fn run(options: Options, catalogue: &Catalogue) -> Result<(), Failure> {
    let (first_id, first) = player(&options.first, catalogue)?;
    let (second_id, second) = player(&options.second, catalogue)?;
    let board = catalogue.board(&options.board)?;

    let (players, seed) = ([&first, &second], options.seed);
    let Duel {
        games,
        wins,
        interval: (low, high),
        openings,
        manners,
        ..
    } = with_bar(|watch| duel(&board.value.board, players, options.games, seed, watch));
    let pairs = games / 2;
    if openings < pairs {
        let repeats = format!("{pairs} pairs share {openings} openings, so games may repeat");
        complain(
            "warning",
            format!("{repeats} and the interval be too narrow"),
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
            "manners": manners.map(as_json),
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
        format!("{score}\n\n{}", table([&first_id, &second_id], &manners))
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn as_json(manner: Manner) -> serde_json::Value {
    serde_json::json!({
        "captures_made": manner.captures_made,
        "captures_conceded": manner.captures_conceded,
        "cells_taken": manner.cells_taken,
        "cells_lost": manner.cells_lost,
        "cascades": manner.cascades,
        "passed_up": manner.patience,
        "largest_capture": manner.largest_capture,
    })
}

fn table(ids: [&str; 2], [first, second]: &[Manner; 2]) -> String {
    let ids = ids.map(printable);
    let width = ids.iter().map(|id| id.chars().count()).fold(6, usize::max);
    let row = |what: &str, first: &str, second: &str| {
        format!("{what:18}  {first:>width$}  {second:>width$}")
    };
    let figures = first.figures().into_iter().zip(second.figures());
    let rows = figures.map(|((what, first), (_, second))| row(what, &first, &second));
    let heading = row("in a game", &ids[0], &ids[1]);
    Vec::from_iter([heading].into_iter().chain(rows)).join("\n")
}

fn player(name: &str, catalogue: &Catalogue) -> Result<(String, Player), Failure> {
    if let Some((id, player)) = BASELINES
        .into_iter()
        .find(|(id, _)| id.eq_ignore_ascii_case(name))
    {
        return Ok((id.to_owned(), player));
    }
    let tier = catalogue.tier(name, &BASELINES.map(|(id, _)| id))?;
    Ok((tier.id, Player::Tier(tier.value.strategy)))
}
