//! The one place where the game's state changes.

mod clock;
mod designs;
mod input;
mod view;

use crate::{
    Launch, LaunchError, Output, Places, Rect, Screen, Viewport,
    demo::Demo,
    gesture::Gestures,
    menu::Menu,
    motion::{Playback, choreography},
    notices::Notices,
    table::{Context, History, Table},
};
use bloom_content::{DEFAULT_THEME, Entry, Library, Theme};
use clock::Clock;

/// How the platforms differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Host {
    can_quit: bool,
    sound_needs_gesture: bool,
}

impl Host {
    /// A window, which the menu can close.
    pub const DESKTOP: Self = Self {
        can_quit: true,
        sound_needs_gesture: false,
    };
    /// A page, which must stay silent until it is touched.
    pub const BROWSER: Self = Self {
        can_quit: false,
        sound_needs_gesture: true,
    };
}

/// The game, from the menu to the result.
#[derive(Clone, Debug)]
pub struct Session {
    library: Library,
    theme: Entry<Theme>,
    host: Host,
    clock: Clock,
    seed: u64,
    outputs: Vec<Output>,

    menu: Menu,
    menu_playback: Playback,
    table: Option<Table>,
    help: Option<Demo>,
    notices: Notices,
    in_menu: bool,

    gestures: Gestures,
    viewport: Viewport,
    places: Places,
    shown: Shown,
    is_hidden: bool,
    is_minimised: bool,
    is_muted: bool,
    may_sound: bool,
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
    /// A game at its menu, at time zero. `seed` is the first match's.
    pub fn new(library: Library, host: Host, seed: u64) -> Result<Self, LaunchError> {
        designs::check(&library)?;
        let mut session = Self {
            theme: library.theme(DEFAULT_THEME)?.clone(),
            menu: Menu::new(&library),
            library,
            host,
            clock: Clock::default(),
            seed,
            outputs: Vec::new(),
            menu_playback: Playback::default(),
            table: None,
            help: None,
            notices: Notices::default(),
            in_menu: true,
            gestures: Gestures::default(),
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
            is_muted: false,
            may_sound: !host.sound_needs_gesture,
        };
        session.show_menu_board();
        session.wake();
        Ok(session)
    }

    /// Follows a command line or a link. On an error, nothing changes.
    pub fn launch(&mut self, launch: &Launch) -> Result<(), LaunchError> {
        let theme = launch
            .theme
            .as_deref()
            .map(|id| self.library.theme(id))
            .transpose()?
            .cloned();
        let seed = launch.seed.unwrap_or(self.seed);
        let history = launch.history(&self.library, seed)?;
        self.seed = seed;
        if let Some(theme) = theme {
            self.theme = theme;
        }
        if let Some(history) = history {
            self.next_seed();
            self.start(history);
        }
        self.wake();
        self.settle();
        Ok(())
    }

    /// Follows a URL's fragment. A bad one gives a message and the menu.
    pub fn follow_link(&mut self, fragment: &str) {
        if let Err(error) = Launch::from_link(fragment).and_then(|launch| self.launch(&launch)) {
            self.report(format!("This link can't be opened: {error}."));
            (self.in_menu, self.help) = (true, None);
            self.settle();
        }
    }

    /// The fragment of a URL that leads back to the match as it stands.
    pub fn link(&self) -> Option<String> {
        Some(Launch::link(
            self.table.as_ref()?.history().record(),
            &self.theme.id,
        ))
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
                .help
                .as_ref()
                .is_none_or(|demo| demo.is_still(self.clock.now))
            && !self.notices.will_change();
        is_still || !self.is_in_view()
    }

    /// Rests within a second of the last movement. A host that can't keep up calls this each frame.
    pub fn rest_soon(&mut self) {
        self.clock.rest_soon();
    }

    /// The theme in use.
    pub fn theme(&self) -> &Theme {
        &self.theme.value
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
        self.menu.adopt(history.record(), &self.library);
        if self
            .table
            .as_ref()
            .is_some_and(|table| table.is_unfinished() && table.history().can_undo())
        {
            self.tip("New match. Undo brings back the last one.");
        }
        let (table, mut context) = self.table_and_context();
        match table {
            Some(table) => table.replace(history, &mut context),
            None => *table = Some(Table::new(history, &mut context)),
        }
        (self.in_menu, self.help) = (false, None);
    }

    fn tip(&mut self, text: &str) {
        self.notices.tip(
            text,
            self.clock.now + f64::from(self.theme.value.motion.notice),
        );
    }

    fn show_menu_board(&mut self) {
        let look = self.menu_board();
        let entrance = choreography::entrance(&look.board, &self.theme.value);
        self.menu_playback.skip();
        self.menu_playback.start(look, entrance, self.clock.now);
    }

    /// Runs or pauses the match to suit what is in front, and notes a change of screen.
    fn settle(&mut self) {
        let is_playing =
            self.is_in_view() && matches!(self.screen(), Screen::Match | Screen::Result);
        let mut outcome = Ok(());
        self.at_table(|table, context| {
            if is_playing {
                outcome = table.advance(context)
            } else {
                table.pause(context)
            }
        });
        if let Err(cause) = outcome {
            self.report_opponent(&cause);
        }
        if self.table.as_ref().is_some_and(|table| !table.is_still()) {
            self.clock.stay_awake(0.0);
        }
        if self.is_muted || !self.may_sound {
            self.outputs
                .retain(|output| !matches!(output, Output::Sound(_)));
        }
        if self.screen() != self.shown.screen {
            let glide_from = Some(self.stage()).filter(|stage| stage.size.min_element() > 0.0);
            self.shown = Shown {
                screen: self.screen(),
                since: self.clock.now,
                previous: self.shown.screen,
                glide_from,
            };
            self.gestures.reset();
            if self.screen() == Screen::Menu {
                self.show_menu_board();
            }
        }
    }

    fn report_opponent(&mut self, cause: &str) {
        self.report(format!(
            "The computer can't move: {cause}. Menu, then Continue, tries again."
        ));
    }

    fn at_table(&mut self, act: impl FnOnce(&mut Table, &mut Context)) {
        if let (Some(table), mut context) = self.table_and_context() {
            act(table, &mut context);
        }
    }

    fn table_and_context(&mut self) -> (&mut Option<Table>, Context<'_>) {
        let Self {
            table,
            clock,
            library,
            theme,
            outputs,
            ..
        } = self;
        (
            table,
            Context {
                now: clock.now,
                library,
                theme: &theme.value,
                outputs,
            },
        )
    }
}
