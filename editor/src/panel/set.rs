//! The page of a set of puzzles: its list, their order, and mining more.

use super::{
    Page, PageContext, PageRequest, exercise::LENGTHS, header::PageHeader, job_button::JobButton,
};
use crate::editing::{CurrentDesigns, OpenDesign};
use crate::widgets::{self, ColumnBuilder, Dropdown, TextColour, TextLine};
use crate::{files::creating::NewDesign, picker::Kind};
use bloom_ai::Grade;
use bloom_content::puzzle::{Puzzle, PuzzleEntry, PuzzleSetFile};
use bloom_content::{diagnostic::FieldError, library::Entry, schema::Schema};
use bloom_lab::puzzles::{MiningOptions, mine};
use fyrox::core::pool::Handle;
use fyrox::gui::list_view::{ListViewBuilder, ListViewMessage};
use fyrox::gui::widget::WidgetMessage;
use fyrox::gui::{UiNode, UserInterface, message::UiMessage, utils::make_dropdown_list_option};
use std::rc::Rc;

/// How many puzzles the list has on view. A set may have thousands, so the rest have no widgets.
const ROWS: usize = 8;
const COUNTS: [usize; 3] = [5, 10, 25];

pub struct SetPage {
    header: PageHeader,
    hint: Handle<UiNode>,
    tools: Handle<UiNode>,
    list: Handle<UiNode>,
    page_buttons: [Handle<UiNode>; 2],
    move_buttons: [Handle<UiNode>; 4],
    sort: Handle<UiNode>,
    remove: Handle<UiNode>,
    about: TextLine,
    length: Dropdown,
    count: Dropdown,
    job_button: JobButton<(Vec<Puzzle>, usize)>,
    mining_for: Option<OpenDesign<PuzzleSetFile>>,
    /// The index of the puzzle that the viewport shows, and that the buttons move.
    chosen: usize,
    shown: Option<Shown>,
}

/// What has been worked out for the set as it was last shown.
struct Shown {
    set: Rc<PuzzleSetFile>,
    faults: Vec<FieldError>,
    chosen: usize,
    puzzle: Option<Puzzle>,
}

fn level_and_length(entry: &PuzzleEntry) -> (u32, usize) {
    let (depth, tempting) = (entry.depth, entry.tempting);
    (
        Grade { depth, tempting }.level(),
        entry.line.split_whitespace().count(),
    )
}

fn describe(set: &PuzzleSetFile, index: usize) -> String {
    let (level, moves) = level_and_length(&set.puzzles[index]);
    let board = set.puzzle(index).map(|it| it.board.value.name);
    let board = board.unwrap_or("a damaged position".into());
    format!("{}. Level {level}, {moves} moves, on {board}", index + 1)
}

impl SetPage {
    pub fn new(page: &mut ColumnBuilder) -> Self {
        let header = PageHeader::new(page, Kind::PuzzleSet, [NewDesign::Set]);
        let hint =
            page.hint("A set is many puzzles that are mined from games, and played in order.");
        let tools = &mut page.nested();
        let list = widgets::spaced()
            .with_name("Puzzles")
            .with_height(ROWS as f32 * 22.0 + 6.0);
        Self {
            header,
            hint,
            list: tools.add(|context| ListViewBuilder::new(list).build(context).to_base()),
            page_buttons: tools.buttons(["Previous page", "Next page"]),
            about: TextLine::plain(tools, "About"),
            move_buttons: tools.buttons(["To the top", "Up", "Down", "To the end"]),
            sort: tools.button("Put the easiest first"),
            remove: tools.button("Remove this puzzle"),
            length: Dropdown::new(tools, "Length", &LENGTHS.map(|it| format!("{it} moves"))),
            count: Dropdown::new(tools, "How many", &COUNTS),
            job_button: JobButton::new(tools, "Mine more on the board in hand"),
            tools: tools.handle,
            mining_for: None,
            chosen: 0,
            shown: None,
        }
    }

    pub fn chosen_puzzle(&self) -> Option<&Puzzle> {
        self.shown.as_ref()?.puzzle.as_ref()
    }

    pub fn mine(&mut self, designs: &CurrentDesigns) {
        let Ok(value) = designs.board.value().named() else {
            return self.job_button.warn(designs.board.unplayable_text());
        };
        let (length, count) = (
            LENGTHS[self.length.selected()],
            COUNTS[self.count.selected()],
        );
        let options = MiningOptions {
            count,
            lengths: length..=length,
            ..MiningOptions::default()
        };
        self.mining_for.clone_from(&designs.set);
        let title = format!("Looking through the ends of games on {}...", value.name);
        let boards = [Entry {
            id: designs.board.id(),
            value,
        }];
        self.job_button.start(title, move |monitor| {
            let found = mine(&boards, &options, bloom_disk::fresh_seed(), monitor)?;
            Some(Ok((found, count)))
        });
    }

    fn add_mined(&mut self, found: &[Puzzle], wanted: usize, designs: &CurrentDesigns) {
        let Some(set) = self.mining_for.take() else {
            return;
        };
        let before = set.value().puzzles.len();
        set.edit_with_undo(&designs.history, "mining for", |it| it.add(found));
        self.chosen = before;
        match set.value().puzzles.len().saturating_sub(before) {
            0 => self
                .job_button
                .warn("None was found. Try another length.".into()),
            added => self.job_button.set_status(
                format!("Added {added} of the {wanted} that you asked for."),
                TextColour::Good,
            ),
        }
    }

    fn show_list(&mut self, ui: &mut UserInterface, set: Rc<PuzzleSetFile>) {
        let (count, old) = (set.puzzles.len(), self.shown.take());
        self.chosen = self.chosen.min(count.saturating_sub(1));
        let (chosen, first) = (self.chosen, self.chosen / ROWS * ROWS);
        let same_set = old.filter(|old| Rc::ptr_eq(&old.set, &set));
        if same_set.as_ref().is_some_and(|old| old.chosen == chosen) {
            self.shown = same_set;
            return;
        }
        let row = |index| make_dropdown_list_option(&mut ui.build_ctx(), &describe(&set, index));
        let rows = Vec::from_iter((first..count.min(first + ROWS)).map(row));
        rows.iter()
            .for_each(|&row| ui.send(row, WidgetMessage::Height(20.0)));
        ui.send(self.list, ListViewMessage::Items(rows));
        ui.send_sync(
            self.list,
            ListViewMessage::Selection(Vec::from_iter((count > 0).then_some(chosen - first))),
        );
        let (is_first, is_last) = (chosen == 0, chosen + 1 >= count);
        for (button, is_at_end) in self
            .move_buttons
            .into_iter()
            .zip([is_first, is_first, is_last, is_last])
        {
            widgets::set_enabled(ui, button, !is_at_end);
        }
        for (button, has_more) in self
            .page_buttons
            .into_iter()
            .zip([first > 0, first + ROWS < count])
        {
            widgets::set_visible(ui, button, count > ROWS);
            widgets::set_enabled(ui, button, has_more);
        }
        let puzzle = set.puzzle(chosen);
        let about = |it: &Puzzle| {
            format!(
                "Puzzle {} of {count}. The line: {}",
                chosen + 1,
                it.line_names().join(" ")
            )
        };
        self.about.set(
            ui,
            &puzzle.as_ref().map(about).unwrap_or_default(),
            TextColour::Plain,
        );
        let faults = same_set.map_or_else(|| Vec::from_iter(set.check().err()), |it| it.faults);
        self.shown = Some(Shown {
            set,
            faults,
            chosen,
            puzzle,
        });
    }
}

impl Page for SetPage {
    fn handle_message(&mut self, message: &UiMessage, cx: &mut PageContext) -> Option<PageRequest> {
        if let Some(request) = self.header.handle_message(message) {
            return Some(request);
        }
        let (set, history) = (cx.designs.set.as_ref()?, &cx.designs.history);
        let clicked = |buttons: &[_]| {
            buttons
                .iter()
                .position(|&it| widgets::is_clicked(message, it))
        };
        self.length.handle_message(message);
        self.count.handle_message(message);
        if self.job_button.handle_message(message) {
            self.mine(cx.designs);
        }
        let last = set.value().puzzles.len().checked_sub(1)?;
        let (chosen, first) = (self.chosen.min(last), self.chosen / ROWS * ROWS);
        if let Some(ListViewMessage::Selection(rows)) = message.data_from(self.list) {
            self.chosen = first + rows.first()?;
        } else if let Some(button) = clicked(&self.page_buttons) {
            self.chosen = [first.saturating_sub(ROWS), first + ROWS][button];
        } else if let Some(button) = clicked(&self.move_buttons) {
            let to = [0, chosen.saturating_sub(1), last.min(chosen + 1), last][button];
            set.edit_with_undo(history, "moving a puzzle in", |it| {
                if chosen.max(to) < it.puzzles.len() {
                    let moved = it.puzzles.remove(chosen);
                    it.puzzles.insert(to, moved);
                }
            });
            self.chosen = to;
        } else if widgets::is_clicked(message, self.sort) {
            set.edit_with_undo(history, "sorting", |it| {
                it.puzzles.sort_by_key(level_and_length)
            });
        } else if widgets::is_clicked(message, self.remove) {
            let doomed = set.value().puzzles[chosen].clone();
            set.edit_with_undo(history, "removing a puzzle from", |it| {
                it.puzzles.retain(|it| *it != doomed)
            });
        }
        None
    }

    fn update(&mut self, PageContext { ui, designs, .. }: &mut PageContext) {
        widgets::set_visible(ui, self.hint, designs.set.is_none());
        widgets::set_visible(ui, self.tools, designs.set.is_some());
        if let Some((found, wanted)) = self.job_button.update(ui) {
            self.add_mined(&found, wanted, designs);
        }
        let Some(set) = &designs.set else {
            self.shown = None;
            return self.header.show_name(ui, None, "");
        };
        self.show_list(ui, set.value());
        // A new set is empty until its first puzzles have been mined.
        let shown = self
            .shown
            .as_ref()
            .filter(|_| !self.job_button.is_running());
        match shown {
            Some(shown) => self.header.show(ui, set, &shown.faults, &designs.folder),
            None => self.header.show(ui, set, &[], &Default::default()),
        }
    }

    fn is_busy(&self) -> bool {
        self.job_button.is_running()
    }
}
