//! What the keyboard points at, and where Tab and the arrows take it.

use crate::panel::{Control, Panel};
use crate::{board_in_play::Access, context::Context};
use bloom_rules::{Board, Cell};
use bloom_view::{Vec2, layout::Rect};

/// A step aside counts for this many steps ahead.
const SIDEWAYS_COST: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Cell(Cell),
    Control(Control),
}

impl Target {
    /// The id by which a screen reader knows the target.
    pub fn id(self, board: &Board) -> String {
        match self {
            Self::Cell(cell) => board.cell_name(cell),
            Self::Control(control) => control.name().to_owned(),
        }
    }

    /// The target that a screen reader knows by `id`, unless it has gone since it was read.
    pub fn with_id(id: &str, panel: &Panel, context: &Context) -> Option<Self> {
        let mut controls = panel.controls.iter();
        let button = controls.find(|(control, state)| control.name() == id && !state.is_area);
        let cell = context.board.position().board().parse_cell(id).ok();
        let cell = cell.filter(|_| context.board.takes_input()).map(Self::Cell);
        button.map(|&(control, _)| Self::Control(control)).or(cell)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Focus {
    /// Whether the keyboard has been used since the last pointer.
    is_shown: bool,
    target: Option<Target>,
    /// The cell that the focus was last on, and comes back to from the buttons.
    last_cell: Option<Cell>,
    /// Going up and down keeps to this line, as in a text, so that on hexes it doesn't drift.
    column: Option<f32>,
}

/// The buttons that can take the focus, in the order of their tree.
fn buttons(panel: &Panel, context: &Context) -> impl Iterator<Item = (Target, Rect)> {
    let places = context.stage.places().controls.iter();
    places
        .filter(|(control, _)| panel.control(*control).is_some_and(|state| !state.is_area))
        .map(|&(control, place)| (Target::Control(control), place))
}

impl Focus {
    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    /// Shows the ring. Returns whether it was shown already.
    pub fn show(&mut self) -> bool {
        std::mem::replace(&mut self.is_shown, true)
    }

    pub fn show_on(&mut self, target: Target) {
        if self.target != Some(target) {
            self.set(Some(target));
        }
        self.is_shown = true;
    }

    /// Hides the ring. Returns whether it was shown.
    pub fn hide(&mut self) -> bool {
        if self.is_shown {
            self.set(None);
        }
        std::mem::take(&mut self.is_shown)
    }

    pub fn set(&mut self, target: Option<Target>) {
        self.move_to(target);
        self.column = None;
    }

    /// Starts afresh, on another screen.
    pub fn reset(&mut self) {
        self.set(None);
        self.last_cell = None;
    }

    /// From a button that has gone, moves to its opposite, or else back to the board.
    pub fn leave_missing_control(&mut self, panel: &Panel) {
        if let Some(Target::Control(control)) = self.target
            && panel.control(control).is_none()
        {
            let opposite = match control.name() {
                "Mute" => Some("Unmute"),
                "Unmute" => Some("Mute"),
                _ => None,
            };
            self.set(opposite.map(Control::named).map(Target::Control));
        }
    }

    /// What Enter would take. With no focus, that is the board's cursor or the main button.
    pub fn target(&self, panel: &Panel, context: &Context) -> Option<Target> {
        match self.target {
            Some(Target::Control(control)) if panel.control(control).is_some() => self.target,
            _ if self.is_on_board(context) => self.cursor(context).map(Target::Cell),
            _ => panel.main().map(Target::Control),
        }
    }

    /// Whether the focus is on the board, or would go there from a button that has gone.
    pub fn is_on_board(&self, context: &Context) -> bool {
        match context.board.access {
            Access::Offered => matches!(self.target, Some(Target::Cell(_))),
            _ => context.board.takes_input(),
        }
    }

    /// What the ring is on.
    pub fn shown_target(&self, panel: &Panel, context: &Context) -> Option<Target> {
        self.is_shown.then(|| self.target(panel, context)).flatten()
    }

    /// The keyboard's cell on a board that takes input. At first it is the one nearest the middle.
    pub fn cursor(&self, context: &Context) -> Option<Cell> {
        let (stage, board) = (&context.stage, context.board.position().board());
        let nearest_middle = || {
            let (layout, middle) = (context.layout(), stage.board_rect(board).centre());
            let middle = stage.placement().transform_point2(middle);
            let distance = |cell| layout.centre(cell).distance(middle).round() as u32;
            board.cells().min_by_key(|&cell| distance(cell))
        };
        let last = self.last_cell.filter(|it| it.index() < board.cell_count());
        context
            .board
            .takes_input()
            .then(|| last.or_else(nearest_middle))?
    }

    /// The cell to draw the keyboard's cursor on.
    pub fn shown_cursor(&self, context: &Context) -> Option<Cell> {
        let is_on_board = self.is_shown && !matches!(self.target, Some(Target::Control(_)));
        (is_on_board && self.is_on_board(context))
            .then(|| self.cursor(context))
            .flatten()
    }

    /// Goes round the board and the enabled buttons.
    pub fn cycle(&mut self, is_backwards: bool, panel: &Panel, context: &Context) {
        let mut stops = Vec::from_iter(self.cursor(context).map(Target::Cell));
        stops.extend(buttons(panel, context).map(|(target, _)| target));
        if is_backwards {
            stops.reverse();
        }
        let focused = self.target(panel, context);
        let here = stops.iter().position(|&stop| Some(stop) == focused);
        stops.rotate_left(here.map_or(0, |here| here + 1));
        self.set(stops.into_iter().find(|&stop| match stop {
            Target::Control(control) => panel.is_enabled(control),
            Target::Cell(_) => true,
        }));
        self.is_shown = true;
    }

    /// Follows an arrow key. The first press only shows where the focus is.
    pub fn step(&mut self, direction: Vec2, panel: &Panel, context: &Context) {
        let Some(from) = self.target(panel, context).filter(|_| self.show()) else {
            return;
        };
        let layout = context.layout();
        let room = context.stage.board_rect(layout.board());
        let cells = layout
            .board()
            .cells()
            .filter(|_| context.board.takes_input());
        let cells = cells.map(|cell| (Target::Cell(cell), layout.place(cell)));
        // Sideways, the cursor stops at the rim rather than dropping onto a button below.
        let is_reached = |(_, place): &(Target, Rect)| {
            direction.x == 0.0
                || matches!(from, Target::Control(_))
                || (place.centre() - room.centre()).abs().y < room.size.y / 2.0
        };
        let places = Vec::from_iter(cells.chain(buttons(panel, context).filter(is_reached)));
        self.move_to_nearest(from, direction, &places);
    }

    fn move_to(&mut self, target: Option<Target>) {
        self.target = target;
        if let Some(Target::Cell(cell)) = target {
            self.last_cell = Some(cell);
        }
    }

    fn move_to_nearest(&mut self, from: Target, direction: Vec2, places: &[(Target, Rect)]) {
        let Some(&(_, here)) = places.iter().find(|(target, _)| *target == from) else {
            return;
        };
        self.column = self
            .column
            .or(Some(here.centre().x))
            .filter(|_| direction.x == 0.0);
        let line = Vec2::new(self.column.unwrap_or(here.centre().x), here.centre().y);
        let cost = |(target, there): &(Target, Rect)| {
            let ahead = (there.centre() - here.centre()).dot(direction);
            let is_that_way = ahead > (0.3 * (here.size + there.size)).dot(direction.abs());
            let aside = ((there.centre() - line).abs() - there.size / 2.0)
                .max(Vec2::ZERO)
                .dot(direction.perp().abs());
            let cost = match (from, target) {
                // Among cells, left and right keep to the row, and up and down skip none.
                (Target::Cell(_), Target::Cell(_)) if direction.y == 0.0 && aside > 0.0 => {
                    return None;
                }
                (Target::Cell(_), Target::Cell(_)) => ahead.round() + aside / 1000.0,
                _ => ahead + SIDEWAYS_COST * aside,
            };
            is_that_way.then_some((cost, *target))
        };
        let nearest = places
            .iter()
            .filter_map(cost)
            .min_by(|a, b| a.0.total_cmp(&b.0));
        self.move_to(Some(nearest.map_or(from, |(_, target)| target)));
    }
}
