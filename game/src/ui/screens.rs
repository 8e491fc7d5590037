//! Every screen's tree, and the overlay that lies over whichever is in front.

use super::{Dress, Tree, obstruction, overlay, palette::Palette, readable};
use crate::{loading::errors::in_file, theme_files::ThemeFiles};
use bloom_content::{diagnostic::Diagnostic, theme::Theme};
use bloom_session::panel::{Control, Panel};
use bloom_session::screens::{Screen, Widgets};
use bloom_session::{accessibility::ReadableWidget, stage::Places};
use bloom_view::{Vec2, viewport::Viewport};
use fyrox::core::pool::Handle;
use fyrox::gui::{UiContainer, UserInterface};
use std::{cell::LazyCell, collections::HashSet, path::PathBuf};
use strum::IntoEnumIterator;

fn path(name: &str) -> PathBuf {
    format!("data/ui/{name}.ui").into()
}

/// Each screen's file with the widgets to look for in it, and last the overlay's.
pub(crate) fn tree_files() -> Vec<(PathBuf, Widgets)> {
    Screen::iter()
        .map(|screen| (path(screen.as_ref()), screen.widgets()))
        .chain([(path("overlay"), Widgets::OVERLAY)])
        .collect()
}

/// A tree that is read when it is first shown.
pub(crate) type LazyTree = LazyCell<(UserInterface, Tree), Box<ReadTree>>;
/// On the desktop a tree is loaded on another thread. In a browser the engine's types aren't `Send`.
#[cfg(not(target_arch = "wasm32"))]
type ReadTree = dyn FnOnce() -> (UserInterface, Tree) + Send;
#[cfg(target_arch = "wasm32")]
type ReadTree = dyn FnOnce() -> (UserInterface, Tree);

pub(crate) struct Screens {
    /// Every tree, in the order of [`tree_files`].
    trees: Vec<LazyTree>,
    /// The engine lays out and draws every tree that it holds, so it gets only these two.
    overlay: EngineSlot,
    front: EngineSlot,
    screen: Screen,
    /// The widgets that have been looked for, so that a missing one is reported once.
    checked: HashSet<(Screen, String)>,
    /// The trees that a designer has had a hand in, by their index.
    edited: Vec<bool>,
    /// The places at which an edited tree was last searched for what it hides.
    searched: Option<Places>,
    /// The width that the overlay's file gives the badge, once that has been read.
    badge_width: Option<f32>,
}

/// One of the engine's trees, whose widgets have been swapped with those of the tree at `index`.
struct EngineSlot {
    handle: Handle<UserInterface>,
    index: Option<usize>,
}

/// Where the widgets have ended up, and which of them a file lacks or hides.
pub(crate) struct Shown {
    pub places: Places,
    pub problems: Vec<Diagnostic>,
}

impl EngineSlot {
    /// Gives the engine the tree at `index`, and takes back the one that it had.
    fn swap_in<'a>(
        &mut self,
        index: usize,
        trees: &'a mut [LazyTree],
        uis: &mut UiContainer,
    ) -> &'a mut Tree {
        if self.index != Some(index) {
            for each in self.index.replace(index).into_iter().chain([index]) {
                std::mem::swap(&mut uis[self.handle], &mut trees[each].0);
            }
        }
        &mut trees[index].1
    }
}

impl Screens {
    pub fn new(trees: Vec<LazyTree>, edited: Vec<bool>, uis: &mut UiContainer) -> Self {
        let mut handles = [(); 2].map(|()| uis.add(UserInterface::default()));
        // The engine draws them in this order.
        handles.sort_by_key(|handle| handle.index());
        let [front, overlay] = handles.map(|handle| EngineSlot {
            handle,
            index: None,
        });
        Self {
            trees,
            overlay,
            front,
            screen: Screen::Menu,
            checked: HashSet::new(),
            edited,
            searched: None,
            badge_width: None,
        }
    }

    pub fn remove(self, uis: &mut UiContainer) {
        uis.remove(self.overlay.handle);
        uis.remove(self.front.handle);
    }

    pub fn control_at(&self, uis: &UiContainer, at: Vec2) -> Option<Control> {
        let mut slots = [&self.overlay, &self.front].into_iter();
        slots.find_map(|slot| self.trees[slot.index?].1.control_at(&uis[slot.handle], at))
    }

    /// What a screen reader is told of: the screen in front, and then the notice.
    pub fn readable_widgets(&self, uis: &UiContainer) -> Vec<ReadableWidget> {
        let [overlay, front] = [&self.overlay, &self.front].map(|slot| &uis[slot.handle]);
        let mut found = readable::list(front, self.screen.widgets());
        found.extend(readable::list(overlay, Widgets::OVERLAY));
        found
    }

    /// Makes the panel's screen and the overlay show it, and lays both out.
    pub fn show(
        &mut self,
        uis: &mut UiContainer,
        panel: &Panel,
        theme: &Theme,
        files: &ThemeFiles,
        viewport: Viewport,
    ) -> Shown {
        self.screen = panel.screen;
        let dress = Dress::of(theme, panel, files);
        let palette = |opacity| Palette::new(theme, &dress, panel, opacity);

        let tree = self
            .front
            .swap_in(panel.screen as usize, &mut self.trees, uis);
        let ui = &mut uis[self.front.handle];
        tree.show(ui, panel, palette(panel.opacity), viewport);
        let mut places = tree.places(ui, panel.screen.widgets());
        let mut problems = self.hidden(ui, panel, &places, viewport);

        let tree = self
            .overlay
            .swap_in(Screen::iter().len(), &mut self.trees, uis);
        let ui = &mut uis[self.overlay.handle];
        overlay::place_gain(ui, panel, &mut self.badge_width, viewport);
        tree.show(ui, panel, palette(1.0), viewport);
        overlay::place_notice(ui, places.stage, viewport);
        places.controls.extend(tree.control_places(ui));
        problems.extend(self.missing(uis, panel));
        Shown { places, problems }
    }

    /// Reports the board and each needed button that an edited tree hides, once.
    fn hidden(
        &mut self,
        ui: &UserInterface,
        panel: &Panel,
        places: &Places,
        viewport: Viewport,
    ) -> Vec<Diagnostic> {
        let is_searched = self.edited[panel.screen as usize] && panel.opacity >= 1.0;
        if !is_searched || self.searched.replace(places.clone()).as_ref() == Some(places) {
            return Vec::new();
        }
        let causes = obstruction::find(ui, panel, viewport).into_iter();
        causes
            .filter(|cause| self.checked.insert((panel.screen, cause.clone())))
            .map(|cause| in_file(&path(panel.screen.as_ref()), cause))
            .collect()
    }

    /// Reports each widget that the panel needs and the trees lack, once.
    fn missing(&mut self, uis: &UiContainer, panel: &Panel) -> Vec<Diagnostic> {
        let on_view = [&self.overlay, &self.front].map(|slot| &uis[slot.handle]);
        let is_unchecked = |name: &str| {
            (panel.screen.widgets().needs(name) || Widgets::OVERLAY.needs(name))
                && self.checked.insert((panel.screen, name.to_owned()))
        };
        let causes = obstruction::missing(&on_view, panel, is_unchecked).into_iter();
        causes
            .map(|cause| in_file(&path(panel.screen.as_ref()), cause))
            .collect()
    }
}
