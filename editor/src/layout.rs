//! The layout and settings that the editor opens with, until the designer changes them.

use crate::panel;
use fyrox::core::{algebra::Vector2, pool::Handle};
use fyrox::gui::dock::DockingManagerMessage;
use fyrox::gui::dock::config::TileDescriptor;
use fyrox::gui::dock::config::{
    DockingManagerLayoutDescriptor, FloatingWindowDescriptor, MultiWindowDescriptor,
    SplitTilesDescriptor, TileContentDescriptor,
};
use fyrox::gui::{Orientation, window::Window};
use fyrox::{dpi::PhysicalSize, engine::GraphicsContext, renderer::QualitySettings};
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

pub const TITLE: &str = "Bloom Studio";

/// Names the window. On the first run, also sets its size and the render quality.
pub fn set_up_window(editor: &mut Editor) {
    let settings = &mut editor.settings;
    if settings.windows.layout.is_none() {
        settings.windows.window_size = Vector2::new(1440.0, 900.0);
        // The game's render pass covers whatever the stock passes and the grid draw.
        settings.graphics.quality = QualitySettings::low();
        settings.graphics.draw_grid = false;
    }
    if let GraphicsContext::Uninitialized(wanted) = &mut editor.engine.graphics_context {
        let size = settings.windows.window_size;
        wanted.window_attributes.inner_size = Some(PhysicalSize::new(size.x, size.y).into());
        wanted.window_attributes.title = TITLE.into();
    }
}

/// Docks the Bloom panel.
pub fn apply(editor: &mut Editor, panel: Handle<Window>) {
    use Orientation::{Horizontal, Vertical};
    let below = tabs(&["AssetBrowser", "LogPanel", "AudioPanel"]);
    let middle = split(Vertical, 0.68, [tabs(&["SceneViewer"]), below]);
    let right = split(Horizontal, 0.68, [middle, tabs(&["Inspector"])]);
    let left = tabs(&[panel::NAME, "WorldOutliner"]);
    let whole = split(Horizontal, 0.23, [left, right]);
    editor.default_layout.root_tile_descriptor = Some(whole);

    // A layout that was saved from the start screen lacks the panel.
    let saved = editor
        .settings
        .windows
        .layout
        .take()
        .filter(|it| places(it, panel::NAME));
    let mut layout = saved.unwrap_or_else(|| editor.default_layout.clone());
    let ui = editor.engine.user_interfaces.first();
    // A window that the layout doesn't place would float over the menus.
    let commands = ui[editor.command_stack_viewer.window].name();
    if !places(&layout, commands) {
        layout.floating_windows.push(FloatingWindowDescriptor {
            name: commands.into(),
            ..Default::default()
        });
    }
    editor.settings.windows.layout = Some(layout.clone());
    let dock = editor.docking_manager;
    ui.send(dock, DockingManagerMessage::AddFloatingWindow(panel));
    ui.send(dock, DockingManagerMessage::Layout(layout));
}

fn places(layout: &DockingManagerLayoutDescriptor, window: &str) -> bool {
    layout.has_window(window) || layout.floating_windows.iter().any(|it| *it.name == *window)
}

/// Turns off MSAA, which is slow without a graphics card, as in the tests.
pub fn disable_multisampling(editor: &mut Editor) {
    if let GraphicsContext::Uninitialized(wanted) = &mut editor.engine.graphics_context {
        wanted.msaa_sample_count = None;
    }
}
