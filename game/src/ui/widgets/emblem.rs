//! A side's core, drawn flat.

use super::pen::{Pen, white_as_opaque_as};
use super::prelude::*;
use fyrox::core::math::Rect;
use fyrox::gui::draw::{CommandTexture, Draw};
use fyrox::resource::texture::TextureResource;
use std::f32::consts::{FRAC_PI_2, PI, TAU};

const STEPS_PER_PETAL: u32 = 20;

/// A side's shape, so that a score is told apart without colour.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d14")]
pub struct Emblem {
    /// The foreground is the shape's colour.
    pub widget: Widget,
    /// Whether the emblem stands for azure, rather than amber.
    pub is_azure: InheritableVariable<bool>,
    /// The number of petals. In the game, it comes from the theme.
    #[reflect(max_value = 12.0)]
    pub petals: InheritableVariable<u32>,
    /// From 0 for a flower to 1 for a star. In the game, it comes from the theme.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub sharpness: InheritableVariable<f32>,
    /// The theme's picture of the core, which takes the shape's place.
    #[visit(skip)]
    #[reflect(hidden)]
    pub picture: Option<TextureResource>,
}

impl_creatable_widget!(Emblem, [32.0, 32.0], petals: 5);

impl Emblem {
    /// Draws the picture, if there is one and it has loaded.
    fn draw_picture(&self, context: &mut DrawingContext) -> Option<()> {
        let (picture, room) = (self.picture.clone()?, self.actual_local_size());
        let size = picture
            .state()
            .data()?
            .kind()
            .rectangle_size()?
            .cast::<f32>();
        let size = size * room.min() / size.max();
        let corner = (room - size) / 2.0;
        context.push_rect_filled(&Rect::new(corner.x, corner.y, size.x, size.y), None);
        let brush = white_as_opaque_as(&self.foreground());
        let texture = CommandTexture::Texture(picture);
        context.commit(self.clip_bounds(), brush, texture, &self.material, None);
        Some(())
    }
}

impl Control for Emblem {
    fn draw(&self, context: &mut DrawingContext) {
        if self.draw_picture(context).is_some() {
            return;
        }
        let mut pen = Pen::new(context, &self.widget);
        let steps = (*self.petals).clamp(1, 12) * STEPS_PER_PETAL;
        let point = |step: u32| {
            // 0 at a petal's tip, 1 between two petals.
            let notch = (PI * step as f32 / STEPS_PER_PETAL as f32).sin().abs();
            let flower = 0.42 + 0.5 * (1.0 - notch * notch).max(0.0).powf(0.28);
            let star = 1.0 / (1.0 + 1.75 * notch);
            let heading = Vec2::from_angle(TAU * step as f32 / steps as f32 - FRAC_PI_2);
            pen.size / 2.0
                + heading * (flower + (star - flower) * *self.sharpness) * pen.size.min_element()
                    / 2.0
        };
        let outline: Vec<_> = (0..steps).map(point).collect();
        pen.mesh.fill(&outline);
        pen.stamp(self.foreground());
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
