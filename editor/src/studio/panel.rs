//! The window that holds the designer's buttons and reports.

mod parts;

use super::{jobs::Report, painting::Tool, selection::Designs};
use bloom_content::{BoardDesign, Brush, Fault, Schema, Symmetry};
use fyrox::{
    core::pool::Handle,
    gui::{
        UiNode, UserInterface,
        button::ButtonMessage,
        dropdown_list::DropdownListMessage,
        message::UiMessage,
        progress_bar::{ProgressBarBuilder, ProgressBarMessage},
        scroll_viewer::ScrollViewerBuilder,
        stack_panel::StackPanelBuilder,
        widget::{WidgetBuilder, WidgetMessage},
        window::{Window, WindowBuilder, WindowTitle},
    },
};
use parts::Line;

/// The window's name in the editor's layout.
pub const NAME: &str = "Bloom";

pub enum Request {
    Showcase,
    Paint,
    Balance,
    /// Against the tier of this id.
    Duel(String),
    Cancel,
}

pub struct Panel {
    pub window: Handle<Window>,
    /// For the theme, the board and the tier: its file's name, and what is wrong with it.
    sections: [(Line, Line); 3],
    showcase: Handle<UiNode>,
    brushes: Handle<UiNode>,
    symmetries: Handle<UiNode>,
    balance: Handle<UiNode>,
    rivals: Handle<UiNode>,
    duel: Handle<UiNode>,
    progress: Handle<UiNode>,
    cancel: Handle<UiNode>,
    report: Line,
    tool: Tool,
    rival_ids: Vec<String>,
    rival: usize,
    shown_progress: Option<f32>,
}

impl Panel {
    pub fn new(ui: &mut UserInterface) -> Self {
        let context = &mut ui.build_ctx();
        let hint = parts::text(
            context,
            "Select a theme, a board or a tier in the Asset Browser, and edit it in the Inspector. Each change is saved at once.",
        );
        let sections = [(); 3].map(|()| (Line::heading(context), Line::plain(context)));
        let showcase = parts::button(context, "Play a capture and a win");
        let brushes = parts::choices(context, Brush::ALL.map(|brush| brush.to_string()));
        let symmetries =
            parts::choices(context, Symmetry::ALL.map(|symmetry| symmetry.to_string()));
        let balance = parts::button(context, "Measure its balance");
        let rivals = parts::choices(context, []);
        let duel = parts::button(context, "Play them against each other");
        let progress =
            ProgressBarBuilder::new(parts::spaced().with_height(10.0).with_visibility(false))
                .build(context)
                .to_base();
        let cancel = parts::button(context, "Cancel");
        context[cancel].set_visibility(false);
        let report = Line::plain(context);

        let [theme, board, tier] = sections
            .each_ref()
            .map(|(heading, status)| [heading.handle, status.handle]);
        let children = [
            &[hint][..],
            &theme,
            &[showcase],
            &board,
            &[
                parts::labelled(context, "Brush", brushes),
                parts::labelled(context, "Symmetry", symmetries),
                balance,
            ],
            &tier,
            &[
                parts::labelled(context, "Against", rivals),
                duel,
                progress,
                cancel,
                report.handle,
            ],
        ];
        let column = StackPanelBuilder::new(WidgetBuilder::new().with_children(children.concat()))
            .build(context);
        let content = ScrollViewerBuilder::new(WidgetBuilder::new())
            .with_horizontal_scroll_allowed(false)
            .with_content(column)
            .build(context);
        let window = WindowBuilder::new(
            WidgetBuilder::new()
                .with_name(NAME)
                .with_width(320.0)
                .with_height(640.0),
        )
        .with_title(WindowTitle::text(NAME))
        .with_tab_label(NAME)
        .can_close(false)
        .can_minimize(false)
        .with_content(content)
        .build(context);
        let (tool, rival_ids, rival, shown_progress) = Default::default();
        Self {
            window,
            sections,
            showcase,
            brushes,
            symmetries,
            balance,
            rivals,
            duel,
            progress,
            cancel,
            report,
            tool,
            rival_ids,
            rival,
            shown_progress,
        }
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn read(&mut self, message: &UiMessage) -> Option<Request> {
        let chosen = |list| match message.data_from(list) {
            Some(&DropdownListMessage::Selection(index)) => index,
            _ => None,
        };
        let is_clicked = |button| matches!(message.data_from(button), Some(ButtonMessage::Click));
        self.rival = chosen(self.rivals).unwrap_or(self.rival);
        self.tool.brush = chosen(self.brushes).map_or(self.tool.brush, |index| Brush::ALL[index]);
        self.tool.symmetry =
            chosen(self.symmetries).map_or(self.tool.symmetry, |index| Symmetry::ALL[index]);
        match () {
            () if chosen(self.brushes).or(chosen(self.symmetries)).is_some()
                && !self.rival_ids.is_empty() =>
            {
                Some(Request::Paint)
            }
            () if is_clicked(self.showcase) => Some(Request::Showcase),
            () if is_clicked(self.balance) => Some(Request::Balance),
            () if is_clicked(self.duel) => {
                self.rival_ids.get(self.rival).cloned().map(Request::Duel)
            }
            () if is_clicked(self.cancel) => Some(Request::Cancel),
            () => None,
        }
    }

    /// `board` is the board in hand with the stroke that is under way.
    pub fn show(
        &mut self,
        ui: &mut UserInterface,
        designs: &Designs,
        board: &BoardDesign,
        report: Report,
    ) {
        let cells = board.board().map_or(0, |board| board.cell_count());
        let states = [
            (
                "Theme",
                designs.theme.name(),
                Vec::from_iter(designs.theme.file.check().err()),
                String::new(),
            ),
            (
                "Board",
                designs.board.name(),
                board.faults(),
                format!("{cells} cells, ready to play."),
            ),
            (
                "Tier",
                designs.tier.name(),
                Vec::from_iter(designs.tier.file.check().err()),
                String::new(),
            ),
        ];
        for ((heading, status), (kind, name, faults, all_well)) in
            self.sections.iter_mut().zip(states)
        {
            heading.set(ui, format!("{kind}: {name}"), false);
            status.set(
                ui,
                if faults.is_empty() {
                    all_well
                } else {
                    describe(&faults)
                },
                !faults.is_empty(),
            );
        }
        self.report.set(ui, report.text.to_owned(), false);
        self.show_rivals(ui, designs);
        if self.shown_progress != report.progress {
            self.shown_progress = report.progress;
            ui.send(
                self.progress,
                ProgressBarMessage::Progress(report.progress.unwrap_or_default()),
            );
            for widget in [self.progress, self.cancel] {
                ui.send(widget, WidgetMessage::Visibility(report.progress.is_some()));
            }
        }
    }

    fn show_rivals(&mut self, ui: &mut UserInterface, designs: &Designs) {
        let ids: Vec<_> = designs
            .library
            .tiers()
            .iter()
            .map(|tier| tier.id.clone())
            .collect();
        if ids != self.rival_ids {
            self.rival = ids
                .iter()
                .position(|id| Some(id) == self.rival_ids.get(self.rival))
                .unwrap_or_default();
            let items = parts::items(&mut ui.build_ctx(), ids.iter().cloned());
            ui.send(self.rivals, DropdownListMessage::Items(items));
            ui.send(
                self.rivals,
                DropdownListMessage::Selection(Some(self.rival)),
            );
            self.rival_ids = ids;
        }
    }
}

fn describe(faults: &[Fault]) -> String {
    let causes = faults.iter().map(|fault| {
        if fault.field == "rows" {
            fault.cause.clone()
        } else {
            fault.to_string()
        }
    });
    causes.fold(
        "The game leaves it out for now:".to_owned(),
        |text, cause| format!("{text}\n- {cause}"),
    )
}
