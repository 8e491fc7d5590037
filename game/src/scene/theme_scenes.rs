//! Adds a theme's backdrop, scenery, weather, title and prefabs to the main scene, and keeps them in time and in place.

mod backdrop;
mod bursts;
mod fitting;
mod weather;

use super::playhead::{ParticleStepper, Playhead};
use super::{PictureNodes, PostStack, audit::is_main_scene_only, copy_graph, draw::Branch};
use crate::{audio::has_bus, theme_files::ThemeFiles};
use backdrop::BackdropPicture;
use bloom_content::theme::{Theme, Weather};
use bloom_rules::{Side, Terrain};
use bloom_view::paint::{Artwork, Picture};
use bursts::Bursts;
use fyrox::scene::{graph::Graph, node::Node, sound::Sound};
use fyrox::{core::pool::Handle, graph::SceneGraph, resource::model::ModelResource};
use fyrox_sound::bus::AudioBusGraph;

/// A longer jump of the scenery's clock, in seconds, comes from a change of theme, and is ignored.
const MAX_TIME_JUMP: f32 = 1.5;

/// All that a theme adds to a scene.
pub struct ThemeScenes {
    /// The parent of the added nodes.
    parent: Handle<Node>,
    /// In an editor, the scene's own nodes, which are drawn but not moved.
    own: Vec<Branch>,
    /// In the game, moves the scene's own nodes.
    own_playhead: Option<Playhead>,
    backdrop: BackdropPicture,
    scenery: SceneSlot,
    weather: SceneSlot,
    /// The fields that the weather's instance has been given.
    weather_fields: Weather,
    /// In an editor, a prefab that plays in place of the theme's weather.
    weather_being_edited: Option<ModelResource>,
    title: SceneSlot,
    bursts: Bursts,
    stepper: ParticleStepper,
    /// The scenery's clock at the last frame.
    time: Option<f64>,
}

/// Holds an instance of a scene for as long as the theme names it.
#[derive(Default)]
struct SceneSlot {
    source: Option<ModelResource>,
    playhead: Option<Playhead>,
    is_warm: bool,
}

/// Copies a scene's nodes, except what only the main scene may have, and any copy of itself.
fn instantiate(
    model: &ModelResource,
    graph: &mut Graph,
    parent: Handle<Node>,
) -> Option<Handle<Node>> {
    let mut state = model.state();
    let source = &state.data()?.get_scene().graph;
    let root = copy_graph(source, graph, parent, |node| {
        !is_main_scene_only(node) && node.resource().as_ref() != Some(model)
    });
    graph.update_hierarchical_data_for_descendants(root);
    reroute_sounds(graph, root);
    Some(root)
}

/// Sends sounds whose bus is missing to the primary one, since buses aren't copied with nodes.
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

impl SceneSlot {
    fn set_source(
        &mut self,
        source: Option<ModelResource>,
        graph: &mut Graph,
        parent: Handle<Node>,
    ) {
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

impl ThemeScenes {
    /// Adds the scenes below `parent`, in an editor. The `own` nodes are drawn but not moved.
    pub fn for_preview(parent: Handle<Node>, own: &[Handle<Node>]) -> Self {
        Self {
            parent,
            own: own.iter().copied().map(Branch::new).collect(),
            own_playhead: None,
            backdrop: BackdropPicture::default(),
            scenery: SceneSlot::default(),
            weather: SceneSlot::default(),
            weather_fields: Weather::default(),
            weather_being_edited: None,
            title: SceneSlot::default(),
            bursts: Bursts::default(),
            stepper: ParticleStepper::default(),
            time: None,
        }
    }

    pub(crate) fn for_play(graph: &mut Graph) -> Self {
        let mut scenes = Self::for_preview(graph.root(), &[]);
        let playhead = Playhead::new(graph, Branch::new(graph.root()));
        playhead.warm_up(graph, &mut scenes.stepper);
        scenes.own_playhead = Some(playhead);
        scenes
    }

    /// Removes all that the theme has added, so that the next frame adds it again, as after an edit.
    pub fn clear(&mut self, graph: &mut Graph) {
        self.backdrop.set(None, graph, self.parent);
        for slot in [&mut self.scenery, &mut self.weather, &mut self.title] {
            slot.set_source(None, graph, self.parent);
        }
    }

    /// Plays a prefab that is being edited in place of the theme's weather.
    pub fn preview_weather(&mut self, prefab: ModelResource) {
        self.weather_being_edited = Some(prefab);
    }

    fn set_weather(&mut self, graph: &mut Graph, files: &ThemeFiles, fields: &Weather) {
        let source = self.weather_being_edited.clone();
        let source = source.or_else(|| files.get(&fields.prefab));
        if (&source, fields) != (&self.weather.source, &self.weather_fields) {
            self.weather_fields.clone_from(fields);
            self.weather.set_source(None, graph, self.parent);
            self.weather.set_source(source, graph, self.parent);
            if let Some(branch) = self.weather.branch() {
                weather::tune(graph, branch.root, fields);
            }
        }
    }

    /// Brings the nodes to a picture's instant. Call [`PictureNodes::set_picture`] next.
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
                .set_source(files.get(&theme.scenes.scenery), graph, self.parent);
            self.title
                .set_source(files.get(&theme.scenes.title), graph, self.parent);
            self.backdrop
                .set(files.get(&theme.backdrop.picture), graph, self.parent);
            self.backdrop.darken(theme.backdrop.darken, graph);
            self.set_weather(graph, files, &theme.weather);
        }
        self.stepper.begin_frame();
        self.advance(graph, picture.scene.time);
        graph.update_hierarchical_data();
        self.bursts
            .sync(graph, self.parent, nodes, files, theme, picture);

        let own = self.own_playhead.iter().map(|playhead| playhead.branch);
        let mut branches = Vec::from_iter(self.backdrop.branch());
        branches.extend(self.scenery.branch());
        branches.extend(self.weather.branch());
        branches.extend(self.own.iter().copied().chain(own));
        branches.extend(self.title.branch());
        if let Some(view) = nodes.view(graph, picture.size) {
            for branch in &branches {
                fitting::fit(graph, branch.root, &view, picture);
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
            post.frame.artwork = artwork
                .chain(Terrain::ALL.map(Artwork::Ground))
                .filter_map(loaded)
                .collect();
        }
    }

    fn advance(&mut self, graph: &mut Graph, time: f64) {
        let last = self.time.replace(time).unwrap_or(time);
        let seconds =
            Some((time - last) as f32).filter(|seconds| (0.0..MAX_TIME_JUMP).contains(seconds));
        let playheads = [
            (&mut self.own_playhead, 1.0),
            (&mut self.scenery.playhead, 1.0),
            (&mut self.weather.playhead, self.weather_fields.speed),
            (&mut self.title.playhead, 1.0),
        ];
        for (playhead, speed) in playheads {
            if let Some(playhead) = playhead {
                playhead.advance(graph, seconds.unwrap_or(0.0) * speed, &mut self.stepper);
            }
        }
    }

    /// Warms up new scenes. They must be in place first, since a particle may use world coordinates.
    fn warm_up(&mut self, graph: &mut Graph) {
        for slot in [&mut self.scenery, &mut self.weather, &mut self.title] {
            if let Some(playhead) = slot.playhead.as_ref().filter(|_| !slot.is_warm) {
                self.stepper.begin_frame();
                playhead.warm_up(graph, &mut self.stepper);
            }
            slot.is_warm = true;
        }
    }
}
