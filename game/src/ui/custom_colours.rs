//! The colours that a designer has given to widgets, which the theme then leaves alone.

use fyrox::core::{color::Color, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::gui::{UiNode, UserInterface, brush::Brush, widget::Widget};
use std::collections::HashMap;

/// The colours of the engine's new widgets, and those that the first theme gives to ours.
const USUAL: [u32; 15] = [
    0x323232, 0xffffff, 0xf1eee8, 0x9ca3c0, 0xaab4e6, 0x272a3f, 0x282b40, 0xf0a04b, 0x2a1705,
    0xffbe76, 0x93c4ff, 0x12131f, 0x2a2d40, 0x454b70, 0x7fe6a8,
];

/// A placeholder is a usual colour with these bits flipped. It looks the same in the editor, and
/// nobody picks it by chance, as one does white. A widget that has one, or is clear, takes the
/// theme's colour.
const MARK: u32 = 0x030507;

/// Turns a widget's usual colours into placeholders.
pub fn leave_to_theme(widget: &mut Widget) {
    for brush in [&mut widget.foreground, &mut widget.background] {
        if let Brush::Solid(colour) = &mut brush.get_value_mut_silent().property
            && USUAL.contains(&rgb(*colour))
        {
            let [_, red, green, blue] = (rgb(*colour) ^ MARK).to_be_bytes();
            *colour = Color::from_rgba(red, green, blue, colour.a);
        }
    }
}

fn rgb(Color { r, g, b, .. }: Color) -> u32 {
    u32::from_be_bytes([0, r, g, b])
}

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
        Brush::Solid(colour) => colour.a > 0 && !USUAL.contains(&(rgb(colour) ^ MARK)),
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

    /// Gives a widget's copy the widget's colours.
    pub fn copy(&mut self, widget: Handle<UiNode>, copy: Handle<UiNode>) {
        if let Some(custom) = self.0.get(&widget).cloned() {
            self.0.insert(copy, custom);
        }
    }

    pub fn get(&self, widget: Handle<UiNode>) -> CustomBrushes {
        self.0.get(&widget).cloned().unwrap_or_default()
    }
}
