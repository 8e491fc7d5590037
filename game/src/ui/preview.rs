//! Shows a screen's tree as the game would, for the editor.

use super::{Dress, Tree, obstruction, palette::Palette, tree};
use crate::theme_files::ThemeFiles;
use bloom_content::theme::Theme;
use bloom_session::panel::Panel;
use bloom_view::{Vec2, layout::Rect, viewport::Viewport};
use fyrox::gui::{UiNode, UserInterface};
use fyrox::{core::pool::Handle, graph::SceneGraph};

/// A copy of a screen's tree, since showing a panel changes the widgets. They keep their handles.
pub struct Preview {
    pub ui: UserInterface,
    tree: Tree,
}

impl Preview {
    /// Fails, with the cause, if the game would refuse the tree.
    pub fn new(mut ui: UserInterface, panel: &Panel) -> Result<Self, String> {
        Tree::check(&ui, panel.screen.widgets())?;
        let tree = Tree::bind(&mut ui, panel.screen.widgets());
        Ok(Self { ui, tree })
    }

    /// Shows a panel in a window. Returns what the tree then lacks or hides that the screen needs.
    pub fn show(
        &mut self,
        panel: &Panel,
        theme: &Theme,
        files: &ThemeFiles,
        viewport: Viewport,
    ) -> Vec<String> {
        let dress = Dress::of(theme, panel, files);
        self.tree.show(
            &mut self.ui,
            panel,
            Palette::new(theme, &dress, panel, 1.0),
            viewport,
        );
        let is_needed = |name: &str| panel.screen.widgets().needs(name);
        let mut faults = obstruction::missing(&[&self.ui], panel, is_needed);
        faults.extend(obstruction::find(&self.ui, panel, viewport));
        faults
    }

    /// Where the board lies.
    pub fn stage(&self, panel: &Panel) -> Rect {
        tree::stage_of(&self.ui, panel.screen.widgets())
    }

    /// Where a widget lies, if it is on view.
    pub fn place_of(&self, widget: Handle<UiNode>) -> Option<Rect> {
        let widget = self.ui.try_get_node(widget).ok()?;
        widget.is_globally_visible().then(|| tree::bounds(widget))
    }

    /// The visible widgets at a point, from the outermost to the innermost.
    pub fn widgets_at(&self, at: Vec2) -> Vec<Handle<UiNode>> {
        let point = Rect::around(at, Vec2::ONE);
        let is_hit =
            |&&it: &&Handle<UiNode>| self.place_of(it).is_some_and(|it| it.overlaps(point));
        let inner =
            |&outer: &Handle<UiNode>| self.ui.node(outer).children().iter().rfind(is_hit).copied();
        std::iter::successors(Some(self.ui.root()), inner)
            .skip(1)
            .collect()
    }
}
