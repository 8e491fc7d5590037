//! Names one of the theme's inks.

use super::prelude::*;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// A colour of the theme's to write in.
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
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d19")]
#[non_exhaustive]
pub enum Ink {
    /// For hints.
    #[default]
    Faint,
    /// Amber's.
    Amber,
    /// Azure's.
    Azure,
    /// That of the side whose turn or win it is.
    Turn,
}

/// Gives the texts, icons and emblems inside it an ink. Outside one, they take their plate's.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d1a")]
pub struct Tint {
    /// It draws nothing itself.
    pub widget: Widget,
    /// The ink.
    pub ink: Ink,
}

widget_boilerplate!(Tint);

impl Control for Tint {
    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
