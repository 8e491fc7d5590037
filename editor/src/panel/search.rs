//! The page that finds boards like the current one, and offers them as pictures.

use super::job_button::JobButton;
use super::{Page, PageContext, PageRequest, SEED, board::fairness, header::PageHeader};
use crate::design::thumbnail;
use crate::editing::{CurrentDesigns, OpenDesign};
use crate::picker::Kind;
use crate::widgets::{self, ColumnBuilder, TextColour, TextLine};
use bloom_content::{board::BoardFile, theme::Theme};
use bloom_lab::balance::default_tiers;
use bloom_lab::search::{FoundBoard, SearchResult, search};
use fyrox::core::pool::Handle;
use fyrox::gui::message::UiMessage;
use fyrox::gui::{BuildContext, HorizontalAlignment, Thickness, UiNode, image::ImageBuilder};

const PICTURE_SIDE: f32 = 128.0;

pub struct SearchPage {
    header: PageHeader,
    job_button: JobButton<SearchResult>,
    summary: TextLine,
    cards: Handle<UiNode>,
    /// Each card's button, with its board.
    candidates: Vec<(Handle<UiNode>, BoardFile)>,
    /// The board that the search started from, which is the one that Adopt changes.
    origin: Option<OpenDesign<BoardFile>>,
    /// The number of searches so far, which varies the seed.
    searches: u64,
}

fn card(
    context: &mut BuildContext,
    found: &FoundBoard,
    theme: &Theme,
    adopt: Handle<UiNode>,
) -> Handle<UiNode> {
    let picture = found.design.board().ok();
    let picture = picture.and_then(|board| {
        thumbnail::Look::without_pictures(theme).square(&board.start(), 2.0 * PICTURE_SIDE)
    });
    let widget = widgets::spaced().with_horizontal_alignment(HorizontalAlignment::Left);
    let picture = ImageBuilder::new(widget.with_width(PICTURE_SIDE).with_height(PICTURE_SIDE))
        .with_sync_with_texture_size(false)
        .with_opt_texture(picture);
    let mut lines = vec![(format!("Cascades × {:.1}", found.gain), TextColour::Plain)];
    if found.design.game.has_margin() {
        let (first, later) = (found.design.margin, found.design.chain_margin);
        let later = later.map_or(String::new(), |later| format!(", then {later}"));
        lines.push((format!("Margin {first}{later}"), TextColour::Plain));
    }
    lines.extend(found.balance.strengths.iter().map(|strength| {
        let (text, colour) = fairness(strength);
        (format!("{} {text}", strength.name), colour)
    }));
    let mut children = vec![picture.build(context).to_base()];
    for (text, colour) in lines {
        let line = widgets::text(context, &text, colour);
        context[line].set_margin(Thickness::left(8.0));
        children.push(line);
    }
    children.push(adopt);
    widgets::column(context, &children)
}

impl SearchPage {
    pub fn new(page: &mut ColumnBuilder) -> Self {
        Self {
            header: PageHeader::new(page, Kind::Board, []),
            job_button: JobButton::new(page, "Find boards like it"),
            cards: page.nested().handle,
            summary: TextLine::plain(page, "Summary"),
            candidates: Vec::new(),
            origin: None,
            searches: 0,
        }
    }

    fn search(&mut self, PageContext { ui, designs, .. }: &mut PageContext) {
        let design = BoardFile::clone(&designs.board.value());
        let title = format!("Trying changes to {}...", designs.board.file_name());
        if design.board().is_err() {
            return self.job_button.warn(designs.board.unplayable_text());
        }
        widgets::replace_children(ui, self.cards, &[]);
        self.candidates.clear();
        self.origin = Some(designs.board.clone());
        let (tiers, seed) = (default_tiers(&designs.folder.library), SEED + self.searches);
        self.searches += 1;
        self.job_button.start(title, move |monitor| {
            let result = search(&design, &tiers, 1.0, seed, monitor)?;
            Some(match result.boards[..] {
                [] => Err("No symmetric change to it can be played.".into()),
                _ => Ok(result),
            })
        });
    }

    fn summary(&self, designs: &CurrentDesigns) -> (String, TextColour) {
        match self.origin.as_ref().filter(|_| !self.candidates.is_empty()) {
            None => (
                "It tries symmetric changes to the cells, the seeds, the terrain and the margins, for a minute or two, and offers the fairest that cascade most.".into(),
                TextColour::Faint,
            ),
            Some(origin) if *origin == designs.board => (
                "Shares are the first player's wins, in games that did not choose the board. Undo takes an adoption back.".into(),
                TextColour::Faint,
            ),
            Some(origin) => (format!("These come from {}. Select it to adopt one.", origin.file_name()), TextColour::Warning),
        }
    }
}

impl Page for SearchPage {
    fn handle_message(&mut self, message: &UiMessage, cx: &mut PageContext) -> Option<PageRequest> {
        if let Some(request) = self.header.handle_message(message) {
            return Some(request);
        }
        if self.job_button.handle_message(message) {
            self.search(cx);
        }
        let mut candidates = self.candidates.iter();
        let (_, found) = candidates.find(|(button, _)| widgets::is_clicked(message, *button))?;
        let design = &cx.designs.board;
        design.edit_with_undo(&cx.designs.history, "adopting a board for", |board| {
            (board.game, board.grid, board.rows) = (found.game, found.grid, found.rows.clone());
            board.terrain.clone_from(&found.terrain);
            (board.margin, board.chain_margin) = (found.margin, found.chain_margin);
        });
        Some(PageRequest::StartPainting)
    }

    fn update(&mut self, PageContext { ui, designs, .. }: &mut PageContext) {
        self.header.show_board(ui, designs);
        let (text, colour) = self.summary(designs);
        self.summary.set(ui, &text, colour);
        widgets::set_enabled(ui, self.cards, self.origin.as_ref() == Some(&designs.board));
        let Some(result) = self.job_button.update(ui) else {
            return;
        };
        let (context, theme) = (&mut ui.build_ctx(), designs.theme.value());
        let mut cards = Vec::new();
        for found in &result.boards {
            let adopt = widgets::button(context, "Adopt");
            self.candidates.push((adopt, found.design.clone()));
            cards.push(card(context, found, &theme, adopt));
        }
        let rows = Vec::from_iter(cards.chunks(2).map(|pair| widgets::row(context, pair)));
        widgets::replace_children(ui, self.cards, &rows);
    }

    fn is_busy(&self) -> bool {
        self.job_button.is_running()
    }
}
