//! Mends two habits of the stock popups that get in a designer's way.

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{
        UiNode, UserInterface,
        color::{ColorField, ColorFieldMessage},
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
        if self.is_button_released {
            self.is_button_released = false;
            apply_picked_colour(ui);
        }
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
