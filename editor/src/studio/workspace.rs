//! The layout and settings that the editor opens with, until the designer changes them.

use super::panel;
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    engine::GraphicsContext,
    gui::{
        Orientation,
        dock::{
            DockingManagerMessage,
            config::{
                MultiWindowDescriptor, SplitTilesDescriptor, TileContentDescriptor, TileDescriptor,
            },
        },
        window::Window,
    },
    renderer::QualitySettings,
};
use fyroxed_base::Editor;

fn tabs(names: &[&str]) -> TileDescriptor {
    let content = match names {
        [only] => TileContentDescriptor::Window((*only).into()),
        _ => TileContentDescriptor::MultiWindow(MultiWindowDescriptor {
            index: 0,
            names: names.iter().map(|&name| name.into()).collect(),
        }),
    };
    TileDescriptor { content }
}

fn split(orientation: Orientation, splitter: f32, children: [TileDescriptor; 2]) -> TileDescriptor {
    let children = children.map(Box::new);
    TileDescriptor {
        content: TileContentDescriptor::SplitTiles(SplitTilesDescriptor {
            splitter,
            orientation,
            children,
        }),
    }
}

pub fn arrange(editor: &mut Editor, panel: Handle<Window>) {
    let below = tabs(&[
        "AssetBrowser",
        "LogPanel",
        "CommandStackPanel",
        "AudioPanel",
    ]);
    let middle = split(Orientation::Vertical, 0.68, [tabs(&["SceneViewer"]), below]);
    let right = split(
        Orientation::Horizontal,
        0.68,
        [middle, tabs(&["Inspector"])],
    );
    let whole = split(
        Orientation::Horizontal,
        0.23,
        [tabs(&[panel::NAME, "WorldOutliner"]), right],
    );
    editor.default_layout.root_tile_descriptor = Some(whole);

    if editor.settings.windows.layout.is_none() {
        editor.settings.windows.layout = Some(editor.default_layout.clone());
        editor.settings.windows.window_size = Vector2::new(1440.0, 900.0);
        // The game's own pass draws over all that these would.
        editor.settings.graphics.quality = QualitySettings::low();
        editor.settings.graphics.draw_grid = false;
    }
    let ui = editor.engine.user_interfaces.first();
    ui.send(
        editor.docking_manager,
        DockingManagerMessage::AddFloatingWindow(panel),
    );
    if let Some(layout) = editor.settings.windows.layout.clone() {
        ui.send(
            editor.docking_manager,
            DockingManagerMessage::Layout(layout),
        );
    }
}

/// Without a graphics card, as in the tests, the processor would have to do the smoothing.
pub fn leave_edges_unsmoothed(editor: &mut Editor) {
    if let GraphicsContext::Uninitialized(wanted) = &mut editor.engine.graphics_context {
        wanted.msaa_sample_count = None;
    }
}
