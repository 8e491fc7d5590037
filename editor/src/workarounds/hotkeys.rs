//! Makes Undo, Redo and Save work while a field has the cursor, where FyroxEd ignores them, and
//! keeps its key for Play from starting Cargo.

use fyrox::gui::{key::HotKey, message::UiMessage, widget::WidgetMessage};
use fyroxed_base::{Editor, Message};

/// What a key asks for, once the field that had the cursor has committed its text.
pub enum KeyAction {
    Play,
    Send(Box<Message>),
}

pub fn action_of(message: &UiMessage, editor: &Editor) -> Option<KeyAction> {
    let &WidgetMessage::KeyDown(code) = message.data()? else {
        return None;
    };
    let (ui, keys) = (
        editor.engine.user_interfaces.first(),
        &editor.settings.key_bindings,
    );
    let (modifiers, open) = (
        ui.keyboard_modifiers(),
        editor.scenes.current_scene_entry_ref(),
    );
    let action = match (HotKey::Some { code, modifiers }) {
        key if key == keys.run_game => KeyAction::Play,
        _ if !message.handled() => return None,
        key if key == keys.undo => KeyAction::Send(Message::UndoCurrentSceneCommand.into()),
        key if key == keys.redo => KeyAction::Send(Message::RedoCurrentSceneCommand.into()),
        key if key == keys.save_scene => {
            let (id, path) = (open.id, open.path.clone()?);
            KeyAction::Send(Message::SaveScene { id, path }.into())
        }
        _ => return None,
    };
    message.set_handled(true);
    ui.send(ui.root(), WidgetMessage::Focus);
    Some(action)
}
