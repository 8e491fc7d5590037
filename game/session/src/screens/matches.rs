//! Every match that is kept, the latest first.

use super::{prelude::*, summary::Summary, tally::TallyScreen};
use crate::{Output, Rect, Row, Vec2, notices::Topic};
use bloom_content::{Action, Listing, Message};

widgets! {
    buttons: [
        Row1, Row2, Row3, Row4, Row5, Row6, Row7, Row8, List, Newer, Older, Restore, Export, Open,
        Tally, Back,
    ],
    texts: [ListName, Players, Status, Date, Page, Remark],
    optional: [Stage],
}

const ROWS: [Button; 8] = [
    Button::Row1,
    Button::Row2,
    Button::Row3,
    Button::Row4,
    Button::Row5,
    Button::Row6,
    Button::Row7,
    Button::Row8,
];
/// The gap below a row, as a share of the row's height.
const GAP: f32 = 0.1;

#[derive(Debug, Default)]
pub(crate) struct Matches {
    listing: Listing,
    /// The index of the first match on view, and how many rows there is room for.
    first: usize,
    room: usize,
    /// Where the drag under way began, and what was first on view then.
    grabbed: Option<(Vec2, usize)>,
}

impl Matches {
    /// The way here from anywhere.
    pub fn over_the_menu() -> Transition {
        Transition::Reset(Some(Box::new(Self::default())))
    }

    /// The last page is full too, so that scrolling ends at the last match.
    fn scroll_to(&mut self, first: isize) {
        let last = self.listing.matches.len().saturating_sub(self.room);
        self.first = first.clamp(0, last as isize) as usize;
    }

    fn scroll_by(&mut self, rows: isize) {
        self.scroll_to(self.first as isize + rows);
    }

    fn remark(&self, context: &Context) -> Option<Message> {
        match self.listing.damaged.len() {
            _ if context.has_unsaved_changes() => Some(Message::new("matches-unsaved")),
            0 if self.listing.matches.is_empty() => Some(Message::new("matches-none")),
            0 => None,
            damaged => Some(Message::new("matches-damaged").with("matches", damaged)),
        }
    }

    fn restore(&mut self, context: &mut Context) -> Option<()> {
        let (mut kept, _) = context.store.reunite(context.deleted.pop()?);
        context.store_as_it_is(&mut kept);
        self.refresh(context);
        let index = self
            .listing
            .matches
            .iter()
            .position(|each| each.id() == kept.id())?;
        if !(self.first..self.first + self.room).contains(&index) {
            self.scroll_to(index as isize);
        }
        context.announce(context.say("matches-restored"));
        Some(())
    }
}

impl Controller for Matches {
    fn screen(&self) -> Screen {
        Screen::Matches
    }

    fn refresh(&mut self, context: &mut Context) {
        self.listing = context.store.all();
        self.room = self.room.max(1);
        self.scroll_by(0);
    }

    fn advance(&mut self, context: &mut Context) -> Option<Transition> {
        let places = [Button::List, Button::Row1].map(|button| context.places.of(button));
        let fitting = match places {
            [Some(list), Some(row)] => (list.size.y / row.size.y.max(1.0) + GAP) / (1.0 + GAP),
            _ => ROWS.len() as f32,
        };
        self.room = (fitting as usize).clamp(1, ROWS.len());
        self.scroll_by(0);
        None
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        panel.say(Text::ListName, "matches-title");
        let matches = &self.listing.matches;
        let on_view = matches.iter().skip(self.first).take(self.room);
        for (button, kept) in ROWS.into_iter().zip(on_view) {
            let wording = context.wording(kept);
            panel.offer(button, true);
            panel.rows.push(Row {
                control: button.into(),
                labels: vec![
                    (Text::Players.into(), wording.players()),
                    (Text::Status.into(), wording.status()),
                    (Text::Date.into(), wording.board_and_date()),
                ],
                position: kept.position().clone(),
                in_focus: wording.side_in_focus(),
            });
        }
        let last = self.first + panel.rows.len();
        panel.offer(Button::List, false).is_area = true;
        let page = Message::new("matches-page").with("first", last.min(self.first + 1));
        if !matches.is_empty() {
            panel.say(
                Text::Page,
                page.with("last", last).with("matches", matches.len()),
            );
            panel.offer(Button::Newer, self.first > 0);
            panel.offer(Button::Older, last < matches.len());
        }
        if let Some(remark) = self.remark(context) {
            panel.say(Text::Remark, remark);
        }
        if !context.deleted.is_empty() {
            panel.offer(Button::Restore, true);
        }
        panel.offer_all([Button::Tally, Button::Export, Button::Open]);
        panel.offer(Button::Back, true);
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        match Button::of(control)? {
            Button::Newer => self.scroll_by(-(self.room as isize)),
            Button::Older => self.scroll_by(self.room as isize),
            Button::Restore => self.restore(context)?,
            Button::Export => match context.export() {
                Ok(archive) => context.outputs.push(Output::ExportAll(archive)),
                Err(cause) => context.report(Topic::Opening, context.say(cause)),
            },
            Button::Open => context.outputs.push(Output::Open),
            Button::Tally => return Some(Transition::push(TallyScreen::new(context))),
            Button::Back => return Some(Transition::Pop),
            row => {
                let index = self.first + ROWS.iter().position(|&each| each == row)?;
                let kept = self.listing.matches.get(index)?.clone();
                return Some(Transition::push(Summary::new(kept)));
            }
        }
        None
    }

    fn drag(&mut self, control: Control, place: Rect, from: Vec2, at: Vec2) -> bool {
        if !Button::of(control).is_some_and(|button| ROWS.contains(&button)) {
            return false;
        }
        let grabbed = self
            .grabbed
            .filter(|&(began, _)| began == from && at != from);
        let (_, first) = *self.grabbed.insert(grabbed.unwrap_or((from, self.first)));
        let rows = ((from.y - at.y) / (place.size.y * (1.0 + GAP)).max(1.0)).round();
        self.scroll_to(first as isize + rows as isize);
        rows != 0.0
    }

    fn scroll(&mut self, notches: i32) {
        self.scroll_by(notches as isize);
    }

    fn shortcut(&self, action: Action) -> Option<Control> {
        (action == Action::Undo).then_some(Button::Restore.into())
    }
}
