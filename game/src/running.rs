//! A session in play: what it shows goes to the engine, and what it asks goes to the platform.

#[cfg(test)]
mod fuzz;
mod live_scene;
mod screen_reader;
mod viewer;
mod window;

use crate::{
    Assets, Game, MAIN_SCENE, Platform,
    audio::Relay,
    full_screen::FullScreen,
    idle::Idle,
    input::{self, Input},
    loading::{Loaded, Loader},
    scene::{Capture, PostPass, shader},
    ui::Screens,
};
use bloom_session::{Control, Intent, Output, Reader, Session, Vec2};
use fyrox::{engine::GraphicsContext, event::Event, plugin::PluginContext};
use live_scene::LiveScene;
use std::{fmt, path::PathBuf, sync::Arc};

pub(crate) struct Running {
    session: Session,
    platform: Box<dyn Platform>,
    assets: Arc<Assets>,
    pub scene_path: PathBuf,
    view: Option<View>,
    input: Input,
    idle: Idle,
    full_screen: FullScreen,
    reader: Reader,
    /// What a screen reader is to say after the next frame.
    unsaid: Vec<String>,
    /// Where frames are drawn for a viewer, if the platform has one.
    capture: Option<Capture>,
    /// What that viewer has been told of the scene's sounds.
    relay: Relay,
    /// What the player has been told is amiss with the scenes and the widget trees.
    reported: Vec<String>,
    /// The first frame comes without the theme's files, which load while the screen fades in.
    has_drawn: bool,
    /// Whether the screen already shows the session at rest.
    has_drawn_rest: bool,
    /// A view that finished loading while the game rests would wait for the next input.
    views_loading: usize,
    /// Whether the scene or the theme has files that no frame has shown yet.
    has_untried_files: bool,
    /// Whether the platform has been told that such files are being loaded or drawn.
    is_on_trial: bool,
}

struct View {
    scene: LiveScene,
    screens: Screens,
    /// What the game can't honour in the two.
    remarks: Vec<String>,
}

impl fmt::Debug for Running {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Running")
            .field("session", &self.session)
            .finish_non_exhaustive()
    }
}

impl Running {
    pub fn new(session: Session, mut platform: Box<dyn Platform>, assets: Arc<Assets>) -> Self {
        Self {
            capture: platform.viewer().map(|_| Capture::default()),
            session,
            platform,
            assets,
            scene_path: MAIN_SCENE.into(),
            view: None,
            input: Input::default(),
            idle: Idle::default(),
            full_screen: FullScreen::default(),
            reader: Reader::default(),
            unsaid: Vec::new(),
            relay: Relay::default(),
            reported: Vec::new(),
            has_drawn: false,
            has_drawn_rest: false,
            views_loading: 0,
            has_untried_files: false,
            is_on_trial: false,
        }
    }

    pub fn prepare(&mut self, context: &mut PluginContext) {
        self.set_trial(true);
        self.attach_screen_reader(context);
        // Told of each shader that loads, the renderer would compile it, and only its variants are used.
        context.resource_manager.state().event_broadcaster = Default::default();
        let mut loader = Loader::new(self.assets.clone(), context);
        if cfg!(target_arch = "wasm32") && self.assets.has_overlay() {
            loader.register_files();
        }
        if let GraphicsContext::Initialized(graphics) = context.graphics_context {
            PostPass::install_for_play(&mut graphics.renderer, self.capture.clone());
            loader.try_shaders(graphics.renderer.graphics_server());
            self.load(loader, context);
        }
    }

    fn set_trial(&mut self, is_on: bool) {
        self.has_untried_files |= is_on;
        if std::mem::replace(&mut self.is_on_trial, is_on) != is_on {
            self.platform.set_trial(is_on);
        }
    }

    fn load(&mut self, loader: Loader, context: &mut PluginContext) {
        let loading = loader.load(self.scene_path.clone());
        self.views_loading += 1;
        context
            .task_pool
            .spawn_plugin_task(loading, |loaded, game: &mut Game, context| {
                game.run(|running| running.finish_loading(loaded, context))
            });
    }

    fn finish_loading(&mut self, loaded: Result<Loaded, String>, context: &mut PluginContext) {
        self.views_loading -= 1;
        self.reader = Reader::default();
        self.has_drawn_rest = false;
        match (loaded, &self.view) {
            (Ok(loaded), _) => self.install(loaded, context),
            (Err(reason), Some(_)) => self.session.report(reason),
            (Err(reason), None) => self.platform.fail(&reason),
        }
    }

    fn install(&mut self, loaded: Loaded, context: &mut PluginContext) {
        let Loaded {
            scene,
            picture,
            audio,
            trees,
            problems,
            remarks,
        } = loaded;
        problems
            .iter()
            .for_each(|problem| self.session.report(problem));
        if let Some(old) = self.view.take_if(|_| problems.is_empty()) {
            context.scenes.remove(old.scene.handle);
            old.screens.remove(context.user_interfaces);
        }
        let has_built_in_shaders = shader::are_built_in(&self.assets);
        // After a bad edit, the last good view stays.
        self.view.get_or_insert_with(|| View {
            scene: LiveScene::new(scene, picture, audio, has_built_in_shaders, context.scenes),
            screens: Screens::new(trees, context.user_interfaces),
            remarks,
        });
    }

    pub fn hear(&mut self, event: &Event<()>, context: &mut PluginContext) {
        if self.capture.is_some() {
            self.hear_for_viewer(event, context);
        } else {
            self.hear_window(event, context);
        }
    }

    fn is_at_rest(&self) -> bool {
        let is_done = self.views_loading == 0 && !self.is_on_trial;
        self.has_drawn_rest && is_done && self.session.is_resting()
    }

    /// The engine is about to run the scene's scripts.
    pub fn update(&mut self, context: &mut PluginContext) {
        self.step(context);
        if let Some(View { scene, .. }) = &mut self.view {
            scene.offer_to_scripts(context.scenes, context.resource_manager);
        }
    }

    fn control_at(view: &Option<View>, context: &PluginContext, at: Vec2) -> Option<Control> {
        view.as_ref()?
            .screens
            .control_at(context.user_interfaces, at)
    }

    pub fn step(&mut self, context: &mut PluginContext) {
        if self.view.is_none() {
            return;
        }
        self.session.advance(self.platform.now());
        if let GraphicsContext::Initialized(graphics) = context.graphics_context
            && self.capture.is_none()
        {
            self.session.handle(Intent::Resize(input::viewport(
                &graphics.window,
                self.platform.insets(),
            )));
        }
        self.platform.poll(&mut self.session);
        self.greet_screen_reader();
        // A pack that has just come is read here, before its theme asks for its files.
        self.carry_out(context);
        if self
            .platform
            .changed_files()
            .is_some_and(|files| self.assets.refresh(files))
        {
            self.set_trial(true);
            if let Some(view) = &mut self.view {
                view.scene.reload(&self.session, context.scenes);
            }
            let loader = Loader::new(self.assets.clone(), context);
            loader.forget_resources();
            self.load(loader, context);
        }
        self.follow_theme(context);
        // A viewer may be long in coming, and until then nothing is drawn.
        let awaits_frame = self.has_untried_files && self.capture.is_none();
        if !awaits_frame && self.views_loading == 0 {
            self.set_trial(false);
        }
        self.carry_out(context);
        // What is due for a moment only, such as a clock's next figure, still gets its frame.
        self.has_drawn_rest &= self.session.is_resting();
    }

    /// Loads the theme's files, and shows what is amiss for as long as it is.
    fn follow_theme(&mut self, context: &PluginContext) {
        let is_settled = |view: &View| view.scene.files.are_settled_on(self.session.theme());
        if self.has_drawn && !self.view.as_ref().is_some_and(is_settled) {
            self.set_trial(true);
        }
        let Some(view) = self.view.as_mut().filter(|_| self.has_drawn) else {
            return;
        };
        let (theme, now) = (self.session.theme(), self.platform.now());
        view.scene.follow(theme, context.resource_manager, now);
        if view.scene.files.is_loading() {
            self.has_drawn_rest = false;
            return;
        }
        let amiss = Vec::from_iter(view.remarks.iter().chain(view.scene.problems()).cloned());
        self.session.replace_problems(&self.reported, &amiss);
        self.reported = amiss;
    }

    fn carry_out(&mut self, context: &mut PluginContext) {
        for output in self.session.take_outputs() {
            let Some(output) = self.take_announcement(output) else {
                continue;
            };
            match (output, &mut self.view) {
                (Output::Phrase(notes), Some(view)) => {
                    view.scene.play(&notes, &self.session, context.scenes)
                }
                (Output::Hush, Some(view)) => view
                    .scene
                    .audio
                    .hush(&mut context.scenes[view.scene.handle].graph),
                (Output::Sound(_), _) if self.capture.is_none() => {}
                (Output::Quit, _) => context.loop_controller.exit(),
                (output, _) => self.platform.carry_out(output, &mut self.session),
            }
        }
        self.set_loudness(context);
    }

    /// With a viewer, the sounds are theirs to hear and not this machine's.
    fn set_loudness(&mut self, context: &PluginContext) {
        let Some(View { scene, .. }) = &self.view else {
            return;
        };
        let (graph, mut loudness) = (&context.scenes[scene.handle].graph, self.session.loudness());
        if let Some(viewer) = self.platform.viewer() {
            self.relay
                .news(graph, loudness)
                .into_iter()
                .for_each(|news| viewer.hear(news));
            loudness = 0.0;
        }
        scene.audio.set_loudness(graph, loudness);
    }

    /// Widgets first, because where they end up decides where the board goes.
    pub fn show(&mut self, context: &mut PluginContext) {
        self.step(context);
        if self.has_untried_files {
            self.set_trial(true);
        }
        let (Some(view), GraphicsContext::Initialized(graphics)) =
            (&mut self.view, &mut *context.graphics_context)
        else {
            return;
        };
        if self.capture.is_none() {
            self.full_screen
                .follow(&mut *self.platform, &graphics.window, &mut self.session);
            self.platform.fit_surface(&graphics.window);
        }
        view.scene.place_board(&mut self.session, context.scenes);
        let panel = self.session.panel();
        let shown = view.screens.show(
            context.user_interfaces,
            &panel,
            self.session.theme(),
            &view.scene.files,
            self.session.viewport(),
        );
        shown
            .problems
            .into_iter()
            .for_each(|problem| self.session.report(problem));
        self.session.handle(Intent::Arrange(shown.places));

        let resolution = self.platform.frame(&mut self.session);
        view.scene.show(&self.session, resolution, context.scenes);
        view.scene
            .prepare_graphics(context.scenes, graphics.renderer.graphics_server());
        let has_files =
            std::mem::replace(&mut self.has_drawn, true) && !view.scene.files.is_loading();
        self.has_untried_files &= !has_files || self.views_loading > 0;
        self.has_drawn_rest = self.session.is_resting() && has_files;
        match &self.capture {
            Some(capture) => {
                capture.begin(context.user_interfaces, self.has_drawn_rest);
                // The engine's update does this only while it has the graphics context.
                graphics
                    .renderer
                    .update_caches(context.resource_manager, context.dt);
            }
            None => self.input.show_hand(&graphics.window, panel.is_on_button()),
        }
        self.read_out(&panel, context);
    }
}
