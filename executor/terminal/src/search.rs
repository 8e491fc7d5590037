//! `search`: fair boards that cascade, among symmetric changes to one.

use crate::{
    balance::strengths_as_json, catalogue::Catalogue, failure::Failure, progress::with_bar,
};
use bloom_content::{BoardDesign, Entry, Problem, Schema, printable, write};
use bloom_lab::{Balance, Findings, Found};
use bloom_rules::Side;
use serde_json::{Value, json};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    /// The board to start from: an id, or its file
    board: String,
    /// Write the boards into this folder, as ID-1.board and so on, under names that are free
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// How much work to do, as a multiple of the usual
    #[arg(long, default_value_t = 1.0, value_name = "TIMES", value_parser = effort)]
    effort: f64,
    /// What the changes and the games follow from
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn effort(text: &str) -> Result<f64, &'static str> {
    let effort = text.parse().ok().filter(|it| (0.001..=100.0).contains(it));
    effort.ok_or("give a number from 0.001 to 100")
}

pub fn run(options: Options, catalogue: &Catalogue) -> Result<(), Failure> {
    let Entry { id, value } = catalogue.board(&options.board)?;
    if let Some(folder) = &options.out {
        let unmade = |error| format!("{}: can't make the folder: {error}", folder.display());
        std::fs::create_dir_all(folder).map_err(|error| Failure::Usage(unmade(error)))?;
    }
    let (design, seed) = (BoardDesign::from(&value), options.seed);
    let tiers = bloom_lab::default_strengths(catalogue.library());
    let findings =
        with_bar(|watch| bloom_lab::search(&design, &tiers, options.effort, seed, watch));
    if findings.boards.is_empty() {
        return Err(Failure::Verdict(
            "no change to this board can be played".into(),
        ));
    }
    let saved = |found| {
        options
            .out
            .as_deref()
            .map(|folder| save(found, &id, folder))
    };
    let files = findings.boards.iter().map(|found| saved(found).transpose());
    let files: Vec<_> = files.collect::<Result<_, _>>()?;
    let text = match options.json {
        true => as_json(&findings, &files, &id, seed).to_string(),
        false => in_words(&findings, &files, &value.name),
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn save(found: &Found, id: &str, folder: &Path) -> Result<String, Problem> {
    let name = |number| folder.join(format!("{id}-{number}.{}", BoardDesign::EXTENSION));
    let mut names = (1..).map(name);
    let path = names
        .find(|path| !path.exists())
        .expect("the numbers never end");
    bloom_disk::write_atomically(&path, write(&found.design).as_bytes())?;
    Ok(path.display().to_string())
}

fn as_json(findings: &Findings, files: &[Option<String>], id: &str, seed: u64) -> Value {
    let boards = findings.boards.iter().zip(files).map(|(found, file)| {
        let design = &found.design;
        json!({
            "file": file,
            "rows": design.rows,
            "margin": design.margin,
            "chain_margin": design.chain_margin.unwrap_or(design.margin),
            "fair": found.balance.is_fair(),
            "worth_playing": found.balance.worth_playing(),
            "gain": found.gain,
            "strengths": strengths_as_json(&found.balance),
        })
    });
    json!({
        "board": id,
        "seed": seed,
        "original": strengths_as_json(&findings.original),
        "boards": boards.collect::<Value>(),
    })
}

fn in_words(findings: &Findings, files: &[Option<String>], name: &str) -> String {
    let games = findings.original.strengths.first().map_or(0, |it| it.games);
    let mut parts = vec![format!(
        "Each is measured on {games} games a strength that did not choose it.\n\n{} as it is:\n{}",
        printable(name),
        figures(&findings.original)
    )];
    for (number, (found, file)) in (1..).zip(findings.boards.iter().zip(files)) {
        let design = &found.design;
        let mut title = format!(
            "{number}. Cascades take {:.1} times as many cells.",
            found.gain
        );
        if design.game.has_margin() {
            let chain_margin = design.chain_margin.unwrap_or(design.margin);
            title += &format!(" Margins {}, then {chain_margin}.", design.margin);
        }
        title.extend(file.iter().map(|file| format!("\n{}", printable(file))));
        let rows = design
            .rows
            .iter()
            .map(|row| row.replace('-', " ").trim_end().to_owned());
        let picture = Vec::from_iter(rows).join("\n");
        parts.push(format!("{title}\n{picture}\n{}", figures(&found.balance)));
    }
    parts.join("\n\n")
}

fn figures(report: &Balance) -> String {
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
