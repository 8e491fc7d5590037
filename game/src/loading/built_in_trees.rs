//! The built-in widget trees. Reading them all would delay the first frame, so each is read when it
//! is first shown. The desktop reads the large ones ahead, on another thread.

use super::{Prefabs, reader::FileReader};
use crate::assets::{self, Assets};
use crate::ui::{LazyTree, Tree};
use bloom_session::screens::Widgets;
use fyrox::asset::{Resource, untyped::UntypedResource};
use fyrox::core::{futures::FutureExt, parking_lot::Mutex};
use fyrox::gui::UserInterface;
use std::path::{Path, PathBuf};
use std::{collections::HashMap, sync::Arc};

/// Reading a tree of this many bytes takes about half of the 100 ms in which a press is answered.
const LARGE_TREE: usize = 100_000;

pub(crate) struct BuiltInTrees {
    reader: FileReader,
    /// The prefabs are held, so that reading a tree has nothing to wait for.
    _prefabs: Vec<UntypedResource>,
    /// Locked while a tree is read, since two readers could lock the prefabs in opposite orders.
    large: Mutex<LargeTrees>,
    #[cfg(not(target_arch = "wasm32"))]
    reading_ahead: std::sync::Once,
}

#[derive(Default)]
struct LargeTrees {
    unread: Vec<PathBuf>,
    read: HashMap<PathBuf, UserInterface>,
}

impl BuiltInTrees {
    pub fn new(reader: FileReader, prefabs: Prefabs) -> Arc<Self> {
        Arc::new(Self {
            reader,
            _prefabs: prefabs.into_iter().map(Resource::into_untyped).collect(),
            large: Mutex::default(),
            #[cfg(not(target_arch = "wasm32"))]
            reading_ahead: std::sync::Once::new(),
        })
    }

    pub fn lazy_tree(self: Arc<Self>, path: PathBuf, widgets: Widgets) -> LazyTree {
        if assets::built_in_file(&path).is_some_and(|file| file.bytes.len() >= LARGE_TREE) {
            self.large.lock().unread.push(path.clone());
        }
        LazyTree::new(Box::new(move || {
            // Only while the prefabs load again is there no tree, and then a new one is on its way.
            let mut ui = self.take(&path).unwrap_or_default();
            let tree = Tree::bind(&mut ui, widgets);
            (ui, tree)
        }))
    }

    /// Begins to read the large trees on another thread, unless it has before.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn read_ahead(self: &Arc<Self>) {
        self.reading_ahead.call_once(|| {
            let trees = self.clone();
            std::thread::spawn(move || while trees.read_next() {});
        });
    }

    /// Returns once no tree is being read, as the prefabs must not load again during that.
    pub fn stop_reading_ahead(&self) {
        self.large.lock().unread.clear();
    }

    /// Returns whether there was a tree left to read.
    #[cfg(not(target_arch = "wasm32"))]
    fn read_next(&self) -> bool {
        let mut large = self.large.lock();
        let Some(path) = large.unread.pop() else {
            return false;
        };
        large.read.extend(self.read(&path).map(|ui| (path, ui)));
        true
    }

    fn take(&self, path: &Path) -> Option<UserInterface> {
        let mut large = self.large.lock();
        large.unread.retain(|unread| unread != path);
        large.read.remove(path).or_else(|| self.read(path))
    }

    fn read(&self, path: &Path) -> Option<UserInterface> {
        let assets = Assets::new(&[]);
        self.reader.read_tree(path, &assets).now_or_never()?.ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{plugin::headless_engine, ui};
    use fyrox::{core::futures::executor::block_on, graph::SceneGraph};

    #[test]
    fn a_large_tree_is_read_ahead_unless_it_has_been_shown_or_the_reading_stopped() {
        let engine = headless_engine(Arc::new(Assets::new(&[])));
        let reader = FileReader::of_engine(&engine);
        let request = |path| block_on(reader.request_prefab(path)).unwrap();
        let trees = BuiltInTrees::new(reader.clone(), ui::prefabs::paths().map(request).collect());
        let lazy = |path: &str| trees.clone().lazy_tree(path.into(), Widgets::OVERLAY);

        let widgets = lazy("data/ui/setup.ui").0.linear_iter().count();
        assert!(widgets > 50);
        assert!(!trees.read_next());

        let (late, _small) = (lazy("data/ui/setup.ui"), lazy("data/ui/help.ui"));
        assert!(trees.read_next() && !trees.read_next());
        assert_eq!(trees.large.lock().read.len(), 1);
        assert_eq!(late.0.linear_iter().count(), widgets);
        assert!(trees.large.lock().read.is_empty());

        let _stopped = lazy("data/ui/match.ui");
        trees.stop_reading_ahead();
        assert!(!trees.read_next());
    }
}
