//! The window that holds the designer's buttons and reports, a page for each kind of work.

mod board;
mod exercise;
mod header;
mod pack;
pub mod parts;
mod screen;
mod search;
mod table;
mod task;
mod theme;
mod tier;

pub use pack::Form;

use super::shelf::Designs;
use bloom_session::Screen;
use fyrox::{
    core::pool::Handle,
    gui::{
        BuildContext, HorizontalAlignment, Thickness, UiNode, UserInterface, VerticalAlignment,
        grid::{Column, GridBuilder, Row},
        message::UiMessage,
        scroll_viewer::ScrollViewerBuilder,
        text::TextBuilder,
        toggle::{ToggleButton, ToggleButtonBuilder, ToggleButtonMessage},
        widget::WidgetBuilder,
        window::{Window, WindowBuilder, WindowTitle},
    },
};
use fyroxed_base::message::MessageSender;
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;
use strum_macros::{AsRefStr, EnumIter};

/// The window's name in the editor's layout.
pub const NAME: &str = "Bloom";
/// As the command line's, so that both give the same figures.
const SEED: u64 = 0;

#[derive(Clone, Copy, Debug, Default, PartialEq, AsRefStr, EnumIter, Serialize, Deserialize)]
pub enum Tab {
    #[default]
    Theme,
    Board,
    Search,
    Tier,
    Puzzle,
    Screen,
    Pack,
}

/// What a page asks of the studio.
pub enum Request {
    Open(Tab),
    Showcase,
    Paint,
    Play,
    Redraw,
    Say(String),
}

/// What a page works with.
pub struct Desk<'a> {
    pub ui: &'a mut UserInterface,
    pub sender: &'a MessageSender,
    pub designs: &'a Designs,
    /// The screen whose `.ui` file is in front.
    pub screen: Option<Screen>,
}

trait Page {
    fn root(&self) -> Handle<UiNode>;
    fn hear(&mut self, message: &UiMessage, desk: &mut Desk) -> Option<Request>;
    fn update(&mut self, desk: &mut Desk);
    fn is_busy(&self) -> bool {
        false
    }
}

pub struct Panel {
    pub window: Handle<Window>,
    pub tab: Tab,
    tabs: Vec<Handle<ToggleButton>>,
    theme: theme::ThemePage,
    pub board: board::BoardPage,
    search: search::SearchPage,
    tier: tier::TierPage,
    pub exercise: exercise::ExercisePage,
    pub screen: screen::ScreenPage,
    pub pack: pack::PackPage,
}

fn tab_button(context: &mut BuildContext, tab: Tab) -> Handle<ToggleButton> {
    let label = TextBuilder::new(WidgetBuilder::new())
        .with_horizontal_text_alignment(HorizontalAlignment::Center)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .with_text(tab.as_ref())
        .build(context);
    let widget = WidgetBuilder::new()
        .with_name("Tab")
        .with_margin(Thickness::uniform(2.0));
    ToggleButtonBuilder::new(widget.with_height(parts::ROW_HEIGHT))
        .with_content(label)
        .build(context)
}

impl Panel {
    pub fn new(ui: &mut UserInterface, tab: Tab, form: Form) -> Self {
        let context = &mut ui.build_ctx();
        let mut panel = Self {
            window: Handle::NONE,
            tab,
            tabs: Tab::iter().map(|tab| tab_button(context, tab)).collect(),
            theme: theme::ThemePage::new(context),
            board: board::BoardPage::new(context),
            search: search::SearchPage::new(context),
            tier: tier::TierPage::new(context),
            exercise: exercise::ExercisePage::new(context),
            screen: screen::ScreenPage::new(context),
            pack: pack::PackPage::new(context, form),
        };
        let tabs = Vec::from_iter(panel.tabs.iter().map(|tab| tab.to_base()));
        let tabs = Vec::from_iter(tabs.chunks(4).map(|tabs| parts::row(context, tabs)));
        let tabs = parts::column(context, &tabs);
        context[tabs].set_margin(Thickness::uniform(6.0));
        let pages = parts::column(context, &panel.pages().map(|page| page.root()));
        let pages = ScrollViewerBuilder::new(WidgetBuilder::new().on_row(1))
            .with_horizontal_scroll_allowed(false)
            .with_content(pages)
            .build(context);
        let content = GridBuilder::new(WidgetBuilder::new().with_child(tabs).with_child(pages))
            .add_rows(vec![Row::auto(), Row::stretch()])
            .add_column(Column::stretch())
            .build(context);
        let widget = WidgetBuilder::new()
            .with_name(NAME)
            .with_width(330.0)
            .with_height(640.0);
        panel.window = WindowBuilder::new(widget)
            .with_title(WindowTitle::text(NAME))
            .with_tab_label(NAME)
            .can_close(false)
            .can_minimize(false)
            .with_content(content)
            .build(context);
        panel
    }

    /// In the order of the tabs.
    fn pages(&mut self) -> [&mut dyn Page; 7] {
        [
            &mut self.theme,
            &mut self.board,
            &mut self.search,
            &mut self.tier,
            &mut self.exercise,
            &mut self.screen,
            &mut self.pack,
        ]
    }

    pub fn hear(&mut self, message: &UiMessage, desk: &mut Desk) -> Option<Request> {
        let is_pressed = |&(_, &button): &(Tab, &Handle<ToggleButton>)| {
            matches!(
                message.data_from(button),
                Some(ToggleButtonMessage::Toggled(_))
            )
        };
        let pressed = Tab::iter().zip(&self.tabs).find(is_pressed);
        let opening = pressed.map(|(tab, _)| Request::Open(tab));
        opening.or_else(|| {
            self.pages()
                .into_iter()
                .find_map(|page| page.hear(message, desk))
        })
    }

    /// Hidden pages too, since their jobs go on.
    pub fn update(&mut self, desk: &mut Desk) {
        let open = self.tab as usize;
        for (index, &button) in self.tabs.iter().enumerate() {
            if desk.ui[button].is_toggled != (index == open) {
                desk.ui
                    .send_sync(button, ToggleButtonMessage::Toggled(index == open));
            }
        }
        for (index, page) in self.pages().into_iter().enumerate() {
            page.update(desk);
            parts::show(desk.ui, page.root(), index == open);
        }
    }

    pub fn is_busy(&mut self) -> bool {
        self.pages().iter().any(|page| page.is_busy())
    }
}
