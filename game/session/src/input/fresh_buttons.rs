//! Keeps a tap from pressing a button that has only just appeared, or changed its meaning.
//!
//! A button that comes by itself, as an offer's does, waits wherever the tap lands. One that the
//! player has brought up, or that is on a new screen, waits only under the last tap.

use super::gestures::GUARD;
use crate::panel::{Control, Label, Panel};
use crate::screens::Screen;

/// A screen's question, which gives all its buttons another meaning.
const QUESTION: Label = Label::named("Question");

#[derive(Debug)]
struct ShownButton {
    control: Control,
    /// When the button was first shown with its present meaning.
    since: f64,
    has_come_by_itself: bool,
}

/// The buttons that the player has last been shown.
#[derive(Debug, Default)]
pub(super) struct FreshButtons {
    /// The screen, and when it was first shown.
    screen: Option<(Screen, f64)>,
    question: Option<String>,
    buttons: Vec<ShownButton>,
    /// Whether the player has pressed a button or a cell since the last panel.
    has_acted: bool,
}

impl FreshButtons {
    pub fn note_action(&mut self) {
        self.has_acted = true;
    }

    /// Notes which buttons of a panel are new, as it is shown.
    pub fn note_shown(&mut self, panel: &Panel, now: f64) {
        let is_same_screen = self.screen.is_some_and(|(it, _)| it == panel.screen);
        self.screen.take_if(|_| !is_same_screen);
        let (_, entered) = *self.screen.get_or_insert((panel.screen, now));
        let question = panel.label(QUESTION).map(str::to_owned);
        let has_new_question = std::mem::replace(&mut self.question, question) != self.question;
        if has_new_question || !is_same_screen {
            self.buttons.clear();
        }
        // A new screen's widgets take a few frames to find their places.
        let is_news = now >= entered + GUARD || is_same_screen && has_new_question;
        let is_unasked = !std::mem::take(&mut self.has_acted) && is_news;
        self.buttons
            .retain(|it| panel.control(it.control).is_some());
        for &(control, state) in &panel.controls {
            if !state.is_area && self.buttons.iter().all(|it| it.control != control) {
                // Rows come and go with the room that their list has.
                let is_row = panel.rows.iter().any(|row| row.control == control);
                self.buttons.push(ShownButton {
                    control,
                    since: now,
                    has_come_by_itself: is_unasked && !is_row,
                });
            }
        }
    }

    /// Whether a button ignores a pointer. `tapped_here` is when something else was tapped at that
    /// place. A press in the very instant of the change is a script's, and counts.
    pub fn ignores(&self, control: Control, tapped_here: Option<f64>, now: f64) -> bool {
        let found = self.buttons.iter().find(|it| it.control == control);
        found.is_some_and(|button| {
            let follows = |tapped: f64| (tapped..tapped + GUARD).contains(&button.since);
            let is_fresh = now > button.since && now < button.since + GUARD;
            is_fresh && (button.has_come_by_itself || tapped_here.is_some_and(follows))
        })
    }
}
