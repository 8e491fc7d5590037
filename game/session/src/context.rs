//! What all the screens share: one owner for each job, and the few steps that take several of them.

use crate::campaign::CampaignStage;
use crate::notices::{Notices, Topic};
use crate::online::{Env, OnlineClient, news};
use crate::saves::{SaveEvent, Saves};
use crate::{SessionConfig, ai_request::AiRequest, board_in_play::BoardInPlay, choices::Choices};
use crate::{clock::Clock, host::Host, output::Output, preferences::Preferences, stage::Stage};
use crate::{cookie::Cookie, notifier::Notifier, pace::Pace, screens::naming::Named};
use bloom_content::{library::Library, theme::Theme, words::Message};
use bloom_matches::Match;
use bloom_rules::{ByGame, Game};
use bloom_storage::settings::Settings;
use bloom_view::coordinates;
use bloom_view::layout::{Layout, Rect};

#[derive(Debug)]
pub(crate) struct Context {
    pub library: Library,
    pub host: Host,
    pub clock: Clock,
    pub pace: Pace,
    pub outputs: Vec<Output>,

    pub preferences: Preferences,
    pub saves: Saves,
    pub choices: Choices,
    pub board: BoardInPlay,
    pub stage: Stage,
    pub notices: Notices,
    pub ai: AiRequest,
    pub online: OnlineClient,
    pub notifier: Notifier,
    pub cookie: Cookie,
    /// Whose name the host has been asked for.
    pub asked_name: Option<Named>,

    /// The next new match's seed.
    pub seed: u64,
}

impl Context {
    /// Loads what an earlier run has stored. The library must have the default board.
    pub fn new(library: Library, config: SessionConfig) -> Self {
        let (saves, settings) = Saves::load(config.storage, config.host.date.unix_millis());
        let choices = Choices::default();
        let mut context = Self {
            board: BoardInPlay::new(choices.board(&library).value.board.start()),
            library,
            host: config.host,
            clock: Clock::default(),
            pace: Pace::default(),
            outputs: Vec::new(),
            preferences: Preferences::new(settings, config.languages),
            saves,
            choices,
            stage: Stage::default(),
            notices: Notices::default(),
            ai: AiRequest::default(),
            online: OnlineClient::default(),
            notifier: Notifier::default(),
            cookie: Cookie::default(),
            asked_name: None,
            seed: config.seed,
        };
        context.apply_preferences();
        context.resume_last_choices();
        context
    }

    /// The theme in use, tuned to the player's preferences.
    pub fn theme(&self) -> &Theme {
        self.board.theme()
    }

    pub fn settings(&self) -> &Settings {
        self.preferences.settings()
    }

    /// Changes the settings, here and in the store. `change` must set and never toggle, since it is
    /// also applied to what another window has stored.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + 'static) {
        self.change_preferences(|preferences| preferences.change_settings(&change));
        self.saves.change_settings(Box::new(change));
    }

    /// Changes the preferences for this run, and applies them.
    pub fn change_preferences(&mut self, change: impl FnOnce(&mut Preferences)) {
        change(&mut self.preferences);
        self.apply_preferences();
    }

    /// Brings the language, the theme and the next match's terms into line with the preferences.
    pub fn apply_preferences(&mut self) {
        self.library.set_language(&self.preferences.languages());
        self.choices.terms = self.settings().terms;
        self.apply_theme();
    }

    fn apply_theme(&mut self) {
        let theme = self.preferences.theme(&self.library);
        self.stage.set_fade_seconds(theme.motion.entrance);
        self.board.set_theme(theme);
    }

    /// Stores a theme as the player's choice, over one that a link or a board chose.
    pub fn choose_theme(&mut self, id: &str) {
        let id = id.to_owned();
        self.preferences.clear_temporary_themes();
        self.change_settings(move |settings| settings.theme.clone_from(&id));
    }

    /// Shows the theme that goes with what is on the board, unless the player has declined that.
    pub fn suggest_theme(&mut self, id: Option<String>) {
        let known = id.and_then(|id| Some(self.library.theme(&id).ok()?.id.clone()));
        if self.preferences.suggest_theme(known) {
            self.apply_theme();
        }
    }

    pub fn suggest_theme_of(&mut self, board: &str) {
        let suggested = self.library.suggested_theme(board);
        self.suggest_theme(suggested.map(|theme| theme.id.clone()));
    }

    /// Shows the theme of a match's stage, or else the one that its board suggests.
    pub fn suggest_theme_for(&mut self, shown: &Match) {
        match CampaignStage::of(shown, &self.library) {
            Some(stage) => self.suggest_theme(stage.theme()),
            None => self.suggest_theme_of(&shown.board().id),
        }
    }

    /// Whether a match shows threats. Only one against the computer can.
    pub fn shows_threats(&self, open: &Match) -> bool {
        let by_default =
            || CampaignStage::of(open, &self.library).is_some_and(|it| it.shows_threats());
        open.seats().computer_opponent().is_some()
            && self.settings().threats.unwrap_or_else(by_default)
    }

    /// The player's rating in each game, if free play is to choose the opponent by it.
    pub fn ratings_to_match(&self) -> Option<ByGame<u32>> {
        let stored = self
            .settings()
            .match_me
            .then(|| self.saves.matches().complete_listing())?;
        let mut ratings = ByGame::default();
        for game in Game::ALL {
            ratings[game] = stored.rating(game, &self.library);
        }
        Some(ratings)
    }

    /// Makes the next match like the last, unless the player has just chosen another.
    pub fn resume_last_choices(&mut self) {
        if let Some(last) = &self.preferences.settings().last
            && !self.choices.is_fresh
        {
            self.choices.resume(last, &self.library);
        }
    }

    pub fn next_seed(&mut self) -> u64 {
        let next = fastrand::Rng::with_seed(self.seed).u64(..);
        std::mem::replace(&mut self.seed, next)
    }

    /// Where the board's cells lie right now.
    pub fn layout(&self) -> Layout {
        let room = self.stage.board_rect(self.board.position().board());
        self.layout_in(room).placed(self.stage.placement())
    }

    /// The board fitted into a room, with its coordinates if they are on.
    pub fn layout_in(&self, room: Rect) -> Layout {
        let board = self.board.position().board();
        match self.settings().coordinates {
            true => coordinates::fit(board, room),
            false => Layout::fit(board, room),
        }
    }

    /// Dates a match as played now, and saves it with the names of its tiers.
    pub fn save_played(&mut self, played: &mut Match) {
        played.name_tiers(|id| self.library.tier(id).ok());
        self.saves.save_played(played, self.host.date.unix_millis());
    }

    /// Tells the player and the host what has happened to the store.
    pub fn handle_save_events(&mut self) {
        for event in self.saves.take_events() {
            match event {
                SaveEvent::Problem(topic, message, details) => {
                    self.report(topic, self.say(message));
                    self.outputs.push(Output::Log(details.to_string()));
                }
                SaveEvent::Recovered => {
                    self.notices.clear(Topic::Saving);
                    self.wake();
                }
                SaveEvent::RetryLater => self.outputs.push(Output::RetryLater),
                SaveEvent::AddonsChanged => self.outputs.push(Output::AddonsChanged),
            }
        }
    }

    /// Lets the online client act, and handles the events that come of it.
    pub fn with_online(&mut self, action: impl FnOnce(&mut OnlineClient, &mut Env)) {
        let mut env = Env::new(&mut self.saves, self.clock.now(), self.host.date, self.seed);
        action(&mut self.online, &mut env);
        for event in env.into_events() {
            news::handle_event(event, self);
        }
    }

    /// The server that new online matches are made on, if this host can keep a seat.
    pub fn server_for_new_matches(&self) -> Option<String> {
        let server = self.online.home_server(&self.library);
        server.filter(|_| self.host.keeps_seats)
    }

    pub fn say(&self, message: impl Into<Message>) -> String {
        self.library.words().say(message)
    }

    /// Joins whole sentences into one text.
    pub fn sentences(&self, messages: impl IntoIterator<Item = Message>) -> String {
        Vec::from_iter(messages.into_iter().map(|each| self.say(each))).join(" ")
    }

    /// Reads a text out to a player who can't see the picture.
    pub fn announce(&mut self, text: String) {
        self.outputs.push(Output::Announce(text));
    }

    /// Shows a passing remark.
    pub fn tip(&mut self, text: String) {
        // A problem that was reported later would hide the tip.
        self.handle_save_events();
        let until = self.clock.now() + f64::from(self.theme().motion.notice);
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

    /// Keeps the scenery moving for as long as after any input.
    pub fn wake(&mut self) {
        self.clock.wake(self.theme().motion.rest_after);
    }

    pub fn stop_thinking(&mut self) {
        self.ai.cancel(&mut self.outputs);
    }

    /// Whether sounds are played at all just now.
    pub fn is_audible(&self) -> bool {
        let is_on = !self.settings().muted && self.theme().sound.volume > 0.0;
        is_on && !self.host.needs_gesture && self.stage.is_in_view()
    }
}
