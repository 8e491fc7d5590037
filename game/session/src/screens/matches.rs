//! The list of stored matches, the latest first, after those that wait for the player online, the
//! most urgent first.

use super::files::{self, Files};
use super::{
    prelude::*, profile::Profile, scrolling::Scrolling, summary::Summary, tally::TallyScreen,
};
use crate::{importing::ImportReport, online::urgency, panel::Row, wording::Wording};
use bloom_content::{keys::Action, words::Message};
use bloom_matches::{Match, MatchId, online::OnlineCopy};
use std::{cell::OnceCell, collections::BTreeSet};

widgets! {
    buttons: [Row1, List, Newer, Older, Restore, Files, Tally, Profile, Back, Export, Open],
    texts: [ListName, Players, Status, Date, Page, Remark],
    optional: [Stage, Profile, Files, Export, Open],
}

#[derive(Debug, Default)]
pub(crate) struct Matches {
    listed: Vec<Listed>,
    /// The number of files that can't be read.
    damaged: usize,
    scrolling: Scrolling,
    /// What an import has done, until the player has been told.
    report: Option<ImportReport>,
    has_asked_servers: bool,
}

/// A match in the list, which is read when its row first comes into view.
#[derive(Debug)]
struct Listed {
    id: MatchId,
    whole: OnceCell<Option<Box<Match>>>,
}

impl Listed {
    fn new(id: MatchId) -> Self {
        let whole = OnceCell::new();
        Self { id, whole }
    }

    /// The match, unless another window has just deleted it.
    fn read(&self, context: &Context) -> Option<&Match> {
        let read = || context.saves.matches().get(self.id).map(Box::new);
        self.whole.get_or_init(read).as_deref()
    }
}

fn awaits_player(stored: &Match) -> bool {
    stored.online().is_some_and(OnlineCopy::awaits_player)
}

impl Matches {
    /// Opens the list from anywhere.
    pub fn over_the_menu() -> Transition {
        Transition::reset(Self::default())
    }

    /// The list after an import.
    pub fn reporting(report: ImportReport) -> Self {
        Self {
            report: Some(report),
            ..Self::default()
        }
    }

    fn remark(&self, context: &Context) -> Option<Message> {
        if let Some(percent) = context.saves.matches().percent_indexed() {
            return Some(Message::new("matches-reading").with("percent", percent));
        }
        match self.damaged {
            _ if context.saves.has_unsaved_changes() => Some(Message::new("matches-unsaved")),
            0 if self.listed.is_empty() => Some(Message::new("matches-none")),
            0 => None,
            damaged => Some(Message::new("matches-damaged").with("matches", damaged)),
        }
    }

    fn restore(&mut self, context: &mut Context) -> Option<()> {
        let stored = context.saves.restore_match()?;
        self.refresh(context);
        let index = self
            .listed
            .iter()
            .position(|each| Some(each.id) == stored.id)?;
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
        if let Some(report) = self.report.take() {
            report.tell(context);
        }
        if !std::mem::replace(&mut self.has_asked_servers, true) {
            context.online.refresh_rosters();
        }
        let listing = context.saves.matches().listing();
        let ids = || listing.matches.iter().map(|summary| summary.id);
        let online = ids().filter_map(|id| context.saves.matches().online(id.on_server()?));
        let mut waiting = Vec::from_iter(online.filter(awaits_player));
        waiting.sort_by_key(urgency);
        let first = waiting
            .iter()
            .filter_map(|it| Some(MatchId::online(it.online()?.id())));
        let are_first = BTreeSet::from_iter(first.clone());
        let others = ids().filter(|id| !are_first.contains(id));
        self.listed = first.chain(others).map(Listed::new).collect();
        self.damaged = listing.damaged;
        self.scrolling.set_length(self.listed.len());
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        panel.say(Text::ListName, "matches-title");
        self.scrolling.describe_pager(panel, Text::Page);
        for (control, index) in self.scrolling.describe(panel) {
            let Some(stored) = self.listed[index].read(context) else {
                continue;
            };
            let wording = Wording::new(stored, context);
            panel.mark(control, awaits_player(stored));
            panel.rows.push(Row {
                control,
                labels: vec![
                    (Text::Players.into(), wording.players()),
                    (Text::Status.into(), wording.status()),
                    (Text::Date.into(), wording.board_and_date()),
                ],
                position: Some(stored.position().clone()),
                in_focus: Some(wording.side_in_focus()),
            });
        }
        if let Some(remark) = self.remark(context) {
            panel.say(Text::Remark, remark);
        }
        if context.saves.can_restore_match() {
            panel.offer(Button::Restore, true);
        }
        panel.offer_all([Button::Tally, Button::Profile, Button::Files, Button::Back]);
        // A designer's file may have these buttons of the Files screen here too.
        panel.offer_all([Button::Export, Button::Open]);
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        if let Some(index) = self.scrolling.press(control) {
            let stored = self.listed.get(index)?.read(context)?.clone();
            return Some(Transition::push(Summary::new(stored)));
        }
        match Button::of(control)? {
            Button::Restore => self.restore(context)?,
            Button::Files => return Some(Transition::push(Files::about(None))),
            Button::Export | Button::Open => return files::press(control, None, context),
            Button::Tally => return Some(Transition::push(TallyScreen::new(context))),
            Button::Profile => return Some(Transition::push(Profile::on(None, context))),
            Button::Back => return Some(Transition::Pop),
            Button::Row1 | Button::List | Button::Newer | Button::Older => {}
        }
        None
    }

    fn list(&mut self) -> Option<&mut Scrolling> {
        Some(&mut self.scrolling)
    }

    fn shortcut(&self, action: Action) -> Option<Control> {
        (action == Action::Undo).then_some(Button::Restore.into())
    }
}
