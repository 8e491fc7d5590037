//! The tier's page: a duel, and how each side played it.

use super::{
    Desk, Page, Request, SEED,
    header::Header,
    parts::{self, Choice, Line, Tone},
    table::{Row, Table},
    task::Task,
};
use crate::studio::shelf::Designs;
use bloom_ai::{Player, Strategy};
use bloom_content::Schema;
use bloom_lab::Duel;
use bloom_rules::Board;
use fyrox::{
    core::pool::Handle,
    gui::{BuildContext, UiNode, message::UiMessage},
};

const GAMES: u32 = 100;

/// Who plays whom, and where.
#[derive(PartialEq)]
struct Fixture {
    ids: [String; 2],
    strategies: [Strategy; 2],
    board: Board,
}

pub struct TierPage {
    root: Handle<UiNode>,
    header: Header,
    rival: Choice,
    task: Task<(Fixture, String, Duel)>,
    staleness: Line,
    score: Line,
    table: Table,
    played: Option<Fixture>,
}

impl TierPage {
    pub fn new(context: &mut BuildContext) -> Self {
        let (header, rival) = (
            Header::new(context),
            Choice::new(context, "Against", &[""; 0]),
        );
        let task = Task::new(context, "Play them against each other");
        let [staleness, score] = ["Staleness", "Score"].map(|name| Line::plain(context, name));
        let table = Table::new(context);
        let children = [
            header.handle,
            rival.handle,
            task.handle,
            staleness.handle,
            score.handle,
            table.handle,
        ];
        let root = parts::column(context, &children);
        Self {
            root,
            header,
            rival,
            task,
            staleness,
            score,
            table,
            played: None,
        }
    }

    fn fixture(designs: &Designs, rival: &str) -> Result<Fixture, String> {
        let unfinished = |name: String| format!("{name} can't be played yet.");
        let (tier, rival) = (designs.tier.value(), designs.folder.library.tier(rival));
        let rival = rival.map_err(|error| error.to_string())?;
        tier.check().map_err(|_| unfinished(designs.tier.name()))?;
        Ok(Fixture {
            ids: [designs.tier.id(), rival.id.clone()],
            strategies: [tier.strategy.clone(), rival.value.strategy.clone()],
            board: designs
                .board
                .value()
                .board()
                .map_err(|_| unfinished(designs.board.name()))?,
        })
    }

    fn duel(&mut self, designs: &Designs) {
        let fixture = match Self::fixture(designs, self.rival.chosen().unwrap_or_default()) {
            Ok(fixture) => fixture,
            Err(cause) => return self.task.say(cause, Tone::Warning),
        };
        let ([own, rival], board) = (&fixture.ids, designs.board.id());
        let title = format!("{own} against {rival} on {board}");
        self.task.start(format!("{title}..."), move |watch| {
            let players = fixture.strategies.clone().map(Player::Tier);
            let duel = bloom_lab::duel(&fixture.board, players.each_ref(), GAMES, SEED, watch)?;
            Some(Ok((fixture, title, duel)))
        });
    }
}

impl Page for TierPage {
    fn root(&self) -> Handle<UiNode> {
        self.root
    }

    fn hear(&mut self, message: &UiMessage, desk: &mut Desk) -> Option<Request> {
        self.rival.hear(message);
        if self.task.hear(message) {
            self.duel(desk.designs);
        }
        None
    }

    fn update(&mut self, Desk { ui, designs, .. }: &mut Desk) {
        let faults = Vec::from_iter(designs.tier.value().check().err());
        self.header
            .show(ui, &designs.tier, &faults, &designs.folder);
        let tiers = designs.folder.library.tiers().iter();
        self.rival
            .offer(ui, tiers.map(|tier| tier.id.clone()).collect());
        if let Some((fixture, title, duel)) = self.task.update(ui) {
            self.score
                .set(ui, &format!("{title}: {duel}."), Tone::Plain);
            let [own, rivals] = duel.manners.map(|manner| manner.figures());
            let figures = own.into_iter().zip(rivals);
            let mut rows = vec![Row::heading(
                "In a game",
                fixture.ids.each_ref().map(String::as_str),
            )];
            rows.extend(
                figures.map(|((label, own), (_, rivals))| Row::plain(label, [own, rivals])),
            );
            self.table.set(ui, rows);
            self.played = Some(fixture);
        }
        let is_stale =
            |played: &Fixture| Self::fixture(designs, &played.ids[1]).as_ref() != Ok(played);
        let staleness = match self.played.as_ref().is_some_and(is_stale) {
            true => "Stale: a tier or the board has changed since this duel.",
            false => "",
        };
        self.staleness.set(ui, staleness, Tone::Warning);
    }

    fn is_busy(&self) -> bool {
        self.task.is_running()
    }
}
