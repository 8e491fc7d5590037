//! A list that is longer than its place, shown through a fixed number of rows.

use crate::context::Context;
use crate::panel::{Control, Panel};
use bloom_content::words::Message;
use bloom_view::{Vec2, layout::Rect};
use std::ops::Range;

/// The names of the widgets that every list's screen has.
const ROWS: [&str; 8] = [
    "Row1", "Row2", "Row3", "Row4", "Row5", "Row6", "Row7", "Row8",
];
const LIST: &str = "List";
const EARLIER: &str = "Newer";
const LATER: &str = "Older";
/// The gap below a row, as a share of the row's height.
const GAP: f32 = 0.1;

#[derive(Debug, Default)]
pub(super) struct Scrolling {
    length: usize,
    /// The index of the first entry on view, and how many rows there is room for.
    first: usize,
    room: usize,
    /// Where the drag under way began, and what was first on view then.
    grabbed: Option<(Vec2, usize)>,
}

impl Scrolling {
    pub fn set_length(&mut self, length: usize) {
        self.length = length;
        self.room = self.room.max(1);
        self.by(0);
    }

    /// Takes as many rows as the widgets have room for.
    pub fn fit(&mut self, context: &Context) {
        let places = [LIST, ROWS[0]].map(|name| context.stage.places().of(Control::named(name)));
        let fitting = match places {
            [Some(list), Some(row)] => (list.size.y / row.size.y.max(1.0) + GAP) / (1.0 + GAP),
            _ => ROWS.len() as f32,
        };
        self.room = (fitting as usize).clamp(1, ROWS.len());
        self.by(0);
    }

    pub fn by(&mut self, rows: isize) {
        self.to(self.first as isize + rows);
    }

    pub fn reveal(&mut self, index: usize) {
        if !self.on_view().contains(&index) {
            self.to(index as isize);
        }
    }

    /// Scrolls to an entry. The last page is full too, so that scrolling ends at the last entry.
    fn to(&mut self, first: isize) {
        let last = self.length.saturating_sub(self.room);
        self.first = first.clamp(0, last as isize) as usize;
    }

    fn on_view(&self) -> Range<usize> {
        self.first..self.length.min(self.first + self.room)
    }

    /// Offers the rows and the pager. Returns each row's button, and its entry's index.
    pub fn describe(
        &self,
        panel: &mut Panel,
        page_label: impl Into<crate::panel::Label>,
    ) -> Vec<(Control, usize)> {
        let on_view = self.on_view();
        let rows = ROWS.into_iter().map(Control::named);
        let rows: Vec<_> = rows.zip(on_view.clone()).collect();
        panel.offer_all(rows.iter().map(|&(row, _)| row));
        panel.offer(Control::named(LIST), false).is_area = true;
        if self.length > 0 {
            let page = Message::new("matches-page").with("first", on_view.start + 1);
            let page = page.with("last", on_view.end).with("matches", self.length);
            panel.say(page_label, page);
            panel.offer(Control::named(EARLIER), on_view.start > 0);
            panel.offer(Control::named(LATER), on_view.end < self.length);
        }
        rows
    }

    /// Follows the pager, or returns the index of the entry whose row has been pressed.
    pub fn press(&mut self, control: Control) -> Option<usize> {
        match control.name() {
            EARLIER => self.by(-(self.room as isize)),
            LATER => self.by(self.room as isize),
            name => return Some(self.first + ROWS.iter().position(|&row| row == name)?),
        }
        None
    }

    pub fn drag(&mut self, control: Control, place: Rect, from: Vec2, at: Vec2) -> bool {
        if !ROWS.contains(&control.name()) {
            return false;
        }
        let grabbed = self
            .grabbed
            .filter(|&(began, _)| began == from && at != from);
        let (_, first) = *self.grabbed.insert(grabbed.unwrap_or((from, self.first)));
        let rows = ((from.y - at.y) / (place.size.y * (1.0 + GAP)).max(1.0)).round();
        self.to(first as isize + rows as isize);
        rows != 0.0
    }
}
