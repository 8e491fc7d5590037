//! Checks the name in the Asset Browser's **+** dialog, which would accept any name and overwrite
//! any file.

use crate::notice::Notice;
use fyrox::core::{make_relative_path, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::gui::message::{MessageDirection, UiMessage};
use fyrox::gui::text::{Text, TextMessage};
use fyrox::gui::window::Window;
use fyrox::gui::{UiNode, UserInterface, button::ButtonMessage, text_box::TextBox};
use fyroxed_base::{Editor, Message, message::MessageSender};
use std::path::{Path, PathBuf};

// The browser's widget handles are private, so its widgets are found by their text.
const TITLE: &str = "Resource Creator";

#[derive(Default)]
pub struct CreateDialog {
    /// The dialog's name field, and the extension of the kind that is chosen.
    field: Option<(Handle<UiNode>, String)>,
    /// The file that the dialog is allowed to create.
    approved: Option<PathBuf>,
}

fn contains_text(ui: &UserInterface, root: Handle<UiNode>, wanted: &str) -> bool {
    let mut texts = ui
        .traverse_iter(root)
        .filter_map(|(_, it)| it.cast::<Text>());
    texts.any(|text| text.text() == wanted)
}

fn dialog_of(ui: &UserInterface, widget: Handle<UiNode>) -> Option<Handle<UiNode>> {
    let (window, _) = ui.find_up(widget, &mut |it| it.cast::<Window>().is_some())?;
    contains_text(ui, window, TITLE).then_some(window)
}

/// Makes a file name from a typed one, or returns the notice that says why it is refused.
fn file_name(typed: &str, extension: &str) -> Result<String, String> {
    let (typed, ending) = (typed.trim(), format!(".{extension}"));
    let stem = match typed.to_ascii_lowercase().ends_with(&ending) {
        true => &typed[..typed.len() - ending.len()],
        false => typed.trim_end_matches('.'),
    };
    match stem.chars().find(|letter| r#"/\:*?"<>|"#.contains(*letter)) {
        Some(letter) => Err(format!("A file's name can't have {letter} in it.")),
        None if stem.is_empty() || stem.starts_with('.') => {
            Err("Begin the name with a letter or a digit.".into())
        }
        None => Ok(format!("{stem}{ending}")),
    }
}

impl CreateDialog {
    pub fn handle_message(
        &mut self,
        message: &mut UiMessage,
        editor: &Editor,
        folder: &Path,
        notice: &mut Notice,
    ) {
        let (ui, widget) = (editor.engine.user_interfaces.first(), message.destination());
        if let Some(TextMessage::Text(proposal)) = message.data()
            && message.direction() == MessageDirection::ToWidget
            && ui.try_get_of_type::<TextBox>(widget).is_ok()
            && dialog_of(ui, widget).is_some()
        {
            // With an empty name there is no proposal, and the last one stays.
            let extension = Path::new(proposal).extension();
            let field = extension.map(|extension| (widget, extension.display().to_string()));
            self.field = field.or(self.field.take());
        } else if let Some(ButtonMessage::Click) = message.data()
            && self.approved.is_none()
            && let Some((field, extension)) = &self.field
            && let Ok(typed) = ui.try_get_of_type::<TextBox>(*field).map(TextBox::text)
            && dialog_of(ui, widget).is_some()
            && contains_text(ui, widget, "OK")
        {
            let files = editor.engine.resource_manager.resource_io();
            let name = file_name(&typed, extension).and_then(|name| {
                match files.exists_sync(&folder.join(&name)) {
                    true => Err(format!("{name} exists already. Choose another name.")),
                    false => Ok(name),
                }
            });
            // The click is replaced by the corrected name, and posted again if that is accepted.
            let replacement = TextMessage::Text(name.clone().unwrap_or(typed));
            *message = UiMessage::from_widget(*field, replacement);
            match name {
                Ok(name) => {
                    self.approved = Some(folder.join(name));
                    ui.post(widget, ButtonMessage::Click);
                }
                Err(cause) => notice.show(cause),
            }
        }
    }

    /// Whether the dialog is about to create a file.
    pub fn is_creating(&self) -> bool {
        self.approved.is_some()
    }

    /// Selects a newly created file in the browser.
    pub fn update(&mut self, sender: &MessageSender) {
        if let Some(Ok(path)) = self.approved.take().map(make_relative_path) {
            sender.send(Message::ShowInAssetBrowser(path));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gets_its_extension_once_and_stays_in_its_folder() {
        for typed in ["winter", " winter.theme ", "winter.THEME", "winter."] {
            assert_eq!(file_name(typed, "theme").unwrap(), "winter.theme");
        }
        assert_eq!(file_name("зима 1.2", "board").unwrap(), "зима 1.2.board");
        for typed in ["", ".theme", "../winter", "a\\b", "why?", ".hidden"] {
            assert!(file_name(typed, "theme").is_err(), "{typed}");
        }
    }
}
