//! The window that holds the designer's buttons and reports, a page for each kind of work.

mod board;
mod campaign;
mod exercise;
mod header;
mod job_button;
mod pack;
mod screen;
mod search;
mod set;
mod table;
mod theme;
mod tier;

pub use campaign::{StagePreview, match_in_hand};

use crate::widgets::{self, ColumnBuilder};
use crate::{editing::CurrentDesigns, files::creating::NewDesign, painting::PaintTool};
use bloom_content::board::Brush;
use bloom_content::puzzle::Puzzle;
use bloom_rules::Cell;
use bloom_session::{preview::ScreenState, screens::Screen};
use bloom_view::Vec2;
use fyrox::core::pool::Handle;
use fyrox::gui::grid::{Column, GridBuilder, Row};
use fyrox::gui::toggle::{ToggleButton, ToggleButtonBuilder, ToggleButtonMessage};
use fyrox::gui::window::{Window, WindowBuilder, WindowTitle};
use fyrox::gui::{BuildContext, HorizontalAlignment, Thickness, UiNode, UserInterface};
use fyrox::gui::{VerticalAlignment, message::UiMessage, scroll_viewer::ScrollViewerBuilder};
use fyrox::gui::{text::TextBuilder, widget::WidgetBuilder};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use strum::IntoEnumIterator;
use strum_macros::{AsRefStr, EnumIter};

/// The window's name in the editor's layout.
pub const NAME: &str = "Bloom";
/// The seed of every measurement. It matches `bloom-cli`'s, so that both give the same figures.
const SEED: u64 = 0;

#[derive(Clone, Copy, Debug, Default, PartialEq, AsRefStr, EnumIter, Serialize, Deserialize)]
pub enum Tab {
    #[default]
    Theme,
    Board,
    Search,
    #[strum(serialize = "Opponent")]
    Tier,
    Puzzle,
    Set,
    Campaign,
    Screen,
    Pack,
}

impl Tab {
    /// The page on which a file is worked on, if it is a design or the manifest.
    pub fn of(path: &Path) -> Option<Self> {
        Some(match &*path.extension()?.to_str()?.to_lowercase() {
            "theme" => Self::Theme,
            "board" => Self::Board,
            "tier" => Self::Tier,
            "puzzle" | "lesson" => Self::Puzzle,
            "puzzles" => Self::Set,
            "campaign" => Self::Campaign,
            "pack" => Self::Pack,
            _ => return None,
        })
    }

    /// The path of the design that the page works on.
    pub fn design(self, designs: &CurrentDesigns) -> Option<PathBuf> {
        match self {
            Self::Theme => Some(designs.theme.path()),
            Self::Board | Self::Search => Some(designs.board.path()),
            Self::Tier => Some(designs.tier.path()),
            Self::Puzzle => designs.exercise.as_ref().map(|it| it.path()),
            Self::Set => designs.set.as_ref().map(|it| it.path()),
            Self::Campaign => designs.campaign.as_ref().map(|it| it.path()),
            Self::Screen | Self::Pack => None,
        }
    }

    pub fn has_brush(self) -> bool {
        matches!(self, Self::Board | Self::Search | Self::Puzzle)
    }
}

/// What a page asks of the studio.
pub enum PageRequest {
    OpenTab(Tab),
    PlayShowcase,
    StartPainting,
    /// Takes a design in hand, or opens a screen.
    Open(PathBuf),
    Create(NewDesign),
    /// Saves all that is open, and then does this.
    SaveAnd(AfterSaving),
    RedrawScreen,
    ShowNotice(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AfterSaving {
    Play,
    /// Plays the chosen stage of the campaign in hand.
    TryStage,
    Export,
    TryAsAPlayer,
}

/// What a page may read and change while it updates or handles a message.
pub struct PageContext<'a> {
    pub ui: &'a mut UserInterface,
    pub designs: &'a CurrentDesigns,
    /// The screen whose `.ui` file is in front.
    pub screen: Option<Screen>,
    /// The path of the screen or the widget prefab that is in front.
    pub tree: Option<PathBuf>,
    /// What is wrong with the files that the theme and the opponent in hand name.
    pub file_problems: &'a [String],
}

/// The content of one tab.
trait Page {
    fn handle_message(&mut self, message: &UiMessage, cx: &mut PageContext) -> Option<PageRequest>;
    fn update(&mut self, cx: &mut PageContext);
    /// Whether the page has a background job running.
    fn is_busy(&self) -> bool {
        false
    }
}

pub struct StudioPanel {
    window: Handle<Window>,
    play_buttons: [Handle<UiNode>; 2],
    tab: Tab,
    /// Each tab's button, and its page's column.
    tabs: Vec<(Handle<ToggleButton>, Handle<UiNode>)>,
    theme: theme::ThemePage,
    board: board::BoardPage,
    search: search::SearchPage,
    tier: tier::TierPage,
    exercise: exercise::ExercisePage,
    set: set::SetPage,
    campaign: campaign::CampaignPage,
    screen: screen::ScreenPage,
    pack: pack::PackPage,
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
    ToggleButtonBuilder::new(widget.with_height(widgets::ROW_HEIGHT))
        .with_content(label)
        .build(context)
}

impl StudioPanel {
    pub fn new(ui: &mut UserInterface, tab: Tab) -> Self {
        let context = &mut ui.build_ctx();
        let pages = &mut ColumnBuilder::new(context);
        let theme = theme::ThemePage::new(&mut pages.nested());
        let board = board::BoardPage::new(&mut pages.nested());
        let search = search::SearchPage::new(&mut pages.nested());
        let tier = tier::TierPage::new(&mut pages.nested());
        let exercise = exercise::ExercisePage::new(&mut pages.nested());
        let set = set::SetPage::new(&mut pages.nested());
        let campaign = campaign::CampaignPage::new(&mut pages.nested());
        let screen = screen::ScreenPage::new(&mut pages.nested());
        let pack = pack::PackPage::new(&mut pages.nested());
        let pages = pages.handle;
        let columns = context[pages].children().to_vec();
        let buttons = Vec::from_iter(Tab::iter().map(|tab| tab_button(context, tab)));
        let tabs = Vec::from_iter(buttons.iter().map(|tab| tab.to_base()));
        let tabs = Vec::from_iter(tabs.chunks(3).map(|tabs| widgets::row(context, tabs)));
        let tabs = widgets::column(context, &tabs);
        context[tabs].set_margin(Thickness::uniform(6.0));
        let footer = &mut ColumnBuilder::new(context);
        let play_buttons = footer.buttons(["Play", "Try it as a player"]);
        let footer = footer.handle;
        context[footer]
            .set_row(2)
            .set_margin(Thickness::top_bottom(6.0));
        for button in play_buttons {
            context[button].set_height(34.0);
        }
        widgets::make_main(context, play_buttons[0]);
        let pages = ScrollViewerBuilder::new(WidgetBuilder::new().on_row(1))
            .with_horizontal_scroll_allowed(false)
            .with_content(pages)
            .build(context);
        let content =
            GridBuilder::new(WidgetBuilder::new().with_children([tabs, pages.to_base(), footer]))
                .add_rows(vec![Row::auto(), Row::stretch(), Row::auto()])
                .add_column(Column::stretch())
                .build(context);
        let widget = WidgetBuilder::new()
            .with_name(NAME)
            .with_width(330.0)
            .with_height(640.0);
        let window = WindowBuilder::new(widget)
            .with_title(WindowTitle::text(NAME))
            .with_tab_label(NAME)
            .can_close(false)
            .can_minimize(false)
            .with_content(content)
            .build(context);
        Self {
            window,
            play_buttons,
            tab,
            tabs: buttons.into_iter().zip(columns).collect(),
            theme,
            board,
            search,
            tier,
            exercise,
            set,
            campaign,
            screen,
            pack,
        }
    }

    pub fn window(&self) -> Handle<Window> {
        self.window
    }

    pub fn tab(&self) -> Tab {
        self.tab
    }

    pub fn set_tab(&mut self, tab: Tab) {
        self.tab = tab;
    }

    pub fn board_tool(&self) -> PaintTool {
        self.board.tool()
    }

    pub fn position_brush(&self) -> Brush {
        self.exercise.brush()
    }

    /// Each first move's score on the current board. Empty unless that board has been measured.
    pub fn move_scores(&self, designs: &CurrentDesigns) -> &[(Cell, f32)] {
        self.board.move_scores(designs)
    }

    /// The first moves that solve the current lesson or puzzle.
    pub fn solving_moves(&self) -> &[Cell] {
        match self.puzzle_of_set().filter(|_| self.tab == Tab::Set) {
            Some(puzzle) => puzzle.line.get(..1).unwrap_or_default(),
            None if self.tab == Tab::Campaign => &[],
            None => self.exercise.solving_moves(),
        }
    }

    /// The chosen puzzle of the current set.
    pub fn puzzle_of_set(&self) -> Option<&Puzzle> {
        self.set.chosen_puzzle()
    }

    /// The chosen stage of the current campaign, while its page is open.
    pub fn stage_on_view(&self) -> Option<&StagePreview> {
        self.campaign
            .preview()
            .filter(|_| self.tab == Tab::Campaign)
    }

    /// Starts the search that a new puzzle or set begins with.
    pub fn begin(&mut self, new: NewDesign, designs: &CurrentDesigns) {
        match new {
            NewDesign::Puzzle => self.exercise.mine(designs),
            NewDesign::Set => self.set.mine(designs),
            _ => {}
        }
    }

    /// Whether a search or a proof is under way whose result an action needs.
    pub fn is_changing_designs(&self, action: AfterSaving) -> bool {
        let is_needed = |tab| action != AfterSaving::Play || self.tab == tab;
        self.exercise.is_busy() && is_needed(Tab::Puzzle)
            || self.set.is_busy() && is_needed(Tab::Set)
    }

    pub fn screen_page(&mut self) -> &mut screen::ScreenPage {
        &mut self.screen
    }

    /// The chosen state of the open screen, and the chosen device's size.
    pub fn screen_to_preview(&self) -> Option<(&ScreenState, Vec2)> {
        self.screen.to_preview()
    }

    pub fn pack_page(&mut self) -> &mut pack::PackPage {
        &mut self.pack
    }

    fn pages(&mut self) -> [&mut dyn Page; 9] {
        [
            &mut self.theme,
            &mut self.board,
            &mut self.search,
            &mut self.tier,
            &mut self.exercise,
            &mut self.set,
            &mut self.campaign,
            &mut self.screen,
            &mut self.pack,
        ]
    }

    pub fn handle_message(
        &mut self,
        message: &UiMessage,
        cx: &mut PageContext,
    ) -> Option<PageRequest> {
        for (tab, &(button, _)) in Tab::iter().zip(&self.tabs) {
            if let Some(ToggleButtonMessage::Toggled(_)) = message.data_from(button) {
                return Some(PageRequest::OpenTab(tab));
            }
        }
        for (button, action) in self
            .play_buttons
            .into_iter()
            .zip([AfterSaving::Play, AfterSaving::TryAsAPlayer])
        {
            if widgets::is_clicked(message, button) {
                return Some(PageRequest::SaveAnd(action));
            }
        }
        let mut pages = self.pages().into_iter();
        pages.find_map(|page| page.handle_message(message, cx))
    }

    /// Updates every page, since a hidden page's job goes on.
    pub fn update(&mut self, cx: &mut PageContext) {
        self.pages().into_iter().for_each(|page| page.update(cx));
        for (tab, &(button, column)) in Tab::iter().zip(&self.tabs) {
            let is_open = tab == self.tab;
            if cx.ui[button].is_toggled != is_open {
                cx.ui
                    .send_sync(button, ToggleButtonMessage::Toggled(is_open));
            }
            widgets::set_visible(cx.ui, column, is_open);
        }
    }

    pub fn is_busy(&mut self) -> bool {
        self.pages().iter().any(|page| page.is_busy())
    }
}
