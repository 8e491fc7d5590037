//! The board's page: its brushes and its balance.

use super::table::{Figure, Row, Table};
use super::{Page, PageContext, PageRequest, SEED, header::PageHeader, job_button::JobButton};
use crate::side_names::SideNames;
use crate::widgets::{ColumnBuilder, Dropdown, TextColour, TextLine};
use crate::{editing::CurrentDesigns, painting::PaintTool};
use crate::{files::creating::NewDesign, picker::Kind};
use bloom_content::board::{Brush, Symmetry};
use bloom_lab::balance::{Assessment, Fairness, SelfPlay, Strength, default_tiers};
use bloom_rules::{Board, Cell, Side};
use fyrox::gui::message::UiMessage;

/// The games played with each tier: enough to place a share of wins within 5 points.
const GAMES: u32 = 400;

struct Measurement {
    file_name: String,
    /// The board as it was when it was measured.
    board: Board,
    assessment: Assessment,
}

impl Measurement {
    fn strength(&self, tier: &str, has_swap: bool) -> Option<&Strength> {
        let balance = match has_swap {
            true => &self.assessment.with_swap,
            false => &self.assessment.plain,
        };
        balance.strengths.iter().find(|it| it.id == tier)
    }
}

pub struct BoardPage {
    header: PageHeader,
    brush: Dropdown,
    symmetry: Dropdown,
    job_button: JobButton<Measurement>,
    staleness: TextLine,
    verdict: TextLine,
    table: Table,
    legend: TextLine,
    /// The latest measurement and the one before.
    measurements: [Option<Measurement>; 2],
}

/// Formats amber's share of the wins, with the verdict on it.
pub fn fairness(strength: &Strength) -> Figure {
    let colour = match strength.fairness() {
        Fairness::Fair => TextColour::Good,
        Fairness::Unsure => TextColour::Plain,
        Fairness::Leans(_) | Fairness::Unfair(_) => TextColour::Warning,
    };
    let percent = strength.share(Side::Amber) * 100.0;
    (format!("{percent:.0}% {}", strength.fairness()), colour)
}

impl BoardPage {
    pub fn new(page: &mut ColumnBuilder) -> Self {
        Self {
            header: PageHeader::new(page, Kind::Board, [NewDesign::Board]),
            brush: Dropdown::new(page, "Brush", &Brush::ALL),
            symmetry: Dropdown::new(page, "Symmetry", &Symmetry::ALL),
            job_button: JobButton::new(page, "Measure its balance"),
            staleness: TextLine::plain(page, "Staleness"),
            verdict: TextLine::plain(page, "Verdict"),
            table: Table::new(page),
            legend: TextLine::plain(page, "Legend"),
            measurements: [None, None],
        }
    }

    pub fn tool(&self) -> PaintTool {
        PaintTool {
            brush: Brush::ALL[self.brush.selected()],
            symmetry: Symmetry::ALL[self.symmetry.selected()],
        }
    }

    pub fn move_scores(&self, designs: &CurrentDesigns) -> &[(Cell, f32)] {
        self.fresh_measurement(designs)
            .map_or(&[], |measurement| &measurement.assessment.plain.first_moves)
    }

    fn fresh_measurement(&self, designs: &CurrentDesigns) -> Option<&Measurement> {
        let board = designs.board.value().board().ok()?;
        self.measurements[0].as_ref().filter(|it| it.board == board)
    }

    fn measure(&mut self, designs: &CurrentDesigns) {
        let file_name = designs.board.file_name();
        let Ok(board) = designs.board.value().board() else {
            return self.job_button.warn(designs.board.unplayable_text());
        };
        let tiers = default_tiers(&designs.folder.library);
        let title = format!("Playing {file_name} at each strength...");
        self.job_button.start(title, move |monitor| {
            let self_play = SelfPlay {
                board: &board,
                tiers: &tiers,
                games: GAMES,
                seed: SEED,
            };
            let assessment = self_play.assess(monitor)?;
            Some(Ok(Measurement {
                file_name,
                board,
                assessment,
            }))
        });
    }

    fn rows(&self, latest: &Measurement) -> Vec<Row> {
        use TextColour::{Faint, Plain};
        let mut rows = vec![Row::plain("", ["This run", "Last run"]).bold()];
        for tier in &latest.assessment.plain.strengths {
            let row = |label: &str, has_swap: bool, figure: fn(&Strength) -> Figure| {
                let figures = self.measurements.each_ref().map(|it| {
                    let strength = it.as_ref().and_then(|it| it.strength(&tier.id, has_swap));
                    strength.map_or(("-".into(), Faint), figure)
                });
                Row::coloured(label, figures)
            };
            rows.extend([
                row(&tier.name, false, fairness).bold(),
                row("95% interval", false, |it| {
                    let (low, high) = it.interval;
                    (format!("{:.0} to {:.0}%", low * 100.0, high * 100.0), Faint)
                }),
                row("with the swap", true, fairness),
                row("cascade cells", false, |it| {
                    (format!("{:.1}", it.cascade_cells), Plain)
                }),
                row("lead changes", false, |it| {
                    (format!("{:.1}", it.lead_changes), Plain)
                }),
                row("moves", false, |it| (format!("{:.0}", it.moves), Plain)),
            ]);
        }
        rows
    }

    fn legend(&self, latest: &Measurement) -> String {
        let mut legend = format!(
            "Shares are the first player's wins in {GAMES} games, and other figures are for a match. \
             On the board, a larger and warmer dot is a better first move."
        );
        if let Some(last) = self.measurements[1]
            .as_ref()
            .filter(|last| last.file_name != latest.file_name)
        {
            legend = format!("The last run was of {}. {legend}", last.file_name);
        }
        match latest.assessment.plain.openings {
            GAMES => legend,
            few => format!("Only {few} openings differ, so games may repeat. {legend}"),
        }
    }
}

impl Page for BoardPage {
    fn handle_message(&mut self, message: &UiMessage, cx: &mut PageContext) -> Option<PageRequest> {
        if let Some(request) = self.header.handle_message(message) {
            return Some(request);
        }
        if self.job_button.handle_message(message) {
            self.measure(cx.designs);
            return Some(PageRequest::StartPainting);
        }
        (self.brush.handle_message(message) || self.symmetry.handle_message(message))
            .then_some(PageRequest::StartPainting)
    }

    fn update(&mut self, PageContext { ui, designs, .. }: &mut PageContext) {
        self.header.show_board(ui, designs);
        let names = SideNames::of(&designs.theme.value());
        let brushes = Brush::ALL.map(|brush| names.put_in(&brush.to_string()));
        self.brush.rename_options(ui, brushes.into());
        if let Some(measurement) = self.job_button.update(ui) {
            self.measurements = [Some(measurement), self.measurements[0].take()];
        }
        let Some(measurement) = &self.measurements[0] else {
            return;
        };
        let is_fresh = self.fresh_measurement(designs).is_some();
        let staleness = match measurement.file_name == designs.board.file_name() {
            _ if is_fresh => String::new(),
            true => "Stale: the board has changed since this report.".into(),
            false => format!("Stale: this report is of {}.", measurement.file_name),
        };
        self.staleness.set(ui, &staleness, TextColour::Warning);
        let colour = if is_fresh {
            TextColour::Plain
        } else {
            TextColour::Faint
        };
        self.verdict
            .set(ui, &names.put_in(&measurement.assessment.verdict()), colour);
        let (rows, legend) = (self.rows(measurement), self.legend(measurement));
        self.table.set(ui, rows);
        self.legend.set(ui, &legend, TextColour::Faint);
    }

    fn is_busy(&self) -> bool {
        self.job_button.is_running()
    }
}
