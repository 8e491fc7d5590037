//! The colours that a designer has given to widgets, which the theme then leaves alone.

use fyrox::{
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
    gui::{UiNode, UserInterface, brush::Brush},
};
use std::collections::HashMap;

/// What a new widget has, and what the shipped files are saved in so that the editor has something
/// to show. A widget in one of these, or in none at all, takes the theme's colour.
const PLACEHOLDERS: [u32; 15] = [
    0x323232, 0xffffff, 0xf1eee8, 0x9ca3c0, 0xaab4e6, 0x272a3f, 0x282b40, 0xf0a04b, 0x2a1705,
    0xffbe76, 0x93c4ff, 0x12131f, 0x2a2d40, 0x454b70, 0x7fe6a8,
];

#[derive(Clone, Debug, Default)]
pub(super) struct Own {
    pub foreground: Option<Brush>,
    pub background: Option<Brush>,
}

/// Those of one tree, as it was loaded.
#[derive(Clone, Debug, Default)]
pub(super) struct OwnColours(HashMap<Handle<UiNode>, Own>);

fn is_own(brush: &Brush) -> bool {
    match *brush {
        Brush::Solid(Color { r, g, b, a }) => {
            a > 0 && !PLACEHOLDERS.contains(&u32::from_be_bytes([0, r, g, b]))
        }
        _ => true,
    }
}

impl OwnColours {
    pub fn of(ui: &UserInterface) -> Self {
        let own = ui.pair_iter().map(|(handle, widget)| {
            let own = Own {
                foreground: Some(widget.foreground()).filter(is_own),
                background: Some(widget.background()).filter(is_own),
            };
            (handle, own)
        });
        Self(
            own.filter(|(_, own)| own.foreground.is_some() || own.background.is_some())
                .collect(),
        )
    }

    pub fn get(&self, widget: Handle<UiNode>) -> Own {
        self.0.get(&widget).cloned().unwrap_or_default()
    }
}
