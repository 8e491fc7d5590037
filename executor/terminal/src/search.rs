//! `search`: fair boards that cascade, among symmetric changes to one.

use crate::progress::with_bar;
use crate::{balance::strengths_as_json, catalogue::Catalogue, failure::Failure};
use bloom_content::schema::{Schema, write};
use bloom_content::{board::BoardFile, diagnostic::Diagnostic, library::Entry, text::printable};
use bloom_lab::balance::{Balance, default_tiers};
use bloom_lab::search::{FoundBoard, SearchResult, search};
use bloom_rules::Side;
use serde_json::{Value, json};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    /// The board to start from: an id, or its file
    board: String,
    /// Write the boards into this folder, as ID-1.board and so on, overwriting none
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// How much work to do, as a multiple of the usual
    #[arg(long, default_value_t = 1.0, value_name = "TIMES", value_parser = parse_effort)]
    effort: f64,
    /// The random seed of the changes and the games
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn parse_effort(text: &str) -> Result<f64, &'static str> {
    let effort = text.parse().ok().filter(|it| (0.001..=100.0).contains(it));
    effort.ok_or("give a number from 0.001 to 100")
}

pub fn run(options: Options, catalogue: &Catalogue) -> Result<(), Failure> {
    let Entry { id, value } = catalogue.board(&options.board)?;
    if let Some(folder) = &options.out {
        let describe = |error| format!("{}: can't make the folder: {error}", folder.display());
        std::fs::create_dir_all(folder).map_err(|error| Failure::Usage(describe(error)))?;
    }
    let (design, seed) = (BoardFile::from(&value), options.seed);
    let tiers = default_tiers(catalogue.library());
    let result = with_bar(|monitor| search(&design, &tiers, options.effort, seed, monitor));
    if result.boards.is_empty() {
        let cause = "no change to this board can be played";
        return Err(Failure::Unsuccessful(cause.into()));
    }
    let folder = options.out.as_deref();
    let saved = |found| folder.map(|folder| save(found, &id, folder)).transpose();
    let files = result.boards.iter().map(saved);
    let files: Vec<_> = files.collect::<Result<_, _>>()?;
    let text = match options.json {
        true => as_json(&result, &files, &id, seed).to_string(),
        false => as_text(&result, &files, &value.name),
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// Writes a board under the first free name, and returns its path.
fn save(found: &FoundBoard, id: &str, folder: &Path) -> Result<String, Diagnostic> {
    let name = |number| folder.join(format!("{id}-{number}.{}", BoardFile::EXTENSION));
    let free = (1..).map(name).find(|path| !path.exists());
    let path = free.expect("the numbers never end");
    bloom_disk::write_atomically(&path, write(&found.design).as_bytes())?;
    Ok(path.display().to_string())
}

fn as_json(result: &SearchResult, files: &[Option<String>], id: &str, seed: u64) -> Value {
    let boards = result.boards.iter().zip(files).map(|(found, file)| {
        let design = &found.design;
        json!({
            "file": file,
            "rows": design.rows,
        "terrain": design.terrain,
            "margin": design.margin,
            "chain_margin": design.chain_margin.unwrap_or(design.margin),
            "fair": found.balance.is_fair(),
            "worth_playing": found.balance.is_worth_playing(),
            "gain": found.gain,
            "strengths": strengths_as_json(&found.balance),
        })
    });
    json!({
        "board": id,
        "seed": seed,
        "original": strengths_as_json(&result.original),
        "boards": boards.collect::<Value>(),
    })
}

fn as_text(result: &SearchResult, files: &[Option<String>], name: &str) -> String {
    let games = result.original.strengths.first().map_or(0, |it| it.games);
    let mut parts = vec![format!(
        "Each is measured on {games} games a strength that did not choose it.\n\n{} as it is:\n{}",
        printable(name),
        balance_as_text(&result.original)
    )];
    for (number, (found, file)) in (1..).zip(result.boards.iter().zip(files)) {
        let design = &found.design;
        let gain = found.gain;
        let mut title = format!("{number}. Cascades take {gain:.1} times as many cells.");
        if design.game.has_margin() {
            let chain_margin = design.chain_margin.unwrap_or(design.margin);
            title += &format!(" Margins {}, then {chain_margin}.", design.margin);
        }
        title.extend(file.iter().map(|file| format!("\n{}", printable(file))));
        let width = design.rows.iter().map(String::len).max().unwrap_or(0);
        let rows = design.rows.iter().enumerate().map(|(index, row)| {
            let terrain = design.terrain.get(index).map_or("", String::as_str);
            format!("{row:width$}  {terrain}")
                .replace('-', " ")
                .trim_end()
                .to_owned()
        });
        let picture = Vec::from_iter(rows).join("\n");
        parts.push(format!(
            "{title}\n{picture}\n{}",
            balance_as_text(&found.balance)
        ));
    }
    parts.join("\n\n")
}

fn balance_as_text(report: &Balance) -> String {
    let lines = report.strengths.iter().map(|strength| {
        format!(
            "{}: amber wins {:.0}% ({}), and cascades take {:.1} cells a match\n",
            printable(&strength.name),
            strength.share(Side::Amber) * 100.0,
            strength.fairness(),
            strength.cascade_cells
        )
    });
    lines.collect::<String>() + &report.verdict()
}
