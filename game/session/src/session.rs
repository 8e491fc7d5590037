//! What a host drives: it hands each intent to the screen in front, and follows where that leads.

mod designs;
mod input;
mod keyboard;
mod keystroke;
mod opening;
mod reader;
mod view;

pub use reader::Reader;

use crate::{
    Host, LaunchError, Output, Screen, Viewport,
    board_in_play::{Access, Marks},
    context::Context,
    focus::Focus,
    gesture::{Gestures, Stroke},
    link,
    network::Errand,
    notices::Topic,
    screens::Transition,
    stack::Stack,
};
use bloom_content::{Library, MemoryStore, Store, Theme, Words};
use bloom_rules::{Cell, Position};
use std::fmt::Display;
use view::Shown;

pub use keystroke::Keystroke;

/// The game, from the menu to the result.
#[derive(Debug)]
pub struct Session {
    stack: Stack,
    context: Context,
    gestures: Gestures,
    focus: Focus,
    shown: Shown,
    is_hidden: bool,
    is_minimised: bool,
    has_had_gesture: bool,
}

/// What a browser's address and history should say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Address {
    /// The link of the match, the puzzle or the lesson that is open, if one is.
    pub fragment: Option<String>,
    /// How many screens [`crate::Intent::Back`] can close.
    pub depth: usize,
}

impl Session {
    /// A game at its menu, at time zero, that keeps nothing. `seed` is the first match's.
    pub fn new(library: Library, host: Host, seed: u64) -> Result<Self, LaunchError> {
        Self::with_store(library, host, seed, Box::new(MemoryStore::default()))
    }

    /// The same, with the settings and the matches that a store holds, and will go on holding.
    pub fn with_store(
        library: Library,
        host: Host,
        seed: u64,
        store: Box<dyn Store>,
    ) -> Result<Self, LaunchError> {
        Self::with_languages(library, host, seed, store, Vec::new())
    }

    /// The same, on a system that asks for these languages, as in [`crate::Intent::Languages`].
    pub fn with_languages(
        library: Library,
        host: Host,
        seed: u64,
        store: Box<dyn Store>,
        languages: Vec<String>,
    ) -> Result<Self, LaunchError> {
        designs::check(&library)?;
        let mut session = Self {
            stack: Stack::default(),
            context: Context::new(library, host, seed, store, languages),
            gestures: Gestures::default(),
            focus: Focus::default(),
            shown: Shown::default(),
            is_hidden: false,
            is_minimised: false,
            has_had_gesture: !host.needs_gesture,
        };
        session.refresh();
        session.context.board.reopen();
        session.context.wake();
        Ok(session)
    }

    /// Moves on to this time, in seconds since the session began.
    pub fn advance(&mut self, now: f64) {
        self.context.clock.advance(now);
        // A notice that went would move the board under the finger.
        if !self.gestures.is_pressed() {
            let (now, is_in_view) = (self.context.clock.now, self.is_in_view());
            let seconds = f64::from(self.theme().motion.notice);
            self.context.notices.advance(now, seconds, is_in_view);
        }
        self.settle();
    }

    /// What the host has been asked to do since the last call.
    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.context.outputs)
    }

    /// Shows a problem until the player dismisses it.
    pub fn report(&mut self, problem: impl ToString) {
        self.context.report(Topic::Host, problem.to_string());
    }

    /// Stops showing a problem that has been mended.
    pub fn withdraw(&mut self, problem: impl ToString) {
        self.context.notices.withdraw(&problem.to_string());
    }

    /// Withdraws each of the `old` problems that has been mended, and reports each that is new.
    pub fn replace_problems<P: PartialEq + Display>(&mut self, old: &[P], new: &[P]) {
        for mended in old.iter().filter(|problem| !new.contains(problem)) {
            self.withdraw(mended);
        }
        for found in new.iter().filter(|problem| !old.contains(problem)) {
            self.report(found);
        }
    }

    /// Shows a passing remark.
    pub fn tip(&mut self, text: &str) {
        self.context.tip(text.to_owned());
    }

    /// The messages, for what a host itself has to say to the player.
    pub fn words(&self) -> &Words {
        self.context.library.words()
    }

    /// The screen in front.
    pub fn screen(&self) -> Screen {
        self.stack.front().screen()
    }

    /// Whether the menu offers Continue.
    pub fn has_unfinished_match(&self) -> bool {
        self.context.holds_unfinished_match()
    }

    /// The fragment of a URL that leads back to the match as it stands, in the theme that a link chose.
    pub fn link(&self) -> Option<String> {
        let link = match self.stack.errand() {
            Some(Errand::Visit(visit)) => visit.fragment(self.context.home_server().as_deref()),
            _ => self.context.link()?.to_owned(),
        };
        Some(match &self.context.preferences.theme_for_now {
            Some(theme) => link::with_theme(&link, theme),
            None => link,
        })
    }

    /// A link for passing on from outside the site: a whole URL, if the data gives its address or
    /// the match is on a server.
    pub fn url(&self, fragment: &str) -> String {
        link::url(fragment, &self.context.library)
    }

    /// Where the player is.
    pub fn address(&self) -> Address {
        let mut screens = self.stack.over_the_menu().map(|each| each.screen());
        let depth = screens.len();
        let has_match = screens.any(|screen| matches!(screen, Screen::Match | Screen::Result));
        let is_visit = matches!(self.stack.errand(), Some(Errand::Visit(_)));
        Address {
            fragment: (self.exercise_link()).or(self.link().filter(|_| has_match || is_visit)),
            depth,
        }
    }

    /// Whether the window should fill the screen.
    pub fn wants_full_screen(&self) -> bool {
        let is_able = self.context.host.can_fill_screen && self.has_had_gesture;
        is_able && self.context.preferences.settings.full_screen
    }

    /// Whether nothing will change before the next intent, so that the host may stop drawing.
    pub fn is_resting(&self) -> bool {
        let is_still = self.context.clock.is_at_rest()
            && self.entered() >= 1.0
            && !self.is_gliding()
            && !self.is_active()
            && !self.context.notices.will_change();
        is_still || !self.is_in_view()
    }

    /// Rests within a second of the last movement. A host that can't keep up calls this each frame.
    pub fn rest_soon(&mut self) {
        self.context.clock.rest_soon();
    }

    /// The theme in use.
    pub fn theme(&self) -> &Theme {
        self.context.theme()
    }

    /// How loud every sound is, from 0 to 1. It fades as the game comes to rest.
    pub fn loudness(&self) -> f32 {
        match self.is_heard() {
            true => self.theme().sound.volume * self.context.clock.speed() as f32,
            false => 0.0,
        }
    }

    /// The window as last reported, leaving out times when it had no size.
    pub fn viewport(&self) -> Viewport {
        self.context.viewport
    }

    pub(crate) fn position(&self) -> &Position {
        self.context.board.position()
    }

    /// Plays a cell, as a tap on it would.
    pub(crate) fn choose(&mut self, cell: Cell) {
        self.stack.front_mut().choose(cell, &mut self.context);
    }

    fn is_in_view(&self) -> bool {
        !self.is_hidden && !self.is_minimised
    }

    fn is_active(&self) -> bool {
        let context = &self.context;
        !context.board.is_still() || context.ai.is_open() || !self.stack.front().is_still(context)
    }

    fn go(&mut self, transition: Transition) {
        self.leave_screen();
        let context = &mut self.context;
        context.stop_thinking();
        context.notices.clear(Topic::Thinking);
        context.board.access = Access::Shown;
        context.board.marks = Marks::default();
        // A screen that carries on from the last lets its animation run out.
        let carries_on = matches!(transition, Transition::Replace(_));
        let is_reset = matches!(transition, Transition::Reset(_));
        self.stack.follow(transition);
        if !carries_on {
            context.board.stand_still();
            let open_match = self.stack.errand().and_then(Errand::match_id);
            context.notices.leave_screen(open_match, is_reset);
        }
        self.gestures.reset();
        self.focus.reset();
        self.refresh();
    }

    fn refresh(&mut self) {
        self.stack.front_mut().refresh(&mut self.context);
    }

    /// Brings everything into line with whatever has just happened. Only what is in front, and in
    /// view, moves or thinks.
    fn settle(&mut self) {
        self.follow_network();
        self.sound_the_board();
        if !self.is_in_view() {
            self.context.stop_thinking();
            self.context.board.stand_still();
            return;
        }
        if let Some(transition) = self.stack.front_mut().advance(&mut self.context) {
            self.go(transition);
            return self.settle();
        }
        self.sound_the_board();
        if let Some(cell) = self.shown_cursor() {
            self.stroke(Stroke::Aim(Some(cell)));
        }
        if self.is_active() {
            self.context.clock.stay_awake(0.0);
        }
    }

    fn follow_network(&mut self) {
        let is_in_view = self.is_in_view();
        self.context.network.is_covered = self.stack.covers_errand();
        self.context.tend_network(self.stack.errand(), is_in_view);
        let in_front = self.context.network.in_front().filter(|_| is_in_view);
        self.context.notices.news.set_in_front(in_front);
        if std::mem::take(&mut self.context.network.has_news) {
            self.context.clock.is_frame_due = true;
            self.refresh();
        }
    }

    fn sound_the_board(&mut self) {
        let is_heard = self.is_heard();
        let context = &mut self.context;
        let sounds = context.board.advance(context.clock.now);
        let is_wanted = |sound: &Output| is_heard || matches!(sound, Output::Hush);
        context.outputs.extend(sounds.into_iter().filter(is_wanted));
    }

    fn is_heard(&self) -> bool {
        let is_on = !self.context.preferences.settings.muted && self.theme().sound.volume > 0.0;
        is_on && self.has_had_gesture && self.is_in_view()
    }
}
