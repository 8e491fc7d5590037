//! The top of a page: the file in hand, and what is wrong with it.

use super::parts::{self, Line, Tone};
use crate::studio::{ledger::Ledger, shelf::Folder};
use bloom_content::{Fault, Schema};
use fyrox::{
    core::pool::Handle,
    gui::{BuildContext, UiNode, UserInterface},
};
use std::path::Path;

pub struct Header {
    pub handle: Handle<UiNode>,
    heading: Line,
    status: Line,
}

impl Header {
    pub fn new(context: &mut BuildContext) -> Self {
        let (heading, status) = (Line::heading(context), Line::plain(context, "Status"));
        let handle = parts::column(context, &[heading.handle, status.handle]);
        Self {
            handle,
            heading,
            status,
        }
    }

    pub fn show<F: Schema + Clone>(
        &mut self,
        ui: &UserInterface,
        ledger: &Ledger<F>,
        faults: &[Fault],
        folder: &Folder,
    ) {
        let (path, library) = (ledger.path(), &folder.library);
        let causes = faults.iter().map(|fault| match &*fault.field {
            "rows" => fault.cause.clone(),
            _ => fault.to_string(),
        });
        // The library also knows what is wrong between files, such as two of one name.
        let problems = library.problems().iter().filter(|_| faults.is_empty());
        let about_it = problems
            .chain(library.remarks())
            .chain(library.notes())
            .filter(|it| Path::new(&it.file) == path);
        let mut lines = Vec::from_iter(causes.chain(about_it.map(|it| it.cause.clone())));
        if !faults.is_empty() {
            lines.insert(0, "The game leaves it out for now.".into());
        }
        if let Some(trouble) = ledger.trouble() {
            lines = vec![trouble, "Your edits wait until the file is mended.".into()];
        }
        self.heading.set(ui, &ledger.name(), Tone::Plain);
        self.status.set(ui, &lines.join("\n"), Tone::Warning);
    }
}
