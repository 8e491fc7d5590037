//! Reads scenes and widget trees from [`Assets`].

use super::errors::{in_file, unreadable};
use crate::{assets::Assets, ui::Tree};
use bloom_content::diagnostic::Diagnostic;
use bloom_session::screens::Widgets;
use fyrox::asset::Resource;
use fyrox::engine::{Engine, SerializationContext};
use fyrox::gui::{UserInterface, constructor::WidgetConstructorContainer};
use fyrox::plugin::PluginContext;
use fyrox::scene::{Scene, SceneLoader};
use fyrox::{asset::manager::ResourceManager, core::dyntype::DynTypeConstructorContainer};
use std::{path::Path, sync::Arc};

/// The parts of an engine that reading a file needs.
#[derive(Clone)]
pub(crate) struct FileReader {
    pub resources: ResourceManager,
    nodes: Arc<SerializationContext>,
    widgets: Arc<WidgetConstructorContainer>,
    types: Arc<DynTypeConstructorContainer>,
}

impl FileReader {
    pub fn of_plugin(context: &PluginContext) -> Self {
        Self {
            resources: context.resource_manager.clone(),
            nodes: context.serialization_context.clone(),
            widgets: context.widget_constructors.clone(),
            types: context.dyn_type_constructors.clone(),
        }
    }

    pub fn of_engine(engine: &Engine) -> Self {
        Self {
            resources: engine.resource_manager.clone(),
            nodes: engine.serialization_context.clone(),
            widgets: engine.widget_constructors.clone(),
            types: engine.dyn_type_constructors.clone(),
        }
    }

    pub async fn read_scene(&self, path: &Path, assets: &Assets) -> Result<Scene, Diagnostic> {
        let own = self.clone();
        let read = SceneLoader::from_file(path, assets, own.nodes, own.types, own.resources).await;
        let (loader, _) = read.map_err(|error| unreadable(path, "scene", error))?;
        Ok(loader.finish().await)
    }

    pub async fn read_tree(
        &self,
        path: &Path,
        assets: &Assets,
    ) -> Result<UserInterface, Diagnostic> {
        let own = self.clone();
        let read =
            UserInterface::load_from_file_ex(path, own.widgets, own.types, own.resources, assets);
        let (ui, _) = read
            .await
            .map_err(|error| unreadable(path, "widget tree", error))?;
        Ok(ui)
    }

    /// Reads a widget tree, and finds a screen's widgets in it.
    pub async fn read_bound_tree(
        &self,
        path: &Path,
        assets: &Assets,
        widgets: Widgets,
    ) -> Result<(UserInterface, Tree), Diagnostic> {
        let mut ui = self.read_tree(path, assets).await?;
        Tree::check(&ui, widgets).map_err(|cause| in_file(path, cause))?;
        let tree = Tree::bind(&mut ui, widgets);
        Ok((ui, tree))
    }

    /// Loads a widget prefab as the resource that the trees share.
    pub async fn request_prefab(&self, path: &Path) -> Result<Resource<UserInterface>, Diagnostic> {
        let prefab = self.resources.request::<UserInterface>(path).await;
        prefab.map_err(|error| in_file(path, error.to_string()))
    }
}
