//! The theme's page: its faults, and a button that previews its animations and sounds.

use super::{Page, PageContext, PageRequest, header::PageHeader};
use crate::widgets::{self, ColumnBuilder, TextColour, TextLine};
use crate::{files::creating::NewDesign, picker::Kind};
use bloom_content::schema::Schema;
use fyrox::core::pool::Handle;
use fyrox::gui::{UiNode, message::UiMessage};

pub struct ThemePage {
    header: PageHeader,
    file_problems: TextLine,
    showcase: Handle<UiNode>,
}

impl ThemePage {
    pub fn new(page: &mut ColumnBuilder) -> Self {
        let new = Self {
            header: PageHeader::new(page, Kind::Theme, [NewDesign::Theme]),
            file_problems: TextLine::plain(page, "FileProblems"),
            showcase: page.button("Play a capture and a win"),
        };
        page.hint("Change the theme in the Inspector, on the right. Each change is saved at once, and Ctrl+Z takes it back.");
        page.hint("To add a picture or a sound, drop it on this window.");
        new
    }
}

impl Page for ThemePage {
    fn handle_message(&mut self, message: &UiMessage, _: &mut PageContext) -> Option<PageRequest> {
        let showcase = widgets::is_clicked(message, self.showcase);
        showcase
            .then_some(PageRequest::PlayShowcase)
            .or(self.header.handle_message(message))
    }

    fn update(
        &mut self,
        PageContext {
            ui,
            designs,
            file_problems,
            ..
        }: &mut PageContext,
    ) {
        let faults = Vec::from_iter(designs.theme.value().check().err());
        self.header
            .show(ui, &designs.theme, &faults, &designs.folder);
        self.file_problems
            .set(ui, &file_problems.join("\n"), TextColour::Warning);
    }
}
