//! What a host drives. Each call is passed to the owner of that job.

use crate::arrivals::{Arrival, Arrivals};
use crate::flow::{Flow, Stack};
use crate::host::{Date, Host};
use crate::input::{Input, Intent};
use crate::notices::{ProblemSource, Topic};
use crate::panel::{Control, Label, Panel};
use crate::screens::{Packs, Screen, Transition, naming};
use crate::{context::Context, designs, named_cells, online::OnlineGoal, opening, output::Output};
use crate::{cookie, notifying};
use bloom_content::library::{Library, UnknownId};
use bloom_content::words::{Message, Words};
use bloom_content::{files::DataFile, theme::Theme};
use bloom_matches::launch::{Launch, LaunchError};
use bloom_matches::{link, online::OnlineId};
use bloom_storage::{Storage, store::MemoryStore};
use bloom_view::layout::{Layout, Rect};
use bloom_view::{badge, coordinates, paint::Picture, tags, viewport::Viewport};

/// A jump in the calendar of more milliseconds than this means that the device has slept.
const SLEEP_GAP: i64 = 15_000;

/// The game, from the menu to the result.
#[derive(Debug)]
pub struct Session {
    pub(crate) flow: Flow,
    pub(crate) input: Input,
    arrivals: Arrivals,
}

/// What a session starts with. The default is a desktop that stores only in memory.
#[derive(Debug)]
pub struct SessionConfig {
    pub host: Host,
    pub storage: Storage,
    /// The system's languages, as in [`Intent::Languages`].
    pub languages: Vec<String>,
    /// The first new match's seed.
    pub seed: u64,
}

impl Default for SessionConfig {
    fn default() -> Self {
        Self {
            host: Host::DESKTOP,
            storage: Storage::new(MemoryStore::default()),
            languages: Vec::new(),
            seed: 0,
        }
    }
}

/// What a browser's address and history should say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    /// The link of the match, the map, the analysis, the puzzle or the lesson that is open, if one is.
    pub fragment: Option<String>,
    /// How many screens [`Intent::Back`] can close.
    pub depth: usize,
}

impl Session {
    /// A game at its menu, at time zero. Fails if the library lacks a default design.
    pub fn new(library: Library, config: SessionConfig) -> Result<Self, UnknownId> {
        designs::check_defaults(&library)?;
        let (stack, context) = (Stack::default(), Context::new(library, config));
        let mut flow = Flow { stack, context };
        flow.refresh();
        flow.context.saves.matches().begin_missing_index();
        flow.context.board.reopen();
        flow.context.wake();
        let (input, arrivals) = Default::default();
        Ok(Self {
            flow,
            input,
            arrivals,
        })
    }

    /// Moves on to this time, in seconds since the session began, and does a slice of any long work.
    pub fn advance(&mut self, now: f64) {
        self.advance_to(now, true);
    }

    /// Moves on without that slice, for a host that reads its clock several times in a frame.
    pub fn advance_without_work(&mut self, now: f64) {
        self.advance_to(now, false);
    }

    fn advance_to(&mut self, now: f64, may_work: bool) {
        let context = &mut self.flow.context;
        context.clock.advance(now);
        let (now, seconds) = (context.clock.now(), context.theme().motion.notice);
        context.pace.advance(now, may_work);
        context.stage.advance(now);
        // A notice that went would move the board under the finger.
        if !self.input.is_pressed() {
            let is_in_view = context.stage.is_in_view();
            context.notices.advance(now, seconds.into(), is_in_view);
        }
        self.update();
        self.flow.index_matches();
    }

    /// Acts on an intent, at the time last given to [`Self::advance`].
    pub fn handle(&mut self, intent: Intent) {
        if self.wakes(&intent) {
            self.flow.context.wake();
        }
        let Self { flow, input, .. } = self;
        let context = &mut flow.context;
        match intent {
            Intent::Pointer(pointer) => input.handle_pointer(pointer, flow),
            Intent::Key(keystroke) => input.handle_key(&keystroke, flow),
            Intent::Use(control) => input.use_control(control, flow),
            Intent::Focus(id) => input.focus_item(id.as_deref(), flow),
            Intent::Activate(id) => input.activate_item(&id, flow),
            Intent::Blur => {
                context.notifier.is_blurred = true;
                input.cancel_gesture(flow);
            }
            Intent::Unblur => context.notifier.is_blurred = false,
            Intent::Name(text) => {
                naming::answer(&text, context);
                flow.refresh();
            }
            Intent::PushPermission(permission) => notifying::set_permission(permission, context),
            Intent::Subscription(json) => notifying::set_subscription(json.as_deref(), context),
            Intent::CookieKey(key) => cookie::take_key(key, context),
            Intent::Back => flow.go_back(),
            Intent::Scroll(notches) => flow.stack.front_mut().scroll(notches),
            Intent::Resize(viewport) => {
                if context.stage.is_minimised() && !viewport.is_empty() {
                    context.online.resync();
                }
                if context.stage.resize(viewport) {
                    input.cancel_gesture(flow);
                }
            }
            Intent::Visible(is_visible) => {
                if context.stage.set_hidden(!is_visible) && is_visible {
                    flow.reload_store();
                    flow.context.online.resync();
                }
                input.cancel_gesture(flow);
            }
            Intent::Arrange(places) => {
                context
                    .stage
                    .arrange(places, context.board.position().board());
            }
            Intent::PlaceBoard(placement) => context.stage.set_placement(placement),
            Intent::StoreChanged => flow.reload_store(),
            Intent::Answer(answer) => {
                if let Err(cause) = context.ai.handle_answer(answer) {
                    let message = Message::new("cannot-think").with("cause", cause);
                    context.report(Topic::Thinking, context.say(message));
                }
            }
            Intent::Date(date) => set_date(date, context),
            Intent::Server(address) => context.online.set_own_server(&address),
            Intent::Socket(event) => {
                context.with_online(|client, env| client.handle_socket(event, env));
            }
            Intent::CanFillScreen(can) => context.host.can_fill_screen = can,
            Intent::CanTakeDrops(can) => context.host.takes_drops = can,
            Intent::ReduceMotion(reduces) => {
                context.change_preferences(|it| it.set_system_reduces_motion(reduces));
            }
            Intent::Languages(languages) => {
                context.change_preferences(|it| it.set_system_languages(languages));
                flow.refresh();
            }
            Intent::LeftFullScreen => context.change_settings(|it| it.full_screen = false),
        }
        self.update();
    }

    /// Starts exactly what a command line names, but for a record, which opens the match that it
    /// is a stage of. On an error, nothing changes.
    pub fn launch(&mut self, launch: &Launch) -> Result<(), LaunchError> {
        opening::launch(launch, &mut self.flow)?;
        self.wake_and_update();
        Ok(())
    }

    /// Follows a URL's fragment. A bad one gives a message and the menu.
    pub fn follow_link(&mut self, fragment: &str) {
        self.receive(Arrival::Link(fragment.into()));
    }

    /// Goes back to an [`Address`] of this player's own, as a reload or a browser's history does.
    pub fn follow_address(&mut self, fragment: &str) {
        if !link::is_in(fragment) {
            self.flow.go(Transition::HOME);
        }
        opening::follow_link(fragment, true, &mut self.flow);
        self.wake_and_update();
    }

    /// Opens a stored online match, as a press on its notification does.
    pub fn open_online(&mut self, id: OnlineId) {
        self.receive(Arrival::OnlineMatch(id));
    }

    /// Opens a file that holds a record, a link, an export or a pack. Messages call it `name`.
    pub fn import(&mut self, name: &str, bytes: &[u8]) {
        self.receive(Arrival::File(name.into(), bytes.into()));
    }

    /// Opens a record, a link or an export from the clipboard, or types its text into a field.
    pub fn paste(&mut self, text: &str) {
        let Flow { stack, context } = &mut self.flow;
        match stack.front_mut().type_text(text, context) {
            true => self.wake_and_update(),
            false => self.receive(Arrival::Pasted(text.into())),
        }
    }

    /// Switches to a library whose files have changed.
    pub fn reload(&mut self, library: Library) {
        designs::reload(library, &mut self.flow);
        self.wake_and_update();
    }

    /// Chooses a design that has just come into the library from this file.
    pub fn present(&mut self, file: &DataFile) {
        self.receive(Arrival::Design(file.clone()));
    }

    /// Says that the packs are left out since the last run stopped, and opens their list.
    pub fn offer_to_remove_packs(&mut self) {
        let transition = Packs::after_a_stop(&mut self.flow.context);
        self.flow.go(transition);
        self.update();
    }

    /// Shows a problem until the player dismisses it.
    pub fn report(&mut self, problem: impl ToString) {
        self.flow.context.report(Topic::Host, problem.to_string());
    }

    /// Gives all that is wrong with a source now. New problems are shown, and mended ones go.
    pub fn set_problems(&mut self, source: ProblemSource, problems: &[impl ToString]) {
        let problems = problems.iter().map(ToString::to_string).collect();
        for new in self.flow.context.notices.set_problems(source, problems) {
            self.flow.context.report(Topic::Files(source), new);
        }
    }

    /// Shows a passing remark.
    pub fn tip(&mut self, text: &str) {
        self.flow.context.tip(text.to_owned());
    }

    /// Rests within a second of the last movement. A host that can't keep up calls this each frame.
    pub fn rest_soon(&mut self) {
        self.flow.context.clock.rest_soon();
    }

    /// What the host has been asked to do since the last call.
    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.flow.context.outputs)
    }

    /// The screen in front.
    pub fn screen(&self) -> Screen {
        self.flow.screen()
    }

    /// What the widgets show.
    pub fn panel(&self) -> Panel {
        let (mut panel, context) = (self.flow.panel(), &self.flow.context);
        self.input.mark_controls(&mut panel, context);
        let (stage, board) = (&context.stage, context.board.position().board());
        let room = stage.board_rect(board);
        if room.is_empty() {
            return panel;
        }
        let (look, layout) = (self.flow.look(), context.layout());
        let scale = stage.viewport().widget_scale();
        if context.settings().coordinates {
            panel.tags = coordinates::tags(&look, &layout, scale);
        }
        panel.tags.extend(tags::of(&look, &layout, self.words()));
        if context.board.move_under_way().is_none() {
            let named = named_cells::on_panel(&panel, board);
            panel
                .tags
                .extend(tags::names(&named, &look, &layout, scale));
        }
        if let Some(aim) = &look.aim {
            let room = room.placed(stage.placement());
            let gain = context.say(match context.board.best_reply() {
                Some((_, lost)) => Message::new("gain-and-loss")
                    .with("cells", aim.gain)
                    .with("lost", lost),
                None => Message::new("gain").with("cells", aim.gain),
            });
            panel.gain_at = badge::place(aim.cell, &gain, &layout, &panel.tags, room, scale);
            panel.write(Label::GAIN, gain);
            panel.in_focus = Some(aim.side);
        }
        panel
    }

    /// What lies behind the widgets.
    pub fn picture(&self) -> Picture {
        let context = &self.flow.context;
        let mut look = self.flow.look();
        look.cursor = self.input.focus().shown_cursor(context);
        let (stage, time) = (&context.stage, context.clock.scenery_time());
        let (size, room) = (stage.viewport().size, stage.board_rect(&look.board));
        let map = self.flow.stack.front().map(context);
        let map = map.as_ref().zip(stage.places().of(Control::LIST));
        let lit = match map {
            Some((_, room)) => room,
            None if room.is_empty() => Rect::around(size / 2.0, size).placed(stage.placement()),
            None => room.placed(stage.placement()),
        };
        let layout = context.layout_in(room);
        let mut picture = Picture::of_board(context.theme(), size, time, lit, &look, &layout, map);
        stage.describe(self.screen(), &look.board, &mut picture.scene);
        picture.scene.occupied.extend(map.map(|(_, room)| room));
        picture.scene.is_plain = !context.settings().effects;
        picture.scene.is_calm = context.preferences.reduces_motion();
        picture
    }

    /// Where the board's cells lie right now.
    pub fn layout(&self) -> Layout {
        self.flow.context.layout()
    }

    /// The window as last reported, leaving out times when it had no size.
    pub fn viewport(&self) -> Viewport {
        self.flow.context.stage.viewport()
    }

    /// The messages, for what a host itself has to say to the player.
    pub fn words(&self) -> &Words {
        self.flow.context.library.words()
    }

    /// The theme in use.
    pub fn theme(&self) -> &Theme {
        self.flow.context.theme()
    }

    /// How loud every sound is, from 0 to 1. It fades as the game comes to rest.
    pub fn loudness(&self) -> f32 {
        match self.flow.context.is_audible() {
            true => self.theme().sound.volume * self.flow.context.clock.speed() as f32,
            false => 0.0,
        }
    }

    /// Whether the window should fill the screen.
    pub fn wants_full_screen(&self) -> bool {
        let context = &self.flow.context;
        context.host.can_fill_screen
            && !context.host.needs_gesture
            && context.settings().full_screen
    }

    /// Whether nothing will change before the next intent, so that the host may stop drawing.
    pub fn is_resting(&self) -> bool {
        let context = &self.flow.context;
        let is_still = context.clock.is_at_rest()
            && context.stage.is_still()
            && !self.flow.is_active()
            && !context.notices.will_change();
        is_still || !context.stage.is_in_view()
    }

    /// The fragment of a URL that leads back to the match as it stands.
    pub fn link(&self) -> Option<String> {
        let context = &self.flow.context;
        let link = match self.flow.stack.online_goal() {
            Some(OnlineGoal::Open(link)) => {
                link.fragment(context.online.home_server(&context.library).as_deref())
            }
            _ => context.saves.current_link()?.to_owned(),
        };
        Some(context.preferences.with_linked_theme(link))
    }

    /// Where the player is.
    pub fn address(&self) -> Address {
        let Flow { stack, context } = &self.flow;
        let has_match = stack
            .over_menu()
            .any(|it| matches!(it, Screen::Match | Screen::Result))
            || matches!(stack.online_goal(), Some(OnlineGoal::Open(_)));
        let own = stack
            .address()
            .map(|link| context.preferences.with_linked_theme(link));
        Address {
            fragment: own.or_else(|| self.link().filter(|_| has_match)),
            depth: stack.over_menu().len(),
        }
    }

    /// Whether an intent brings the game out of its rest.
    fn wakes(&self, intent: &Intent) -> bool {
        let Context { host, stage, .. } = &self.flow.context;
        match *intent {
            Intent::Answer(_) | Intent::Arrange(_) | Intent::Blur | Intent::Unblur => false,
            Intent::Subscription(_) | Intent::CookieKey(_) => false,
            Intent::StoreChanged | Intent::PlaceBoard(_) | Intent::Socket(_) => false,
            // Midnight brings another daily puzzle.
            Intent::Date(date) => date.day() != host.date.day(),
            Intent::CanFillScreen(can) => can != host.can_fill_screen,
            Intent::CanTakeDrops(can) => can != host.takes_drops,
            Intent::Focus(None) => self.input.focus().is_shown(),
            Intent::Resize(viewport) => stage.is_minimised() || viewport != stage.viewport(),
            _ => true,
        }
    }

    fn receive(&mut self, arrival: Arrival) {
        self.arrivals.push(arrival);
        self.wake_and_update();
    }

    fn wake_and_update(&mut self) {
        self.flow.context.wake();
        self.update();
    }

    fn update(&mut self) {
        self.flow.update();
        if self.arrivals.open(&mut self.flow) {
            self.flow.update();
        }
        self.input.update(&mut self.flow);
    }
}

fn set_date(date: Date, context: &mut Context) {
    if (date.unix_millis() - context.host.date.unix_millis()).abs() > SLEEP_GAP {
        context.online.resync();
    }
    context.host.date = date;
}
