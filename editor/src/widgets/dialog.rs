//! Modal windows.

use fyrox::core::pool::Handle;
use fyrox::gui::window::{WindowAlignment, WindowBuilder, WindowMessage, WindowTitle};
use fyrox::gui::{UiNode, UserInterface, message::UiMessage, widget::WidgetBuilder};

/// Opens a modal window that is as tall as its content.
pub fn open_dialog(
    ui: &mut UserInterface,
    name: &str,
    title: &str,
    width: f32,
    content: Handle<UiNode>,
) -> Handle<UiNode> {
    let window = WindowBuilder::new(WidgetBuilder::new().with_name(name).with_width(width))
        .with_title(WindowTitle::text(title))
        .with_content(content)
        .with_remove_on_close(true)
        .can_minimize(false)
        .can_maximize(false)
        .can_resize(false)
        .build(&mut ui.build_ctx());
    let open = WindowMessage::Open {
        alignment: WindowAlignment::Center,
        modal: true,
        focus_content: false,
    };
    ui.send(window, open);
    window.to_base()
}

/// Whether a window has been closed.
pub fn is_dismissed(message: &UiMessage, window: Handle<UiNode>) -> bool {
    message.destination() == window && matches!(message.data(), Some(WindowMessage::Close))
}
