//! The colours that a designer has given to widgets, which the theme then leaves alone.

use fyrox::core::{color::Color, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::gui::{UiNode, UserInterface, brush::Brush};
use std::collections::HashMap;

/// The colours of a new widget, and those that the shipped files are saved in for the editor to
/// show. A widget that has one of these, or is clear, takes the theme's colour.
const PLACEHOLDERS: [u32; 15] = [
    0x323232, 0xffffff, 0xf1eee8, 0x9ca3c0, 0xaab4e6, 0x272a3f, 0x282b40, 0xf0a04b, 0x2a1705,
    0xffbe76, 0x93c4ff, 0x12131f, 0x2a2d40, 0x454b70, 0x7fe6a8,
];

#[derive(Clone, Debug, Default)]
pub(super) struct CustomBrushes {
    pub foreground: Option<Brush>,
    pub background: Option<Brush>,
}

/// The custom colours of one tree's widgets, as the tree was loaded.
#[derive(Clone, Debug, Default)]
pub(super) struct CustomColours(HashMap<Handle<UiNode>, CustomBrushes>);

fn is_custom(brush: &Brush) -> bool {
    match *brush {
        Brush::Solid(Color { r, g, b, a }) => {
            a > 0 && !PLACEHOLDERS.contains(&u32::from_be_bytes([0, r, g, b]))
        }
        _ => true,
    }
}

impl CustomColours {
    pub fn of(ui: &UserInterface) -> Self {
        let custom = ui.pair_iter().map(|(handle, widget)| {
            let custom = CustomBrushes {
                foreground: Some(widget.foreground()).filter(is_custom),
                background: Some(widget.background()).filter(is_custom),
            };
            (handle, custom)
        });
        Self(
            custom
                .filter(|(_, custom)| custom.foreground.is_some() || custom.background.is_some())
                .collect(),
        )
    }

    pub fn get(&self, widget: Handle<UiNode>) -> CustomBrushes {
        self.0.get(&widget).cloned().unwrap_or_default()
    }
}
