//! Selects an item of the Asset Browser as the button is released. FyroxEd does so as it is pressed,
//! which replaces the Inspector's fields before the item can be dragged to one.

use fyrox::gui::message::{MouseButton, UiMessage};
use fyrox::gui::{UiNode, UserInterface, widget::WidgetMessage};
use fyrox::{core::pool::Handle, graph::SceneGraph};
use fyroxed_base::asset::item::{AssetItem, AssetItemMessage};

#[derive(Default)]
pub struct LateSelection {
    /// The item on which the left button has gone down.
    pressed: Handle<UiNode>,
}

impl LateSelection {
    pub fn handle_message(&mut self, message: &mut UiMessage, ui: &UserInterface) {
        use WidgetMessage::{MouseDown, MouseUp};
        let widget = message.destination();
        let item = || {
            let found = ui.find_up(widget, &mut |it| it.cast::<AssetItem>().is_some());
            found.map(|(handle, _)| handle).unwrap_or_default()
        };
        match message.data() {
            Some(MouseDown {
                button: MouseButton::Left,
                ..
            }) => self.pressed = item(),
            Some(MouseUp { .. }) => {
                let pressed = std::mem::take(&mut self.pressed);
                if pressed.is_some() && pressed == item() {
                    ui.send(pressed, AssetItemMessage::Select(true));
                }
            }
            _ => {}
        }
        if widget == self.pressed && message.data() == Some(&AssetItemMessage::Select(true)) {
            *message = UiMessage::with_data(AssetItemMessage::Select(false));
            ui.send(widget, AssetItemMessage::Select(false));
        }
    }
}
