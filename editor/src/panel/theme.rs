//! The theme's page: its faults, and a button that previews its animations and sounds.

use super::{Page, PageContext, PageRequest, header::PageHeader};
use crate::widgets::{self, ColumnBuilder};
use bloom_content::schema::Schema;
use fyrox::core::pool::Handle;
use fyrox::gui::{UiNode, message::UiMessage};

pub struct ThemePage {
    header: PageHeader,
    showcase: Handle<UiNode>,
}

impl ThemePage {
    pub fn new(page: &mut ColumnBuilder) -> Self {
        let header = PageHeader::new(page);
        let showcase = page.button("Play a capture and a win");
        page.hint("Select a design in the Asset Browser, or make one with its + button, and edit it in the Inspector. Each change is saved at once.");
        Self { header, showcase }
    }
}

impl Page for ThemePage {
    fn handle_message(&mut self, message: &UiMessage, _: &mut PageContext) -> Option<PageRequest> {
        widgets::is_clicked(message, self.showcase).then_some(PageRequest::PlayShowcase)
    }

    fn update(&mut self, PageContext { ui, designs, .. }: &mut PageContext) {
        let faults = Vec::from_iter(designs.theme.value().check().err());
        self.header
            .show(ui, &designs.theme, &faults, &designs.folder);
    }
}
