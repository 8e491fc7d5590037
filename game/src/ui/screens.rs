//! Every screen's tree, and the overlay that lies over whichever is in front.

use super::{
    Tree, overlay,
    palette::Palette,
    tree::{self, STAGE, TITLE},
};
use crate::ThemeFiles;
use bloom_content::Theme;
use bloom_rules::Side;
use bloom_session::{Control, Panel, Places, Screen, Vec2, Viewport, Widgets};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{UiContainer, UserInterface},
};
use std::{collections::HashSet, path::PathBuf};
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

pub(crate) struct Screens {
    /// In the order of [`tree_files`].
    trees: Vec<(Handle<UserInterface>, Tree)>,
    front: Screen,
    /// The widgets that have been looked for, so that a missing one is reported once.
    sought: HashSet<(Screen, String)>,
}

pub(crate) struct Shown {
    pub places: Places,
    pub problems: Vec<String>,
}

impl Screens {
    pub fn new(trees: Vec<(UserInterface, Tree)>, uis: &mut UiContainer) -> Self {
        let trees = trees
            .into_iter()
            .map(|(ui, tree)| (uis.add(ui), tree))
            .collect();
        Self {
            trees,
            front: Screen::Menu,
            sought: HashSet::new(),
        }
    }

    pub fn remove(self, uis: &mut UiContainer) {
        self.trees.into_iter().for_each(|(ui, _)| uis.remove(ui));
    }

    /// The indices of the overlay and of the screen in front.
    fn on_view(&self) -> [usize; 2] {
        [self.trees.len() - 1, self.front as usize]
    }

    pub fn control_at(&self, uis: &UiContainer, at: Vec2) -> Option<Control> {
        self.on_view()
            .into_iter()
            .map(|index| &self.trees[index])
            .find_map(|(ui, tree)| tree.control_at(&uis[*ui], at))
    }

    pub fn show(
        &mut self,
        uis: &mut UiContainer,
        panel: &Panel,
        theme: &Theme,
        files: &ThemeFiles,
        viewport: Viewport,
    ) -> Shown {
        self.front = panel.screen;
        self.trees
            .iter()
            .for_each(|(ui, _)| Tree::hide(&mut uis[*ui]));
        let [overlay, front] = self.on_view();
        overlay::place_gain(&uis[self.trees[overlay].0], panel.gain_at, viewport);
        let cores = &Side::BOTH.map(|side| files.get(&theme.side(side).core_picture));
        for (index, opacity) in [(overlay, 1.0), (front, panel.opacity)] {
            let (ui, tree) = &mut self.trees[index];
            tree.show(
                &mut uis[*ui],
                panel,
                Palette {
                    cores,
                    ..Palette::new(theme, panel, opacity)
                },
                viewport,
            );
        }
        let ui = &uis[self.trees[front].0];
        let mut places = Places {
            stage: tree::place(ui, STAGE).unwrap_or_default(),
            title: tree::place(ui, TITLE),
            controls: self.trees[front].1.control_places(ui),
        };
        let (ui, tree) = &self.trees[overlay];
        overlay::place_notice(&mut uis[*ui], places.stage, viewport);
        places.controls.extend(tree.control_places(&uis[*ui]));
        Shown {
            places,
            problems: self.missing(uis, panel),
        }
    }

    fn missing(&mut self, uis: &UiContainer, panel: &Panel) -> Vec<String> {
        let on_view = self.on_view().map(|index| &uis[self.trees[index].0]);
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
