//! The window, and the board's place in it: the board glides there as a screen fades in.

use crate::{panel::Control, screens::Screen};
use bloom_rules::Board;
use bloom_view::layout::{Layout, Rect};
use bloom_view::{Affine2, Vec2, paint::SceneState, viewport::Viewport};
use simple_easing::{cubic_out, quad_out};

/// The places that a screen's widgets have, and leave for the picture.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Places {
    /// The room for the board.
    pub stage: Rect,
    /// The room for the wordmark, on a screen that has one.
    pub title: Option<Rect>,
    /// Where the buttons are, in the order of their tree, for the keyboard to move between.
    pub controls: Vec<(Control, Rect)>,
    /// Where the cards and the buttons lie, which the scenery may keep clear of.
    pub plates: Vec<Rect>,
    /// The parts of the window that large cards hide altogether.
    pub hidden: Vec<Rect>,
    /// Whether the screen's file has no text for an unusual rule, so that the advice must tell it.
    pub lacks_odd_rule: bool,
    /// Whether the screen's file has no button for the campaign, so that a menu's main one is Play.
    pub lacks_campaign: bool,
    /// The room of the screen's list, unless it has none on view.
    pub list: Option<ListRoom>,
}

/// How many rows fit in a list: side by side, and one below another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListRoom {
    pub columns: usize,
    pub lines: usize,
}

impl Places {
    pub(crate) fn of(&self, control: Control) -> Option<Rect> {
        let found = self.controls.iter().find(|(each, _)| *each == control);
        found.map(|&(_, place)| place)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Stage {
    viewport: Viewport,
    is_hidden: bool,
    is_minimised: bool,
    places: Places,
    /// How the scene has moved, scaled and turned the board.
    placement: Affine2,
    now: f64,
    fade_seconds: f32,
    /// The screen that was left last, and when.
    left: Option<Screen>,
    left_at: f64,
    screen_changes: u64,
    /// Where the board is gliding from, and since when.
    glide: Option<(Rect, f64)>,
}

impl Stage {
    pub fn advance(&mut self, now: f64) {
        self.now = now;
    }

    pub fn set_fade_seconds(&mut self, seconds: f32) {
        self.fade_seconds = seconds;
    }

    /// The window as last reported, leaving out times when it had no size.
    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// Returns whether the window has another size than it last had while in view.
    pub fn resize(&mut self, viewport: Viewport) -> bool {
        self.is_minimised = viewport.is_empty();
        let has_changed = !self.is_minimised && viewport != self.viewport;
        if has_changed {
            (self.viewport, self.glide) = (viewport, None);
        }
        has_changed
    }

    /// Returns whether the window was hidden before.
    pub fn set_hidden(&mut self, is_hidden: bool) -> bool {
        std::mem::replace(&mut self.is_hidden, is_hidden)
    }

    pub fn is_minimised(&self) -> bool {
        self.is_minimised
    }

    pub fn is_in_view(&self) -> bool {
        !self.is_hidden && !self.is_minimised
    }

    pub fn places(&self) -> &Places {
        &self.places
    }

    pub fn arrange(&mut self, places: Places, board: &Board) {
        let notice = |places: &Places| places.of(Control::DISMISS);
        if places.stage == self.places.stage && notice(&places) != notice(&self.places) {
            self.start_gliding(board);
        }
        self.places = places;
    }

    pub fn placement(&self) -> Affine2 {
        self.placement
    }

    pub fn set_placement(&mut self, placement: Affine2) {
        self.placement = placement;
    }

    /// Starts the fade from `screen`, which is about to leave the front.
    pub fn leave(&mut self, screen: Screen, board: &Board) {
        self.start_gliding(board);
        (self.left, self.left_at) = (Some(screen), self.now);
        self.screen_changes += 1;
    }

    /// How many times the screen in front has changed.
    pub fn screen_changes(&self) -> u64 {
        self.screen_changes
    }

    /// How far the screen in front has faded in, from 0 to 1.
    pub fn opacity(&self) -> f32 {
        quad_out(self.progress(self.left_at))
    }

    pub fn is_still(&self) -> bool {
        self.progress(self.left_at) >= 1.0 && !self.is_gliding()
    }

    /// Tells the scenery of the places that are taken, and of the fade to `screen`.
    pub fn describe(&self, screen: Screen, board: &Board, scene: &mut SceneState) {
        let screens = [self.left.unwrap_or(Screen::Menu), screen];
        let [was, is] = screens.map(|screen| f32::from(screen.has_text_over_scenery()));
        scene.title = self.places.title;
        scene.hidden.clone_from(&self.places.hidden);
        let layout = Layout::fit(board, self.places.stage).placed(self.placement);
        let cells = board.cells().map(|cell| layout.place(cell));
        scene.occupied = cells
            .chain(self.places.plates.iter().copied())
            .chain(self.places.title)
            .collect();
        scene.entered = self.opacity();
        scene.in_menu = was + (is - was) * self.progress(self.left_at);
    }

    /// The board's room right now, on its way to [`Self::target_rect`].
    pub fn board_rect(&self, board: &Board) -> Rect {
        let target = self.target_rect(board);
        match self.glide {
            Some((from, since)) if self.is_gliding() && !target.is_empty() => {
                from.lerp(target, cubic_out(self.progress(since)))
            }
            _ => target,
        }
    }

    /// The board's room at rest. A notice lies at the top of the stage, and the board keeps below it.
    pub fn target_rect(&self, board: &Board) -> Rect {
        let (stage, notice) = (self.places.stage, self.places.of(Control::DISMISS));
        let Some(notice) = notice.filter(|notice| notice.overlaps(stage)) else {
            return stage;
        };
        let taken = Vec2::Y * (notice.corner.y + notice.size.y - stage.corner.y);
        let radius = |rect| Layout::fit(board, rect).radius();
        // Where there is room to spare, the board stays as it is.
        let centred = Rect::around(stage.centre(), stage.size - 2.0 * taken);
        if radius(centred) == radius(stage) {
            return centred;
        }
        Rect {
            corner: stage.corner + taken,
            size: (stage.size - taken).max(Vec2::ZERO),
        }
    }

    fn start_gliding(&mut self, board: &Board) {
        let from = Some(self.board_rect(board)).filter(|rect| !rect.is_empty());
        self.glide = from.map(|from| (from, self.now));
    }

    fn is_gliding(&self) -> bool {
        self.glide
            .is_some_and(|(_, since)| self.progress(since) < 1.0)
    }

    /// How much of a fade that began at `start` has passed, from 0 to 1.
    fn progress(&self, start: f64) -> f32 {
        ((self.now - start) as f32 / self.fade_seconds).clamp(0.0, 1.0)
    }
}
