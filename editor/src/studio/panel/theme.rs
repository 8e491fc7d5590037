//! The theme's page.

use super::{
    Desk, Page, Request,
    header::Header,
    parts::{self, Tone},
};
use bloom_content::Schema;
use fyrox::{
    core::pool::Handle,
    gui::{BuildContext, UiNode, message::UiMessage},
};

pub struct ThemePage {
    root: Handle<UiNode>,
    header: Header,
    showcase: Handle<UiNode>,
}

impl ThemePage {
    pub fn new(context: &mut BuildContext) -> Self {
        let (header, showcase) = (
            Header::new(context),
            parts::button(context, "Play a capture and a win"),
        );
        let hint = "Select a design in the Asset Browser, or make one with its + button, and edit it in the Inspector. Each change is saved at once.";
        let hint = parts::text(context, hint, Tone::Faint);
        let root = parts::column(context, &[header.handle, showcase, hint]);
        Self {
            root,
            header,
            showcase,
        }
    }
}

impl Page for ThemePage {
    fn root(&self) -> Handle<UiNode> {
        self.root
    }

    fn hear(&mut self, message: &UiMessage, _: &mut Desk) -> Option<Request> {
        parts::is_clicked(message, self.showcase).then_some(Request::Showcase)
    }

    fn update(&mut self, Desk { ui, designs, .. }: &mut Desk) {
        let faults = Vec::from_iter(designs.theme.value().check().err());
        self.header
            .show(ui, &designs.theme, &faults, &designs.folder);
    }
}
