//! The page that chooses in which state, and on what device, an open `.ui` file is previewed.

use super::{
    Desk, Page, Request,
    parts::{self, Choice, Line, Tone},
};
use crate::studio::job::Job;
use bloom_session::{Screen, ScreenState, Vec2};
use fyrox::{
    core::pool::Handle,
    gui::{BuildContext, UiNode, message::UiMessage},
};

const DEVICES: [(&str, Vec2); 4] = [
    ("Phone", Vec2::new(390.0, 844.0)),
    ("Small phone", Vec2::new(320.0, 568.0)),
    ("Phone on its side", Vec2::new(844.0, 390.0)),
    ("Desktop", Vec2::new(1280.0, 720.0)),
];
const NO_PREVIEW: &str = "None: every widget, to edit";

pub struct ScreenPage {
    root: Handle<UiNode>,
    heading: Line,
    hint: Line,
    choices: Handle<UiNode>,
    state: Choice,
    device: Choice,
    screen: Option<Screen>,
    job: Option<Job<Vec<ScreenState>>>,
    states: Vec<ScreenState>,
}

impl ScreenPage {
    pub fn new(context: &mut BuildContext) -> Self {
        let (heading, hint) = (Line::heading(context), Line::plain(context, "Hint"));
        let state = Choice::new(context, "State", &[""; 0]);
        let device = Choice::new(context, "Device", &DEVICES.map(|(name, _)| name));
        let choices = parts::column(context, &[state.handle, device.handle]);
        let root = parts::column(context, &[heading.handle, choices, hint.handle]);
        Self {
            root,
            heading,
            hint,
            choices,
            state,
            device,
            screen: None,
            job: None,
            states: Vec::new(),
        }
    }

    /// The state to show, and the window's size.
    pub fn wanted(&self) -> Option<(&ScreenState, Vec2)> {
        Some((
            self.states.get(self.state.index)?,
            DEVICES[self.device.index].1,
        ))
    }
}

impl Page for ScreenPage {
    fn root(&self) -> Handle<UiNode> {
        self.root
    }

    fn hear(&mut self, message: &UiMessage, _: &mut Desk) -> Option<Request> {
        (self.state.hear(message) || self.device.hear(message)).then_some(Request::Redraw)
    }

    fn update(
        &mut self,
        Desk {
            ui,
            designs,
            screen,
            ..
        }: &mut Desk,
    ) {
        if std::mem::replace(&mut self.screen, *screen) != *screen {
            self.states.clear();
            self.job = screen.map(|screen| {
                let library = designs.folder.library.clone();
                Job::start(move |_| Some(ScreenState::all(screen, &library)))
            });
        }
        if let Some(states) = Job::finish(&mut self.job) {
            self.states = states.unwrap_or_default();
            let names = self
                .states
                .iter()
                .map(|state| state.name)
                .chain([NO_PREVIEW]);
            self.state.offer(ui, names.map(str::to_owned).collect());
        }
        let (heading, hint) = match screen {
            Some(screen) => (
                format!("{}.ui in {}", screen.as_ref(), designs.theme.name()),
                "Select a widget in the World Viewer, and the preview follows your edits to it.",
            ),
            None => (
                String::new(),
                "Open a screen from data/ui to see it as the game shows it.",
            ),
        };
        self.heading.set(ui, &heading, Tone::Plain);
        self.hint.set(ui, hint, Tone::Faint);
        parts::show(ui, self.choices, !self.states.is_empty());
    }

    fn is_busy(&self) -> bool {
        self.job.is_some()
    }
}
