//! The widget trees: the game's own widgets, and how a panel is copied to them.

mod audit;
mod copier;
mod file;
mod fonts;
mod legible;
mod offline;
mod overlay;
mod own_colours;
mod palette;
mod screens;
#[cfg(test)]
mod tests;
mod tree;
mod widgets;

pub(crate) use audit::remarks;
pub(crate) use file::read;
pub use fonts::extend_stock_fonts;
pub use offline::load;
pub(crate) use screens::{LazyTree, Screens, ready, tree_files};
pub(crate) use tree::Tree;
pub use widgets::{
    Caption, Emblem, Fill, Flex, Flow, Icon, Ink, LeadChart, Plate, Role, ScoreBar, Tags, Thumbnail,
};

use bloom_content::Theme;
use bloom_session::{Panel, Rect, Viewport};
use copier::Copier;
use fyrox::core::pool::Handle;
use fyrox::gui::{
    UiNode, UserInterface, constructor::WidgetConstructorContainer,
    inspector::editors::PropertyEditorDefinitionContainer,
};
use own_colours::OwnColours;
use palette::Palette;

/// Makes the widgets below one show a panel in a theme, as the game's own do.
pub fn show(ui: &mut UserInterface, root: Handle<UiNode>, panel: &Panel, theme: &Theme) {
    let palette = Palette::new(theme, panel, 1.0);
    Copier::new(ui, panel, palette, &OwnColours::default()).copy(root, palette.text());
}

/// Makes a screen's whole tree show a panel in a window, as the game does. Returns where the board
/// then lies, or why the game would refuse the tree.
pub fn preview(
    ui: &mut UserInterface,
    panel: &Panel,
    theme: &Theme,
    viewport: Viewport,
) -> Result<Rect, String> {
    let mut tree = Tree::bind(ui, panel.screen.widgets())?;
    tree.show(ui, panel, Palette::new(theme, panel, 1.0), viewport);
    Ok(tree::place(ui, tree::STAGE).unwrap_or_default())
}

/// Gives the widgets below one a theme's colours, and leaves them all on view.
pub fn tint(ui: &mut UserInterface, root: Handle<UiNode>, panel: &Panel, theme: &Theme) {
    let palette = Palette::new(theme, panel, 1.0);
    Copier::new(ui, panel, palette, &OwnColours::default()).tint(root, palette.text());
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
    constructors.add::<Thumbnail>();
}

pub(crate) fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_inspectable::<Flow>();
    editors.register_inheritable_enum::<Fill, _>();
    editors.register_inheritable_enum::<Ink, _>();
    editors.register_inheritable_enum::<Role, _>();
}
