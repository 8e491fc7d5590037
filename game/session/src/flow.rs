//! The stack of open screens, and how the game moves from one to the next.

use crate::board_in_play::{Access, Marks};
use crate::input::gestures::Stroke;
use crate::online::{OnlineGoal, OnlineView};
use crate::panel::{Control, Label, Panel};
use crate::screens::{Controller, Job, Menu, Screen, Transition, Working};
use crate::{context::Context, cookie, notices::Topic, output::Output};

use bloom_view::{motion::BoardLook, sound::SoundCommand};

/// The open screens, each over the one that it goes back to.
#[derive(Debug, Default)]
pub(crate) struct Stack {
    menu: Menu,
    over_menu: Vec<Box<dyn Controller>>,
}

impl Stack {
    pub fn front(&self) -> &dyn Controller {
        self.over_menu.last().map_or(&self.menu, AsRef::as_ref)
    }

    pub fn front_mut(&mut self) -> &mut dyn Controller {
        match self.over_menu.last_mut() {
            Some(front) => front.as_mut(),
            None => &mut self.menu,
        }
    }

    /// The screens over the menu, from the bottom.
    pub fn over_menu(&self) -> impl ExactSizeIterator<Item = Screen> {
        self.over_menu.iter().map(|each| each.screen())
    }

    /// The address of the frontmost screen that has one of its own.
    pub fn address(&self) -> Option<String> {
        self.over_menu.iter().rev().find_map(|each| each.address())
    }

    /// What is wanted of a server, even while other screens lie over the one that wants it.
    pub fn online_goal(&self) -> Option<OnlineGoal> {
        self.over_menu.iter().find_map(|each| each.online_goal())
    }

    /// Changes the screens. Returns the transition if it has more to do on the screen now in front.
    fn apply(&mut self, transition: Transition) -> Option<Transition> {
        match transition {
            Transition::Push(screen) => self.over_menu.push(screen),
            Transition::Pop => drop(self.over_menu.pop()),
            Transition::PopAndPress(_) | Transition::PopAndFinish(_) => {
                self.over_menu.pop();
                return Some(transition);
            }
            Transition::Replace(screen) => {
                self.over_menu.pop();
                self.over_menu.push(screen);
            }
            Transition::Reset(screen) => self.over_menu = Vec::from_iter(screen),
        }
        None
    }
}

/// The screens with their context. Only the screen in front is ever called.
#[derive(Debug)]
pub(crate) struct Flow {
    pub stack: Stack,
    pub context: Context,
}

impl Flow {
    pub fn screen(&self) -> Screen {
        self.stack.front().screen()
    }

    /// The buttons and texts of the screen in front, and any notice over it.
    pub fn panel(&self) -> Panel {
        let (context, words) = (&self.context, self.context.library.words());
        let mut panel = Panel::new(self.screen(), context.stage.opacity(), words.clone());
        self.stack.front().describe(&mut panel, context);
        if let Some(text) = context.notices.text(words) {
            panel.write(Label::NOTICE, text);
            panel.offer(Control::DISMISS, true);
        }
        panel
    }

    /// How the board looks right now.
    pub fn look(&self) -> BoardLook {
        let own = self.stack.front().look(&self.context);
        own.unwrap_or_else(|| self.context.board.look())
    }

    pub fn press(&mut self, control: Control) {
        if control == Control::DISMISS {
            self.context.notices.dismiss();
        } else if let Some(transition) = self.stack.front_mut().press(control, &mut self.context) {
            self.go(transition);
        }
    }

    /// Aims at the board, and plays the cell that the stroke chooses.
    pub fn stroke(&mut self, stroke: Stroke) {
        if let Some(cell) = self.context.board.follow(stroke) {
            self.stack.front_mut().choose(cell, &mut self.context);
        }
    }

    pub fn go_back(&mut self) {
        if self.stack.over_menu().len() > 0 {
            self.go(Transition::Pop);
        }
    }

    pub fn go(&mut self, transition: Transition) {
        let (left, context) = (self.screen(), &mut self.context);
        context.handle_save_events();
        context.stage.leave(left, context.board.position().board());
        context.stop_thinking();
        context.notices.clear(Topic::Thinking);
        context.board.access = Access::Shown;
        context.board.marks = Marks::default();
        // A screen that carries on from the last lets its animation run out.
        let carries_on = matches!(transition, Transition::Replace(_));
        let is_reset = matches!(transition, Transition::Reset(_));
        let unfinished = self.stack.apply(transition);
        if !carries_on {
            context.board.skip_animation();
            let open_match = self.stack.online_goal().and_then(|goal| goal.match_id());
            context.notices.leave_screen(open_match, is_reset);
        }
        self.refresh();
        match unfinished {
            Some(Transition::PopAndPress(control)) => self.press(control),
            Some(Transition::PopAndFinish(job)) => {
                if let Some(next) = job.finish(&mut self.context) {
                    self.go(next);
                }
            }
            _ => {}
        }
    }

    /// Begins work that may take longer than a frame.
    pub fn begin(&mut self, job: impl Job + 'static) {
        if let Some(transition) = Working::begin(job, &mut self.context) {
            self.go(transition);
        }
    }

    /// Reads this frame's share of any matches that the index lacks, and shows them after the last.
    pub fn index_matches(&mut self) {
        let Context {
            saves, pace, clock, ..
        } = &mut self.context;
        if saves.matches().percent_indexed().is_some()
            && let Some(mut budget) = pace.take_slice(clock.now())
        {
            saves.matches().index_more(&mut budget);
            if saves.matches().percent_indexed().is_none() {
                self.refresh();
            }
        }
    }

    pub fn refresh(&mut self) {
        self.context.handle_save_events();
        self.stack.front_mut().refresh(&mut self.context);
        self.context.handle_save_events();
    }

    /// Reads what other windows have stored. Only a change that shows wakes the game.
    pub fn reload_store(&mut self) {
        let (panel, settings) = (self.panel(), self.context.settings().clone());
        if let Some(mut stored) = self.context.saves.reload() {
            // One window filling the screen is no reason for another to.
            stored.full_screen = settings.full_screen;
            self.context
                .change_preferences(|it| it.change_settings(|own| *own = stored));
        }
        self.refresh();
        if *self.context.settings() != settings || self.panel() != panel {
            self.context.wake();
        }
    }

    /// Whether the board, the computer, the index or the screen in front has something under way.
    pub fn is_active(&self) -> bool {
        let context = &self.context;
        !context.board.is_still()
            || context.ai.is_open()
            || context.saves.matches().percent_indexed().is_some()
            || !self.stack.front().is_still(context)
    }

    /// Brings everything into line with what has just happened. Out of view, nothing moves or thinks.
    pub fn update(&mut self) {
        self.update_online();
        self.advance_board();
        if let Some(list) = self.stack.front_mut().list() {
            list.fit(self.context.stage.places().list);
        }
        if !self.context.stage.is_in_view() {
            self.context.stop_thinking();
            self.context.board.skip_animation();
        } else if let Some(transition) = self.stack.front_mut().advance(&mut self.context) {
            self.go(transition);
            self.update();
        } else {
            self.advance_board();
            if self.is_active() {
                self.context.clock.stay_awake(0.0);
            }
        }
        self.context.handle_save_events();
    }

    fn update_online(&mut self) {
        let (goal, context) = (self.stack.online_goal(), &mut self.context);
        let is_covered = self.stack.front().online_goal().is_none();
        let is_in_view = context.stage.is_in_view();
        let (keyring, language) = (context.saves.keyring(), context.library.words().language());
        let server = context.server_for_new_matches();
        let push = server.and_then(|it| context.notifier.push_goal(it, keyring, language));
        let view = OnlineView {
            goal,
            player_goal: self.stack.front().player_goal(),
            is_covered,
            is_in_view,
            push,
        };
        context.with_online(|client, env| client.update(&view, env));
        (context.notifier).update(
            view.push.as_ref(),
            &context.online,
            is_in_view,
            &mut context.outputs,
        );
        cookie::update(context);
        let in_front = context.online.matches().in_front().filter(|_| is_in_view);
        context.notices.news.set_in_front(in_front);
        if context.online.take_has_changed() {
            context.clock.request_frame();
            self.refresh();
        }
    }

    fn advance_board(&mut self) {
        let (is_audible, context) = (self.context.is_audible(), &mut self.context);
        let mut sounds = context.board.advance(context.clock.now());
        sounds.retain(|sound| is_audible || *sound == SoundCommand::Stop);
        context
            .outputs
            .extend(sounds.into_iter().map(Output::Sound));
    }
}
