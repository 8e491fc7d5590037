//! Lets a theme say how many of something there are.

use super::prelude::*;
use bloom_content::theme::Theme;

inspector_enum! {
    "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d35",
    /// One of a theme's numbers.
    pub enum Counted {
        /// The backdrop's fronds.
        #[default]
        Fronds,
        /// The backdrop's motes.
        Motes,
        /// The petals that a seed sheds.
        Petals,
    }
}

/// Shows only so many of a particle system's particles, or of another node's first children.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d36")]
#[visit(optional)]
pub struct Quantity {
    /// The theme's number that gives the count.
    pub of: Counted,
    /// Multiplies that number.
    #[reflect(min_value = 0.0, step = 0.1)]
    pub share: f32,
}

impl Default for Quantity {
    fn default() -> Self {
        Self {
            of: Counted::Fronds,
            share: 1.0,
        }
    }
}

impl ScriptTrait for Quantity {}

impl Quantity {
    pub(in crate::scene) fn count(&self, theme: &Theme) -> usize {
        let number = match self.of {
            Counted::Fronds => theme.backdrop.fronds,
            Counted::Motes => theme.backdrop.motes,
            Counted::Petals => theme.motion.petals,
        };
        (number as f32 * self.share).round() as usize
    }
}
