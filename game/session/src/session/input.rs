//! What each intent does.

use super::Session;
use crate::{
    Control, Date, Intent, Phase, Pointer, Source, Viewport,
    gesture::{Gesture, Stroke},
    notices::Topic,
    screens::Transition,
};
use bloom_ai::Answer;
use bloom_content::{Message, online::server_address};

/// With a socket open, the session is never left alone for this many milliseconds.
const ASLEEP: i64 = 15_000;

impl Session {
    /// Acts on an intent, at the time last given to [`Self::advance`].
    pub fn handle(&mut self, intent: Intent) {
        if self.is_news(&intent) {
            self.context.wake();
        }
        match intent {
            Intent::Pointer(pointer) => self.point(pointer),
            Intent::Key(key) => self.press_key(&key),
            Intent::Keystroke(stroke) => self.strike(&stroke),
            Intent::Use(control) => self.use_control(control),
            Intent::Focus(id) => self.focus_item(id.as_deref()),
            Intent::Activate(id) => self.activate_item(&id),
            Intent::Back => self.go_back(),
            Intent::Scroll(notches) => self.stack.front_mut().scroll(notches),
            Intent::Resize(viewport) => self.resize(viewport),
            Intent::Arrange(places) => self.arrange(places),
            Intent::PlaceBoard(placement) => self.context.placement = placement,
            Intent::Blur => self.drop_gesture(),
            Intent::Visible(visible) => {
                if visible && self.is_hidden {
                    self.catch_up();
                    self.context.network.doubt_all();
                }
                self.is_hidden = !visible;
                self.drop_gesture();
            }
            Intent::StoreChanged => self.catch_up(),
            Intent::Answer(answer) => self.hear(answer),
            Intent::Date(date) => self.set_date(date),
            Intent::Server(address) => {
                self.context.network.own_server = server_address(&address).ok()
            }
            Intent::Socket(news) => self.context.hear_socket(news),
            Intent::CanFillScreen(can) => self.context.host.can_fill_screen = can,
            Intent::CanTakeDrops(can) => self.context.host.takes_drops = can,
            Intent::ReduceMotion(reduce) => {
                self.context.preferences.system_reduces_motion = reduce;
                self.context.retune();
            }
            Intent::Languages(languages) => {
                self.context.preferences.system_languages = languages;
                self.context.follow_language();
                self.refresh();
            }
            Intent::LeftFullScreen => {
                self.context
                    .change_settings(|settings| settings.full_screen = false);
            }
        }
        self.settle();
    }

    fn is_news(&self, intent: &Intent) -> bool {
        match *intent {
            Intent::Answer(_) | Intent::Arrange(_) | Intent::Blur => false,
            Intent::StoreChanged | Intent::PlaceBoard(_) | Intent::Socket(_) => false,
            // Midnight brings another daily puzzle.
            Intent::Date(date) => date.day() != self.context.host.date.day(),
            Intent::CanFillScreen(can) => can != self.context.host.can_fill_screen,
            Intent::CanTakeDrops(can) => can != self.context.host.takes_drops,
            Intent::Focus(None) => self.focus.is_shown,
            Intent::Resize(viewport) => self.is_minimised || viewport != self.context.viewport,
            _ => true,
        }
    }

    pub(super) fn use_control(&mut self, control: Control) {
        let state = self.panel().control(control);
        if state.is_some_and(|state| state.enabled) {
            self.press(control);
        }
    }

    pub(super) fn press(&mut self, control: Control) {
        if control == Control::Dismiss {
            self.context.notices.dismiss();
        } else if let Some(transition) = self.stack.front_mut().press(control, &mut self.context) {
            self.go(transition);
        }
        self.recover_focus();
    }

    pub(super) fn go_back(&mut self) {
        if self.stack.over_the_menu().len() > 0 {
            self.go(Transition::Pop);
        }
    }

    /// Takes up what other windows have stored. Only a change that shows wakes the game.
    fn catch_up(&mut self) {
        let before = self.panel();
        let have_settings_changed = self.context.catch_up();
        self.refresh();
        if have_settings_changed || self.panel() != before {
            self.context.wake();
        }
    }

    /// A device that has slept tells of that only by its calendar.
    fn set_date(&mut self, date: Date) {
        if (date.unix_millis() - self.context.host.date.unix_millis()).abs() > ASLEEP {
            self.context.network.doubt_all();
        }
        self.context.host.date = date;
    }

    fn resize(&mut self, viewport: Viewport) {
        if self.is_minimised && !viewport.is_empty() {
            self.context.network.doubt_all();
        }
        self.is_minimised = viewport.is_empty();
        if !self.is_minimised && viewport != self.context.viewport {
            self.context.viewport = viewport;
            self.shown.stop_gliding();
            self.drop_gesture();
        }
    }

    fn hear(&mut self, answer: Answer) {
        if let Some(Err(cause)) = self.context.ai.hear(answer) {
            let text = self
                .context
                .say(Message::new("cannot-think").with("cause", cause));
            self.context.report(Topic::Thinking, text);
        }
    }

    fn drop_gesture(&mut self) {
        self.gestures.reset();
        self.stroke(Stroke::Cancel);
    }

    fn point(&mut self, pointer: Pointer) {
        // To a browser, a finger's press may yet become a scroll, so only its lift counts.
        self.has_had_gesture |= matches!(
            (pointer.source, pointer.phase),
            (Source::Mouse, Phase::Down) | (_, Phase::Up)
        );
        self.hide_focus();
        let (now, layout) = (self.context.clock.now, self.layout());
        match self.gestures.read(pointer, now) {
            Some(Gesture::Click(control)) => {
                let changes = self.shown.changes;
                self.use_control(control);
                // A button that has gone has left another under the finger, as a new screen would.
                if self.shown.changes != changes || self.panel().control(control).is_none() {
                    let scale_factor = self.context.viewport.scale_factor;
                    self.gestures.guard(pointer.at, now, scale_factor);
                }
            }
            Some(Gesture::Press(at)) => self.stroke(Stroke::Press(layout.cell_at(at))),
            Some(Gesture::Aim(at)) => self.stroke(Stroke::Aim(layout.cell_at(at))),
            Some(Gesture::Release(at)) => self.stroke(Stroke::Release(layout.cell_at(at))),
            Some(Gesture::Cancel) => self.stroke(Stroke::Cancel),
            None => {}
        }
        if let Some((control, from)) = self.gestures.held()
            && let Some(place) = self.context.places.of(control)
            && self
                .stack
                .front_mut()
                .drag(control, place, from, pointer.at)
        {
            self.gestures.make_a_drag();
        }
    }

    pub(super) fn stroke(&mut self, stroke: Stroke) {
        if let Some(cell) = self.context.board.follow(stroke) {
            self.stack.front_mut().choose(cell, &mut self.context);
        }
    }
}
