//! An opponent's picture, in a ring.

use super::{mesh::rounded, pen::Pen, prelude::*};
use fyrox::resource::texture::TextureResource;

const RING_WIDTH: f32 = 1.5;

/// Shows the opponent that its name stands for, such as `AzurePortrait`. Without a picture it is hidden.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d1f")]
pub struct Portrait {
    /// The foreground is the ring's colour.
    pub widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    pub(in crate::ui) picture: Option<TextureResource>,
}

impl_creatable_widget!(Portrait, [40.0, 40.0]);

impl Control for Portrait {
    fn draw(&self, context: &mut DrawingContext) {
        let mut pen = Pen::new(context, &self.widget);
        let across = pen.size.min_element() - RING_WIDTH;
        let disc = rounded((pen.size - across) / 2.0, Vec2::splat(across), across);
        if let Some(picture) = &self.picture {
            pen.mesh.fill(&disc);
            pen.paint_picture(picture, &self.foreground());
        }
        pen.mesh.stroke(&disc, true, RING_WIDTH);
        pen.stamp(self.foreground());
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
