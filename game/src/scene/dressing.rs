//! Sets a theme's scenery about the board, plays its prefabs, and keeps them all in time and in place.

mod bursts;
mod fitting;

use super::{
    PictureNodes, PostStack,
    audit::is_for_the_main_scene,
    draw::Branch,
    playhead::{Playhead, Stepper},
};
use crate::{ThemeFiles, audio::has_bus};
use bloom_content::Theme;
use bloom_rules::Side;
use bloom_session::{Artwork, Picture};
use bursts::Bursts;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    resource::model::ModelResource,
    scene::{graph::Graph, node::Node, sound::Sound},
};
use fyrox_sound::bus::AudioBusGraph;

/// A longer leap of the scenery's clock, in seconds, comes of a change of theme.
const LONGEST_LEAP: f32 = 1.5;

/// All that a theme adds to a scene.
pub struct Dressing {
    /// What the added nodes hang from.
    parent: Handle<Node>,
    /// What the scene holds of its own.
    own: Vec<Branch>,
    /// Moves that, unless it is being edited.
    own_playhead: Option<Playhead>,
    scenery: Fixture,
    title: Fixture,
    bursts: Bursts,
    stepper: Stepper,
    /// The scenery's clock at the last frame.
    time: Option<f64>,
}

/// A scene that stands for as long as the theme names it.
#[derive(Default)]
struct Fixture {
    source: Option<ModelResource>,
    playhead: Option<Playhead>,
    is_warm: bool,
}

/// Copies a scene's nodes, but for what only the main scene may have, and a copy of itself.
fn instantiate(
    model: &ModelResource,
    graph: &mut Graph,
    parent: Handle<Node>,
) -> Option<Handle<Node>> {
    let mut state = model.state();
    let source = &state.data()?.get_scene().graph;
    let mut is_wanted =
        |_, node: &Node| !is_for_the_main_scene(node) && node.resource().as_ref() != Some(model);
    let (root, _) = source.copy_node(
        source.root(),
        graph,
        false,
        &mut is_wanted,
        &mut |_, _| {},
        &mut |_, _, _| {},
    );
    graph.link_nodes(root, parent);
    graph.update_hierarchical_data_for_descendants(root);
    reroute_sounds(graph, root);
    Some(root)
}

/// A scene's buses don't come along with its nodes, and a sound without its bus is silent.
fn reroute_sounds(graph: &mut Graph, root: Handle<Node>) {
    for handle in Vec::from_iter(graph.traverse_handle_iter(root)) {
        let sound = graph[handle].cast::<Sound>();
        if sound.is_some_and(|sound| !has_bus(graph, sound.audio_bus()))
            && let Some(sound) = graph[handle].cast_mut::<Sound>()
        {
            sound.set_audio_bus(AudioBusGraph::PRIMARY_BUS.into());
        }
    }
}

impl Fixture {
    fn follow(&mut self, source: Option<ModelResource>, graph: &mut Graph, parent: Handle<Node>) {
        if source != self.source {
            if let Some(old) = self.playhead.take() {
                graph.remove_node(old.branch.root);
            }
            let root = source
                .as_ref()
                .and_then(|model| instantiate(model, graph, parent));
            *self = Self {
                playhead: root.map(|root| Playhead::new(graph, Branch::new(root))),
                source,
                is_warm: false,
            };
        }
    }

    fn branch(&self) -> Option<Branch> {
        self.playhead.as_ref().map(|playhead| playhead.branch)
    }
}

impl Dressing {
    /// For a scene in an editor. What is added hangs from `parent`, and `own` is drawn but not moved.
    pub fn for_preview(parent: Handle<Node>, own: &[Handle<Node>]) -> Self {
        Self {
            parent,
            own: own.iter().copied().map(Branch::new).collect(),
            own_playhead: None,
            scenery: Fixture::default(),
            title: Fixture::default(),
            bursts: Bursts::default(),
            stepper: Stepper::default(),
            time: None,
        }
    }

    pub(crate) fn for_play(graph: &mut Graph) -> Self {
        let mut dressing = Self::for_preview(graph.root(), &[]);
        let playhead = Playhead::new(graph, Branch::new(graph.root()));
        playhead.warm_up(graph, &mut dressing.stepper);
        dressing.own_playhead = Some(playhead);
        dressing
    }

    /// Takes the theme's scenes anew at the next frame, as after an edit to one.
    pub fn undress(&mut self, graph: &mut Graph) {
        self.scenery.follow(None, graph, self.parent);
        self.title.follow(None, graph, self.parent);
    }

    /// Brings the nodes to a picture's instant. [`PictureNodes::fill`] follows.
    pub fn show(
        &mut self,
        graph: &mut Graph,
        nodes: &PictureNodes,
        files: &ThemeFiles,
        theme: &Theme,
        picture: &Picture,
    ) {
        // The last theme's scenery stands until the next has loaded.
        if !files.is_loading() {
            self.scenery
                .follow(files.get(&theme.scenes.scenery), graph, self.parent);
            self.title
                .follow(files.get(&theme.scenes.title), graph, self.parent);
        }
        self.stepper.begin_frame();
        self.advance(graph, picture.scene.time);
        graph.update_hierarchical_data();
        self.bursts
            .follow(graph, self.parent, nodes, files, theme, picture);

        let own = self.own_playhead.iter().map(|playhead| playhead.branch);
        let mut branches = Vec::from_iter(self.scenery.branch());
        branches.extend(
            self.own
                .iter()
                .copied()
                .chain(own)
                .chain(self.title.branch()),
        );
        if let Some(lens) = nodes.lens(graph, picture.size) {
            for branch in &branches {
                fitting::fit(graph, branch.root, &lens, picture);
            }
        }
        self.warm_up(graph);
        branches.extend(self.bursts.advance(graph, &mut self.stepper));

        let artwork = Side::BOTH
            .into_iter()
            .flat_map(|side| [Artwork::Tile(side), Artwork::Core(side)]);
        let loaded = |artwork: Artwork| Some((artwork, files.get(artwork.file(theme))?));
        if let Some(post) = graph[nodes.post].cast_mut::<PostStack>() {
            post.frame.theme.clone_from(theme);
            post.frame.branches = branches;
            post.frame.artwork = artwork.chain([Artwork::Cell]).filter_map(loaded).collect();
        }
    }

    fn advance(&mut self, graph: &mut Graph, time: f64) {
        let last = self.time.replace(time).unwrap_or(time);
        let seconds =
            Some((time - last) as f32).filter(|seconds| (0.0..LONGEST_LEAP).contains(seconds));
        let playheads = [
            &mut self.own_playhead,
            &mut self.scenery.playhead,
            &mut self.title.playhead,
        ];
        for playhead in playheads.into_iter().flatten() {
            playhead.advance(graph, seconds.unwrap_or(0.0), &mut self.stepper);
        }
    }

    /// Only once they are in place, since a particle may keep to the world and not to its node.
    fn warm_up(&mut self, graph: &mut Graph) {
        for fixture in [&mut self.scenery, &mut self.title] {
            if let Some(playhead) = fixture.playhead.as_ref().filter(|_| !fixture.is_warm) {
                self.stepper.begin_frame();
                playhead.warm_up(graph, &mut self.stepper);
            }
            fixture.is_warm = true;
        }
    }
}
