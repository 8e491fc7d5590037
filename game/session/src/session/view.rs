//! What a session shows.

use super::Session;
use crate::{
    Control, Label, Layout, Panel, Picture, Places, Rect, Screen, Vec2, badge,
    focus::Target,
    motion::BoardLook,
    paint::{Painter, board, sky},
    tags,
};
use bloom_content::Message;
use simple_easing::{cubic_out, quad_out};

/// How the screen in front is coming in.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shown {
    since: f64,
    previous: Screen,
    /// How many times the screen has changed.
    pub changes: u64,
    /// Where the board is gliding from, and since when.
    glide: Option<(Rect, f64)>,
}

impl Default for Shown {
    fn default() -> Self {
        Self {
            since: 0.0,
            previous: Screen::Menu,
            changes: 0,
            glide: None,
        }
    }
}

impl Shown {
    pub fn stop_gliding(&mut self) {
        self.glide = None;
    }
}

impl Session {
    /// Where the cells of the board in front lie right now.
    pub fn layout(&self) -> Layout {
        self.fitted_layout().placed(self.context.placement)
    }

    /// Where they are painted, before the scene moves them.
    fn fitted_layout(&self) -> Layout {
        Layout::fit(self.context.board.position().board(), self.stage())
    }

    /// What the widgets show.
    pub fn panel(&self) -> Panel {
        let (context, words) = (&self.context, self.words());
        let mut panel = Panel::new(self.screen(), quad_out(self.entered()), words.clone());
        self.stack.front().describe(&mut panel, context);
        if !self.stage().is_empty() {
            self.describe_board(&mut panel);
        }
        if let Some(text) = context.notices.text(words) {
            panel.write(Label::Notice, text);
            panel.offer(Control::Dismiss, true);
        }
        let touched = self.gestures.touched();
        let focused = self.shown_focus(&panel);
        for (control, state) in &mut panel.controls {
            state.hovered =
                state.enabled && touched.is_some_and(|(touched, _)| touched == *control);
            state.pressed = state.enabled && touched == Some((*control, true));
            state.focused = focused == Some(Target::Control(*control));
        }
        panel
    }

    fn describe_board(&self, panel: &mut Panel) {
        let (context, look, layout) = (&self.context, self.context.board.look(), self.layout());
        let with_names = context.preferences.settings.coordinates;
        panel.tags = tags::of(&look, &layout, with_names, self.words());
        if let Some(aim) = &look.aim {
            let scale = context.viewport.widget_scale();
            panel.say(Label::Gain, Message::new("gain").with("cells", aim.gain));
            let room = self.stage().placed(context.placement);
            panel.gain_at = badge::place(aim.cell, &layout, &panel.tags, room, scale);
            panel.in_focus = Some(aim.side);
        }
    }

    /// What lies behind the widgets.
    pub fn picture(&self) -> Picture {
        let context = &self.context;
        let look = BoardLook {
            cursor: self.shown_cursor(),
            ..context.board.look()
        };
        let (size, stage) = (context.viewport.size, self.stage());
        let mut painter = Painter::new(context.theme(), size, context.clock.garden);
        let [was, is] = [self.shown.previous, self.screen()].map(|screen| {
            f32::from(matches!(
                screen,
                Screen::Menu | Screen::Setup | Screen::Settings | Screen::Matches | Screen::Puzzles
            ))
        });
        let lit = match stage.is_empty() {
            true => Rect::around(size / 2.0, size),
            false => stage,
        };
        sky::paint(&mut painter, lit.placed(context.placement));
        board::paint(&mut painter, &look, &self.fitted_layout());
        let mut picture = painter.finish(look.bloom_swell, look.aberration);
        let scene = &mut picture.scene;
        scene.title = context.places.title;
        scene.entered = quad_out(self.entered());
        scene.in_menu = was + (is - was) * self.entered();
        scene.is_plain = !context.preferences.settings.effects;
        scene.is_calm = context.preferences.reduces_motion();
        picture
    }

    /// The screen in front is about to change.
    pub(super) fn leave_screen(&mut self) {
        self.start_gliding();
        self.shown.since = self.context.clock.now;
        self.shown.previous = self.screen();
        self.shown.changes += 1;
    }

    pub(super) fn arrange(&mut self, places: Places) {
        let notice = |places: &Places| places.of(Control::Dismiss);
        let is_same_stage = places.stage == self.context.places.stage;
        if is_same_stage && notice(&places) != notice(&self.context.places) {
            self.start_gliding();
        }
        self.context.places = places;
    }

    fn start_gliding(&mut self) {
        let from = Some(self.stage()).filter(|stage| !stage.is_empty());
        self.shown.glide = from.map(|from| (from, self.context.clock.now));
    }

    /// Where the board is right now, on its way to where it belongs.
    pub(super) fn stage(&self) -> Rect {
        let target = self.stage_beside_the_notice();
        match self.shown.glide {
            Some((from, since)) if self.is_gliding() && !target.is_empty() => {
                from.lerp(target, cubic_out(self.progress(since)))
            }
            _ => target,
        }
    }

    pub(super) fn is_gliding(&self) -> bool {
        let glide = self.shown.glide;
        glide.is_some_and(|(_, since)| self.progress(since) < 1.0)
    }

    /// A notice lies at the top of the stage, and the board keeps below it.
    pub(super) fn stage_beside_the_notice(&self) -> Rect {
        let places = &self.context.places;
        let notice = places.of(Control::Dismiss);
        let Some(notice) = notice.filter(|notice| notice.overlaps(places.stage)) else {
            return places.stage;
        };
        let taken = Vec2::Y * (notice.corner.y + notice.size.y - places.stage.corner.y);
        let fitted = |stage| Layout::fit(self.context.board.position().board(), stage).radius();
        // Where there is room to spare, the board stays as it is.
        let centred = Rect::around(places.stage.centre(), places.stage.size - 2.0 * taken);
        if fitted(centred) == fitted(places.stage) {
            return centred;
        }
        Rect {
            corner: places.stage.corner + taken,
            size: (places.stage.size - taken).max(Vec2::ZERO),
        }
    }

    pub(super) fn entered(&self) -> f32 {
        self.progress(self.shown.since)
    }

    fn progress(&self, since: f64) -> f32 {
        let context = &self.context;
        context
            .clock
            .progress(since, context.theme().motion.entrance)
    }
}
