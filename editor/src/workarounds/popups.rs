//! Fixes three faults of FyroxEd's popups: stray list items, kept focus and late colours.

use fyrox::gui::color::{ColorField, ColorFieldMessage};
use fyrox::gui::widget::WidgetMessage;
use fyrox::gui::{UiNode, UserInterface, decorator::Decorator, message::UiMessage};
use fyrox::{core::pool::Handle, graph::SceneGraph};

#[derive(Default)]
pub struct PopupFixes {
    focused: Handle<UiNode>,
    /// How many more updates the focused widget may take to appear, as one in a new window does.
    updates_until_hidden: i64,
    is_button_released: bool,
    /// The list items that had no parent list at the last update.
    orphaned_items: Vec<Handle<UiNode>>,
}

impl PopupFixes {
    pub fn handle_message(&mut self, message: &UiMessage) {
        match message.data() {
            Some(WidgetMessage::Focus) => {
                self.focused = message.destination();
                self.updates_until_hidden = 2;
            }
            Some(WidgetMessage::MouseUp { .. }) => self.is_button_released = true,
            _ => {}
        }
    }

    pub fn update(&mut self, ui: &UserInterface) {
        self.release_hidden_focus(ui);
        self.remove_orphaned_items(ui);
        if self.is_button_released {
            self.is_button_released = false;
            apply_picked_colour(ui);
        }
    }

    /// Switching to a scene with fewer audio buses leaves a list item drawn over the File menu.
    fn remove_orphaned_items(&mut self, ui: &UserInterface) {
        let is_item =
            |widget: &UiNode| widget.cast::<Decorator>().is_some() && widget.is_hit_test_visible();
        let mut orphaned = ui.node(ui.root()).children().to_vec();
        orphaned.retain(|&handle| is_item(ui.node(handle)));
        for &item in orphaned
            .iter()
            .filter(|item| self.orphaned_items.contains(item))
        {
            ui.send(item, WidgetMessage::Remove);
        }
        self.orphaned_items = orphaned;
    }

    /// A popup keeps the focus when it closes, and would swallow the Ctrl+Z that follows.
    fn release_hidden_focus(&mut self, ui: &UserInterface) {
        let widget = ui.try_get_node(self.focused);
        self.updates_until_hidden = match widget.map(|it| it.is_globally_visible()) {
            Ok(true) => 0,
            Ok(false) => self.updates_until_hidden - 1,
            Err(_) if self.focused.is_none() => 0,
            Err(_) => -1,
        };
        if self.updates_until_hidden < 0 {
            ui.send(ui.root(), WidgetMessage::Focus);
        }
    }
}

/// A picker applies its colour only when it closes. This does so after each drag, as one undo step.
fn apply_picked_colour(ui: &UserInterface) {
    let fields = ui
        .linear_iter()
        .filter_map(|widget| widget.cast::<ColorField>());
    for field in fields.filter(|field| *ui[field.popup].is_open) {
        let picked = ui[field.picker].color;
        ui.send(field.handle(), ColorFieldMessage::Color(picked));
    }
}
