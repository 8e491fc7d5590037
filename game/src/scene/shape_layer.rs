//! The node that gives one layer of the picture its place in the scene.

use super::node_boilerplate;
use bloom_session::Layer;
use fyrox::{
    core::{
        math::aabb::AxisAlignedBoundingBox, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    },
    material::shader::ShaderResource,
    scene::{
        base::Base,
        node::{Node, NodeTrait},
    },
};

/// Shows the shapes of the [`Layer`] that has this node's name. The window is 700 of its units high.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d01")]
pub struct ShapeLayer {
    base: Base,
    /// Compiled with this node's name defined.
    pub shader: Option<ShaderResource>,
}

node_boilerplate!(ShapeLayer, "Shape Layer");

impl ShapeLayer {
    /// The layer that a node shows, if it shows one.
    pub(super) fn layer_of(node: &Node) -> Option<Layer> {
        node.cast::<Self>()?.name().parse().ok()
    }
}

impl NodeTrait for ShapeLayer {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.local_bounding_box()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }
}
