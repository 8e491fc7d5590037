//! The page that chooses in which state, and on what device, an open `.ui` file is previewed,
//! and says what the file hides.

use super::{Page, PageContext, PageRequest, header::PageHeader};
use crate::job::Job;
use crate::widgets::{self, ColumnBuilder, Dropdown, TextColour, TextLine};
use crate::{picker::Kind, project::file_name, side_names::SideNames};
use bloom_content::theme::Theme;
use bloom_game::{theme_files::ThemeFiles, ui::Preview};
use bloom_session::{preview::ScreenState, screens::Screen};
use bloom_view::{Vec2, viewport::Viewport};
use fyrox::core::pool::Handle;
use fyrox::gui::{UiNode, UserInterface, message::UiMessage};
use std::rc::Rc;

const DEVICES: [(&str, Vec2); 5] = [
    ("Phone", Vec2::new(390.0, 844.0)),
    ("Small phone", Vec2::new(320.0, 568.0)),
    ("Phone on its side", Vec2::new(844.0, 390.0)),
    ("Desktop", Vec2::new(900.0, 700.0)),
    ("Large desktop", Vec2::new(1920.0, 1080.0)),
];
const MOST_FAULTS: usize = 4;
const NO_PREVIEW: &str = "None: every widget, to edit";

pub struct ScreenPage {
    header: PageHeader,
    hint: TextLine,
    choices: Handle<UiNode>,
    state: Dropdown,
    device: Dropdown,
    /// The screen that the states are of, and the names and the portrait that they show.
    subject: Option<(Screen, SideNames, [String; 2])>,
    job: Option<Job<Vec<ScreenState>>>,
    states: Vec<ScreenState>,
    warning: TextLine,
    /// What the open file hides or lacks, with the theme that this was found in.
    faults: Option<(Rc<Theme>, Vec<String>)>,
}

impl ScreenPage {
    pub fn new(page: &mut ColumnBuilder) -> Self {
        let header = PageHeader::new(page, Kind::Screen, []);
        let choices = &mut page.nested();
        Self {
            header,
            state: Dropdown::new(choices, "State", &[""; 0]),
            device: Dropdown::new(choices, "Device", &DEVICES.map(|(name, _)| name)),
            choices: choices.handle,
            warning: TextLine::plain(page, "Hidden"),
            faults: None,
            hint: TextLine::plain(page, "Hint"),
            subject: None,
            job: None,
            states: Vec::new(),
        }
    }

    /// Makes the next check look at the open file again.
    pub fn invalidate(&mut self) {
        self.faults = None;
    }

    /// Looks at the open file in every state on every device, unless nothing has changed.
    pub fn check(&mut self, open: &UserInterface, theme: &Rc<Theme>, files: &ThemeFiles) {
        let is_checked = self.faults.as_ref().is_some_and(|(old, _)| old == theme);
        let Some(first) = self.states.first().filter(|_| !is_checked) else {
            return;
        };
        let mut found: Vec<(String, &str)> = Vec::new();
        if let Ok(mut preview) = Preview::new(open.clone(), &first.panel) {
            for (device, size) in DEVICES {
                for state in &self.states {
                    let causes = preview.show(&state.panel, theme, files, Viewport::new(size, 1.0));
                    for cause in causes {
                        if found.iter().all(|(known, _)| *known != cause) {
                            found.push((cause, device));
                        }
                    }
                }
            }
        }
        let faults = found
            .iter()
            .map(|(cause, device)| format!("On a {}, {cause}.", device.to_lowercase()));
        self.faults = Some((theme.clone(), faults.collect()));
    }

    pub fn to_preview(&self) -> Option<(&ScreenState, Vec2)> {
        let (_, size) = DEVICES[self.device.selected()];
        Some((self.states.get(self.state.selected())?, size))
    }
}

impl Page for ScreenPage {
    fn handle_message(&mut self, message: &UiMessage, _: &mut PageContext) -> Option<PageRequest> {
        if let Some(request) = self.header.handle_message(message) {
            return Some(request);
        }
        (self.state.handle_message(message) || self.device.handle_message(message))
            .then_some(PageRequest::RedrawScreen)
    }

    fn update(&mut self, cx: &mut PageContext) {
        let (ui, designs, screen) = (&mut *cx.ui, cx.designs, cx.screen);
        let (names, tier) = (SideNames::of(&designs.theme.value()), designs.tier.value());
        let subject = screen.map(|it| (it, names, [tier.name.clone(), tier.portrait.clone()]));
        if std::mem::replace(&mut self.subject, subject) != self.subject {
            self.states.clear();
            self.invalidate();
            self.job = screen.map(|screen| {
                let library = designs.library_for_previews(false);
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
                "Click a widget here or in the World Viewer, and the preview follows your edits to it.",
            ),
            None => (
                cx.tree.as_deref().map(file_name).unwrap_or_default(),
                "Open a screen to see it as the game shows it. Change one of the parts and save it, and every screen follows.",
            ),
        };
        let faults = self
            .faults
            .iter()
            .flat_map(|(_, faults)| faults)
            .take(MOST_FAULTS);
        self.warning.set(
            ui,
            &Vec::from_iter(faults.cloned()).join("\n"),
            TextColour::Warning,
        );
        self.header.show_name(ui, cx.tree.as_deref(), &heading);
        self.hint.set(ui, hint, TextColour::Faint);
        widgets::set_visible(ui, self.choices, !self.states.is_empty());
    }

    fn is_busy(&self) -> bool {
        self.job.is_some() || self.faults.is_none() && !self.states.is_empty()
    }
}
