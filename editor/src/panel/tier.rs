//! The tier's page: a duel, and how each side played it.

use super::table::{Row, Table};
use super::{Page, PageContext, PageRequest, SEED, header::PageHeader, job_button::JobButton};
use crate::editing::CurrentDesigns;
use crate::widgets::{ColumnBuilder, Dropdown, TextColour, TextLine};
use crate::{files::creating::NewDesign, picker::Kind};
use bloom_ai::{Player, Strategy};
use bloom_content::schema::Schema;
use bloom_lab::duel::{Duel, duel};
use bloom_rules::Board;
use fyrox::gui::message::UiMessage;

const GAMES: u32 = 100;

/// The two tiers of a duel, and its board.
#[derive(PartialEq)]
struct Matchup {
    rival_id: String,
    names: [String; 2],
    strategies: [Strategy; 2],
    board: Board,
}

pub struct TierPage {
    header: PageHeader,
    rival: Dropdown,
    job_button: JobButton<(Matchup, String, Duel)>,
    staleness: TextLine,
    score: TextLine,
    table: Table,
    played: Option<Matchup>,
}

impl TierPage {
    pub fn new(page: &mut ColumnBuilder) -> Self {
        Self {
            header: PageHeader::new(page, Kind::Tier, [NewDesign::Opponent]),
            rival: Dropdown::new(page, "Against", &[""; 0]),
            job_button: JobButton::new(page, "Play them against each other"),
            staleness: TextLine::plain(page, "Staleness"),
            score: TextLine::plain(page, "Score"),
            table: Table::new(page),
            played: None,
        }
    }

    /// Pairs the current tier with a rival, or returns the status that says why they can't play.
    fn matchup(designs: &CurrentDesigns, rival: &str) -> Result<Matchup, String> {
        let (tier, rival) = (designs.tier.value(), designs.folder.library.tier(rival));
        let rival = rival.map_err(|error| error.to_string())?;
        tier.check().map_err(|_| designs.tier.unplayable_text())?;
        let board = designs.board.value().board();
        Ok(Matchup {
            rival_id: rival.id.clone(),
            names: [tier.name.clone(), rival.value.name.clone()],
            strategies: [tier.plays_by(), rival.value.plays_by()],
            board: board.map_err(|_| designs.board.unplayable_text())?,
        })
    }

    fn start_duel(&mut self, designs: &CurrentDesigns) {
        let rival = designs.folder.library.tiers().get(self.rival.selected());
        let matchup = match Self::matchup(designs, rival.map_or("", |it| &it.id)) {
            Ok(matchup) => matchup,
            Err(cause) => return self.job_button.warn(cause),
        };
        let ([own, rival], board) = (&matchup.names, &designs.board.value().name);
        let title = format!("{own} against {rival} on {board}");
        self.job_button
            .start(format!("{title}..."), move |monitor| {
                let players = matchup.strategies.clone().map(Player::Tier);
                let duel = duel(&matchup.board, players.each_ref(), GAMES, SEED, monitor)?;
                Some(Ok((matchup, title, duel)))
            });
    }
}

impl Page for TierPage {
    fn handle_message(&mut self, message: &UiMessage, cx: &mut PageContext) -> Option<PageRequest> {
        if let Some(request) = self.header.handle_message(message) {
            return Some(request);
        }
        self.rival.handle_message(message);
        if self.job_button.handle_message(message) {
            self.start_duel(cx.designs);
        }
        None
    }

    fn update(&mut self, PageContext { ui, designs, .. }: &mut PageContext) {
        let faults = Vec::from_iter(designs.tier.value().check().err());
        self.header
            .show(ui, &designs.tier, &faults, &designs.folder);
        let tiers = designs.folder.library.tiers().iter();
        self.rival
            .set_options(ui, tiers.map(|tier| tier.value.name.clone()).collect());
        if let Some((matchup, title, duel)) = self.job_button.update(ui) {
            self.score
                .set(ui, &format!("{title}: {duel}."), TextColour::Plain);
            let [own, rivals] = duel.stats.map(|stats| stats.figures());
            let mut rows = vec![Row::plain("In a game", matchup.names.clone()).bold()];
            for ((label, own), (_, rivals)) in own.into_iter().zip(rivals) {
                rows.push(Row::plain(label, [own, rivals]));
            }
            self.table.set(ui, rows);
            self.played = Some(matchup);
        }
        let is_stale =
            |played: &Matchup| Self::matchup(designs, &played.rival_id).as_ref() != Ok(played);
        let staleness = match self.played.as_ref().is_some_and(is_stale) {
            true => "Stale: an opponent or the board has changed since this duel.",
            false => "",
        };
        self.staleness.set(ui, staleness, TextColour::Warning);
    }

    fn is_busy(&self) -> bool {
        self.job_button.is_running()
    }
}
