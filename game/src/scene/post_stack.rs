//! The node that gives a scene the post stack.

use super::draw::FrameData;
use crate::macros::impl_creatable_node;
use bloom_view::paint::Effects;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::material::shader::ShaderResource;
use fyrox::scene::{base::Base, node::Node};

/// A scene that holds one of these is drawn by [`super::PostPass`].
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d02")]
pub struct PostStack {
    base: Base,
    /// The post shader. It is compiled once for each stage, with the stage's name defined.
    pub shader: Option<ShaderResource>,
    /// This frame's strengths, which come from the theme.
    #[visit(skip)]
    #[reflect(hidden)]
    pub effects: Effects,
    #[visit(skip)]
    #[reflect(hidden)]
    pub(super) frame: FrameData,
}

impl_creatable_node!(PostStack, "Post Stack");
