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

    fn act(&mut self, action: Action) {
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
            Action::Next => self.focus_next(),
            Action::Up | Action::Down if has_only_up_and_down => self.focus_next(),
            Action::Left => self.move_focus(Vec2::NEG_X),
            Action::Right => self.move_focus(Vec2::X),
            Action::Up => self.move_focus(Vec2::NEG_Y),
            Action::Down => self.move_focus(Vec2::Y),
            _ => {}
        }
    }

    fn has_cursor(&self) -> bool {
        self.context.board.access != Access::Shown
    }

    /// What Enter would take. A focus on something that is gone falls back to the screen's main thing.
    pub(super) fn focused(&self, panel: &Panel) -> Option<Target> {
        match self.focus.target {
            Some(Target::Control(control)) if panel.control(control).is_some() => self.focus.target,
            _ if !self.has_cursor() => panel.main().map(Target::Control),
            _ => self.cursor().map(Target::Cell),
        }
    }

    /// The cell that the keyboard is on, which at first is the one nearest the middle.
    fn cursor(&self) -> Option<bloom_rules::Cell> {
        let layout = self.layout();
        match self.focus.target {
            Some(Target::Cell(cell)) if cell.index() < layout.board().cell_count() => Some(cell),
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

    fn confirm(&mut self) {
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

    /// Goes through the buttons in the order of their tree, and then back to the board.
    fn focus_next(&mut self) {
        let panel = self.panel();
        let is_enabled = |target: &Target| matches!(*target, Target::Control(control) if panel.control(control).is_some_and(|state| state.enabled));
        let controls: Vec<_> = self
            .control_places(&panel)
            .map(|(target, _)| target)
            .collect();
        let after = controls
            .iter()
            .position(|&target| Some(target) == self.focused(&panel))
            .map_or(0, |index| index + 1);
        let again = if self.has_cursor() {
            &[][..]
        } else {
            &controls
        };
        self.focus.set(
            controls[after..]
                .iter()
                .chain(again)
                .copied()
                .find(is_enabled),
        );
        self.focus.is_shown = true;
        self.stroke(Stroke::Cancel);
    }
}
