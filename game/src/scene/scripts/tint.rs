//! Gives nodes a theme's colour, and makes them glow.

use super::prelude::*;
use bloom_content::theme::{Colour, Theme};
use bloom_rules::Side;
use bloom_view::Vec4;

inspector_enum! {
    "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d37",
    /// One of a theme's colours.
    pub enum Paint {
        /// No colour of the theme's: the nodes keep their own.
        #[default]
        Own,
        /// A side's dome.
        Matte,
        /// A side's text.
        Ink,
        /// A side's core, with the theme's glow.
        Core,
        /// A side's core, as faint as the theme's motes.
        Mote,
        /// The backdrop's leaves.
        Foliage,
        /// The menus' text.
        Text,
    }
}

inspector_enum! {
    "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d38",
    /// The side whose colour a [`Tint`] takes.
    pub enum Whose {
        /// In a prefab, the side that has moved or won. Elsewhere, amber.
        #[default]
        Mover,
        /// The side that starts.
        Amber,
        /// The side that moves second.
        Azure,
    }
}

/// Multiplies the colours of a node and of all below it.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d39")]
#[visit(optional)]
pub struct Tint {
    /// The theme's colour that the nodes take.
    pub paint: Paint,
    /// The side whose colour it is, where each side has one.
    pub whose: Whose,
    /// How many times as bright. What ends above the theme's bloom threshold glows.
    #[reflect(min_value = 0.0, max_value = 16.0, step = 0.1)]
    pub glow: f32,
    /// Whether the nodes add to what lies behind them, as light does, and hide none of it.
    pub is_light: bool,
    /// Whether the nodes fade behind a menu's texts, to the theme's menu foliage.
    pub fades_in_menus: bool,
}

impl Default for Tint {
    fn default() -> Self {
        Self {
            paint: Paint::Own,
            whose: Whose::Mover,
            glow: 1.0,
            is_light: false,
            fades_in_menus: false,
        }
    }
}

impl ScriptTrait for Tint {}

impl Tint {
    /// The factor for a premultiplied colour.
    pub(in crate::scene) fn factor(&self, theme: &Theme, mover: Side, in_menu: f32) -> Vec4 {
        let side = theme.side(match self.whose {
            Whose::Mover => mover,
            Whose::Amber => Side::Amber,
            Whose::Azure => Side::Azure,
        });
        let backdrop = &theme.backdrop;
        let (colour, glow, mut opacity) = match self.paint {
            Paint::Own => (Colour([u8::MAX; 4]), 1.0, 1.0),
            Paint::Matte => (side.matte, 1.0, 1.0),
            Paint::Ink => (side.ink, 1.0, 1.0),
            Paint::Core => (side.core.colour, side.core.glow, 1.0),
            Paint::Mote => (side.core.colour, 1.0, backdrop.mote_strength),
            Paint::Foliage => (backdrop.foliage, 1.0, 1.0),
            Paint::Text => (theme.menus.text, 1.0, 1.0),
        };
        if self.fades_in_menus {
            opacity *= 1.0 + (backdrop.menu_foliage - 1.0) * in_menu;
        }
        let brightness = Vec4::splat(glow * self.glow).with_w(f32::from(!self.is_light));
        bloom_view::paint::premultiplied(colour) * brightness * opacity
    }
}
