//! The boilerplate that the engine asks of custom nodes, widgets and enums.

/// Declares an enum that the Inspector offers as a drop-down list.
macro_rules! inspector_enum {
    ($id:literal, $($definition:tt)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Visit, Reflect, TypeUuidProvider)]
        #[derive(strum_macros::AsRefStr, strum_macros::EnumString, strum_macros::VariantNames)]
        #[type_uuid(id = $id)]
        $($definition)*
    };
}

/// Makes a struct with a `base` field a scene node. `$id` gives the UUID of a node's kind.
macro_rules! impl_node {
    ($node:ident, $id:expr) => {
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

        impl fyrox::scene::node::NodeTrait for $node {
            fn local_bounding_box(&self) -> fyrox::core::math::aabb::AxisAlignedBoundingBox {
                self.base.local_bounding_box()
            }

            fn world_bounding_box(&self) -> fyrox::core::math::aabb::AxisAlignedBoundingBox {
                self.base.world_bounding_box()
            }

            fn id(&self) -> Uuid {
                $id(self)
            }
        }
    };
}

/// Makes a struct with a `base` field a scene node that the editor's Create menu offers as `$name`.
macro_rules! impl_creatable_node {
    ($node:ident, $name:literal) => {
        crate::macros::impl_node!($node, |_| <$node as TypeUuidProvider>::type_uuid());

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

/// Makes a struct with a `widget` field a widget that the editor's Create menu offers. The size and
/// the fields are those of a newly created one.
macro_rules! impl_creatable_widget {
    ($widget:ident $(, [$width:literal, $height:literal])? $(, $field:ident: $value:expr)*) => {
        fyrox::gui::define_widget_deref!($widget);

        impl fyrox::graph::constructor::ConstructorProvider<UiNode, UserInterface> for $widget {
            fn constructor()
            -> fyrox::graph::constructor::GraphNodeConstructor<UiNode, UserInterface> {
                fyrox::graph::constructor::GraphNodeConstructor::new::<Self>()
                    .with_variant(stringify!($widget), |ui| {
                        let builder =
                            fyrox::gui::widget::WidgetBuilder::new().with_name(stringify!($widget));
                        $(let builder = builder.with_width($width).with_height($height);)?
                        let mut widget = builder.build(&ui.build_ctx());
                        crate::ui::leave_to_theme(&mut widget);
                        #[allow(clippy::needless_update, reason = "some widgets give every field")]
                        let new = Self {
                            widget,
                            $($field: InheritableVariable::new_modified($value),)*
                            ..Self::default()
                        };
                        ui.build_ctx().add_node(UiNode::new(new)).into()
                    })
                    .with_group("Bloom")
            }
        }
    };
}

pub(crate) use {impl_creatable_node, impl_creatable_widget, impl_node, inspector_enum};
