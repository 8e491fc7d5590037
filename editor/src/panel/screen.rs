//! The page that chooses in which state, and on what device, an open `.ui` file is previewed.

use super::{Page, PageContext, PageRequest};
use crate::job::Job;
use crate::widgets::{self, ColumnBuilder, Dropdown, TextColour, TextLine};
use bloom_session::{preview::ScreenState, screens::Screen};
use bloom_view::Vec2;
use fyrox::core::pool::Handle;
use fyrox::gui::{UiNode, message::UiMessage};

const DEVICES: [(&str, Vec2); 4] = [
    ("Phone", Vec2::new(390.0, 844.0)),
    ("Small phone", Vec2::new(320.0, 568.0)),
    ("Phone on its side", Vec2::new(844.0, 390.0)),
    ("Desktop", Vec2::new(1280.0, 720.0)),
];
const NO_PREVIEW: &str = "None: every widget, to edit";

pub struct ScreenPage {
    heading: TextLine,
    hint: TextLine,
    choices: Handle<UiNode>,
    state: Dropdown,
    device: Dropdown,
    screen: Option<Screen>,
    job: Option<Job<Vec<ScreenState>>>,
    states: Vec<ScreenState>,
}

impl ScreenPage {
    pub fn new(page: &mut ColumnBuilder) -> Self {
        let heading = TextLine::heading(page);
        let choices = &mut page.nested();
        Self {
            heading,
            state: Dropdown::new(choices, "State", &[""; 0]),
            device: Dropdown::new(choices, "Device", &DEVICES.map(|(name, _)| name)),
            choices: choices.handle,
            hint: TextLine::plain(page, "Hint"),
            screen: None,
            job: None,
            states: Vec::new(),
        }
    }

    pub fn to_preview(&self) -> Option<(&ScreenState, Vec2)> {
        let (_, size) = DEVICES[self.device.selected()];
        Some((self.states.get(self.state.selected())?, size))
    }
}

impl Page for ScreenPage {
    fn handle_message(&mut self, message: &UiMessage, _: &mut PageContext) -> Option<PageRequest> {
        (self.state.handle_message(message) || self.device.handle_message(message))
            .then_some(PageRequest::RedrawScreen)
    }

    fn update(&mut self, cx: &mut PageContext) {
        let (ui, designs, screen) = (&mut *cx.ui, cx.designs, cx.screen);
        if std::mem::replace(&mut self.screen, screen) != screen {
            self.states.clear();
            self.job = screen.map(|screen| {
                let library = designs.folder.library.clone();
                Job::start(move |_| Some(ScreenState::all(screen, &library)))
            });
        }
        if let Some(states) = Job::finish(&mut self.job) {
            self.states = states.unwrap_or_default();
            let names = self.states.iter().map(|state| state.name);
            let names = names.chain([NO_PREVIEW]).map(str::to_owned).collect();
            self.state.set_options(ui, names);
        }
        let (heading, hint) = match screen {
            Some(screen) => (
                format!("{}.ui in {}", screen.as_ref(), designs.theme.file_name()),
                "Select a widget in the World Viewer, and the preview follows your edits to it.",
            ),
            None => (
                String::new(),
                "Open a screen from data/ui to see it as the game shows it.",
            ),
        };
        self.heading.set(ui, &heading, TextColour::Plain);
        self.hint.set(ui, hint, TextColour::Faint);
        widgets::set_visible(ui, self.choices, !self.states.is_empty());
    }

    fn is_busy(&self) -> bool {
        self.job.is_some()
    }
}
