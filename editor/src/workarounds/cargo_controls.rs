//! Hides FyroxEd's buttons and menu items that need Cargo and a checkout.

use super::says;
use crate::project::Project;
use fyrox::gui::{UiNode, widget::WidgetMessage};
use fyrox::{core::pool::Handle, graph::SceneGraph};
use fyroxed_base::Editor;

pub fn hide(editor: &Editor, project: &Project) {
    let (ui, file_menu) = (
        editor.engine.user_interfaces.first(),
        &editor.menu.file_menu,
    );
    let mut hidden: Vec<Handle<UiNode>> = vec![file_menu.configure.to_base()];
    if !project.is_game() {
        hidden.push(file_menu.export_project.to_base());
    }
    let is_play = &mut |it: &UiNode| {
        it.tooltip()
            .is_some_and(|tip| says(ui, tip.handle(), "Play"))
    };
    if let Some((play, button)) = ui.find(editor.scene_viewer.window(), is_play) {
        // The build profile, Play, Build and Stop stand side by side.
        let toolbar = ui.node(button.parent()).children();
        hidden.extend(
            toolbar
                .windows(4)
                .find(|it| it[1] == play)
                .unwrap_or_default(),
        );
    }
    for widget in hidden {
        ui.send(widget, WidgetMessage::Visibility(false));
    }
}
