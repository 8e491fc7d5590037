//! Matches that come in and go out: command lines, links and records.

use super::Session;
use crate::{Control, Launch, LaunchError, Output, table::History};
use bloom_content::{MAX_FILE_BYTES, Record};

impl Session {
    /// Follows a command line or a link. On an error, nothing changes.
    pub fn launch(&mut self, launch: &Launch) -> Result<(), LaunchError> {
        let theme = launch
            .theme
            .as_deref()
            .map(|id| self.library.theme(id))
            .transpose()?
            .map(|theme| theme.id.clone());
        let seed = launch.seed.unwrap_or(self.seed);
        let history = launch.history(&self.library, seed)?;
        self.seed = seed;
        self.preferences.theme_for_now = theme.or(self.preferences.theme_for_now.take());
        self.retune();
        if let Some(history) = history {
            self.next_seed();
            self.take_up(history);
        }
        self.wake();
        self.settle();
        Ok(())
    }

    /// Follows a URL's fragment. A bad one gives a message and the menu.
    pub fn follow_link(&mut self, fragment: &str) {
        if let Err(error) = Launch::from_link(fragment).and_then(|launch| self.launch(&launch)) {
            self.report(format!("This link can't be opened: {error}."));
            self.in_menu = true;
            self.set_sheet(None);
            self.settle();
        }
    }

    /// Opens a record or a link that has been pasted, opened or dropped. `origin` is what a message calls it.
    pub fn import(&mut self, origin: &str, bytes: &[u8]) {
        let text = String::from_utf8_lossy(&bytes[..bytes.len().min(MAX_FILE_BYTES)]);
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.contains('=') && !text.contains('\n') && bytes.len() <= MAX_FILE_BYTES {
            let fragment = text.split_once('#').map_or(text, |(_, fragment)| fragment);
            if let Err(error) = Launch::from_link(fragment).and_then(|launch| self.launch(&launch))
            {
                self.report(format!("{origin}: {error}"));
            }
            return;
        }
        match Record::parse(origin, bytes).map(History::from_record) {
            Ok(history) => history
                .into_iter()
                .for_each(|history| self.take_up(history)),
            Err(problem) => self.report(problem),
        }
        self.wake();
        self.settle();
    }

    /// The match in hand simply goes on, with all its history, if it is the one that is asked for.
    fn take_up(&mut self, history: History) {
        if self
            .table
            .as_ref()
            .is_some_and(|table| table.history().record() == history.record())
        {
            self.in_menu = false;
            self.set_sheet(None);
            self.outputs.push(Output::Save(history.record().clone()));
        } else {
            self.start(history);
        }
    }

    /// Whether the menu offers Continue.
    pub fn has_unfinished_match(&self) -> bool {
        self.table
            .as_ref()
            .is_some_and(|table| table.is_unfinished())
    }

    /// The fragment of a URL that leads back to the match as it stands, in the theme that a link chose.
    pub fn link(&self) -> Option<String> {
        let link = self
            .table
            .as_ref()?
            .history()
            .record()
            .to_link(&self.library);
        let theme = self.preferences.theme_for_now.iter().map(|id| {
            format!(
                "&theme={}",
                String::from_iter(form_urlencoded::byte_serialize(id.as_bytes()))
            )
        });
        Some(link + &String::from_iter(theme))
    }

    pub(super) fn share(&mut self, control: Control) {
        let output = match (
            control,
            self.table.as_ref().map(|table| table.history().record()),
        ) {
            (Control::Paste, _) => Output::Paste,
            (Control::Open, _) => Output::Open,
            (Control::CopyLink, Some(record)) => Output::CopyLink(record.to_link(&self.library)),
            (Control::CopyRecord, Some(record)) => Output::CopyText(record.to_string()),
            (Control::SaveRecord, Some(record)) => Output::Export(record.clone()),
            _ => return,
        };
        self.outputs.push(output);
    }
}
