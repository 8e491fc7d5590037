//! Loads the scene and the widget trees. Where a user's file fails, the built-in one is used.

pub(crate) mod built_in_trees;
pub(crate) mod errors;
pub(crate) mod reader;

use crate::scene::{PictureNodes, PostStack, audit::Audit, migration, shader};
use crate::ui::{self, LazyTree, tree_files};
use crate::workarounds::reloading;
use crate::{MAIN_SCENE, assets::Assets, audio::Audio};
use bloom_content::diagnostic::Diagnostic;
use bloom_session::screens::Widgets;
use built_in_trees::BuiltInTrees;
use fyrox::scene::{Scene, node::Node};
use fyrox::{asset::Resource, gui::UserInterface};
use fyrox::{graph::SceneGraph, graphics::server::GraphicsServer};
use reader::FileReader;
use std::path::{Path, PathBuf};
use std::sync::Arc;

type Prefabs = Vec<Resource<UserInterface>>;

/// The main scene, with the nodes that the game needs.
pub(crate) struct MainScene {
    pub scene: Scene,
    pub nodes: PictureNodes,
    pub audio: Audio,
}

pub(crate) struct Loaded {
    pub scene: MainScene,
    /// Every widget tree, in the order of [`tree_files`].
    pub trees: Vec<LazyTree>,
    /// Where those of the trees come from that aren't the user's.
    pub built_in: Arc<BuiltInTrees>,
    /// Whether each tree, or a prefab, is the user's.
    pub edited: Vec<bool>,
    /// Why some of the user's files were replaced by built-in ones.
    pub problems: Vec<Diagnostic>,
    /// What the scene and the widget trees hold that the game can't honour.
    pub warnings: Vec<Diagnostic>,
}

pub(crate) struct Loader {
    assets: Arc<Assets>,
    reader: FileReader,
    problems: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
}

impl Loader {
    pub fn new(assets: Arc<Assets>, reader: FileReader) -> Self {
        Self {
            assets,
            reader,
            problems: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// Compiles a user's shaders now, since later a failure would only leave the screen black.
    pub fn check_shaders(&mut self, server: &dyn GraphicsServer) {
        for (path, variants) in shader::built_in_variants() {
            if let Some(file) = self.assets.user_file(Path::new(path))
                && let Err(cause) = shader::try_compile(server, path, &file.bytes, &variants)
            {
                self.fall_back(Path::new(path), &cause);
            }
        }
    }

    pub async fn load(mut self, mut scene_path: PathBuf) -> Result<Loaded, Diagnostic> {
        // The editor's Play button names whichever scene is open.
        if scene_path != Path::new(MAIN_SCENE) && self.is_theme_scene(&scene_path).await {
            scene_path = MAIN_SCENE.into();
        }
        let scene = loop {
            match self.load_main_scene(&scene_path).await {
                Ok(scene) => break scene,
                Err(problem) if self.fall_back(&scene_path, &problem.cause) => {}
                Err(problem) => return Err(problem),
            }
        };
        let (prefabs, has_own_prefabs) = self.load_prefabs().await?;
        let built_in = BuiltInTrees::new(self.reader.clone(), prefabs);
        let (mut trees, mut edited) = (Vec::new(), Vec::new());
        for (path, widgets) in tree_files() {
            let own = self.load_user_tree(&path, widgets).await;
            edited.push(own.is_some() || has_own_prefabs);
            trees.push(own.unwrap_or_else(|| built_in.clone().lazy_tree(path, widgets)));
        }
        Ok(Loaded {
            scene,
            trees,
            built_in,
            edited,
            problems: self.problems,
            warnings: self.warnings,
        })
    }

    /// Reports and discards the user's file at `path`. Returns whether there was one.
    fn fall_back(&mut self, path: &Path, cause: &str) -> bool {
        let origin = self.assets.discard_user_file(path);
        let problem = |origin| Diagnostic::new(origin, errors::excerpt(cause, 300));
        self.problems.extend(origin.iter().map(problem));
        origin.is_some()
    }

    fn warn(&mut self, path: &Path, causes: Vec<String>) {
        let warnings = causes.into_iter().map(|cause| errors::in_file(path, cause));
        self.warnings.extend(warnings);
    }

    /// Whether a scene is scenery or a prefab, which shows only where a theme names it.
    async fn is_theme_scene(&self, path: &Path) -> bool {
        let is_stack = |node: &Node| node.cast::<PostStack>().is_some();
        let scene = self.reader.read_scene(path, &self.assets).await;
        scene.is_ok_and(|scene| !scene.graph.linear_iter().any(is_stack))
    }

    async fn load_main_scene(&mut self, path: &Path) -> Result<MainScene, Diagnostic> {
        let mut scene = self.reader.read_scene(path, &self.assets).await?;
        let root = scene.graph.root();
        migration::migrate(&mut scene.graph, root);
        let nodes =
            PictureNodes::find(&scene.graph).map_err(|cause| errors::in_file(path, cause))?;
        let audio = Audio::new(&scene.graph).map_err(|cause| errors::in_file(path, cause))?;
        // Auditing the built-in files would only delay the first frame.
        if self.assets.has_overlay() {
            let audit = Audit::of(&scene, true);
            audit.wait_for_files().await;
            self.warn(
                path,
                audit.warnings(&self.reader.resources).unwrap_or_default(),
            );
        }
        Ok(MainScene {
            scene,
            nodes,
            audio,
        })
    }

    /// Loads the prefabs that the built-in trees are made of, and tells whether any is the user's.
    async fn load_prefabs(&mut self) -> Result<(Prefabs, bool), Diagnostic> {
        let (known, mut has_own) = (self.problems.len(), false);
        for path in ui::prefabs::paths() {
            if let Some(tree) = self.load_user_tree(path, Widgets::OVERLAY).await {
                match ui::prefabs::check_size(&tree.0, tree.0.root()) {
                    Ok(()) => has_own = true,
                    Err(cause) => _ = self.fall_back(path, &cause),
                }
            }
        }
        // A prefab that has failed to load would leave its instances empty.
        if self.problems.len() > known {
            reloading::reload_resources(&self.reader.resources);
        }
        let mut prefabs = Vec::new();
        for path in ui::prefabs::paths() {
            prefabs.push(self.reader.request_prefab(path).await?);
        }
        Ok((prefabs, has_own))
    }

    /// Loads the user's tree at `path`, if there is one that can be used.
    async fn load_user_tree(&mut self, path: &Path, widgets: Widgets) -> Option<LazyTree> {
        self.assets.user_file(path)?;
        let tree = self
            .reader
            .read_bound_tree(path, &self.assets, widgets)
            .await;
        let tree = tree
            .map_err(|problem| self.fall_back(path, &problem.cause))
            .ok()?;
        self.warn(path, ui::warnings(&tree.0, widgets, &self.reader.resources));
        Some(LazyTree::new(Box::new(|| tree)))
    }
}
