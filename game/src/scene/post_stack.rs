//! The node that gives a scene the post stack.

use super::{draw::Frame, node_boilerplate};
use bloom_session::Effects;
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

/// A scene that holds one of these is drawn by [`super::PostPass`].
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d02")]
pub struct PostStack {
    base: Base,
    /// Compiled once for each stage, with the stage's name defined.
    pub shader: Option<ShaderResource>,
    /// This frame's strengths, which come from the theme.
    #[visit(skip)]
    #[reflect(hidden)]
    pub effects: Effects,
    #[visit(skip)]
    #[reflect(hidden)]
    pub(super) frame: Frame,
}

node_boilerplate!(PostStack, "Post Stack");

impl NodeTrait for PostStack {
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
