//! Cheaper materials for what has one colour. A widget with a material of its own keeps that.

use fyrox::gui::{brush::Brush, widget::Widget};
use fyrox::material::shader::{STANDARD_WIDGET, Shader, ShaderResource};
use fyrox::material::{Material, MaterialResource};
use std::sync::LazyLock;

type LazyMaterial = LazyLock<MaterialResource>;

pub(super) static SOLID: LazyMaterial = LazyMaterial::new(|| read(include_str!("solid.shader")));
pub(super) static ROUNDED_RECT: LazyMaterial =
    LazyMaterial::new(|| read(include_str!("rounded_rect.shader")));
pub(super) static GLYPHS: LazyMaterial = LazyMaterial::new(|| read(include_str!("glyphs.shader")));

fn read(source: &str) -> MaterialResource {
    let shader = Shader::from_string(source).expect("a built-in shader is valid");
    MaterialResource::new_embedded(Material::from_shader(ShaderResource::new_embedded(shader)))
}

/// Whether a cheaper material would look the same as the widget's own.
pub(super) fn is_plain(widget: &Widget, brush: &Brush) -> bool {
    let is_stock = |material: &mut Material| *material.shader() == STANDARD_WIDGET.resource;
    matches!(brush, Brush::Solid(_)) && widget.material.state().data().is_some_and(is_stock)
}

/// The `cheap` material if it would look the same, or else the widget's own.
pub(super) fn choose<'a>(
    widget: &'a Widget,
    brush: &Brush,
    cheap: &'static LazyMaterial,
) -> &'a MaterialResource {
    match is_plain(widget, brush) {
        true => cheap,
        false => &widget.material,
    }
}
