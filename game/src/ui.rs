//! The widget trees: the game's own widgets, and how a panel is copied to them.

mod audit;
mod copier;
mod custom_colours;
mod fonts;
mod overlay;
mod palette;
mod readable;
mod screens;
#[cfg(test)]
mod tests;
mod tree;
mod widgets;

pub(crate) use audit::warnings;
pub use fonts::extend_stock_fonts;
pub(crate) use screens::{LazyTree, Screens, tree_files};
pub(crate) use tree::Tree;
pub use widgets::{
    Caption, Emblem, Fill, Flex, Flow, Icon, Ink, LeadChart, Plate, Role, ScoreBar, Tags, Thumbnail,
};

use crate::{assets::Assets, loading::reader::FileReader, plugin::headless_engine};
use bloom_content::{diagnostic::Diagnostic, theme::Theme};
use bloom_session::panel::Panel;
use bloom_view::{layout::Rect, viewport::Viewport};
use copier::PanelCopier;
use custom_colours::CustomColours;
use fyrox::core::{futures::executor::block_on, pool::Handle};
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox::gui::{UiNode, UserInterface, constructor::WidgetConstructorContainer};
use palette::Palette;
use std::{path::Path, sync::Arc};

/// Loads the widget trees at these paths in `assets`, with their fonts, for tools and tests. It
/// needs no window, but it blocks, and silences the engine's log.
pub fn load(assets: Assets, paths: &[&Path]) -> Result<Vec<UserInterface>, Diagnostic> {
    let assets = Arc::new(assets);
    let engine = headless_engine(assets.clone());
    let reader = FileReader::of_engine(&engine);
    paths
        .iter()
        .map(|path| block_on(reader.read_tree(path, &assets)))
        .collect()
}

/// Makes `root` and the widgets below it show a panel in a theme, as the game's own do.
pub fn show(ui: &mut UserInterface, root: Handle<UiNode>, panel: &Panel, theme: &Theme) {
    let palette = Palette::new(theme, panel, 1.0);
    PanelCopier::new(ui, panel, palette, &CustomColours::default()).copy(root, palette.text());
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
    Ok(tree::bounds_of(ui, tree::STAGE).unwrap_or_default())
}

/// Gives `root` and the widgets below it a theme's colours, and leaves them all on view.
pub fn tint(ui: &mut UserInterface, root: Handle<UiNode>, panel: &Panel, theme: &Theme) {
    let palette = Palette::new(theme, panel, 1.0);
    PanelCopier::new(ui, panel, palette, &CustomColours::default()).tint(root, palette.text());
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
