//! The built-in widget trees. Reading them all would delay the first frame, so each is read when it
//! is first shown. Where there are threads, the large ones are read ahead after that frame.

use super::{Prefabs, reader::FileReader};
use crate::assets::{self, Assets};
use crate::ui::{LazyTree, Tree};
use bloom_session::screens::Widgets;
use fyrox::asset::{Resource, untyped::UntypedResource};
use fyrox::core::{futures::FutureExt, parking_lot::Mutex};
use fyrox::gui::UserInterface;
use std::path::{Path, PathBuf};
use std::{collections::HashMap, sync::Arc};

/// Reading a tree of this many bytes takes about a quarter of the 100 ms in which a press is answered.
const LARGE_TREE: usize = 100_000;

pub(crate) struct BuiltInTrees {
    reader: FileReader,
    /// The prefabs are held, so that reading a tree has nothing to wait for.
    _prefabs: Vec<UntypedResource>,
    /// Locked while a tree is read, since two readers could lock the prefabs in opposite orders.
    large: Mutex<LargeTrees>,
}

#[derive(Default)]
struct LargeTrees {
    unread: Vec<PathBuf>,
    read: HashMap<PathBuf, UserInterface>,
}

impl BuiltInTrees {
    #[cfg_attr(target_arch = "wasm32", expect(clippy::arc_with_non_send_sync))]
    pub fn new(reader: FileReader, prefabs: Prefabs) -> Arc<Self> {
        Arc::new(Self {
            reader,
            _prefabs: prefabs.into_iter().map(Resource::into_untyped).collect(),
            large: Mutex::default(),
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

    /// Reads the large trees on another thread, for as long as any of the lazy trees is wanted.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn read_ahead(self: Arc<Self>) {
        let trees = Arc::downgrade(&self);
        std::thread::spawn(move || while trees.upgrade().is_some_and(|it| it.read_next()) {});
    }

    /// A browser has one thread, on which reading ahead would hold up frames.
    #[cfg(target_arch = "wasm32")]
    pub fn read_ahead(self: Arc<Self>) {}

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
