//! The board's page: its brushes and its balance.

use super::{
    Desk, Page, Request, SEED,
    header::Header,
    parts::{self, Choice, Line, Tone},
    table::{Row, Table},
    task::Task,
};
use crate::studio::{painting::Tool, shelf::Designs};
use bloom_content::{Brush, Symmetry};
use bloom_lab::{Assessment, Fairness, Strength};
use bloom_rules::{Board, Cell, Side};
use fyrox::{
    core::pool::Handle,
    gui::{BuildContext, UiNode, message::UiMessage},
};

/// At each strength: enough to place a share within 5 points.
const GAMES: u32 = 400;

struct Run {
    /// The file's name, and the board as it then was.
    name: String,
    board: Board,
    assessment: Assessment,
}

pub struct BoardPage {
    root: Handle<UiNode>,
    header: Header,
    brush: Choice,
    symmetry: Choice,
    task: Task<Run>,
    staleness: Line,
    verdict: Line,
    table: Table,
    legend: Line,
    /// This run and the last.
    runs: [Option<Run>; 2],
}

/// Amber's share of the wins, and the verdict on it.
pub fn fairness(strength: &Strength) -> (String, Tone) {
    let tone = match strength.fairness() {
        Fairness::Fair => Tone::Good,
        Fairness::Unsure => Tone::Plain,
        Fairness::Leans(_) | Fairness::Unfair(_) => Tone::Warning,
    };
    (
        format!(
            "{:.0}% {}",
            strength.share(Side::Amber) * 100.0,
            strength.fairness()
        ),
        tone,
    )
}

impl BoardPage {
    pub fn new(context: &mut BuildContext) -> Self {
        let mut page = Self {
            root: Handle::NONE,
            header: Header::new(context),
            brush: Choice::new(context, "Brush", &Brush::ALL),
            symmetry: Choice::new(context, "Symmetry", &Symmetry::ALL),
            task: Task::new(context, "Measure its balance"),
            staleness: Line::plain(context, "Staleness"),
            verdict: Line::plain(context, "Verdict"),
            table: Table::new(context),
            legend: Line::plain(context, "Legend"),
            runs: [None, None],
        };
        let tools = [
            page.header.handle,
            page.brush.handle,
            page.symmetry.handle,
            page.task.handle,
        ];
        let report = [
            page.staleness.handle,
            page.verdict.handle,
            page.table.handle,
            page.legend.handle,
        ];
        page.root = parts::column(context, &[tools, report].concat());
        page
    }

    pub fn tool(&self) -> Tool {
        Tool {
            brush: Brush::ALL[self.brush.index],
            symmetry: Symmetry::ALL[self.symmetry.index],
        }
    }

    /// Each first move's worth, unless the board has changed since it was measured.
    pub fn heat(&self, designs: &Designs) -> &[(Cell, f32)] {
        self.fresh_run(designs)
            .map_or(&[], |run| &run.assessment.plain.first_moves)
    }

    fn fresh_run(&self, designs: &Designs) -> Option<&Run> {
        let is_fresh = |run: &&Run| {
            designs
                .board
                .value()
                .board()
                .is_ok_and(|now| now == run.board)
        };
        self.runs[0].as_ref().filter(is_fresh)
    }

    fn measure(&mut self, designs: &Designs) {
        let name = designs.board.name();
        let Ok(board) = designs.board.value().board() else {
            return self
                .task
                .say(format!("{name} can't be played yet."), Tone::Warning);
        };
        let tiers = bloom_lab::default_strengths(&designs.folder.library);
        self.task.start(
            format!("Playing {name} at each strength..."),
            move |watch| {
                let assessment = bloom_lab::assess(&board, &tiers, GAMES, SEED, watch)?;
                Some(Ok(Run {
                    name,
                    board,
                    assessment,
                }))
            },
        );
    }

    fn rows(&self, now: &Run) -> Vec<Row> {
        let mut rows = vec![Row::heading("", ["This run", "Last run"])];
        for tier in &now.assessment.plain.strengths {
            let row = |label: &str, has_swap: bool, figure: fn(&Strength) -> (String, Tone)| {
                let figures = self.runs.each_ref().map(|run| {
                    let Assessment {
                        plain, with_swap, ..
                    } = &run.as_ref()?.assessment;
                    let strengths = &if has_swap { with_swap } else { plain }.strengths;
                    strengths.iter().find(|it| it.id == tier.id).map(figure)
                });
                let figures = figures.map(|it| it.unwrap_or(("-".into(), Tone::Faint)));
                Row {
                    label: label.to_owned(),
                    figures,
                    is_heading: false,
                }
            };
            rows.extend([
                Row {
                    is_heading: true,
                    ..row(&tier.name, false, fairness)
                },
                row("95% interval", false, |it| {
                    let (low, high) = it.interval;
                    (
                        format!("{:.0} to {:.0}%", low * 100.0, high * 100.0),
                        Tone::Faint,
                    )
                }),
                row("with the swap", true, fairness),
                row("cascade cells", false, |it| {
                    (format!("{:.1}", it.cascade_cells), Tone::Plain)
                }),
                row("lead changes", false, |it| {
                    (format!("{:.1}", it.lead_changes), Tone::Plain)
                }),
                row("moves", false, |it| {
                    (format!("{:.0}", it.moves), Tone::Plain)
                }),
            ]);
        }
        rows
    }

    fn legend(&self, now: &Run) -> String {
        let mut legend = format!(
            "Shares are the first player's wins in {GAMES} games, and other figures are for a match. \
             On the board, a larger and warmer dot is a better first move."
        );
        if let Some(last) = self.runs[1].as_ref().filter(|last| last.name != now.name) {
            legend = format!("The last run was of {}. {legend}", last.name);
        }
        match now.assessment.plain.openings {
            GAMES => legend,
            few => format!("Only {few} openings differ, so games may repeat. {legend}"),
        }
    }
}

impl Page for BoardPage {
    fn root(&self) -> Handle<UiNode> {
        self.root
    }

    fn hear(&mut self, message: &UiMessage, desk: &mut Desk) -> Option<Request> {
        if self.task.hear(message) {
            self.measure(desk.designs);
            return Some(Request::Paint);
        }
        (self.brush.hear(message) || self.symmetry.hear(message)).then_some(Request::Paint)
    }

    fn update(&mut self, Desk { ui, designs, .. }: &mut Desk) {
        self.header.show(
            ui,
            &designs.board,
            &designs.board.value().faults(),
            &designs.folder,
        );
        if let Some(run) = self.task.update(ui) {
            self.runs = [Some(run), self.runs[0].take()];
        }
        let Some(run) = &self.runs[0] else { return };
        let is_fresh = self.fresh_run(designs).is_some();
        let staleness = match run.name == designs.board.name() {
            _ if is_fresh => String::new(),
            true => "Stale: the board has changed since this report.".into(),
            false => format!("Stale: this report is of {}.", run.name),
        };
        self.staleness.set(ui, &staleness, Tone::Warning);
        let tone = if is_fresh { Tone::Plain } else { Tone::Faint };
        self.verdict.set(ui, &run.assessment.verdict(), tone);
        let (rows, legend) = (self.rows(run), self.legend(run));
        self.table.set(ui, rows);
        self.legend.set(ui, &legend, Tone::Faint);
    }

    fn is_busy(&self) -> bool {
        self.task.is_running()
    }
}
