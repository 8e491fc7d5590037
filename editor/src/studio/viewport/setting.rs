//! The rest of the game, about a scene that is open: the main scene gets the theme's scenery, and
//! scenery or a prefab gets the board.

use bloom_content::Theme;
use bloom_game::{
    MAIN_SCENE, ThemeFiles,
    scene::{Dressing, PictureNodes},
};
use bloom_session::{Picture, Rect, Vec2};
use fyrox::{
    core::pool::Handle,
    engine::Engine,
    graph::SceneGraph,
    resource::model::Model,
    scene::{camera::Camera, graph::Graph, node::Node},
};
use fyroxed_base::scene::GameScene;

/// Where a wordmark that is being edited stands, as shares of the picture.
const TITLE: [Vec2; 2] = [Vec2::new(0.2, 0.03), Vec2::new(0.6, 0.2)];

pub struct Setting {
    dressing: Dressing,
    /// A copy of the main scene, if the open one has no board of its own.
    borrowed: Option<PictureNodes>,
}

impl Setting {
    /// Nothing, until the main scene has loaded. What it adds is the editor's, and is never saved.
    pub fn about(open: &GameScene, engine: &mut Engine) -> Option<Self> {
        let (parent, content) = (open.editor_objects_root.to_base(), open.scene_content_root);
        let graph = &mut engine.scenes[open.scene].graph;
        if PictureNodes::find_below(graph, content).is_ok() {
            return Some(Self {
                dressing: Dressing::for_preview(parent, &[content]),
                borrowed: None,
            });
        }
        let main = engine.resource_manager.request::<Model>(MAIN_SCENE);
        let copy = copy(&main.state().data()?.get_scene().graph, graph, parent);
        let borrowed = PictureNodes::find_below(graph, copy).ok();
        for handle in Vec::from_iter(graph.traverse_handle_iter(copy)) {
            graph[handle]
                .cast_mut::<Camera>()
                .map(|camera| camera.set_enabled(false));
        }
        Some(Self {
            dressing: Dressing::for_preview(parent, &[content, copy]),
            borrowed,
        })
    }

    /// Those of the open scene are looked for each time, since they may be deleted and brought back.
    pub fn nodes(&self, open: &GameScene, graph: &Graph) -> Option<PictureNodes> {
        let own = PictureNodes::find_below(graph, open.scene_content_root);
        own.ok().or_else(|| self.borrowed.clone())
    }

    pub fn undress(&mut self, graph: &mut Graph) {
        self.dressing.undress(graph);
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
        if self.borrowed.is_some() {
            theme.scenes.scenery.clear();
            theme.scenes.title.clear();
            let [corner, size] = TITLE.map(|share| share * picture.size);
            picture.scene.title = Some(Rect { corner, size });
            picture.scene.entered = 1.0;
        }
        self.dressing.show(graph, nodes, files, &theme, &picture);
        nodes.fill(graph, &picture, 1.0);
    }
}

/// The editor updates all the nodes that are its own, and the scenery would run by two clocks.
pub fn keep_from_the_editors_clock(open: &mut GameScene, graph: &Graph) {
    let added = graph.traverse_iter(open.editor_objects_root.to_base::<Node>());
    let timed = added.filter(|(_, node)| node.is_particle_system() || node.is_animation_player());
    if let Some(updated) = &mut open.graph_switches.node_overrides {
        for (handle, _) in timed {
            updated.remove(&handle);
        }
    }
}

fn copy(source: &Graph, graph: &mut Graph, parent: Handle<Node>) -> Handle<Node> {
    let mut is_seen = |_, node: &Node| !node.is_sound();
    let (copy, _) = source.copy_node(
        source.root(),
        graph,
        false,
        &mut is_seen,
        &mut |_, _| {},
        &mut |_, _, _| {},
    );
    graph.link_nodes(copy, parent);
    copy
}
