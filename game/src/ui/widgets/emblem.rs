//! A side's core, drawn flat.

use super::{pen::Pen, prelude::*};
use fyrox::{
    core::{color::Color, math::Rect, parking_lot::Mutex},
    gui::{
        brush::Brush,
        draw::{CommandTexture, Draw},
    },
    resource::texture::TextureResource,
};
use std::{
    f32::consts::{FRAC_PI_2, PI, TAU},
    sync::Arc,
};

const STEPS_A_PETAL: u32 = 20;

/// A side's shape, so that a score is told apart without colour.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d14")]
pub struct Emblem {
    /// Its foreground is the shape's colour.
    pub widget: Widget,
    /// Whether it stands for azure, rather than amber.
    pub is_azure: bool,
    /// In the game, this comes from the theme.
    #[reflect(max_value = 12.0)]
    pub petals: u32,
    /// In the game, this comes from the theme.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub sharpness: f32,
}

widget_boilerplate!(Emblem, [32.0, 32.0], petals: 5);

impl Emblem {
    /// A core's picture takes the shape's place. Returns whether that is a change.
    pub(in crate::ui) fn show_picture(&mut self, picture: &Option<TextureResource>) -> bool {
        let is_new = self.user_data_cloned() != *picture;
        if is_new {
            self.user_data = picture
                .clone()
                .map(|picture| Arc::new(Mutex::new(picture)) as _);
        }
        is_new
    }

    fn draw_picture(&self, picture: TextureResource, context: &mut DrawingContext) -> Option<()> {
        let (room, size) = (
            self.actual_local_size(),
            picture
                .state()
                .data()?
                .kind()
                .rectangle_size()?
                .cast::<f32>(),
        );
        let size = size * room.min() / size.max();
        let corner = (room - size) / 2.0;
        context.push_rect_filled(&Rect::new(corner.x, corner.y, size.x, size.y), None);
        let opacity = match self.foreground() {
            Brush::Solid(colour) => colour.a,
            _ => u8::MAX,
        };
        let brush = Brush::Solid(Color::WHITE.with_new_alpha(opacity));
        context.commit(
            self.clip_bounds(),
            brush,
            CommandTexture::Texture(picture),
            &self.material,
            None,
        );
        Some(())
    }
}

impl Control for Emblem {
    fn draw(&self, context: &mut DrawingContext) {
        let picture = self.user_data_cloned();
        if picture
            .and_then(|picture| self.draw_picture(picture, context))
            .is_some()
        {
            return;
        }
        let mut pen = Pen::new(context, &self.widget);
        let steps = self.petals.clamp(1, 12) * STEPS_A_PETAL;
        let point = |step: u32| {
            // 0 at a petal's tip, 1 between two petals.
            let notch = (PI * step as f32 / STEPS_A_PETAL as f32).sin().abs();
            let flower = 0.42 + 0.5 * (1.0 - notch * notch).max(0.0).powf(0.28);
            let star = 1.0 / (1.0 + 1.75 * notch);
            let heading = Vec2::from_angle(TAU * step as f32 / steps as f32 - FRAC_PI_2);
            pen.size / 2.0
                + heading * (flower + (star - flower) * self.sharpness) * pen.size.min_element()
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
