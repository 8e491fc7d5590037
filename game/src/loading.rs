//! Loads the scene and the widget trees. Where a user's file fails, the built-in one stands in.

use crate::{
    Assets, MAIN_SCENE,
    audio::Audio,
    files::{excerpt, unreadable},
    scene::{PictureNodes, PostStack, audit::Audit, shader},
    ui::{self, LazyTree, Tree, tree_files},
};
use bloom_session::Widgets;
use fyrox::{
    asset::{
        manager::ResourceManager, registry::ResourceRegistry, state::ResourceState,
        untyped::UntypedResource,
    },
    core::{dyntype::DynTypeConstructorContainer, futures::FutureExt},
    engine::SerializationContext,
    graphics::server::GraphicsServer,
    gui::{UserInterface, constructor::WidgetConstructorContainer, font::Font},
    material::shader::Shader,
    plugin::PluginContext,
    scene::{Scene, SceneLoader, node::Node},
};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

pub(crate) struct Loaded {
    pub scene: Scene,
    pub picture: PictureNodes,
    pub audio: Audio,
    /// In the order of [`tree_files`].
    pub trees: Vec<LazyTree>,
    /// The files that have given way to the built-in ones.
    pub problems: Vec<String>,
    /// What the game can't honour in the scene and the widget trees.
    pub remarks: Vec<String>,
}

#[derive(Clone)]
pub(crate) struct Loader {
    assets: Arc<Assets>,
    resources: ResourceManager,
    nodes: Arc<SerializationContext>,
    widgets: Arc<WidgetConstructorContainer>,
    types: Arc<DynTypeConstructorContainer>,
    problems: Vec<String>,
}

impl Loader {
    pub fn new(assets: Arc<Assets>, context: &PluginContext) -> Self {
        Self {
            assets,
            resources: context.resource_manager.clone(),
            nodes: context.serialization_context.clone(),
            widgets: context.widget_constructors.clone(),
            types: context.dyn_type_constructors.clone(),
            problems: Vec::new(),
        }
    }

    #[cfg(test)]
    pub fn without_window(assets: Arc<Assets>, engine: &fyrox::engine::Engine) -> Self {
        Self {
            assets,
            resources: engine.resource_manager.clone(),
            nodes: engine.serialization_context.clone(),
            widgets: engine.widget_constructors.clone(),
            types: engine.dyn_type_constructors.clone(),
            problems: Vec::new(),
        }
    }

    /// Compiles a user's shaders now, since later a failure would only leave the screen black.
    pub fn try_shaders(&mut self, server: &dyn GraphicsServer) {
        for (path, variants) in shader::built_in_variants() {
            if let Some(file) = self.assets.overlaid(Path::new(path))
                && let Err(cause) = shader::try_compile(server, path, &file.bytes, &variants)
            {
                self.fall_back(Path::new(path), &cause);
            }
        }
    }

    /// Tells the engine of each file's id. In a browser it knows only the registry that is built in.
    pub fn register_files(&self) {
        let (loaders, registry) = {
            let state = self.resources.state();
            (state.loaders.clone(), state.resource_registry.clone())
        };
        let path = registry.lock().path().to_owned();
        let scan = ResourceRegistry::scan(self.assets.clone(), loaders, path, Default::default());
        // The files are in memory, so there is nothing to wait for.
        if let Some(ids) = scan.now_or_never() {
            registry.lock().modify().set_container(ids);
        }
    }

    /// Has the engine read every scene, picture, material and sound again. It knows them by their
    /// ids, which a new or a moved file changes.
    pub fn forget_resources(&self) {
        self.register_files();
        let all = self.resources.state().resources();
        let is_reloaded = |resource: &UntypedResource| {
            let path = self.resources.resource_path(resource);
            let is_data = path.is_none_or(|path| path.starts_with("data"));
            let is_kept =
                resource.try_cast::<Shader>().is_some() || resource.try_cast::<Font>().is_some();
            is_data && !is_kept && !resource.is_embedded() && !resource.is_loading()
        };
        let mut stale: Vec<_> = all.into_iter().filter(is_reloaded).collect();
        // All of them first, so that a scene waits for the prefabs in it.
        for resource in &stale {
            resource.lock().state = ResourceState::Unloaded;
        }
        for resource in &mut stale {
            self.resources.state().request_resource(resource);
        }
    }

    pub async fn load(mut self, mut scene_path: PathBuf) -> Result<Loaded, String> {
        // The editor's Play button names whichever scene is open.
        if scene_path != Path::new(MAIN_SCENE) && self.is_dressing(&scene_path).await {
            scene_path = MAIN_SCENE.into();
        }
        let (scene, picture, audio) = loop {
            match self.scene(&scene_path).await {
                Ok(parts) => break parts,
                Err(cause) if self.fall_back(&scene_path, &cause) => {}
                Err(cause) => return Err(format!("{}: {cause}", scene_path.display())),
            }
        };
        // Looking over the built-in files would only delay the first frame.
        let mut found = Vec::new();
        if self.assets.has_overlay() {
            let audit = Audit::of(&scene, true);
            audit.load_files().await;
            found = audit.remarks(&self.resources).unwrap_or_default();
        }
        let named = |remark| format!("{}: {remark}", scene_path.display());
        let (mut trees, mut remarks) = (Vec::new(), Vec::from_iter(found.iter().map(named)));
        for (path, widgets) in tree_files() {
            trees.push(loop {
                if self.assets.overlaid(&path).is_none() {
                    break self.built_in_tree(path, widgets);
                }
                match self.tree(&path, widgets).await {
                    Ok(tree) => {
                        let found = ui::remarks(&tree.0, widgets, &self.resources).into_iter();
                        remarks.extend(found.map(|remark| format!("{}: {remark}", path.display())));
                        break ui::ready(tree);
                    }
                    Err(cause) if self.fall_back(&path, &cause) => {}
                    Err(cause) => return Err(format!("{}: {cause}", path.display())),
                }
            });
        }
        Ok(Loaded {
            scene,
            picture,
            audio,
            trees,
            remarks,
            problems: self.problems,
        })
    }

    /// Returns whether there is a built-in file left to try.
    fn fall_back(&mut self, path: &Path, cause: &str) -> bool {
        let origin = self.assets.discard_overlaid(path);
        let cause = excerpt(cause, 300);
        self.problems
            .extend(origin.iter().map(|origin| format!("{origin}: {cause}")));
        origin.is_some()
    }

    /// Whether it is scenery or a prefab, which shows only where a theme names it.
    async fn is_dressing(&self, path: &Path) -> bool {
        let is_stack = |node: &Node| node.cast::<PostStack>().is_some();
        let scene = self.read_scene(path).await;
        scene.is_ok_and(|scene| !scene.graph.linear_iter().any(is_stack))
    }

    async fn read_scene(&self, path: &Path) -> Result<Scene, String> {
        let (nodes, types, resources) = (
            self.nodes.clone(),
            self.types.clone(),
            self.resources.clone(),
        );
        let loading = SceneLoader::from_file(path, &*self.assets, nodes, types, resources).await;
        let (loader, _) = loading.map_err(|error| unreadable(error, "scene"))?;
        Ok(loader.finish().await)
    }

    async fn scene(&self, path: &Path) -> Result<(Scene, PictureNodes, Audio), String> {
        let mut scene = self.read_scene(path).await?;
        let (picture, audio) = (
            PictureNodes::find(&scene.graph)?,
            Audio::new(&mut scene.graph)?,
        );
        Ok((scene, picture, audio))
    }

    /// Reading all of them would take most of the time before the first frame.
    fn built_in_tree(&self, path: PathBuf, sought: Widgets) -> LazyTree {
        let mut loader = self.clone();
        LazyTree::new(Box::new(move || {
            loader.assets = Arc::new(Assets::new(&[]));
            let tree = loader.tree(&path, sought).now_or_never();
            tree.and_then(Result::ok)
                .expect("a built-in tree is sound, and waits for no file")
        }))
    }

    async fn tree(&self, path: &Path, sought: Widgets) -> Result<(UserInterface, Tree), String> {
        let (widgets, types, resources) = (
            self.widgets.clone(),
            self.types.clone(),
            self.resources.clone(),
        );
        let ui = ui::read(path, &self.assets, widgets, types, resources).await?;
        let tree = Tree::bind(&ui, sought)?;
        Ok((ui, tree))
    }
}
