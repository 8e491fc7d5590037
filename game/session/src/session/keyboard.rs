//! What each key does, and the focus that arrows move.

use super::Session;
use crate::{Control, Panel, Rect, Screen, Vec2, focus::Target, gesture::Stroke, sheet::Sheet};
use bloom_content::Action;

/// Each screen's main action is the first of these that it offers.
const MAIN_ACTIONS: [Control; 9] = [
    Control::Retry,
    Control::NextLesson,
    Control::Finish,
    Control::NextMistake,
    Control::Back,
    Control::Rematch,
    Control::Continue,
    Control::Play,
    Control::Menu,
];

impl Session {
    pub(super) fn act(&mut self, action: Action) {
        let screen = self.screen();
        // A key does what the first of its controls on this screen does.
        let controls: &[Control] = match action {
            Action::Menu if self.notices.has_problem() => &[Control::Dismiss],
            Action::Menu => &[
                Control::Back,
                Control::Leave,
                Control::Menu,
                Control::Continue,
            ],
            Action::Undo => &[Control::Undo, Control::Retry],
            Action::Redo => &[Control::Redo],
            Action::Hint => &[Control::Hint],
            Action::Help if screen == Screen::Help => &[Control::Back],
            Action::Help => return self.open_help(),
            Action::Restart if screen == Screen::Match => return self.play_again(),
            Action::Restart => &[Control::Rematch, Control::Restart, Control::Retry],
            Action::Mute => return self.toggle(Control::Mute),
            Action::FullScreen => return self.toggle(Control::FullScreen),
            Action::Copy => return self.share(Control::CopyLink),
            Action::Paste => return self.share(Control::Paste),
            Action::Confirm => return self.confirm(),
            Action::Next => return self.focus_next(),
            Action::Left if screen == Screen::Review => &[Control::PreviousMove],
            Action::Right if screen == Screen::Review => &[Control::NextMove],
            // Left and right are taken there, so up and down go through all the buttons.
            Action::Up | Action::Down if screen == Screen::Review => return self.focus_next(),
            Action::Left => return self.move_focus(Vec2::NEG_X),
            Action::Right => return self.move_focus(Vec2::X),
            Action::Up => return self.move_focus(Vec2::NEG_Y),
            Action::Down => return self.move_focus(Vec2::Y),
            _ => &[],
        };
        let panel = self.panel();
        if let Some(&control) = controls
            .iter()
            .find(|&&control| panel.control(control).is_some())
        {
            self.use_control(control);
        }
    }

    fn toggle(&mut self, control: Control) {
        if let Some(change) = self.preferences.change(control, &self.library) {
            self.change_settings(change);
        }
    }

    fn has_cursor(&self) -> bool {
        self.screen() == Screen::Match
            || matches!(&self.sheet, Some(Sheet::Lesson(course)) if course.takes_a_move())
    }

    /// What Enter would take. A focus on something that is gone falls back to the screen's main thing.
    pub(super) fn focused(&self, panel: &Panel) -> Option<Target> {
        let is_enabled =
            |control: &Control| panel.control(*control).is_some_and(|state| state.enabled);
        match self.focus.target {
            Some(Target::Control(control)) if panel.control(control).is_some() => self.focus.target,
            _ if !self.has_cursor() => MAIN_ACTIONS
                .into_iter()
                .find(is_enabled)
                .map(Target::Control),
            _ => self.cursor().map(Target::Cell),
        }
    }

    /// The cell that the keyboard is on, which at first is the one nearest the middle.
    fn cursor(&self) -> Option<bloom_rules::Cell> {
        let layout = self.layout();
        match self.focus.target {
            Some(Target::Cell(cell)) if cell.index() < layout.board().cell_count() => Some(cell),
            _ => {
                let distance =
                    |cell| layout.centre(cell).distance(self.stage().centre()).round() as u32;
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
        let was_shown = std::mem::replace(&mut self.focus.is_shown, true);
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
            *control != Control::Chart && panel.control(*control).is_some()
        };
        self.places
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
        let cell_place = |cell| {
            (
                Target::Cell(cell),
                Rect {
                    corner: layout.centre(cell) - layout.radius(),
                    size: Vec2::splat(2.0 * layout.radius()),
                },
            )
        };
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
        if std::mem::replace(&mut self.focus.is_shown, true) {
            self.focus.step(from, direction, &places);
        }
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
