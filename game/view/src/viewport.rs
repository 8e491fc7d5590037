//! The window, and how large the widgets are in it.

use glam::Vec2;

/// The widgets have their authored size up to this window, and grow with a larger one.
const ROOMY: Vec2 = Vec2::new(1000.0, 760.0);
const LEAST_TALL: Vec2 = Vec2::new(320.0, 560.0);
const LEAST_SHORT: Vec2 = Vec2::new(600.0, 336.0);
/// The least window that has room for the board, a strip below it and a side panel.
const LEAST_WIDE: Vec2 = Vec2::new(860.0, 600.0);
/// A window with this many units more height than the least has all the spare height that a layout can use.
const FULL_SPARE_HEIGHT: f32 = 200.0;

/// The window's drawing area.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The width and height, in physical pixels.
    pub size: Vec2,
    /// Physical pixels to a logical one.
    pub scale_factor: f32,
    /// The picture runs under these edges, and the widgets keep clear of them.
    pub insets: Insets,
}

/// How far a notch or a system bar reaches in from each edge, in physical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insets {
    /// The insets from the left and from the top.
    pub near: Vec2,
    /// The insets from the right and from the bottom.
    pub far: Vec2,
}

/// The kinds of window that a widget tree has a layout for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// A phone held upright.
    Tall,
    /// A desktop.
    #[default]
    Wide,
    /// A phone on its side, or a small window of that shape.
    Short,
}

impl Default for Viewport {
    fn default() -> Self {
        Self::new(Vec2::new(900.0, 700.0), 1.0)
    }
}

impl Viewport {
    /// A window that nothing reaches into.
    pub fn new(size: Vec2, scale_factor: f32) -> Self {
        Self {
            size,
            scale_factor,
            insets: Insets::default(),
        }
    }

    /// The room for widgets, in logical pixels.
    fn room(&self) -> Vec2 {
        (self.size - self.insets.near - self.insets.far).max(Vec2::ONE) / self.scale_factor
    }

    /// Whether there is nothing to draw on, as when minimised.
    pub fn is_empty(&self) -> bool {
        self.size.min_element() < 1.0
    }

    pub fn form(&self) -> Form {
        let logical = self.room();
        let aspect = logical.x / logical.y;
        if aspect >= 1.1 && logical.cmpge(LEAST_WIDE).all() {
            Form::Wide
        } else if aspect >= 1.25 {
            Form::Short
        } else {
            Form::Tall
        }
    }

    /// Physical pixels to one unit of a widget tree.
    pub fn widget_scale(&self) -> f32 {
        let logical = self.room();
        let grown = (logical / ROOMY).min_element().max(1.0);
        self.scale_factor * grown.min((logical / self.least_room()).min_element())
    }

    /// How much height there is beyond what the widgets need, from 0 to 1.
    pub fn spare_height(&self) -> f32 {
        let units = self.room().y * self.scale_factor / self.widget_scale();
        ((units - self.least_room().y) / FULL_SPARE_HEIGHT).clamp(0.0, 1.0)
    }

    /// The room that the widgets need, in their own units.
    fn least_room(&self) -> Vec2 {
        match self.form() {
            Form::Tall => LEAST_TALL,
            Form::Wide | Form::Short => LEAST_SHORT,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn widgets_never_shrink_on_a_phone_or_a_desktop() {
        for (width, height, form) in [
            (390.0, 844.0, Form::Tall),
            (844.0, 390.0, Form::Short),
            (660.0, 590.0, Form::Tall),
            (800.0, 600.0, Form::Short),
            (900.0, 700.0, Form::Wide),
            (1920.0, 1080.0, Form::Wide),
        ] {
            for scale_factor in [1.0, 1.5, 2.0, 3.0] {
                let size = Vec2::new(width, height) * scale_factor;
                let viewport = Viewport::new(size, scale_factor);
                assert_eq!(viewport.form(), form);
                assert!(viewport.widget_scale() >= scale_factor);
            }
        }
    }
}
