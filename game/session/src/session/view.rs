//! What a session shows.

use super::Session;
use crate::{
    Control, Label, Layout, Panel, Picture, Rect, Screen, Vec2,
    motion::BoardLook,
    paint::{Painter, backdrop, board, wordmark},
};
use simple_easing::{cubic_out, quad_out};

impl Session {
    /// The screen in front. It is worked out from the state, so the two can't disagree.
    pub fn screen(&self) -> Screen {
        match &self.table {
            _ if self.help.is_some() => Screen::Help,
            Some(table) if !self.in_menu && table.shows_result(self.clock.now) => Screen::Result,
            Some(_) if !self.in_menu => Screen::Match,
            _ => Screen::Menu,
        }
    }

    /// Where the cells of the board in front lie right now.
    pub fn layout(&self) -> Layout {
        Layout::fit(&self.look().board, self.stage())
    }

    /// What the widgets show.
    pub fn panel(&self) -> Panel {
        let mut panel = Panel::new(self.screen(), quad_out(self.entered()));
        let look = self.look();
        match (panel.screen, &self.help, &self.table) {
            (_, Some(demo), _) => {
                panel.say(Label::GameName, &demo.guide.name);
                panel.say(Label::Rule, &demo.guide.rule);
                panel.say(Label::Goal, &demo.guide.goal);
                panel.say(Label::Caption, &demo.guide.moves[look.caption].1);
                panel.offer(Control::Back, true);
            }
            (Screen::Match | Screen::Result, _, Some(table)) => {
                table.describe(&mut panel, &look, &self.library)
            }
            _ => self.describe_menu(&mut panel),
        }
        if matches!(panel.screen, Screen::Menu | Screen::Match) {
            panel.offer(Control::Help, true);
            panel.offer(
                if self.is_muted {
                    Control::Unmute
                } else {
                    Control::Mute
                },
                true,
            );
        }
        if let Some(aim) = &look.aim {
            let layout = Layout::fit(&look.board, self.stage());
            panel.say(Label::Gain, format!("+{}", aim.gain));
            panel.gain_at = layout.centre(aim.cell) - Vec2::Y * layout.radius();
        }
        if let Some(text) = self.notices.text() {
            panel.say(Label::Notice, text);
            panel.offer(Control::Dismiss, true);
        }
        if let Some((touched, pressed)) = self.gestures.touched() {
            for (_, state) in panel
                .controls
                .iter_mut()
                .filter(|(control, _)| *control == touched)
            {
                (state.hovered, state.pressed) = (state.enabled, state.enabled && pressed);
            }
        }
        panel
    }

    fn describe_menu(&self, panel: &mut Panel) {
        self.menu.describe(panel, &self.library);
        if self
            .table
            .as_ref()
            .is_some_and(|table| table.is_unfinished())
        {
            panel.offer(Control::Continue, true);
            panel.offer(Control::NewMatch, true);
        } else {
            panel.offer(Control::Play, true);
        }
        panel.offer(Control::NextTheme, self.library.themes().len() > 1);
        panel.say(Label::ThemeName, &self.theme.value.name);
        if self.host.can_quit {
            panel.offer(Control::Quit, true);
        }
    }

    /// What lies behind the widgets.
    pub fn picture(&self) -> Picture {
        let look = self.look();
        let layout = Layout::fit(&look.board, self.stage());
        let mut painter = Painter::new(
            &self.theme.value,
            self.viewport.size,
            self.clock.garden as f32,
        );
        let [was, is] = [self.shown.previous, self.shown.screen]
            .map(|screen| f32::from(screen == Screen::Menu));
        backdrop::paint(
            &mut painter,
            self.stage(),
            was + (is - was) * self.entered(),
        );
        board::paint(&mut painter, &look, &layout);
        if let Some(title) = self.places.title {
            wordmark::paint(&mut painter, title, quad_out(self.entered()));
        }
        painter.finish(look.bloom_swell, look.aberration)
    }

    pub(super) fn look(&self) -> BoardLook {
        let (now, theme) = (self.clock.now, &self.theme.value);
        match (&self.help, &self.table) {
            (Some(demo), _) => demo.look(now, theme),
            (None, Some(table)) if !self.in_menu => table.look(now, theme),
            _ => self
                .menu_playback
                .look(now, &theme.motion)
                .unwrap_or_else(|| self.menu_board()),
        }
    }

    pub(super) fn menu_board(&self) -> BoardLook {
        BoardLook::still(&self.menu.board(&self.library).value.board.start(), None)
    }

    /// The board glides from its place on the last screen to its place on this one.
    pub(super) fn stage(&self) -> Rect {
        match self.shown.glide_from {
            Some(from) if self.entered() < 1.0 => {
                from.lerp(self.places.stage, cubic_out(self.entered()))
            }
            _ => self.places.stage,
        }
    }

    pub(super) fn entered(&self) -> f32 {
        self.clock
            .progress(self.shown.since, self.theme.value.motion.entrance)
    }
}
