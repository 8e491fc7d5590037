//! The node that gives one layer of the picture its place in the scene.

use crate::macros::impl_creatable_node;
use bloom_view::paint::Layer;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::material::shader::ShaderResource;
use fyrox::scene::{base::Base, node::Node};

/// Shows the shapes of the [`Layer`] that has this node's name. The window is 700 of its units high.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d01")]
pub struct ShapeLayer {
    base: Base,
    /// The shapes' shader. It is compiled with this node's name defined.
    pub shader: Option<ShaderResource>,
}

impl_creatable_node!(ShapeLayer, "Shape Layer");

impl ShapeLayer {
    /// The layer that a node shows, if it shows one.
    pub(super) fn layer_of(node: &Node) -> Option<Layer> {
        node.cast::<Self>()?.name().parse().ok()
    }
}
