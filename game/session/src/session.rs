//! The one place where the game's state changes.

mod clock;
mod controls;
mod designs;
mod input;
mod keeping;
mod keyboard;
mod sharing;
mod view;

use crate::{
    LaunchError, Output, Places, Rect, Screen, Viewport,
    context::Context,
    focus::Focus,
    gesture::{Gestures, Stroke},
    menu::Menu,
    motion::{Playback, choreography},
    notices::Notices,
    preferences::Preferences,
    sheet::Sheet,
    table::{History, Table},
};
use bloom_content::{Choices, Library, MemoryStore, Problem, Store, Theme, Vault};
use clock::Clock;

/// How the platforms differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Host {
    can_quit: bool,
    needs_gesture: bool,
}

impl Host {
    /// A window, which the menu can close.
    pub const DESKTOP: Self = Self {
        can_quit: true,
        needs_gesture: false,
    };
    /// A page, which may neither sound nor fill the screen until it is touched.
    pub const BROWSER: Self = Self {
        can_quit: false,
        needs_gesture: true,
    };
}

/// The game, from the menu to the result.
#[derive(Debug)]
pub struct Session {
    library: Library,
    host: Host,
    vault: Vault,
    storage_problems: Vec<Problem>,
    preferences: Preferences,
    /// The chosen theme, as the preferences tune it.
    theme: Theme,
    clock: Clock,
    seed: u64,
    tickets: u64,
    outputs: Vec<Output>,
    /// How many of the outputs have been looked through for a match to save.
    outputs_kept: usize,

    menu: Menu,
    menu_playback: Playback,
    table: Option<Table>,
    sheet: Option<Sheet>,
    notices: Notices,
    in_menu: bool,

    gestures: Gestures,
    focus: Focus,
    viewport: Viewport,
    places: Places,
    shown: Shown,
    is_hidden: bool,
    is_minimised: bool,
    has_had_gesture: bool,
}

/// The screen in front, and what it is coming in from.
#[derive(Clone, Copy, Debug)]
struct Shown {
    screen: Screen,
    since: f64,
    previous: Screen,
    glide_from: Option<Rect>,
}

impl Session {
    /// A game at its menu, at time zero, that keeps nothing. `seed` is the first match's.
    pub fn new(library: Library, host: Host, seed: u64) -> Result<Self, LaunchError> {
        Self::with_store(library, host, seed, Box::new(MemoryStore::default()))
    }

    /// The same, with the settings and the match that a store holds, and will go on holding.
    pub fn with_store(
        library: Library,
        host: Host,
        seed: u64,
        store: Box<dyn Store>,
    ) -> Result<Self, LaunchError> {
        designs::check(&library)?;
        let mut session = Self {
            menu: Menu::new(&library),
            library,
            host,
            vault: Vault::new(store),
            storage_problems: Vec::new(),
            preferences: Preferences::default(),
            theme: Theme::default(),
            clock: Clock::default(),
            seed,
            tickets: 0,
            outputs: Vec::new(),
            outputs_kept: 0,
            menu_playback: Playback::default(),
            table: None,
            sheet: None,
            notices: Notices::default(),
            in_menu: true,
            gestures: Gestures::default(),
            focus: Focus::default(),
            viewport: Viewport::default(),
            places: Places::default(),
            shown: Shown {
                screen: Screen::Menu,
                since: 0.0,
                previous: Screen::Menu,
                glide_from: None,
            },
            is_hidden: false,
            is_minimised: false,
            has_had_gesture: !host.needs_gesture,
        };
        session.restore();
        session.show_menu_board();
        session.wake();
        Ok(session)
    }

    /// Moves on to this time, in seconds since the session began.
    pub fn advance(&mut self, now: f64) {
        self.clock.advance(now);
        self.notices.advance(self.clock.now);
        self.menu_playback.advance(self.clock.now);
        self.settle();
    }

    /// What the host has been asked to do since the last call.
    pub fn take_outputs(&mut self) -> Vec<Output> {
        self.outputs_kept = 0;
        std::mem::take(&mut self.outputs)
    }

    /// Shows a problem until the player dismisses it.
    pub fn report(&mut self, problem: impl ToString) {
        let problem = problem.to_string();
        if self.notices.report(&problem) {
            self.outputs.push(Output::Problem(problem));
            self.wake();
        }
    }

    /// Shows a passing remark.
    pub fn tip(&mut self, text: &str) {
        self.notices
            .tip(text, self.clock.now + f64::from(self.theme.motion.notice));
        self.outputs.push(Output::Announce(text.to_owned()));
    }

    /// Whether the window should fill the screen.
    pub fn wants_full_screen(&self) -> bool {
        self.preferences.settings.full_screen && self.has_had_gesture
    }

    /// Stops showing a problem that has been mended.
    pub fn withdraw(&mut self, problem: impl ToString) {
        self.notices.withdraw(&problem.to_string());
    }

    /// Whether nothing will change before the next intent, so that the host may stop drawing.
    pub fn is_resting(&self) -> bool {
        let is_still = self.clock.is_at_rest()
            && self.entered() >= 1.0
            && self.menu_playback.is_still()
            && self.table.as_ref().is_none_or(Table::is_still)
            && self
                .sheet
                .as_ref()
                .is_none_or(|sheet| sheet.is_still(self.clock.now))
            && !self.notices.will_change();
        is_still || !self.is_in_view()
    }

    /// Rests within a second of the last movement. A host that can't keep up calls this each frame.
    pub fn rest_soon(&mut self) {
        self.clock.rest_soon();
    }

    /// The theme in use.
    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    /// The window as last reported, leaving out times when it had no size.
    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    fn is_in_view(&self) -> bool {
        !self.is_hidden && !self.is_minimised
    }

    fn next_seed(&mut self) -> u64 {
        let next = fastrand::Rng::with_seed(self.seed).u64(..);
        std::mem::replace(&mut self.seed, next)
    }

    fn start(&mut self, history: History) {
        let last = Choices {
            board: history.record().id.clone(),
            seats: history.record().seats.clone(),
        };
        self.menu.adopt(&last.board, &last.seats, &self.library);
        self.change_settings(Box::new(move |settings| settings.last = Some(last.clone())));
        if self
            .table
            .as_ref()
            .is_some_and(|table| table.is_unfinished() && table.history().can_undo())
        {
            self.tip("New match. Undo brings back the last one.");
        }
        self.in_menu = false;
        self.set_sheet(None);
        self.focus.set(None);
        let (table, _, mut context) = self.parts();
        match table {
            Some(table) => table.replace(history, &mut context),
            None => *table = Some(Table::new(history, &mut context)),
        }
    }

    fn set_sheet(&mut self, next: Option<Sheet>) {
        let (_, sheet, mut context) = self.parts();
        if let Some(Sheet::Review(mut review)) = std::mem::replace(sheet, next) {
            review.pause(&mut context);
        }
    }

    fn show_menu_board(&mut self) {
        let look = self.menu_board();
        let entrance = choreography::entrance(&look.board, &self.theme);
        self.menu_playback.skip();
        self.menu_playback.start(look, entrance, self.clock.now);
    }

    /// Brings everything into line with whatever has just happened.
    fn settle(&mut self) {
        self.run_or_pause();
        self.keep(self.outputs_kept);
        if self.preferences.settings.muted || !self.has_had_gesture {
            self.outputs
                .retain(|output| !matches!(output, Output::Sound(_)));
        }
        self.outputs_kept = self.outputs.len();
        if self.screen() != self.shown.screen {
            self.enter_screen();
        }
        if let Some(cell) = self.shown_cursor() {
            self.stroke(Stroke::Aim(Some(cell)));
        }
        if self.table.as_ref().is_some_and(|table| !table.is_still()) {
            self.clock.stay_awake(0.0);
        }
    }

    /// Only what is in front, and in view, moves or thinks.
    fn run_or_pause(&mut self) {
        let is_in_view = self.is_in_view();
        let is_playing = is_in_view && matches!(self.screen(), Screen::Match | Screen::Result);
        if let Some(missing) = self
            .table
            .as_mut()
            .filter(|_| is_playing)
            .and_then(|table| table.seat_the_missing(&self.library))
        {
            self.report(format!(
                "There is no tier {missing} here, so the usual one plays in its place."
            ));
        }
        let (table, sheet, mut context) = self.parts();
        let mut outcome = Ok(());
        match table {
            Some(table) if is_playing => outcome = table.advance(&mut context),
            Some(table) => table.pause(&mut context),
            None => {}
        }
        match sheet {
            Some(Sheet::Review(review)) if is_in_view => review.advance(&mut context),
            Some(Sheet::Review(review)) => review.pause(&mut context),
            Some(Sheet::Lesson(course)) => course.advance(&mut context),
            _ => {}
        }
        if let Err(cause) = outcome {
            self.report_thinker(&cause);
        }
    }

    fn enter_screen(&mut self) {
        let glide_from = Some(self.stage()).filter(|stage| stage.size.min_element() > 0.0);
        self.shown = Shown {
            screen: self.screen(),
            since: self.clock.now,
            previous: self.shown.screen,
            glide_from,
        };
        self.gestures.reset();
        self.focus.set(None);
        if self.screen() == Screen::Menu {
            self.show_menu_board();
        }
    }

    fn report_thinker(&mut self, cause: &str) {
        self.report(format!(
            "The computer can't think: {cause}. Leave this screen and come back to try again."
        ));
    }

    fn at_table(&mut self, act: impl FnOnce(&mut Table, &mut Context)) {
        if let (Some(table), _, mut context) = self.parts() {
            act(table, &mut context);
        }
    }

    fn parts(&mut self) -> (&mut Option<Table>, &mut Option<Sheet>, Context<'_>) {
        let Self {
            table,
            sheet,
            clock,
            library,
            theme,
            outputs,
            tickets,
            ..
        } = self;
        (
            table,
            sheet,
            Context {
                now: clock.now,
                library,
                theme,
                outputs,
                tickets,
            },
        )
    }
}
