//! Every screen's tree, and the overlay that lies over whichever is in front.

use super::{
    Tree, legible, overlay,
    palette::Palette,
    tree::{self, STAGE, TITLE},
};
use crate::ThemeFiles;
use bloom_content::Theme;
use bloom_rules::Side;
use bloom_session::{Control, Legible, Panel, Places, Screen, Vec2, Viewport, Widgets};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{UiContainer, UserInterface},
};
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
/// Only on the desktop does loading have a thread of its own, or the engine allow one.
#[cfg(not(target_arch = "wasm32"))]
type ReadTree = dyn FnOnce() -> (UserInterface, Tree) + Send;
#[cfg(target_arch = "wasm32")]
type ReadTree = dyn FnOnce() -> (UserInterface, Tree);

pub(crate) struct Screens {
    /// In the order of [`tree_files`].
    trees: Vec<LazyTree>,
    /// The engine lays out and draws every tree that it holds, so it is lent only these two.
    overlay: Loan,
    front: Loan,
    screen: Screen,
    /// The widgets that have been looked for, so that a missing one is reported once.
    sought: HashSet<(Screen, String)>,
}

/// A place in the engine, which has changed widgets with the tree of this index.
struct Loan {
    place: Handle<UserInterface>,
    index: Option<usize>,
}

pub(crate) struct Shown {
    pub places: Places,
    pub problems: Vec<String>,
}

/// A tree that has been read already.
pub(crate) fn ready(tree: (UserInterface, Tree)) -> LazyTree {
    LazyTree::new(Box::new(|| tree))
}

impl Loan {
    fn lend<'a>(
        &mut self,
        index: usize,
        trees: &'a mut [LazyTree],
        uis: &mut UiContainer,
    ) -> &'a mut Tree {
        if self.index != Some(index) {
            for each in self.index.replace(index).into_iter().chain([index]) {
                std::mem::swap(&mut uis[self.place], &mut trees[each].0);
            }
        }
        &mut trees[index].1
    }
}

impl Screens {
    pub fn new(trees: Vec<LazyTree>, uis: &mut UiContainer) -> Self {
        let mut places = [(); 2].map(|()| uis.add(UserInterface::default()));
        // The engine draws them in this order.
        places.sort_by_key(|place| place.index());
        let [front, overlay] = places.map(|place| Loan { place, index: None });
        Self {
            trees,
            overlay,
            front,
            screen: Screen::Menu,
            sought: HashSet::new(),
        }
    }

    pub fn remove(self, uis: &mut UiContainer) {
        uis.remove(self.overlay.place);
        uis.remove(self.front.place);
    }

    /// The overlay and the screen in front.
    fn on_view<'a>(
        &'a self,
        uis: &'a UiContainer,
    ) -> impl Iterator<Item = (&'a UserInterface, &'a Tree)> {
        let loans = [&self.overlay, &self.front].into_iter();
        loans.filter_map(|loan| Some((&uis[loan.place], &self.trees[loan.index?].1)))
    }

    pub fn control_at(&self, uis: &UiContainer, at: Vec2) -> Option<Control> {
        self.on_view(uis)
            .find_map(|(ui, tree)| tree.control_at(ui, at))
    }

    /// What a screen reader is told of: the screen in front, and then the notice.
    pub fn legible(&self, uis: &UiContainer) -> Vec<Legible> {
        let [overlay, front] = [&self.overlay, &self.front].map(|loan| &uis[loan.place]);
        let mut found = legible::list(front, self.screen.widgets());
        found.extend(legible::list(overlay, Widgets::OVERLAY));
        found
    }

    pub fn show(
        &mut self,
        uis: &mut UiContainer,
        panel: &Panel,
        theme: &Theme,
        files: &ThemeFiles,
        viewport: Viewport,
    ) -> Shown {
        self.screen = panel.screen;
        let cores = &Side::BOTH.map(|side| files.get(&theme.side(side).core_picture));
        let palette = |opacity| Palette {
            cores,
            ..Palette::new(theme, panel, opacity)
        };
        let tree = self.front.lend(panel.screen as usize, &mut self.trees, uis);
        let ui = &mut uis[self.front.place];
        tree.show(ui, panel, palette(panel.opacity), viewport);
        let mut places = Places {
            stage: tree::place(ui, STAGE).unwrap_or_default(),
            title: tree::place(ui, TITLE),
            controls: tree.control_places(ui),
        };

        let tree = self
            .overlay
            .lend(Screen::iter().len(), &mut self.trees, uis);
        let ui = &mut uis[self.overlay.place];
        overlay::place_gain(ui, panel.gain_at, viewport);
        tree.show(ui, panel, palette(1.0), viewport);
        overlay::place_notice(ui, places.stage, viewport);
        places.controls.extend(tree.control_places(ui));
        Shown {
            places,
            problems: self.missing(uis, panel),
        }
    }

    fn missing(&mut self, uis: &UiContainer, panel: &Panel) -> Vec<String> {
        let on_view = [&self.overlay, &self.front].map(|loan| &uis[loan.place]);
        let controls = panel.controls.iter().map(|(control, _)| control.as_ref());
        let names = controls
            .chain(panel.labels.iter().map(|(label, _)| label.as_ref()))
            .chain([STAGE]);
        names
            .filter(|name| panel.screen.widgets().needs(name) || Widgets::OVERLAY.needs(name))
            .filter(|name| self.sought.insert((panel.screen, (*name).to_owned())))
            .filter(|name| {
                on_view
                    .iter()
                    .all(|ui| ui.find_by_name_from_root(name).is_none())
            })
            .map(|name| {
                format!(
                    "{}: it has no widget named {name}",
                    path(panel.screen.as_ref()).display()
                )
            })
            .collect()
    }
}
