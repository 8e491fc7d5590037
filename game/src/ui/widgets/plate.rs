//! A rounded surface: a button, a card or the trough of a switch.

use super::materials;
use super::pen::{Pen, RoundedRect};
use super::prelude::*;
use bloom_view::layout::Rect;
use fyrox::resource::texture::TextureResource;
use fyrox::{graph::SceneGraph, gui::brush::Brush};

inspector_enum! {
    "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d11",
    /// Which of the theme's colours a plate takes.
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
        /// The mark of a wrong answer.
        Wrong,
    }
}

/// What a theme makes of a plate.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) struct PlateStyle {
    /// Multiplies the plate's rounding.
    pub corners: f32,
    pub outline: f32,
    pub picture: Option<TextureResource>,
}

impl Default for PlateStyle {
    fn default() -> Self {
        Self {
            corners: 1.0,
            outline: 1.0,
            picture: None,
        }
    }
}

/// A rounded surface behind its children. With a control's name, it is that control's button.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d12")]
pub struct Plate {
    /// Which of the theme's colours the plate takes in the game.
    pub role: InheritableVariable<Role>,
    /// The radius of the corners, which the theme's `corners` multiplies.
    #[reflect(min_value = 0.0)]
    pub rounding: InheritableVariable<f32>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub(in crate::ui) style: PlateStyle,
    /// The background is the fill, and the foreground the outline.
    pub widget: Widget,
}

impl_creatable_widget!(Plate, [160.0, 48.0], rounding: 14.0);

impl Plate {
    fn outline(&self) -> RoundedRect {
        let size = self.actual_local_size();
        let width = self.style.outline.max(1.0 / self.visual_max_scaling());
        RoundedRect {
            corner: Vec2::ZERO,
            size: Vec2::new(size.x, size.y),
            radius: *self.rounding * self.style.corners,
            fill: self.background(),
            line: (self.style.outline > 0.0).then(|| (self.foreground(), width)),
        }
    }

    /// The part of the window that a large plate hides altogether, in physical pixels.
    pub(in crate::ui) fn hidden_place(&self, ui: &UserInterface) -> Option<Rect> {
        let (rect, transform) = (self.outline(), self.visual_transform());
        let middle = rect.middle(1.0 / self.visual_max_scaling())?;
        let mut above = std::iter::successors(Some(&self.widget), |it| {
            Some(&***ui.try_get_node(it.parent()).ok()?)
        });
        let is_opaque = matches!(rect.fill, Brush::Solid(fill) if fill.a == u8::MAX)
            && materials::is_plain(&self.widget, &rect.fill)
            && above.all(|it| it.enabled() && it.opacity().is_none());
        (is_opaque && transform.m12 == 0.0 && transform.m21 == 0.0).then_some(())?;
        let [corner, size] = [middle.corner, middle.size].map(|it| it.to_array().into());
        let place = fyrox::core::math::Rect {
            position: corner,
            size,
        }
        .transform(transform);
        let place = (*place.clip_by(self.clip_bounds()))?;
        Some(Rect {
            corner: Vec2::new(place.x(), place.y()),
            size: Vec2::new(place.w(), place.h()),
        })
    }
}

impl Control for Plate {
    fn draw(&self, context: &mut DrawingContext) {
        let mut pen = Pen::new(context, &self.widget);
        pen.rounded_rect(self.outline());
        if let Some(picture) = &self.style.picture {
            pen.nine_slices(picture, &self.background());
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
