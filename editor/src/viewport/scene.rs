//! Completes the open scene for the preview: the main scene gets the theme's scenery, and a
//! scenery scene or a prefab gets the board.

use bloom_content::theme::Theme;
use bloom_game::scene::{PictureNodes, ThemeScenes, copy_graph, migration::migrate};
use bloom_game::{MAIN_SCENE, theme_files::ThemeFiles};
use bloom_view::{Vec2, layout::Rect, paint::Picture};
use fyrox::scene::{camera::Camera, graph::Graph, node::Node};
use fyrox::{
    engine::Engine, graph::SceneGraph, resource::model::Model, resource::model::ModelResource,
};
use fyroxed_base::scene::GameScene;

/// The corner and size of a title scene that is being edited, as shares of the picture.
const TITLE_RECT: [Vec2; 2] = [Vec2::new(0.2, 0.03), Vec2::new(0.6, 0.2)];

pub struct PreviewScene {
    theme_scenes: ThemeScenes,
    /// The nodes in a copy of the main scene, if the open scene has no board of its own.
    copied_nodes: Option<PictureNodes>,
}

impl PreviewScene {
    /// Returns `None` until the main scene has loaded. The added nodes go under the editor's own
    /// root, so they are never saved.
    pub fn new(open: &GameScene, engine: &mut Engine) -> Option<Self> {
        let (parent, content) = (open.editor_objects_root.to_base(), open.scene_content_root);
        let graph = &mut engine.scenes[open.scene].graph;
        migrate(graph, content);
        if PictureNodes::find_below(graph, content).is_ok() {
            return Some(Self {
                theme_scenes: ThemeScenes::for_preview(parent, &[content]),
                copied_nodes: None,
            });
        }
        let main = engine.resource_manager.request::<Model>(MAIN_SCENE);
        let is_visual = |node: &Node| !node.is_sound();
        let copy = copy_graph(
            &main.state().data()?.get_scene().graph,
            graph,
            parent,
            is_visual,
        );
        migrate(graph, copy);
        let copied_nodes = PictureNodes::find_below(graph, copy).ok();
        for handle in Vec::from_iter(graph.traverse_handle_iter(copy)) {
            graph[handle]
                .cast_mut::<Camera>()
                .map(|camera| camera.set_enabled(false));
        }
        Some(Self {
            theme_scenes: ThemeScenes::for_preview(parent, &[content, copy]),
            copied_nodes,
        })
    }

    /// The nodes that show the picture. They are looked up each time, since they may be deleted
    /// and restored.
    pub fn nodes(&self, open: &GameScene, graph: &Graph) -> Option<PictureNodes> {
        let own = PictureNodes::find_below(graph, open.scene_content_root);
        own.ok().or_else(|| self.copied_nodes.clone())
    }

    pub fn preview_weather(&mut self, prefab: ModelResource) {
        self.theme_scenes.preview_weather(prefab);
    }

    pub fn clear_scenery(&mut self, graph: &mut Graph) {
        self.theme_scenes.clear(graph);
    }

    pub fn show(
        &mut self,
        graph: &mut Graph,
        nodes: &PictureNodes,
        files: &ThemeFiles,
        theme: &Theme,
        mut picture: Picture,
    ) {
        let mut theme = theme.clone();
        if self.copied_nodes.is_some() {
            theme.scenes.scenery.clear();
            theme.scenes.title.clear();
            let [corner, size] = TITLE_RECT.map(|share| share * picture.size);
            picture.scene.title = Some(Rect { corner, size });
            picture.scene.entered = 1.0;
        }
        self.theme_scenes
            .show(graph, nodes, files, &theme, &picture);
        nodes.set_picture(graph, &picture, 1.0);
    }
}

/// Stops FyroxEd from advancing the added particles and animations, which the preview advances.
pub fn exclude_from_editor_update(open: &mut GameScene, graph: &Graph) {
    let added = graph.traverse_iter(open.editor_objects_root.to_base::<Node>());
    let timed = added.filter(|(_, node)| node.is_particle_system() || node.is_animation_player());
    if let Some(updated) = &mut open.graph_switches.node_overrides {
        for (handle, _) in timed {
            updated.remove(&handle);
        }
    }
}
