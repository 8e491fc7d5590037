//! The game's nodes and scripts, a theme's scenes, and the render pass that draws them all.

pub(crate) mod audit;
mod capture;
mod copying;
mod custom_shaders;
mod draw;
pub mod migration;
mod ortho_view;
mod picture_nodes;
mod playhead;
mod post_pass;
mod post_stack;
pub mod scripts;
pub(crate) mod shader;
mod shape_layer;
mod theme_scenes;

pub(crate) use capture::Capture;
pub use copying::copy_graph;
pub(crate) use custom_shaders::CustomShaders;
pub use draw::picture_of;
pub use picture_nodes::PictureNodes;
pub use post_pass::PostPass;
pub use post_stack::PostStack;
pub use shape_layer::ShapeLayer;
pub use theme_scenes::ThemeScenes;

use fyrox::engine::SerializationContext;

pub(crate) fn register(context: &SerializationContext) {
    context.node_constructors.add::<ShapeLayer>();
    context.node_constructors.add::<PostStack>();
    scripts::register(&context.script_constructors);
}
