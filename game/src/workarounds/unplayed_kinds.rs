//! Loads each kind of node and widget that the game doesn't play as an inert one.
//!
//! The engine trusts a file, and a browser can't catch its panic. An inert one reads only what
//! every kind has, so it keeps its place and its children, and a stranger's file never reaches the
//! code for terrains, rigid bodies or file browsers. This is needless once the engine validates
//! what it loads.

use crate::macros::impl_node;
use bloom_media::kinds::{BASE_PATHS, NODES, WIDGETS};
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::engine::Engine;
use fyrox::gui::{Control, UiNode, UserInterface, message::UiMessage, widget::Widget};
use fyrox::scene::{base::Base, node::Node};
use std::sync::Arc;

#[derive(Clone, Debug, Default, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d41")]
struct InertNode {
    base: Base,
    #[reflect(hidden)]
    kind: Uuid,
}

#[derive(Clone, Debug, Default, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[type_uuid(id = "5b0c1f0e-6f5d-4d0b-9a52-1b7e3c6a9d42")]
struct InertWidget {
    widget: Widget,
    #[reflect(hidden)]
    kind: Uuid,
}

/// Makes an engine construct inert nodes and widgets from now on. The editor keeps the real kinds.
pub(crate) fn register(engine: &Engine) {
    let nodes = &engine.serialization_context.node_constructors;
    for (&kind, constructor) in nodes.map().iter_mut() {
        if !NODES.is_played(kind) {
            let base = Base::default;
            constructor.default = Arc::new(move || Node::new(InertNode { base: base(), kind }));
        }
    }
    for (&kind, constructor) in engine.widget_constructors.map().iter_mut() {
        if !WIDGETS.is_played(kind) {
            let widget = Widget::default;
            constructor.default = Arc::new(move || {
                UiNode::new(InertWidget {
                    widget: widget(),
                    kind,
                })
            });
        }
    }
}

/// The UUID of a widget's kind, as its file gives it.
pub(crate) fn kind_of(widget: &UiNode) -> Uuid {
    (widget.cast::<InertWidget>()).map_or_else(|| widget.id(), |inert| inert.kind)
}

/// Reads a node's or a widget's common part, however deep its kind has nested that.
fn visit_base(base: &mut dyn Visit, name: &str, visitor: &mut Visitor) -> VisitResult {
    let mut region = visitor.enter_region(name)?;
    match BASE_PATHS.iter().find(|inner| region.has_region(inner)) {
        Some(inner) => visit_base(base, inner, &mut region),
        None => {
            drop(region);
            base.visit(name, visitor)
        }
    }
}

impl Visit for InertNode {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        visit_base(&mut self.base, name, visitor)
    }
}

impl_node!(InertNode, |node: &InertNode| node.kind);
fyrox::gui::define_widget_deref!(InertWidget);

impl Visit for InertWidget {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        visit_base(&mut self.widget, name, visitor)
    }
}

impl Control for InertWidget {
    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::{engine::SerializationContext, gui::constructor::new_widget_constructor_container};
    use std::collections::BTreeSet;

    #[test]
    fn an_unplayed_kind_is_constructed_inert_and_keeps_its_uuid() {
        let engine = super::super::tests::engine_with(&[]);
        let nodes = &engine.serialization_context.node_constructors;
        for (kind, name) in NODES.all() {
            let node = nodes.try_create(&kind).unwrap();
            assert_eq!(node.id(), kind, "{name}");
            assert_eq!(
                node.cast::<InertNode>().is_none(),
                NODES.is_played(kind),
                "{name}"
            );
        }
    }

    #[test]
    fn the_checks_know_each_of_the_engines_kinds_by_its_name() {
        let nodes = SerializationContext::new();
        let widgets = new_widget_constructor_container();
        crate::scene::register(&nodes);
        crate::ui::register(&widgets);
        let (nodes, widgets) = (nodes.node_constructors.map(), widgets.map());
        let nodes = (nodes.iter()).map(|(id, it)| (*id, Reflect::type_name(&(it.default)())));
        let widgets = (widgets.iter()).map(|(id, it)| (*id, Reflect::type_name(&(it.default)())));
        let short = |path: &'static str| path.split('<').next()?.rsplit("::").next();
        for (kinds, all) in [
            (NODES, Vec::from_iter(nodes)),
            (WIDGETS, Vec::from_iter(widgets)),
        ] {
            let all = all.into_iter().map(|(id, path)| (id, short(path).unwrap()));
            let (all, known) = (BTreeSet::from_iter(all), BTreeSet::from_iter(kinds.all()));
            let differing = Vec::from_iter(all.symmetric_difference(&known));
            assert!(differing.is_empty(), "{differing:?}");
        }
    }
}
