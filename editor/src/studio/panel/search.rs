//! The page that finds boards near the one in hand, and offers them as pictures.

use super::{
    Desk, Page, Request, SEED,
    board::fairness,
    header::Header,
    parts::{self, Line, Tone},
    task::Task,
};
use crate::{
    design::thumbnail,
    studio::{ledger::Ledger, shelf::Designs},
};
use bloom_content::{BoardDesign, Theme};
use bloom_lab::{Findings, Found};
use fyrox::{
    core::pool::Handle,
    gui::{
        BuildContext, HorizontalAlignment, Thickness, UiNode, image::ImageBuilder,
        message::UiMessage,
    },
};

const PICTURE: f32 = 128.0;

pub struct SearchPage {
    root: Handle<UiNode>,
    header: Header,
    task: Task<Findings>,
    summary: Line,
    cards: Handle<UiNode>,
    /// Each card's button, with its board.
    offers: Vec<(Handle<UiNode>, BoardDesign)>,
    /// The file that was searched from, which is the one that an offer changes.
    origin: Option<Ledger<BoardDesign>>,
    /// So that searching again finds others.
    searches: u64,
}

fn card(
    context: &mut BuildContext,
    found: &Found,
    theme: &Theme,
    adopt: Handle<UiNode>,
) -> Handle<UiNode> {
    let picture = found.design.board().ok();
    let picture = picture.and_then(|board| thumbnail::square(&board.start(), theme, 2.0 * PICTURE));
    let widget = parts::spaced().with_horizontal_alignment(HorizontalAlignment::Left);
    let picture = ImageBuilder::new(widget.with_width(PICTURE).with_height(PICTURE))
        .with_sync_with_texture_size(false)
        .with_opt_texture(picture);
    let mut lines = vec![(format!("Cascades × {:.1}", found.gain), Tone::Plain)];
    if found.design.game.has_margin() {
        let (first, later) = (found.design.margin, found.design.chain_margin);
        let later = later
            .map(|later| format!(", then {later}"))
            .unwrap_or_default();
        lines.push((format!("Margin {first}{later}"), Tone::Plain));
    }
    lines.extend(found.balance.strengths.iter().map(|strength| {
        let (words, tone) = fairness(strength);
        (format!("{} {words}", strength.name), tone)
    }));
    let mut children = vec![picture.build(context).to_base()];
    for (words, tone) in lines {
        let line = parts::text(context, &words, tone);
        context[line].set_margin(Thickness::left(8.0));
        children.push(line);
    }
    children.push(adopt);
    parts::column(context, &children)
}

impl SearchPage {
    pub fn new(context: &mut BuildContext) -> Self {
        let (header, task) = (
            Header::new(context),
            Task::new(context, "Find boards like it"),
        );
        let (summary, cards) = (Line::plain(context, "Summary"), parts::column(context, &[]));
        let root = parts::column(
            context,
            &[header.handle, task.handle, cards, summary.handle],
        );
        Self {
            root,
            header,
            task,
            summary,
            cards,
            offers: Vec::new(),
            origin: None,
            searches: 0,
        }
    }

    fn search(&mut self, Desk { ui, designs, .. }: &mut Desk) {
        let (design, name) = (
            BoardDesign::clone(&designs.board.value()),
            designs.board.name(),
        );
        if design.board().is_err() {
            return self
                .task
                .say(format!("{name} can't be played yet."), Tone::Warning);
        }
        parts::refill(ui, self.cards, &[]);
        self.offers.clear();
        self.origin = Some(designs.board.clone());
        let (tiers, seed) = (
            bloom_lab::default_strengths(&designs.folder.library),
            SEED + self.searches,
        );
        self.searches += 1;
        self.task
            .start(format!("Trying changes to {name}..."), move |watch| {
                let findings = bloom_lab::search(&design, &tiers, 1.0, seed, watch)?;
                Some(match findings.boards[..] {
                    [] => Err("No symmetric change to it can be played.".into()),
                    _ => Ok(findings),
                })
            });
    }

    fn summary(&self, designs: &Designs) -> (String, Tone) {
        match self.origin.as_ref().filter(|_| !self.offers.is_empty()) {
            None => (
                "It tries symmetric changes to the cells, the seeds and the margins, for a minute or two, and offers the fairest that cascade most.".into(),
                Tone::Faint,
            ),
            Some(origin) if *origin == designs.board => (
                "Shares are amber's wins, in games that did not choose the board. Undo takes an adoption back.".into(),
                Tone::Faint,
            ),
            Some(origin) => (format!("These come from {}. Select it to adopt one.", origin.name()), Tone::Warning),
        }
    }
}

impl Page for SearchPage {
    fn root(&self) -> Handle<UiNode> {
        self.root
    }

    fn hear(&mut self, message: &UiMessage, desk: &mut Desk) -> Option<Request> {
        if self.task.hear(message) {
            self.search(desk);
        }
        let (_, found) = self
            .offers
            .iter()
            .find(|(button, _)| parts::is_clicked(message, *button))?;
        desk.designs
            .board
            .change(desk.sender, "Adopt Board", |board| {
                (board.game, board.grid, board.rows) = (found.game, found.grid, found.rows.clone());
                (board.margin, board.chain_margin) = (found.margin, found.chain_margin);
            });
        Some(Request::Paint)
    }

    fn update(&mut self, Desk { ui, designs, .. }: &mut Desk) {
        self.header.show(
            ui,
            &designs.board,
            &designs.board.value().faults(),
            &designs.folder,
        );
        let (words, tone) = self.summary(designs);
        self.summary.set(ui, &words, tone);
        parts::enable(ui, self.cards, self.origin.as_ref() == Some(&designs.board));
        let Some(findings) = self.task.update(ui) else {
            return;
        };
        let (context, theme) = (&mut ui.build_ctx(), designs.theme.value());
        let mut cards = Vec::new();
        for found in &findings.boards {
            let adopt = parts::button(context, "Adopt");
            self.offers.push((adopt, found.design.clone()));
            cards.push(card(context, found, &theme, adopt));
        }
        let rows = Vec::from_iter(cards.chunks(2).map(|pair| parts::row(context, pair)));
        parts::refill(ui, self.cards, &rows);
    }

    fn is_busy(&self) -> bool {
        self.task.is_running()
    }
}
