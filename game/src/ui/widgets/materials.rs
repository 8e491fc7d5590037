//! Cheaper materials for what has one colour. A widget with a material of its own keeps that.

use fyrox::{
    gui::{brush::Brush, widget::Widget},
    material::{
        Material, MaterialResource,
        shader::{STANDARD_WIDGET, Shader, ShaderResource},
    },
};
use std::sync::LazyLock;

type Cheap = LazyLock<MaterialResource>;

pub(super) static SOLID: Cheap = Cheap::new(|| read(include_str!("solid.shader")));
pub(super) static SLAB: Cheap = Cheap::new(|| read(include_str!("slab.shader")));
pub(super) static GLYPHS: Cheap = Cheap::new(|| read(include_str!("glyphs.shader")));

fn read(source: &str) -> MaterialResource {
    let shader = Shader::from_string(source).expect("the tests read it");
    MaterialResource::new_embedded(Material::from_shader(ShaderResource::new_embedded(shader)))
}

/// Whether a cheaper material would look the same as the widget's own.
pub(super) fn is_plain(widget: &Widget, brush: &Brush) -> bool {
    let is_stock = |material: &mut Material| *material.shader() == STANDARD_WIDGET.resource;
    matches!(brush, Brush::Solid(_)) && widget.material.state().data().is_some_and(is_stock)
}

pub(super) fn choose<'a>(
    widget: &'a Widget,
    brush: &Brush,
    cheap: &'static Cheap,
) -> &'a MaterialResource {
    match is_plain(widget, brush) {
        true => cheap,
        false => &widget.material,
    }
}
