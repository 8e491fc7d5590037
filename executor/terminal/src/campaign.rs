//! `campaign`: how hard each stage is, and where a campaign has a cliff or can't be won.

use crate::{catalogue::Catalogue, failure::Failure, output::counted, progress::with_bar};
use bloom_content::campaign::{Campaign, ClearWin, Place, Play};
use bloom_content::library::{Entry, Playable};
use bloom_content::text::printable;
use bloom_lab::campaign::{Finding, MatchReport, Measuring, StageReport, Trial, findings};
use clap::value_parser;
use serde_json::{Value, json};
use std::io::{self, Write};
use std::path::Path;

#[derive(clap::Args)]
pub struct Options {
    /// A campaign's id, or its file. A file's stages may name the designs in its data folder
    #[arg(value_name = "ID_OR_FILE")]
    campaign: String,
    /// The most games of each match. It has fewer once its rating is precise, or if they are costly
    #[arg(long, default_value_t = Measuring::default().games, value_name = "N", value_parser = value_parser!(u32).range(8..=100_000))]
    games: u32,
    /// Cut an opponent down to this many nodes a move, and give its match's rating as a bound
    #[arg(long, default_value_t = Measuring::default().most_nodes, value_name = "N", value_parser = value_parser!(u64).range(1000..=1_000_000_000))]
    nodes: u64,
    /// The random seed of the games
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// A stage that has been measured.
struct Row<'a> {
    place: Place,
    playable: Playable<'a>,
    report: StageReport,
    /// The Elo by which a match lies above the match before it.
    step: Option<i32>,
}

pub fn run(options: Options, data: Option<&Path>) -> Result<(), Failure> {
    let catalogue = Catalogue::open_around(&options.campaign, data)?;
    let Entry { id, value } = &catalogue.campaign(&options.campaign)?;
    let playable = |(place, stage): (Place, _)| {
        let found = Playable::find(stage, catalogue.library());
        found.map_err(|fault| Failure::Unsuccessful(format!("{id}: {}", place.locate(fault).cause)))
    };
    let plays = value.stages().map(|(place, stage)| (place, &stage.play));
    let playables: Vec<_> = plays.map(playable).collect::<Result<_, _>>()?;
    let measuring = Measuring {
        games: options.games,
        most_nodes: options.nodes,
        seed: options.seed,
    };
    let trials = Vec::from_iter(playables.iter().map(Trial::of));
    let reports = with_bar(|monitor| measuring.measure(&trials, monitor));
    let mut last = None;
    let measured = value.stages().zip(playables).zip(reports);
    let rows = Vec::from_iter(measured.map(|(((place, _), playable), report)| Row {
        place,
        playable,
        step: (report.rating()).and_then(|it| Some(it.elo - last.replace(it.elo)?)),
        report,
    }));
    let findings = findings(rows.iter().map(|row| (row.place, &row.report)));
    let text = match options.json {
        true => json!({
            "campaign": id,
            "seed": options.seed,
            "stages": Value::from_iter(rows.iter().map(|row| stage_as_json(row, value))),
            "findings": Value::from_iter(findings.iter().map(|it| finding_as_json(it, value))),
        })
        .to_string(),
        false => as_text(value, &rows, &findings, measuring),
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// The id of a stage's board. A lesson's board has none, so the lesson's own stands for it.
fn board_id<'a>(playable: &'a Playable) -> &'a str {
    match playable {
        Playable::Lesson(lesson) => &lesson.id,
        Playable::Puzzle(own) => &own.puzzle.board.id,
        Playable::Match { board, .. } => &board.id,
    }
}

fn stage_as_json(row: &Row, campaign: &Campaign) -> Value {
    let stage = &campaign[row.place];
    let mut json = json!({
        "id": stage.id,
        "name": stage.name,
        "chapter": row.place.chapter + 1,
        "kind": stage.play.kind(),
        "board": board_id(&row.playable),
        "game": row.playable.start().board().game().id(),
        "can_be_won": row.report.obstacle().is_none(),
    });
    if let (Playable::Match { terms, board, .. }, StageReport::Match(report)) =
        (&row.playable, &row.report)
    {
        let (ClearWin::By(clear) | ClearWin::Within(clear)) =
            terms.clear_win_on(&board.value.board);
        let of_match = [
            ("opponent", json!(terms.opponent)),
            ("rating", json!(report.rating.elo)),
            ("interval", json!(report.rating.interval)),
            ("bound", json!(report.rating.bound.map(|it| it.to_string()))),
            ("step", json!(row.step)),
            ("games", json!(report.games)),
            ("cut_down", json!(report.is_cut_down)),
            ("clear", json!(clear)),
            ("clear_share", json!(report.clear_share)),
            ("fitting_clear", json!(report.fitting_clear)),
        ];
        for (key, value) in of_match {
            json[key] = value;
        }
    }
    json
}

fn finding_as_json(finding: &Finding, campaign: &Campaign) -> Value {
    json!({
        "kind": match finding {
            Finding::Cliff { .. } => "cliff",
            Finding::Unwinnable { .. } => "unwinnable",
        },
        "stage": campaign[finding.place()].id,
        "text": finding.describe(campaign),
    })
}

fn as_text(campaign: &Campaign, rows: &[Row], findings: &[Finding], how: Measuring) -> String {
    let what = |row: &Row| match &campaign[row.place].play {
        Play::Match(terms) => format!("{} against {}", terms.board, terms.opponent),
        Play::Lesson(id) => format!("lesson {id}"),
        Play::Puzzle(id) => format!("puzzle {id}"),
        Play::PuzzleOfSet(id, number) => format!("puzzle {number} of {id}"),
    };
    let widest = |text: &dyn Fn(&Row) -> String| {
        let widths = rows.iter().map(|row| text(row).chars().count());
        widths.max().unwrap_or(0).max("stage".len())
    };
    let (names, whats) = (
        widest(&|row| campaign[row.place].name.clone()),
        widest(&what),
    );
    let line =
        |name: &str, what: &str, rest: &str| format!("  {name:names$}  {what:whats$}  {rest}");
    let headings = ["rating", "95% interval", "step", "games", "clear wins"].map(String::from);
    let mut lines = vec![
        format!("{}: {}\n", campaign.name, counted(rows.len(), "stage")),
        line("stage", "plays", &columns(headings)),
    ];
    for row in rows {
        if row.place.stage == 0 {
            lines.push(campaign.chapters[row.place.chapter].name.clone());
        }
        let result = match &row.report {
            report if report.obstacle().is_some() => "can't be won".into(),
            StageReport::Lesson { solutions } => {
                format!("solved by {}", counted(*solutions, "move"))
            }
            StageReport::Puzzle(_) => "proved".into(),
            StageReport::Match(report) => match_columns(report, row.step),
        };
        lines.push(line(&campaign[row.place].name, &what(row), &result));
    }
    lines.push("\nA rating is the Elo of a player who wins the match half the time.".into());
    if (rows.iter()).any(|row| matches!(&row.report, StageReport::Match(it) if it.is_cut_down)) {
        lines.push(format!(
            "An opponent was cut down to {} nodes a move, so its match may be harder: see --nodes.",
            how.most_nodes
        ));
    }
    lines.extend(findings.iter().map(|it| it.describe(campaign)));
    if findings.is_empty() {
        lines.push("There is no cliff, and every stage can be won.".into());
    }
    let lines = lines.iter().flat_map(|text| text.split('\n'));
    Vec::from_iter(lines.map(printable)).join("\n")
}

fn match_columns(report: &MatchReport, step: Option<i32>) -> String {
    let (low, high) = report.rating.interval;
    columns([
        report.rating.to_string(),
        format!("{low} to {high}"),
        step.map_or(String::new(), |step| format!("{step:+}")),
        report.games.to_string(),
        (report.clear_share).map_or(String::new(), |share| format!("{:.0}%", share * 100.0)),
    ])
}

fn columns([rating, interval, step, games, clear]: [String; 5]) -> String {
    format!("{rating:>13}  {interval:>12}  {step:>5}  {games:>5}  {clear:>10}")
}
