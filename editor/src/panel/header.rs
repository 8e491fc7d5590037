//! The top of a page: the current design's file name, and what is wrong with it.

use crate::editing::{CurrentDesigns, OpenDesign};
use crate::project::DataFolder;
use crate::widgets::{ColumnBuilder, TextColour, TextLine};
use bloom_content::{diagnostic::FieldError, schema::Schema};
use fyrox::gui::UserInterface;
use std::path::Path;

pub struct PageHeader {
    heading: TextLine,
    status: TextLine,
}

impl PageHeader {
    pub fn new(page: &mut ColumnBuilder) -> Self {
        Self {
            heading: TextLine::heading(page),
            status: TextLine::plain(page, "Status"),
        }
    }

    pub fn show_board(&mut self, ui: &UserInterface, designs: &CurrentDesigns) {
        let faults = designs.board.value().faults();
        self.show(ui, &designs.board, &faults, &designs.folder);
    }

    pub fn show<F: Schema + Clone>(
        &mut self,
        ui: &UserInterface,
        design: &OpenDesign<F>,
        faults: &[FieldError],
        folder: &DataFolder,
    ) {
        let (path, library) = (design.path(), &folder.library);
        let causes = faults.iter().map(|fault| match &*fault.field {
            "rows" => fault.cause.clone(),
            _ => fault.to_string(),
        });
        // The library also knows what is wrong between files, such as two of one name.
        let problems = library.problems().iter().filter(|_| faults.is_empty());
        let about_this_file = problems
            .chain(library.remarks())
            .chain(library.skipped_messages())
            .filter(|it| Path::new(&it.file) == path);
        let mut lines = Vec::from_iter(causes.chain(about_this_file.map(|it| it.cause.clone())));
        if !faults.is_empty() {
            lines.insert(0, "The game leaves it out for now.".into());
        }
        if let Some(problem) = design.problem() {
            lines = vec![
                problem.to_string(),
                "Your edits wait until the file is mended.".into(),
            ];
        }
        self.heading.set(ui, &design.file_name(), TextColour::Plain);
        self.status.set(ui, &lines.join("\n"), TextColour::Warning);
    }
}
