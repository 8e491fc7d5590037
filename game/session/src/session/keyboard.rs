//! What each key does, and the focus that arrows move.

use super::Session;
use crate::{
    Control, Output, Panel, Rect, Screen, Vec2,
    board_in_play::Access,
    focus::Target,
    gesture::Stroke,
    link,
    screens::{Help, Matches, Transition},
};
use bloom_content::Action;

impl Session {
    pub(super) fn press_key(&mut self, key: &str) {
        self.has_had_gesture = true;
        let mut key_maps = self.context.library.key_maps().iter();
        match key_maps.find_map(|keys| keys.value.action(key)) {
            Some(Action::Menu) if self.context.notices.has_problem() => {
                self.press(Control::Dismiss)
            }
            Some(action) => self.act(action),
            None => {}
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        if let Some(control) = self.stack.front().shortcut(action) {
            // A key may stand for a button that the screen has no room for.
            let state = self.panel().control(control);
            if state.is_none_or(|state| state.enabled) {
                self.press(control);
            }
            return;
        }
        let context = &mut self.context;
        let (muted, is_full) = {
            let settings = &context.preferences.settings;
            (settings.muted, settings.full_screen)
        };
        // Where a screen has taken left and right, up and down go through all its buttons.
        let has_only_up_and_down = self.stack.front().shortcut(Action::Left).is_some();
        match action {
            Action::Menu => self.go_back(),
            Action::Help if self.stack.front().screen() == Screen::Help => self.go_back(),
            Action::Help => {
                if let Some(help) = Help::new(context) {
                    self.go(Transition::push(help));
                }
            }
            Action::Matches => self.go(Matches::over_the_menu()),
            Action::Mute => context.change_settings(move |settings| settings.muted = !muted),
            Action::FullScreen if context.host.can_fill_screen => {
                context.change_settings(move |settings| settings.full_screen = !is_full);
            }
            Action::Copy => {
                let subject = self.stack.front().subject().or(context.in_hand());
                let link = subject.map(|subject| link::to(subject, &context.library));
                context.outputs.extend(link.map(Output::CopyLink));
            }
            Action::Paste => context.outputs.push(Output::Paste),
            Action::Confirm => self.confirm(),
            Action::Next => self.focus_next(false),
            Action::Up | Action::Down if has_only_up_and_down => {
                self.focus_next(action == Action::Up);
            }
            Action::Left => self.move_focus(Vec2::NEG_X),
            Action::Right => self.move_focus(Vec2::X),
            Action::Up => self.move_focus(Vec2::NEG_Y),
            Action::Down => self.move_focus(Vec2::Y),
            _ => {}
        }
    }

    pub(super) fn put_focus(&mut self, target: Target) {
        if self.focus.target != Some(target) {
            self.focus.set(Some(target));
        }
        self.focus.is_shown = true;
        self.stroke(Stroke::Cancel);
    }

    pub(super) fn hide_focus(&mut self) {
        if self.focus.is_shown {
            self.focus.is_shown = false;
            self.focus.set(None);
            self.stroke(Stroke::Cancel);
        }
    }

    /// From a button that has gone, the ring goes to its opposite, or else back to the board.
    pub(super) fn recover_focus(&mut self) {
        let Some(Target::Control(control)) = self.focus.target else {
            return;
        };
        let heir = match control {
            _ if self.panel().control(control).is_some() => return,
            Control::Mute => Some(Control::Unmute),
            Control::Unmute => Some(Control::Mute),
            _ => None,
        };
        self.focus.set(heir.map(Target::Control));
    }

    /// What the ring is on.
    pub(super) fn shown_focus(&self, panel: &Panel) -> Option<Target> {
        self.focus.is_shown.then(|| self.focused(panel)).flatten()
    }

    pub(super) fn has_cursor(&self) -> bool {
        self.context.board.access != Access::Shown
    }

    /// What Enter would take. A focus on something that is gone falls back to the screen's main thing.
    fn focused(&self, panel: &Panel) -> Option<Target> {
        match self.focus.target {
            Some(Target::Control(control)) if panel.control(control).is_some() => self.focus.target,
            _ if !self.has_cursor() => panel.main().map(Target::Control),
            _ => self.cursor().map(Target::Cell),
        }
    }

    /// The cell that the keyboard is on, which at first is the one nearest the middle.
    pub(super) fn cursor(&self) -> Option<bloom_rules::Cell> {
        let layout = self.layout();
        match self.focus.last_cell {
            Some(cell) if cell.index() < layout.board().cell_count() => Some(cell),
            _ => {
                let middle = self
                    .context
                    .placement
                    .transform_point2(self.stage().centre());
                let distance = |cell| layout.centre(cell).distance(middle).round() as u32;
                layout.board().cells().min_by_key(|&cell| distance(cell))
            }
        }
    }

    /// The cell to draw the keyboard's cursor on.
    pub(super) fn shown_cursor(&self) -> Option<bloom_rules::Cell> {
        let is_on_board = self.focus.is_shown
            && self.has_cursor()
            && !matches!(self.focus.target, Some(Target::Control(_)));
        is_on_board.then(|| self.cursor()).flatten()
    }

    pub(super) fn confirm(&mut self) {
        let was_shown = self.focus.is_shown;
        self.focus.is_shown = true;
        match self.focused(&self.panel()) {
            Some(Target::Control(control)) => self.use_control(control),
            // The first press only shows where the cursor is.
            Some(Target::Cell(cell)) if was_shown => {
                self.focus.set(Some(Target::Cell(cell)));
                self.stroke(Stroke::Press(Some(cell)));
                self.stroke(Stroke::Release(Some(cell)));
            }
            _ => {}
        }
    }

    fn control_places(&self, panel: &Panel) -> impl Iterator<Item = (Target, Rect)> {
        let can_focus = |(control, _): &&(Control, Rect)| {
            panel.control(*control).is_some_and(|state| !state.is_area)
        };
        self.context
            .places
            .controls
            .iter()
            .filter(can_focus)
            .map(|&(control, place)| (Target::Control(control), place))
    }

    fn move_focus(&mut self, direction: Vec2) {
        let (panel, layout) = (self.panel(), self.layout());
        let Some(from) = self.focused(&panel) else {
            return;
        };
        let cell_place = |cell| (Target::Cell(cell), layout.place(cell));
        let cells = layout
            .board()
            .cells()
            .filter(|_| self.has_cursor())
            .map(cell_place);
        // Sideways, the cursor stops at the rim rather than dropping onto a button below.
        let is_reached = |(_, place): &(Target, Rect)| {
            direction.x == 0.0
                || matches!(from, Target::Control(_))
                || (place.centre() - self.stage().centre()).abs().y < self.stage().size.y / 2.0
        };
        let places: Vec<_> = cells
            .chain(self.control_places(&panel).filter(is_reached))
            .collect();
        // The first press only shows where the focus is.
        if self.focus.is_shown {
            self.focus.step(from, direction, &places);
        }
        self.focus.is_shown = true;
        self.stroke(Stroke::Cancel);
    }

    /// Goes round the board and the buttons, which come in the order of their tree.
    pub(super) fn focus_next(&mut self, is_backwards: bool) {
        let panel = self.panel();
        let board = self
            .cursor()
            .filter(|_| self.has_cursor())
            .map(Target::Cell);
        let controls = self.control_places(&panel).map(|(target, _)| target);
        let mut stops = Vec::from_iter(board.into_iter().chain(controls));
        if is_backwards {
            stops.reverse();
        }
        let focused = self.focused(&panel);
        let here = stops.iter().position(|&stop| Some(stop) == focused);
        stops.rotate_left(here.map_or(0, |here| here + 1));
        let can_act = |stop: &Target| match *stop {
            Target::Control(control) => panel.control(control).is_some_and(|state| state.enabled),
            Target::Cell(_) => true,
        };
        self.focus.set(stops.into_iter().find(can_act));
        self.focus.is_shown = true;
        self.stroke(Stroke::Cancel);
    }
}
