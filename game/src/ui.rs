//! The widget trees: the game's own widgets, and how a panel is copied to them.

mod copier;
mod palette;
mod screens;
mod tree;
mod widgets;

pub(crate) use screens::{Screens, tree_paths};
pub(crate) use tree::Tree;
pub use widgets::{Caption, Emblem, Fill, Flex, Flow, Icon, Ink, Plate, Role, ScoreBar};

use fyrox::gui::{
    constructor::WidgetConstructorContainer, inspector::editors::PropertyEditorDefinitionContainer,
};

pub(crate) fn register(constructors: &WidgetConstructorContainer) {
    constructors.add::<Emblem>();
    constructors.add::<Flex>();
    constructors.add::<Icon>();
    constructors.add::<Plate>();
    constructors.add::<ScoreBar>();
    constructors.add::<Caption>();
}

pub(crate) fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_inspectable::<Flow>();
    editors.register_inheritable_enum::<Fill, _>();
    editors.register_inheritable_enum::<Ink, _>();
    editors.register_inheritable_enum::<Role, _>();
}
