//! The widget trees: the game's own widgets, and how a panel is copied to them.

mod copier;
mod palette;
mod screens;
mod tree;
mod widgets;

pub(crate) use screens::{Screens, tree_paths};
pub(crate) use tree::Tree;
pub use widgets::{
    Caption, Emblem, Fill, Flex, Flow, Icon, Ink, LeadChart, Plate, Role, ScoreBar, Tags,
};

use bloom_content::Theme;
use bloom_session::Panel;
use copier::Copier;
use fyrox::core::pool::Handle;
use fyrox::gui::{
    UiNode, UserInterface, constructor::WidgetConstructorContainer,
    inspector::editors::PropertyEditorDefinitionContainer,
};
use palette::Palette;

/// Makes the widgets below one show a panel in a theme, as the game's own do.
pub fn show(ui: &mut UserInterface, root: Handle<UiNode>, panel: &Panel, theme: &Theme) {
    let palette = &Palette {
        theme,
        in_focus: panel.in_focus,
        opacity: 1.0,
    };
    Copier { ui, panel, palette }.copy(root, palette.text());
}

pub(crate) fn register(constructors: &WidgetConstructorContainer) {
    constructors.add::<Emblem>();
    constructors.add::<Flex>();
    constructors.add::<Icon>();
    constructors.add::<LeadChart>();
    constructors.add::<Plate>();
    constructors.add::<Tags>();
    constructors.add::<ScoreBar>();
    constructors.add::<Caption>();
}

pub(crate) fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_inspectable::<Flow>();
    editors.register_inheritable_enum::<Fill, _>();
    editors.register_inheritable_enum::<Ink, _>();
    editors.register_inheritable_enum::<Role, _>();
}
