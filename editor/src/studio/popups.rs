//! Mends three habits of the stock popups that get in a designer's way.

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{
        UiNode, UserInterface,
        color::{ColorField, ColorFieldMessage},
        decorator::Decorator,
        message::UiMessage,
        widget::WidgetMessage,
    },
};

#[derive(Default)]
pub struct Popups {
    focused: Handle<UiNode>,
    /// Whether the focused widget has been on screen, which one in a new window is not at first.
    was_shown: bool,
    is_button_released: bool,
    /// The items of lists that belonged to none at the last update.
    loose_items: Vec<Handle<UiNode>>,
}

impl Popups {
    pub fn hear(&mut self, message: &UiMessage) {
        match message.data() {
            Some(WidgetMessage::Focus) => {
                self.focused = message.destination();
                self.was_shown = false;
            }
            Some(WidgetMessage::MouseUp { .. }) => self.is_button_released = true,
            _ => {}
        }
    }

    pub fn update(&mut self, ui: &UserInterface) {
        self.free_the_keys(ui);
        self.sweep(ui);
        if self.is_button_released {
            self.is_button_released = false;
            apply_picked_colour(ui);
        }
    }

    /// Going to a scene with fewer audio buses leaves an item of a list lying on the File menu.
    fn sweep(&mut self, ui: &UserInterface) {
        let is_item =
            |widget: &UiNode| widget.cast::<Decorator>().is_some() && widget.is_hit_test_visible();
        let mut loose = ui.node(ui.root()).children().to_vec();
        loose.retain(|&handle| is_item(ui.node(handle)));
        for &item in loose.iter().filter(|item| self.loose_items.contains(item)) {
            ui.send(item, WidgetMessage::Remove);
        }
        self.loose_items = loose;
    }

    /// A popup keeps the focus when it closes, and would swallow the Ctrl+Z that follows.
    fn free_the_keys(&mut self, ui: &UserInterface) {
        let widget = ui.try_get_node(self.focused);
        let is_shown = widget.is_ok_and(|widget| widget.is_globally_visible());
        let has_closed = self.was_shown && !is_shown;
        self.was_shown = is_shown;
        if has_closed {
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
