//! The main scene in play, with the theme's scenes and the sounds.

use crate::scene::{CustomShaders, PictureNodes, ThemeScenes};
use crate::workarounds::{scene_updates, stock_passes};
use crate::{audio::Audio, loading::MainScene, theme_files::ThemeFiles};
use bloom_content::theme::Theme;
use bloom_session::{Session, input::Intent, panel::Portrait};
use bloom_view::sound::SoundCommand;
use fyrox::graphics::server::GraphicsServer;
use fyrox::scene::{Scene, SceneContainer};
use fyrox::{asset::manager::ResourceManager, core::pool::Handle};

/// How many seconds a theme's files may take to load. They come from memory.
const LOADING_TIMEOUT: f64 = 15.0;

pub(super) struct LiveScene {
    pub handle: Handle<Scene>,
    pub audio: Audio,
    pub files: ThemeFiles,
    /// The portraits that the last frame was to show.
    pub portraits: Vec<Portrait>,
    loading_since: Option<f64>,
    /// Whether the engine has yet to update with this scene.
    is_new: bool,
    /// Whether the last frame drew the scene with the files that it has now.
    is_drawn: bool,
    /// A designer's shader may draw beyond its quad, which rules out patching.
    has_built_in_shaders: bool,
    shaders: CustomShaders,
    nodes: PictureNodes,
    theme_scenes: ThemeScenes,
}

impl LiveScene {
    pub fn new(main: MainScene, has_built_in_shaders: bool, scenes: &mut SceneContainer) -> Self {
        let (mut scene, nodes) = (main.scene, main.nodes);
        stock_passes::bypass(&mut scene, nodes.camera);
        scene_updates::take_over(&mut scene);
        Self {
            theme_scenes: ThemeScenes::for_play(&mut scene.graph),
            handle: scenes.add(scene),
            audio: main.audio,
            files: ThemeFiles::default(),
            portraits: Vec::new(),
            loading_since: None,
            is_new: true,
            is_drawn: false,
            has_built_in_shaders,
            shaders: CustomShaders::default(),
            nodes,
        }
    }

    /// Loads the theme's files, and gives up on any that takes too long.
    pub fn load_files(&mut self, theme: &Theme, resources: &ResourceManager, now: f64) {
        self.files.update(theme, &self.portraits, resources);
        let since = self.loading_since.unwrap_or(now);
        self.loading_since = self.files.is_loading().then_some(since);
        if self.files.is_loading() && now - since > LOADING_TIMEOUT {
            self.files.stop_waiting();
        }
    }

    /// Whether the theme's files and the portraits have all loaded or failed.
    pub fn has_files(&self, theme: &Theme) -> bool {
        self.files.are_loaded_for(theme, &self.portraits)
    }

    /// What is wrong with the theme's files and the nodes' shaders.
    pub fn problems(&self) -> impl Iterator<Item = &String> {
        self.files.problems().iter().chain(self.shaders.problems())
    }

    /// Checks new shaders and mutes the stock passes, as the last step before the engine draws.
    pub fn prepare_graphics(&mut self, scenes: &SceneContainer, server: &dyn GraphicsServer) {
        let graph = &scenes[self.handle].graph;
        self.shaders.check_new(graph, server);
        stock_passes::set_rasterizer_discard(server, self.nodes.will_be_drawn(graph));
    }

    /// Lets the engine's next update run the scene's scripts.
    pub fn enable_scripts(&mut self, scenes: &mut SceneContainer, resources: &ResourceManager) {
        let is_new = std::mem::take(&mut self.is_new);
        scene_updates::enable_scripts(&mut scenes[self.handle], is_new, resources);
    }

    /// Lets go of the theme's files, which are about to be read again.
    pub fn release_files(&mut self, session: &Session, scenes: &mut SceneContainer) {
        let scene = &mut scenes[self.handle];
        self.theme_scenes.clear(&mut scene.graph);
        self.files = ThemeFiles::default();
        // The mixer panics at a sound that is past the end of its new file.
        self.audio.rewind(&mut scene.graph);
        scene_updates::update_sounds_and_camera(scene, session.viewport().size);
        scene.graph.sound_context.state().pause(true);
    }

    pub fn handle_sound(
        &mut self,
        command: &SoundCommand,
        session: &Session,
        scenes: &mut SceneContainer,
    ) {
        let graph = &mut scenes[self.handle].graph;
        self.audio
            .handle(graph, &session.theme().sound, &self.files, command);
    }

    /// Tells the session where the scene has the board, for clicks, labels and the keyboard to follow.
    pub fn place_board(&self, session: &mut Session, scenes: &SceneContainer) {
        let (graph, size) = (&scenes[self.handle].graph, session.viewport().size);
        if let Some(placement) = self.nodes.placement(graph, size) {
            session.handle(Intent::PlaceBoard(placement));
        }
    }

    /// Brings the nodes to the session's picture.
    pub fn show(&mut self, session: &Session, resolution: f32, scenes: &mut SceneContainer) {
        let (scene, picture) = (&mut scenes[self.handle], session.picture());
        let (nodes, theme) = (&self.nodes, session.theme());
        self.theme_scenes
            .show(&mut scene.graph, nodes, &self.files, theme, &picture);
        scene_updates::update_sounds_and_camera(scene, picture.size);
        nodes.set_picture(&mut scene.graph, &picture, resolution);
        let was_drawn = std::mem::replace(&mut self.is_drawn, !self.files.is_loading());
        let can_patch = was_drawn && self.has_built_in_shaders;
        nodes.set_fleeting(&mut scene.graph, !session.is_resting(), can_patch);
        // A looping sound would otherwise be mixed for ever, in silence.
        let mut sounds = scene.graph.sound_context.state();
        sounds.pause(session.is_resting());
    }
}
