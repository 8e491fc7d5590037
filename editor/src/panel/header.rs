//! The top of a page: the design in hand, the buttons that make another, and what is wrong with it.

use super::PageRequest;
use crate::editing::{CurrentDesigns, OpenDesign};
use crate::files::creating::NewDesign;
use crate::picker::{Kind, PickerField, PickerMessage};
use crate::project::{DataFolder, in_data};
use crate::side_names::SideNames;
use crate::widgets::{self, ColumnBuilder, TextColour, TextLine};
use bloom_content::{diagnostic::FieldError, schema::Schema};
use fyrox::core::pool::Handle;
use fyrox::gui::{UiNode, UserInterface, message::UiMessage};
use std::path::Path;

pub struct PageHeader {
    picker: Handle<UiNode>,
    new_buttons: Vec<(Handle<UiNode>, NewDesign)>,
    heading: TextLine,
    origin: TextLine,
    status: TextLine,
}

impl PageHeader {
    pub fn new<const N: usize>(page: &mut ColumnBuilder, kind: Kind, new: [NewDesign; N]) -> Self {
        let labels = new.map(NewDesign::label);
        Self {
            picker: page.add(|context| PickerField::for_page(context, kind)),
            new_buttons: page
                .buttons(labels.each_ref().map(|it| &**it))
                .into_iter()
                .zip(new)
                .collect(),
            heading: TextLine::heading(page),
            origin: TextLine::plain(page, "Origin"),
            status: TextLine::plain(page, "Status"),
        }
    }

    pub fn handle_message(&self, message: &UiMessage) -> Option<PageRequest> {
        if let Some(PickerMessage::Chosen { path, .. }) = message.data_from(self.picker) {
            return Some(PageRequest::Open(path.clone()));
        }
        let mut buttons = self.new_buttons.iter();
        let &(_, new) = buttons.find(|&&(button, _)| widgets::is_clicked(message, button))?;
        Some(PageRequest::Create(new))
    }

    /// Shows a file's name and nothing about it, or no file.
    pub fn show_name(&mut self, ui: &UserInterface, path: Option<&Path>, heading: &str) {
        PickerField::set(ui, self.picker, path.map(in_data).unwrap_or_default());
        self.heading.set(ui, heading, TextColour::Plain);
        self.origin.set(ui, "", TextColour::Faint);
        self.status.set(ui, "", TextColour::Warning);
    }

    pub fn show_board(&mut self, ui: &UserInterface, designs: &CurrentDesigns) {
        let names = SideNames::of(&designs.theme.value());
        let mut faults = designs.board.value().faults();
        faults
            .iter_mut()
            .for_each(|it| it.cause = names.put_in(&it.cause));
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
            field if field.starts_with("chapters[") => fault.cause.clone(),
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
        lines.extend(folder.problem.iter().map(ToString::to_string));
        if let Some(problem) = design.problem() {
            lines = vec![
                problem.to_string(),
                "Your edits wait until the file is mended.".into(),
            ];
        }
        let origin = match (design.has_built_in(), design.is_own()) {
            (true, false) => "This is the game's own. Your first change makes a copy of it.",
            (true, true) => "This is your copy of the game's own. Delete it to go back to that.",
            (false, _) => "",
        };
        PickerField::set(ui, self.picker, in_data(&path));
        self.heading.set(ui, &design.file_name(), TextColour::Plain);
        self.origin.set(ui, origin, TextColour::Faint);
        self.status.set(ui, &lines.join("\n"), TextColour::Warning);
    }
}
