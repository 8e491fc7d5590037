//! Every match that is kept, the latest first, after any that a friend online is waiting on.

use super::{prelude::*, scrolling::Scrolling, summary::Summary, tally::TallyScreen};
use crate::{Output, Rect, Row, Vec2, notices::Topic};
use bloom_content::{Action, Listing, Match, Message, online::Online};

widgets! {
    buttons: [
        Row1, Row2, Row3, Row4, Row5, Row6, Row7, Row8, List, Newer, Older, Restore, Export, Open,
        Tally, Back,
    ],
    texts: [ListName, Players, Status, Date, Page, Remark],
    optional: [Stage],
}

#[derive(Debug, Default)]
pub(crate) struct Matches {
    listing: Listing,
    scrolling: Scrolling,
}

fn awaits_player(kept: &Match) -> bool {
    kept.online().is_some_and(Online::awaits_player)
}

impl Matches {
    /// The way here from anywhere.
    pub fn over_the_menu() -> Transition {
        Transition::Reset(Some(Box::new(Self::default())))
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
        self.scrolling.reveal(index);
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
        self.listing
            .matches
            .sort_by_key(|kept| !awaits_player(kept));
        self.scrolling.set_length(self.listing.matches.len());
    }

    fn advance(&mut self, context: &mut Context) -> Option<Transition> {
        self.scrolling.fit(context);
        None
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        panel.say(Text::ListName, "matches-title");
        for (control, index) in self.scrolling.describe(panel, Text::Page) {
            let kept = &self.listing.matches[index];
            let wording = context.wording(kept);
            panel.mark(control, awaits_player(kept));
            panel.rows.push(Row {
                control,
                labels: vec![
                    (Text::Players.into(), wording.players()),
                    (Text::Status.into(), wording.status()),
                    (Text::Date.into(), wording.board_and_date()),
                ],
                position: kept.position().clone(),
                in_focus: wording.side_in_focus(),
            });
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
            Button::Restore => self.restore(context)?,
            Button::Export => match context.export() {
                Ok(archive) => context.outputs.push(Output::ExportAll(archive)),
                Err(cause) => context.report(Topic::Opening, context.say(cause)),
            },
            Button::Open => context.outputs.push(Output::Open),
            Button::Tally => return Some(Transition::push(TallyScreen::new(context))),
            Button::Back => return Some(Transition::Pop),
            _ => {
                let index = self.scrolling.press(control)?;
                let kept = self.listing.matches.get(index)?.clone();
                return Some(Transition::push(Summary::new(kept)));
            }
        }
        None
    }

    fn drag(&mut self, control: Control, place: Rect, from: Vec2, at: Vec2) -> bool {
        self.scrolling.drag(control, place, from, at)
    }

    fn scroll(&mut self, notches: i32) {
        self.scrolling.by(notches as isize);
    }

    fn shortcut(&self, action: Action) -> Option<Control> {
        (action == Action::Undo).then_some(Button::Restore.into())
    }
}
