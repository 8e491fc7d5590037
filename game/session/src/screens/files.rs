//! The one place for files: opening and pasting, the export, a match's record, and the packs.

use super::{Job, Working, packs::Packs, prelude::*};
use crate::output::{Output, Shared};
use crate::{notices::Topic, wording::Wording};
use bloom_content::words::Message;
use bloom_matches::Match;
use bloom_storage::{budget::Budget, export::Exporter};

widgets! {
    buttons: [Open, Paste, Export, CopyRecord, SaveRecord, Packs, Back],
    texts: [FilesLine],
    optional: [Stage],
}

#[derive(Debug)]
pub(crate) struct Files {
    /// The match whose record is copied or saved.
    subject: Option<Match>,
}

impl Files {
    pub fn about(subject: Option<&Match>) -> Self {
        let subject = subject.cloned();
        Self { subject }
    }
}

impl Controller for Files {
    fn screen(&self) -> Screen {
        Screen::Files
    }

    fn refresh(&mut self, context: &mut Context) {
        if let Some(subject) = &mut self.subject {
            show_latest(subject, context);
        }
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        if let Some(subject) = &self.subject {
            let wording = Wording::new(subject, context);
            let line = Message::new("files-match").with("players", wording.players());
            panel.say(Text::FilesLine, line.with("board", wording.board()));
        }
        panel.offer_all([Button::Open, Button::Paste, Button::Export, Button::Packs]);
        for button in [Button::CopyRecord, Button::SaveRecord] {
            panel.offer(button, self.subject.is_some());
        }
        panel.offer_main(Button::Back, true);
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        press(control, self.subject.as_ref(), context)
    }

    fn subject(&self) -> Option<&Match> {
        self.subject.as_ref()
    }
}

/// Handles one of this screen's buttons, which a designer's file may have on another screen.
pub(super) fn press(
    control: Control,
    subject: Option<&Match>,
    context: &mut Context,
) -> Option<Transition> {
    let output = match Button::of(control)? {
        Button::Open => Output::Open,
        Button::Paste => Output::Paste,
        Button::Export => {
            let exporter = context.saves.begin_export(context.settings().clone());
            return Working::begin(exporter, context);
        }
        Button::CopyRecord => Output::Share(Shared::Record, subject?.record().to_string()),
        Button::SaveRecord => Output::save_record(&subject?.record()),
        Button::Packs => return Some(Transition::push(Packs::default())),
        Button::Back => return Some(Transition::Pop),
    };
    context.outputs.push(output);
    None
}

/// Brings a match up to date with the store or its server, and shows it on the board.
pub(super) fn show_latest(subject: &mut Match, context: &mut Context) {
    // A watched online match is in no store, and only the client knows it.
    let id = subject.online().map(|online| online.id());
    match id.and_then(|id| context.online.matches().latest(id, &context.saves)) {
        Some(latest) => *subject = latest,
        None => _ = context.saves.matches().catch_up(subject),
    }
    context.board.show_match(subject);
}

impl Job for Exporter {
    fn words(&self) -> [&'static str; 2] {
        ["working-export", "working-line"]
    }

    fn percent(&self) -> usize {
        Exporter::percent(self)
    }

    fn advance(&mut self, budget: &mut Budget, context: &mut Context) -> bool {
        context.saves.advance_export(self, budget)
    }

    fn finish(self: Box<Self>, context: &mut Context) -> Option<Transition> {
        let remarks = match Exporter::finish(*self) {
            Ok(export) => {
                let has_key = !context.saves.keyring().servers.is_empty();
                context.outputs.push(Output::save_export(export.text));
                let remarks = [
                    (!export.has_every_pack).then(|| "export-lacks-packs".into()),
                    has_key.then(|| "export-holds-key".into()),
                ];
                remarks.into_iter().flatten().collect()
            }
            Err(cause) => vec![cause],
        };
        if !remarks.is_empty() {
            context.report(Topic::Opening, context.sentences(remarks));
        }
        None
    }
}
