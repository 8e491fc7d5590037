//! The loaded scene in play, with its dressing and its sounds.

use crate::{
    Audio, ThemeFiles,
    scene::{Dressing, OwnShaders, PictureNodes, stepping, stock_passes},
};
use bloom_content::Theme;
use bloom_session::{Intent, Note, Session};
use fyrox::{
    asset::manager::ResourceManager,
    core::pool::Handle,
    graphics::server::GraphicsServer,
    scene::{Scene, SceneContainer},
};

/// How many seconds a theme's files may take to load. They come from memory.
const PATIENCE: f64 = 15.0;

pub(super) struct LiveScene {
    pub handle: Handle<Scene>,
    pub audio: Audio,
    pub files: ThemeFiles,
    loading_since: Option<f64>,
    /// Whether the engine has yet to update with it.
    is_new: bool,
    /// Whether the last frame drew it with the files that it has now.
    is_drawn: bool,
    /// A designer's shader may draw beyond its quad.
    has_built_in_shaders: bool,
    shaders: OwnShaders,
    nodes: PictureNodes,
    dressing: Dressing,
}

impl LiveScene {
    pub fn new(
        mut scene: Scene,
        nodes: PictureNodes,
        audio: Audio,
        has_built_in_shaders: bool,
        scenes: &mut SceneContainer,
    ) -> Self {
        stepping::take_over(&mut scene, &nodes);
        Self {
            dressing: Dressing::for_play(&mut scene.graph),
            handle: scenes.add(scene),
            audio,
            files: ThemeFiles::default(),
            loading_since: None,
            is_new: true,
            is_drawn: false,
            has_built_in_shaders,
            shaders: OwnShaders::default(),
            nodes,
        }
    }

    pub fn follow(&mut self, theme: &Theme, resources: &ResourceManager, now: f64) {
        self.files.follow(theme, resources);
        let since = self.loading_since.unwrap_or(now);
        self.loading_since = self.files.is_loading().then_some(since);
        if self.files.is_loading() && now - since > PATIENCE {
            self.files.stop_waiting(theme);
        }
    }

    /// What is amiss with the theme's files and the nodes' shaders.
    pub fn problems(&self) -> impl Iterator<Item = &String> {
        self.files.problems().iter().chain(self.shaders.problems())
    }

    /// Comes last before the engine draws.
    pub fn prepare_graphics(&mut self, scenes: &SceneContainer, server: &dyn GraphicsServer) {
        let graph = &scenes[self.handle].graph;
        self.shaders.follow(graph, server);
        stock_passes::discard(server, self.nodes.are_seen(graph));
    }

    pub fn offer_to_scripts(&mut self, scenes: &mut SceneContainer, resources: &ResourceManager) {
        let is_new = std::mem::take(&mut self.is_new);
        stepping::offer(&mut scenes[self.handle], is_new, resources);
    }

    /// Its files are about to be read again.
    pub fn reload(&mut self, session: &Session, scenes: &mut SceneContainer) {
        let scene = &mut scenes[self.handle];
        self.dressing.undress(&mut scene.graph);
        self.files = ThemeFiles::default();
        // The mixer panics at a sound that is past the end of its new file.
        self.audio.rewind(&mut scene.graph);
        stepping::settle(scene, session.viewport().size);
        scene.graph.sound_context.state().pause(true);
    }

    pub fn play(&mut self, notes: &[Note], session: &Session, scenes: &mut SceneContainer) {
        let graph = &mut scenes[self.handle].graph;
        self.audio
            .play_phrase(graph, &session.theme().sound, &self.files, notes);
    }

    /// Tells the session where the scene has the board, for clicks, labels and the keyboard to follow.
    pub fn place_board(&self, session: &mut Session, scenes: &SceneContainer) {
        let (graph, size) = (&scenes[self.handle].graph, session.viewport().size);
        if let Some(placement) = self.nodes.placement(graph, size) {
            session.handle(Intent::PlaceBoard(placement));
        }
    }

    pub fn show(&mut self, session: &Session, resolution: f32, scenes: &mut SceneContainer) {
        let (scene, picture) = (&mut scenes[self.handle], session.picture());
        self.dressing.show(
            &mut scene.graph,
            &self.nodes,
            &self.files,
            session.theme(),
            &picture,
        );
        stepping::settle(scene, picture.size);
        self.nodes.fill(&mut scene.graph, &picture, resolution);
        // Patches round a little differently, and the picture at rest is the same however it came about.
        let was_drawn = std::mem::replace(&mut self.is_drawn, !self.files.is_loading());
        let may_patch = was_drawn && self.has_built_in_shaders && !session.is_resting();
        self.nodes.allow_patching(&mut scene.graph, may_patch);
        // A sound that goes on would otherwise be mixed for ever, in silence.
        scene
            .graph
            .sound_context
            .state()
            .pause(session.is_resting());
    }
}
