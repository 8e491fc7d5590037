//! What a session shows.

use super::Session;
use crate::{
    Control, Label, Layout, Panel, Picture, Rect, Screen, Vec2,
    focus::Target,
    motion::BoardLook,
    paint::{Painter, backdrop, board, wordmark},
    sheet::Sheet,
    tags,
};
use bloom_rules::Game;
use simple_easing::{cubic_out, quad_out};

/// Half the height of the gain's badge, in the widgets' units.
const GAIN_LIFT: f32 = 11.0;

impl Session {
    /// The screen in front. It is worked out from the state, so the two can't disagree.
    pub fn screen(&self) -> Screen {
        match (&self.sheet, self.table.as_ref().filter(|_| !self.in_menu)) {
            (Some(sheet), _) => sheet.screen(),
            (None, Some(table)) if table.shows_result(self.clock.now) => Screen::Result,
            (None, Some(_)) => Screen::Match,
            (None, None) => Screen::Menu,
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
        self.describe_screen(&mut panel, &look);
        let layout = Layout::fit(&look.board, self.stage());
        panel.tags = tags::of(&look, &layout, self.preferences.settings.coordinates);
        if let Some(aim) = &look.aim {
            panel.say(Label::Gain, format!("+{}", aim.gain));
            // It stands above the cell, where a finger doesn't hide it, unless a count stands there.
            let centre = layout.centre(aim.cell);
            let is_crowded = aim
                .contests
                .iter()
                .any(|contest| layout.centre(contest.cell).y < centre.y - 1.0);
            let lift = if is_crowded {
                0.45 * layout.radius()
            } else {
                0.85 * layout.radius() + GAIN_LIFT * self.viewport.widget_scale()
            };
            panel.gain_at = centre - Vec2::Y * lift;
            panel.in_focus = Some(aim.side);
        }
        if let Some(text) = self.notices.text() {
            panel.say(Label::Notice, text);
            panel.offer(Control::Dismiss, true);
        }
        let (touched, focused) = (
            self.gestures.touched(),
            self.focus.is_shown.then(|| self.focused(&panel)).flatten(),
        );
        for (control, state) in &mut panel.controls {
            state.hovered =
                state.enabled && touched.is_some_and(|(touched, _)| touched == *control);
            state.pressed = state.enabled && touched == Some((*control, true));
            state.focused = focused == Some(Target::Control(*control));
        }
        panel
    }

    fn describe_screen(&self, panel: &mut Panel, look: &BoardLook) {
        match (&self.sheet, self.table.as_ref().filter(|_| !self.in_menu)) {
            (Some(Sheet::Help(demo)), _) => {
                demo.describe(panel, look);
                panel.offer(Control::Learn, self.has_lessons(look.board.game()));
            }
            (Some(Sheet::Settings), _) => {
                self.preferences.describe(panel, &self.theme, &self.library)
            }
            (Some(Sheet::Review(review)), _) => review.describe(panel),
            (Some(Sheet::Lesson(course)), _) => course.describe(panel),
            (Some(Sheet::More), table) => {
                for control in [Control::CopyLink, Control::CopyRecord, Control::SaveRecord] {
                    panel.offer(control, self.table.is_some());
                }
                let sound = if self.preferences.settings.muted {
                    Control::Unmute
                } else {
                    Control::Mute
                };
                for control in [
                    Control::Paste,
                    Control::Open,
                    sound,
                    Control::Settings,
                    Control::Back,
                ] {
                    panel.offer(control, true);
                }
                panel.offer(
                    Control::Restart,
                    table.is_some_and(|table| table.is_unfinished()),
                );
            }
            (None, Some(table)) => table.describe(panel, look, &self.library),
            (None, None) => self.describe_menu(panel, look.board.game()),
        }
    }

    fn has_lessons(&self, game: Game) -> bool {
        self.library
            .lessons()
            .iter()
            .any(|lesson| lesson.value.game() == game)
    }

    fn describe_menu(&self, panel: &mut Panel, game: Game) {
        self.menu.describe(panel, &self.library);
        let is_new_to_it =
            self.has_lessons(game) && !self.preferences.settings.offered_lessons.contains(&game);
        let can_continue = self.has_unfinished_match();
        for (control, is_offered) in [
            (Control::Continue, can_continue),
            (Control::NewMatch, can_continue),
            (Control::Play, !can_continue),
            (Control::Learn, is_new_to_it),
            (Control::Help, true),
            (Control::More, true),
            (Control::Settings, true),
            (Control::Quit, self.host.can_quit),
        ] {
            if is_offered {
                panel.offer(control, true);
            }
        }
    }

    /// What lies behind the widgets.
    pub fn picture(&self) -> Picture {
        let look = BoardLook {
            cursor: self.shown_cursor(),
            ..self.look()
        };
        let layout = Layout::fit(&look.board, self.stage());
        let mut painter = Painter::new(&self.theme, self.viewport.size, self.clock.garden as f32);
        let [was, is] = [self.shown.previous, self.shown.screen]
            .map(|screen| f32::from(matches!(screen, Screen::Menu | Screen::Settings)));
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
        let (now, theme) = (self.clock.now, &self.theme);
        match (&self.sheet, &self.table) {
            (Some(Sheet::Help(demo)), _) => demo.look(now, theme),
            (Some(Sheet::Review(review)), _) => review.look(),
            (Some(Sheet::Lesson(course)), _) => course.look(now, theme),
            // What is shared is the match in hand, even from the menu.
            (sheet, Some(table)) if !self.in_menu || matches!(sheet, Some(Sheet::More)) => {
                table.look(now, theme)
            }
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
            .progress(self.shown.since, self.theme.motion.entrance)
    }
}
