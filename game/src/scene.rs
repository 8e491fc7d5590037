//! The scene's own nodes and scripts, what dresses it, and the render pass that draws it all.

pub(crate) mod audit;
mod capture;
mod draw;
mod dressing;
mod lens;
mod own_shaders;
mod picture_nodes;
mod playhead;
mod post_pass;
mod post_stack;
pub mod scripts;
pub(crate) mod shader;
mod shape_layer;
pub(crate) mod stepping;
pub(crate) mod stock_passes;

pub(crate) use capture::Capture;
pub use dressing::Dressing;
pub(crate) use own_shaders::OwnShaders;
pub use picture_nodes::PictureNodes;
pub use post_pass::PostPass;
pub use post_stack::PostStack;
pub use shape_layer::ShapeLayer;
pub use stock_passes::bypass_stock_passes;

use fyrox::engine::SerializationContext;

pub(crate) fn register(context: &SerializationContext) {
    context.node_constructors.add::<ShapeLayer>();
    context.node_constructors.add::<PostStack>();
    scripts::register(&context.script_constructors);
}

/// Gives a struct with a `base` field what the engine asks of every node.
macro_rules! node_boilerplate {
    ($node:ident, $name:literal) => {
        impl std::ops::Deref for $node {
            type Target = fyrox::scene::base::Base;

            fn deref(&self) -> &Self::Target {
                &self.base
            }
        }

        impl std::ops::DerefMut for $node {
            fn deref_mut(&mut self) -> &mut Self::Target {
                &mut self.base
            }
        }

        impl fyrox::graph::constructor::ConstructorProvider<Node, fyrox::scene::graph::Graph>
            for $node
        {
            fn constructor() -> fyrox::scene::node::constructor::NodeConstructor {
                fyrox::scene::node::constructor::NodeConstructor::new::<Self>()
                    .with_variant($name, |_| {
                        let mut node = Node::new(Self::default());
                        node.set_name($name);
                        node.into()
                    })
                    .with_group("Bloom")
            }
        }
    };
}

use node_boilerplate;

/// The nodes that show a picture.
#[deprecated = "renamed to `PictureNodes`"]
pub type Stage = PictureNodes;
