//! A list that may be longer than its place: which entries are on view, and how that changes.

use super::widgets::{numbered, row_number};
use crate::panel::{Control, Label, MAX_ROWS, Panel};
use crate::stage::ListRoom;
use bloom_content::words::Message;
use bloom_view::{Vec2, layout::Rect};
use std::ops::Range;

const PAGE_UP: Control = Control::named("Newer");
const PAGE_DOWN: Control = Control::named("Older");
/// The gap below a row, as a share of the row's height.
const GAP: f32 = 0.1;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum ListKind {
    /// The rows are buttons, with the first entry at the top.
    #[default]
    Buttons,
    /// The rows are rungs, with the first entry at the bottom.
    Ladder,
    /// The rows are only to read, and a new entry brings the end into view.
    Log,
}

#[derive(Debug, Default)]
pub(crate) struct Scrolling {
    kind: ListKind,
    length: usize,
    /// The index of the first entry on view, which begins a line.
    first: usize,
    room: Option<ListRoom>,
    /// The entry that stays on view as the room changes, until the player scrolls.
    revealed: Option<usize>,
    /// Where the drag under way began, and which line was first on view then.
    grabbed: Option<(Vec2, usize)>,
}

impl Scrolling {
    pub fn new(kind: ListKind) -> Self {
        Self {
            kind,
            ..Self::default()
        }
    }

    pub fn set_length(&mut self, length: usize) {
        if self.kind == ListKind::Log && length != self.length {
            self.revealed = length.checked_sub(1);
        }
        self.length = length;
        self.settle();
    }

    /// Takes as many rows as the widgets have room for. A screen that has just come back has yet to be
    /// measured, and keeps its room until then.
    pub fn fit(&mut self, room: Option<ListRoom>) {
        self.room = room.or(self.room);
        self.settle();
    }

    /// Brings an entry into view.
    pub fn reveal(&mut self, index: usize) {
        self.revealed = Some(index);
        self.settle();
    }

    /// Moves the view down by this many lines.
    pub fn scroll(&mut self, lines: isize) {
        self.scroll_from(self.first_line(), lines);
    }

    /// Follows an arrow key from a row at the view's top or bottom. If that scrolls, returns the row
    /// that is now in its place, or the last one on a line that isn't full.
    pub fn scroll_past(&mut self, row: Control, down: isize) -> Option<Control> {
        let (ListRoom { columns, lines }, first) = (self.room(), self.first);
        let number = self.number_of(row)?;
        let leads_on = (down > 0) != (self.kind == ListKind::Ladder);
        let edge = if leads_on { lines - 1 } else { 0 };
        if (number - 1) / columns == edge {
            self.scroll(down);
        }
        let name = numbered(self.stem(), number.min(self.on_view().len()))?;
        (self.first != first).then_some(Control::named(name))
    }

    /// Offers the rows on view. Returns each row's control and its entry's index, from row 1.
    pub fn describe(&self, panel: &mut Panel) -> Vec<(Control, usize)> {
        let names = (1..).map_while(|number| numbered(self.stem(), number));
        let rows = Vec::from_iter(names.map(Control::named).zip(self.on_view()));
        let is_area = self.kind == ListKind::Log;
        for &(row, _) in &rows {
            panel.offer(row, !is_area).is_area = is_area;
        }
        panel.offer(Control::LIST, false).is_area = true;
        panel.scrolled = self.scrolled();
        rows
    }

    /// Offers the pager, unless every entry is on view.
    pub fn describe_pager(&self, panel: &mut Panel, label: impl Into<Label>) {
        let Some([start, end]) = self.scrolled() else {
            return;
        };
        let on_view = self.on_view();
        let page = Message::new("matches-page").with("first", on_view.start + 1);
        let page = page.with("last", on_view.end).with("matches", self.length);
        panel.say(label, page);
        panel.offer(PAGE_UP, start > 0.0);
        panel.offer(PAGE_DOWN, end < 1.0);
    }

    /// Follows the pager, or returns the index of the entry whose row has been pressed.
    pub fn press(&mut self, control: Control) -> Option<usize> {
        let page = self.room().lines as isize;
        match control {
            PAGE_UP => self.scroll(-page),
            PAGE_DOWN => self.scroll(page),
            _ => return self.on_view().nth(self.number_of(control)? - 1),
        }
        None
    }

    /// Follows a press that began on a row or between rows. Returns whether it is a drag.
    pub fn drag(&mut self, control: Control, place: Rect, from: Vec2, at: Vec2) -> bool {
        let line_height = match self.number_of(control) {
            Some(_) => place.size.y * (1.0 + GAP),
            None if control == Control::LIST => place.size.y / self.room().lines as f32,
            None => return false,
        };
        let goes_on = |&(began, _): &(Vec2, usize)| began == from && at != from;
        let grabbed = self.grabbed.filter(goes_on);
        let (_, line) = *self
            .grabbed
            .insert(grabbed.unwrap_or((from, self.first_line())));
        let lines = ((from.y - at.y) / line_height.max(1.0)).round() as isize;
        self.scroll_from(line, lines);
        lines != 0
    }

    fn stem(&self) -> &'static str {
        match self.kind {
            ListKind::Ladder => "Rung",
            ListKind::Buttons | ListKind::Log => "Row",
        }
    }

    fn number_of(&self, control: Control) -> Option<usize> {
        let (stem, number) = row_number(control.name())?;
        (stem == self.stem()).then_some(number)
    }

    /// The measured room or the assumed one, for at least one row and at most [`MAX_ROWS`].
    fn room(&self) -> ListRoom {
        let lines = if self.kind == ListKind::Ladder { 5 } else { 8 };
        let room = self.room.unwrap_or(ListRoom { columns: 1, lines });
        let columns = room.columns.clamp(1, MAX_ROWS);
        let lines = room.lines.clamp(1, MAX_ROWS / columns);
        ListRoom { columns, lines }
    }

    fn first_line(&self) -> usize {
        self.first / self.room().columns
    }

    fn line_count(&self) -> usize {
        self.length.div_ceil(self.room().columns)
    }

    fn on_view(&self) -> Range<usize> {
        let ListRoom { columns, lines } = self.room();
        self.first..self.length.min(self.first + columns * lines)
    }

    /// The top and the bottom of the part on view, as shares of the list's height.
    fn scrolled(&self) -> Option<[f32; 2]> {
        let (first, lines, all) = (self.first_line(), self.room().lines, self.line_count());
        let hidden = all.checked_sub(lines).filter(|&hidden| hidden > 0)?;
        let above = match self.kind {
            ListKind::Ladder => hidden - first,
            ListKind::Buttons | ListKind::Log => first,
        };
        Some([above, above + lines].map(|line| line as f32 / all as f32))
    }

    fn scroll_from(&mut self, line: usize, down: isize) {
        let step = match self.kind {
            ListKind::Ladder => down.saturating_neg(),
            ListKind::Buttons | ListKind::Log => down,
        };
        self.revealed.take_if(|_| step != 0);
        self.go_to_line(line.saturating_add_signed(step));
    }

    /// Keeps the view within the list, and on the revealed entry.
    fn settle(&mut self) {
        let ListRoom { columns, lines } = self.room();
        self.go_to_line(match self.revealed.map(|index| index / columns) {
            None => self.first_line(),
            // A rung is shown between its neighbours.
            Some(line) if self.kind == ListKind::Ladder => line.saturating_sub(lines / 2),
            Some(line) => (self.first_line()).clamp(line.saturating_sub(lines - 1), line),
        });
    }

    /// Puts a line first on view. The last page is full too, so scrolling ends at the last line.
    fn go_to_line(&mut self, line: usize) {
        let ListRoom { columns, lines } = self.room();
        self.first = line.min(self.line_count().saturating_sub(lines)) * columns;
    }
}
