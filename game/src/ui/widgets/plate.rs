//! A rounded surface: a button, a card or the trough of a switch.

use super::{
    pen::{Pen, Slab},
    prelude::*,
};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Which of the theme's colours a plate takes.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Visit,
    Reflect,
    AsRefStr,
    EnumString,
    VariantNames,
    TypeUuidProvider,
)]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d11")]
#[non_exhaustive]
pub enum Role {
    /// An ordinary button.
    #[default]
    Button,
    /// A screen's main button.
    Main,
    /// A button that shows only its label until it is touched, or chosen.
    Bare,
    /// A button that is dim until it is switched on.
    Toggle,
    /// A card, or the trough that bare buttons lie in.
    Panel,
    /// A card that hides what lies behind it.
    Notice,
    /// A badge in the colour of the side to move.
    Badge,
    /// The mark of a right answer.
    Right,
    /// The mark of a wrong one.
    Wrong,
}

/// A rounded surface behind its children. With a control's name, it is that control's button.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d12")]
pub struct Plate {
    /// Its background is the fill, and its foreground the outline.
    pub widget: Widget,
    /// Which of the theme's colours it takes in the game.
    pub role: Role,
    /// The radius of its corners.
    #[reflect(min_value = 0.0)]
    pub rounding: f32,
    /// Whether the keyboard is on it, which thickens its outline.
    #[visit(skip)]
    #[reflect(hidden)]
    pub is_focused: bool,
}

widget_boilerplate!(Plate, [160.0, 48.0], rounding: 14.0);

impl Control for Plate {
    fn draw(&self, context: &mut DrawingContext) {
        let mut pen = Pen::new(context, &self.widget);
        let width = pen.mesh.pixel.max(if self.is_focused { 3.0 } else { 1.0 });
        pen.slab(Slab {
            corner: Vec2::ZERO,
            size: pen.size,
            radius: self.rounding,
            fill: self.background(),
            line: Some((self.foreground(), width)),
        });
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
