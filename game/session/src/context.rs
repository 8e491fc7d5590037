//! What all the screens share.

mod additions;
mod in_hand;
mod language;
mod puzzle_progress;
mod saving;

use crate::{
    Host, Output, Places, Viewport,
    ai_request::AiRequest,
    board_in_play::BoardInPlay,
    choices::Choices,
    clock::Clock,
    network::Network,
    notices::{Notices, Topic},
    preferences::Preferences,
};
use bloom_content::{Addition, DEFAULT_THEME, Library, Match, MatchStore, Message, Store, Theme};
use glam::Affine2;
use puzzle_progress::Progress;
use saving::Backlog;

#[derive(Debug)]
pub(crate) struct Context {
    pub library: Library,
    pub host: Host,
    pub clock: Clock,
    pub viewport: Viewport,
    pub places: Places,
    /// Where the scene has put the board.
    pub placement: Affine2,
    pub outputs: Vec<Output>,
    pub notices: Notices,

    pub board: BoardInPlay,
    pub ai: AiRequest,
    pub network: Network,

    pub preferences: Preferences,
    /// What the next new match would be.
    pub choices: Choices,
    /// The next new match's seed.
    pub seed: u64,

    pub store: MatchStore,
    /// The match that was last on the board, with its link.
    in_hand: Option<(Match, String)>,
    /// The matches that have been deleted in this run, and can be brought back.
    pub deleted: Vec<Match>,
    /// Likewise, the packs and designs that have been removed.
    pub removed: Vec<Addition>,
    progress: Progress,
    backlog: Backlog,
}

impl Context {
    /// The library must have the default board.
    pub fn new(
        library: Library,
        host: Host,
        seed: u64,
        store: Box<dyn Store>,
        system_languages: Vec<String>,
    ) -> Self {
        let choices = Choices::default();
        let mut context = Self {
            board: BoardInPlay::new(choices.board(&library).value.board.start()),
            library,
            host,
            clock: Clock::default(),
            viewport: Viewport::default(),
            places: Places::default(),
            placement: Affine2::IDENTITY,
            outputs: Vec::new(),
            notices: Notices::default(),
            ai: AiRequest::default(),
            network: Network::default(),
            preferences: Preferences {
                system_languages,
                ..Preferences::default()
            },
            choices,
            seed,
            store: MatchStore::new(store),
            in_hand: None,
            deleted: Vec::new(),
            removed: Vec::new(),
            progress: Progress::default(),
            backlog: Backlog::default(),
        };
        context.restore();
        context
    }

    /// The chosen theme, as the preferences tune it.
    pub fn theme(&self) -> &Theme {
        &self.board.theme
    }

    /// A chosen theme whose file is gone stays chosen, in case it comes back.
    pub fn retune(&mut self) {
        let chosen = self.library.theme(self.preferences.theme_id());
        if let Ok(theme) = chosen.or_else(|_| self.library.theme(DEFAULT_THEME)) {
            self.board.theme = self.preferences.tune(theme.value.clone());
        }
    }

    /// Chooses a theme for good, over one that a link chose.
    pub fn choose_theme(&mut self, id: &str) {
        let id = id.to_owned();
        self.preferences.theme_for_now = None;
        self.preferences.suggested_theme = None;
        self.change_settings(move |settings| settings.theme.clone_from(&id));
    }

    /// Shows the theme that goes with what is on the board, where the player leaves that open.
    pub fn suggest_theme(&mut self, id: Option<String>) {
        let known = id.and_then(|id| Some(self.library.theme(&id).ok()?.id.clone()));
        if self.preferences.suggested_theme != known {
            self.preferences.suggested_theme = known;
            self.retune();
        }
    }

    pub fn suggest_theme_of(&mut self, board: &str) {
        let suggested = self.library.suggested_theme(board);
        self.suggest_theme(suggested.map(|theme| theme.id.clone()));
    }

    pub fn next_seed(&mut self) -> u64 {
        let seed = self.seed;
        self.seed = fastrand::Rng::with_seed(seed).u64(..);
        seed
    }

    pub fn say(&self, message: impl Into<Message>) -> String {
        self.library.words().say(message)
    }

    /// Reads a text out to a player who can't see the picture.
    pub fn announce(&mut self, text: String) {
        self.outputs.push(Output::Announce(text));
    }

    /// Shows a passing remark.
    pub fn tip(&mut self, text: String) {
        let until = self.clock.now + f64::from(self.theme().motion.notice);
        self.notices.tip(&text, until);
        self.announce(text);
    }

    /// Shows a problem until the player dismisses it, or its topic is cleared.
    pub fn report(&mut self, topic: Topic, text: String) {
        if self.notices.report(topic, &text) {
            self.outputs.push(Output::Problem(text));
            self.wake();
        }
    }

    /// Keeps the garden moving for as long as after any input.
    pub fn wake(&mut self) {
        self.clock.stirred_at = self.clock.now;
        self.clock.stay_awake(self.theme().motion.rest_after);
    }

    pub fn stop_thinking(&mut self) {
        self.ai.cancel(&mut self.outputs);
    }
}
