//! What each intent does.

use super::Session;
use crate::{Control, Intent, Output, Phase, Screen, demo::Demo, gesture::Gesture, table::History};
use bloom_content::{Action, Entry};

impl Session {
    /// Acts on an intent, at the time last given to [`Self::advance`].
    pub fn handle(&mut self, intent: Intent) {
        let is_news = match intent {
            Intent::Answer(_) | Intent::Arrange(_) | Intent::Blur => false,
            Intent::Resize(viewport) => self.is_minimised || viewport != self.viewport,
            _ => true,
        };
        if is_news {
            self.wake();
        }
        match intent {
            Intent::Pointer(pointer) => {
                self.may_sound |= matches!(pointer.phase, Phase::Down | Phase::Up);
                if let Some(gesture) = self.gestures.read(pointer, self.clock.now) {
                    self.follow(gesture);
                }
            }
            Intent::Key(key) => {
                self.may_sound = true;
                if let Some(action) = self
                    .library
                    .key_maps()
                    .iter()
                    .find_map(|keys| keys.value.action(&key))
                {
                    self.act(action);
                }
            }
            Intent::Use(control) => self.use_control(control),
            Intent::Resize(viewport) if viewport.is_empty() => self.is_minimised = true,
            Intent::Resize(viewport) => {
                self.is_minimised = false;
                if std::mem::replace(&mut self.viewport, viewport) != viewport {
                    self.shown.glide_from = None;
                    self.drop_gesture();
                }
            }
            Intent::Arrange(places) => self.places = places,
            Intent::Blur => self.drop_gesture(),
            Intent::Visible(visible) => {
                self.is_hidden = !visible;
                self.drop_gesture();
            }
            Intent::Answer(answer) => {
                if let Some(Err(cause)) = self.table.as_mut().map(|table| table.hear(answer)) {
                    self.report_opponent(&cause);
                }
            }
        }
        self.settle();
    }

    pub(super) fn wake(&mut self) {
        self.clock.stay_awake(self.theme.value.motion.rest_after);
        if let Some(demo) = &mut self.help {
            demo.wake(self.clock.now, &self.theme.value);
        }
    }

    fn drop_gesture(&mut self) {
        self.gestures.reset();
        self.follow(Gesture::Cancel);
    }

    fn follow(&mut self, gesture: Gesture) {
        if let Gesture::Click(control) = gesture {
            return self.use_control(control);
        }
        if self.screen() != Screen::Match {
            return;
        }
        let layout = self.layout();
        self.at_table(|table, context| match gesture {
            Gesture::Press(at) => table.press(layout.cell_at(at), context.now),
            Gesture::Aim(at) => table.aim(layout.cell_at(at)),
            Gesture::Release(at) => table.release(layout.cell_at(at), context),
            Gesture::Click(_) | Gesture::Cancel => table.cancel_aim(),
        });
    }

    /// A key does what the first of its controls on this screen does.
    fn act(&mut self, action: Action) {
        let controls: &[Control] = match action {
            Action::Menu => &[
                Control::Dismiss,
                Control::Back,
                Control::Menu,
                Control::Continue,
            ],
            Action::Undo => &[Control::Undo],
            Action::Redo => &[Control::Redo],
            Action::Help if self.help.is_none() => return self.open_help(),
            Action::Help => &[Control::Back],
            Action::Restart if self.screen() == Screen::Match => return self.play_again(),
            Action::Restart => &[Control::Rematch],
            Action::Mute => {
                self.is_muted ^= true;
                return;
            }
            Action::Confirm => &[
                Control::Back,
                Control::Rematch,
                Control::Continue,
                Control::Play,
            ],
            _ => &[],
        };
        let panel = self.panel();
        let applies =
            |control: &&Control| **control != Control::Dismiss || self.notices.has_problem();
        if let Some(&control) = controls
            .iter()
            .filter(applies)
            .find(|&&control| panel.control(control).is_some())
        {
            self.use_control(control);
        }
    }

    fn use_control(&mut self, control: Control) {
        if !self
            .panel()
            .control(control)
            .is_some_and(|state| state.enabled)
        {
            return;
        }
        match control {
            Control::Play | Control::NewMatch => {
                let (board, seats) = (
                    self.menu.board(&self.library).clone(),
                    self.menu.seats(&self.library),
                );
                let seed = self.next_seed();
                self.start(History::new(board, seats, seed));
            }
            Control::Continue => self.in_menu = false,
            Control::Menu => self.in_menu = true,
            Control::Rematch => self.play_again(),
            Control::Help => self.open_help(),
            Control::Back => self.help = None,
            Control::Mute | Control::Unmute => self.is_muted ^= true,
            Control::NextTheme => self.next_theme(),
            Control::Quit => self.outputs.push(Output::Quit),
            Control::Dismiss => self.notices.dismiss(),
            Control::Undo => {
                self.notices.drop_tip();
                self.at_table(|table, context| table.undo(context));
            }
            Control::Redo => self.at_table(|table, context| table.redo(context)),
            Control::Pace => self.at_table(|table, _| table.change_pace()),
            choice => {
                let shown = self.menu.board(&self.library).id.clone();
                self.menu.choose(choice, &self.library);
                if self.menu.board(&self.library).id != shown {
                    self.show_menu_board();
                }
            }
        }
    }

    /// A restart keeps the sides, and a rematch swaps them.
    fn play_again(&mut self) {
        let Some(table) = &self.table else { return };
        let mut record = table.history().record().clone();
        if !table.is_unfinished() {
            record.seats.reverse();
        }
        let seed = self.next_seed();
        self.start(History::new(
            Entry {
                id: record.id,
                value: record.board,
            },
            record.seats,
            seed,
        ));
    }

    fn open_help(&mut self) {
        let game = self.look().board.game();
        let guide = self
            .library
            .guides()
            .iter()
            .find(|guide| guide.value.game() == game);
        match guide.map(|guide| Demo::new(&guide.value, &self.theme.value, self.clock.now)) {
            Some(Ok(demo)) => self.help = Some(demo),
            Some(Err(fault)) => self.report(format!("The help's demo can't play: {}", fault.cause)),
            None => self.report("No .guide file explains this game."),
        }
    }
}
