//! A session in play: what it shows goes to the engine, and what it asks goes to the platform.

mod crash_guard;
mod full_screen;
#[cfg(test)]
mod fuzz;
mod live_scene;
mod narrator;
mod remote;
mod view;

use crate::input::Input;
use crate::loading::{Loaded, Loader, reader::FileReader};
use crate::scene::{PostPass, shader};
use crate::workarounds::{idle::Idle, reloading, renderer_caches};
use crate::{MAIN_SCENE, assets::Assets, platform::Platform, plugin::Game};
use bloom_content::{diagnostic::Diagnostic, shipped};
use bloom_session::{ProblemSource, Session, input::Intent, output::Output, panel::Control};
use bloom_view::Vec2;
use fyrox::engine::{ApplicationLoopController, GraphicsContext};
use fyrox::event::{Event, WindowEvent};
use fyrox::{plugin::PluginContext, window::Window};
use std::{fmt, path::PathBuf, sync::Arc, time::Duration};
use {crash_guard::CrashGuard, full_screen::FullScreen, narrator::Narrator};
use {remote::RemoteOutput, view::View};

/// Nothing wakes a remote player's loop when the scene has loaded, so until then it polls.
const LOADING_POLL: Duration = Duration::from_millis(20);

pub(crate) struct Running {
    session: Session,
    platform: Box<dyn Platform>,
    assets: Arc<Assets>,
    pub scene_path: PathBuf,
    /// `None` until the scene and the widget trees have loaded.
    view: Option<View>,
    /// The game doesn't rest while a view loads, or that would wait for the next input.
    views_loading: usize,
    /// `Some` if a remote player takes the window's place.
    remote: Option<RemoteOutput>,
    input: Input,
    idle: Idle,
    full_screen: FullScreen,
    narrator: Narrator,
    crash_guard: CrashGuard,
    /// The first frame comes without the theme's files, which load while the screen fades in.
    has_drawn: bool,
    /// Whether the screen already shows the session at rest.
    has_drawn_rest: bool,
}

impl fmt::Debug for Running {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.session.fmt(formatter)
    }
}

fn window_of(graphics: &GraphicsContext) -> Option<&Window> {
    match graphics {
        GraphicsContext::Initialized(graphics) => Some(&graphics.window),
        GraphicsContext::Uninitialized(_) => None,
    }
}

fn control_at(view: &Option<View>, context: &PluginContext, at: Vec2) -> Option<Control> {
    view.as_ref()?
        .screens
        .control_at(context.user_interfaces, at)
}

impl Running {
    pub fn new(session: Session, mut platform: Box<dyn Platform>, assets: Arc<Assets>) -> Self {
        Self {
            remote: platform.remote_player().map(|_| RemoteOutput::default()),
            session,
            platform,
            assets,
            scene_path: MAIN_SCENE.into(),
            view: None,
            views_loading: 0,
            input: Input::default(),
            idle: Idle::default(),
            full_screen: FullScreen::default(),
            narrator: Narrator::default(),
            crash_guard: CrashGuard::default(),
            has_drawn: false,
            has_drawn_rest: false,
        }
    }

    /// Sets the renderer up and starts loading, once the window exists.
    pub fn start(&mut self, context: &mut PluginContext) {
        self.crash_guard.arm(&mut *self.platform);
        if let Some(screen_reader) = self.platform.screen_reader()
            && let Some(window) = window_of(context.graphics_context)
            && let ApplicationLoopController::ActiveEventLoop(event_loop) = context.loop_controller
        {
            screen_reader.attach(event_loop, window);
        }
        renderer_caches::mute_resource_events(context.resource_manager);
        if cfg!(target_arch = "wasm32") && self.assets.has_overlay() {
            reloading::rescan_registry(context.resource_manager);
        }
        let mut loader = Loader::new(self.assets.clone(), FileReader::of_plugin(context));
        if let GraphicsContext::Initialized(graphics) = context.graphics_context {
            let capture = self.remote.as_ref().map(|remote| remote.capture.clone());
            PostPass::install_for_play(&mut graphics.renderer, capture);
            loader.check_shaders(graphics.renderer.graphics_server());
            self.load(loader, context);
        }
    }

    fn load(&mut self, loader: Loader, context: &mut PluginContext) {
        let loading = loader.load(self.scene_path.clone());
        self.views_loading += 1;
        context
            .task_pool
            .spawn_plugin_task(loading, |loaded, game: &mut Game, context| {
                game.with_running(|running| running.finish_loading(loaded, context))
            });
    }

    fn finish_loading(&mut self, loaded: Result<Loaded, Diagnostic>, context: &mut PluginContext) {
        self.views_loading -= 1;
        self.narrator.reset();
        self.has_drawn_rest = false;
        let loaded = match (loaded, &self.view) {
            (Ok(loaded), _) => loaded,
            (Err(problem), Some(_)) => return self.session.report(problem),
            (Err(problem), None) => return self.platform.fail(&problem.to_string()),
        };
        for problem in &loaded.problems {
            self.session.report(problem);
        }
        let (scenes, uis) = (&mut *context.scenes, &mut *context.user_interfaces);
        // After a bad edit, the last good view stays.
        if let Some(old) = self.view.take_if(|_| loaded.problems.is_empty()) {
            old.remove(scenes, uis);
        }
        let has_built_in_shaders = shader::are_built_in(&self.assets);
        self.view
            .get_or_insert_with(|| View::new(loaded, has_built_in_shaders, scenes, uis));
    }

    pub fn handle_event(&mut self, event: &Event<()>, context: &mut PluginContext) {
        if self.remote.is_some() {
            self.idle.wake(context.graphics_context);
            if let Event::AboutToWait = event {
                self.serve_remote_player(context);
            }
            return;
        }
        match event {
            Event::AboutToWait if self.is_at_rest() => self.idle.sleep(context.graphics_context),
            Event::AboutToWait | Event::NewEvents(_) | Event::DeviceEvent { .. } => {}
            Event::WindowEvent { event, .. } => {
                self.idle.wake(context.graphics_context);
                if *event != WindowEvent::RedrawRequested {
                    self.handle_window_event(event, context);
                }
            }
            _ => {
                self.idle.wake(context.graphics_context);
                self.step(Session::advance_without_work, context);
            }
        }
    }

    fn handle_window_event(&mut self, event: &WindowEvent, context: &mut PluginContext) {
        if let Some(screen_reader) = self.platform.screen_reader()
            && let Some(window) = window_of(context.graphics_context)
        {
            screen_reader.handle_window_event(window, event);
        }
        self.has_drawn_rest = false;
        let intent = self
            .input
            .read(event, |at| control_at(&self.view, context, at));
        self.step(Session::advance_without_work, context);
        if let Some(intent) = intent {
            self.platform.handle_input(intent, &mut self.session);
        } else if let WindowEvent::DroppedFile(path) = event {
            self.platform.handle_dropped_file(path, &mut self.session);
        }
        self.handle_outputs(context);
    }

    /// Runs one turn of the event loop, which draws a frame only when the player can take it.
    fn serve_remote_player(&mut self, context: &mut PluginContext) {
        if let Some((remote, player)) = self.remote.as_ref().zip(self.platform.remote_player())
            && let Some(frame) = remote.capture.take()
        {
            self.has_drawn_rest &= player.send_frame(frame);
        }
        self.step(Session::advance, context);
        self.handle_remote_intents(context);
        self.handle_outputs(context);
        let wait = match (&self.view, self.is_at_rest()) {
            (None, _) => Some(LOADING_POLL),
            (_, true) => None,
            (_, false) => (self.platform.remote_player()).and_then(|it| it.time_to_next_frame()),
        };
        if let Some(wait) = wait {
            remote::schedule_frame(wait, context);
        }
        // Awake, the engine would draw unasked, and lay the widgets out for its own window.
        self.idle.sleep(context.graphics_context);
    }

    fn handle_remote_intents(&mut self, context: &PluginContext) {
        let Some((remote, player)) = self.remote.as_mut().zip(self.platform.remote_player()) else {
            return;
        };
        for mut intent in player.take_intents() {
            if let Intent::Pointer(pointer) = &mut intent {
                pointer.over = control_at(&self.view, context, pointer.at);
            } else if let Intent::Visible(false) = intent {
                // Whoever looks next may be another player.
                self.narrator.reset();
                remote.restart_sounds(player);
            }
            self.has_drawn_rest = false;
            self.session.handle(intent);
        }
    }

    fn is_at_rest(&self) -> bool {
        let has_loaded = self.views_loading == 0 && !self.crash_guard.is_armed();
        self.has_drawn_rest && has_loaded && self.session.is_resting()
    }

    /// Advances the session just before the engine runs the scene's scripts.
    pub fn update(&mut self, context: &mut PluginContext) {
        self.step(Session::advance, context);
        if let Some(View { scene, .. }) = &mut self.view {
            scene.enable_scripts(context.scenes, context.resource_manager);
        }
    }

    /// Brings the session up to the clock, and to all that has arrived. Only one step in a frame
    /// may do long work, or a press would wait for a slice at each of its events.
    fn step(&mut self, advance: fn(&mut Session, f64), context: &mut PluginContext) {
        if self.view.is_none() {
            return;
        }
        advance(&mut self.session, self.platform.now());
        if let Some(window) = window_of(context.graphics_context).filter(|_| self.remote.is_none())
        {
            let viewport = self.input.viewport(window, self.platform.insets());
            self.session.handle(Intent::Resize(viewport));
        }
        self.platform.poll(&mut self.session);
        if let Some(window) = window_of(context.graphics_context)
            && self.platform.take_wants_focus()
        {
            window.set_minimized(false);
            window.focus_window();
        }
        self.has_drawn_rest &= !self.narrator.needs_first_frame(&mut *self.platform);
        // A pack that has just come is read here, before its theme asks for its files.
        self.handle_outputs(context);
        self.reload_changed_files(context);
        self.load_theme_files(context);
        // A remote player may be long in coming, and until then nothing is drawn.
        let awaits_frame = self.crash_guard.has_undrawn_files() && self.remote.is_none();
        if !awaits_frame && self.views_loading == 0 {
            self.crash_guard.disarm(&mut *self.platform);
        }
        self.handle_outputs(context);
        // What is due for a moment only, such as a clock's next figure, still gets its frame.
        self.has_drawn_rest &= self.session.is_resting();
    }

    fn reload_changed_files(&mut self, context: &mut PluginContext) {
        let files = self.platform.changed_files();
        if files.is_some_and(|files| self.assets.refresh(files)) {
            self.crash_guard.arm(&mut *self.platform);
            if let Some(view) = &mut self.view {
                view.built_in_trees.stop_reading_ahead();
                view.scene.release_files(&self.session, context.scenes);
            }
            reloading::reload_resources(context.resource_manager);
            let loader = Loader::new(self.assets.clone(), FileReader::of_plugin(context));
            self.load(loader, context);
        }
    }

    /// Loads the theme's files, and shows the assets' problems for as long as they last.
    fn load_theme_files(&mut self, context: &PluginContext) {
        let may_load = self.has_drawn && shipped::is_complete();
        let Some(view) = self.view.as_mut().filter(|_| may_load) else {
            return;
        };
        let theme = self.session.theme();
        if !view.scene.has_files(theme) {
            self.crash_guard.arm(&mut *self.platform);
        }
        view.scene
            .load_files(theme, context.resource_manager, self.platform.now());
        if view.scene.files.is_loading() {
            self.has_drawn_rest = false;
        } else {
            self.session
                .set_problems(ProblemSource::Assets, &view.problems());
        }
    }

    fn handle_outputs(&mut self, context: &mut PluginContext) {
        for output in self.session.take_outputs() {
            self.has_drawn_rest &= !self.narrator.queue(&output, &mut *self.platform);
            match output {
                Output::Sound(command) => {
                    if let Some(view) = &mut self.view {
                        view.scene
                            .handle_sound(&command, &self.session, context.scenes);
                    }
                }
                Output::Quit => context.loop_controller.exit(),
                Output::Announce(_) if self.platform.screen_reader().is_some() => {}
                output => self.platform.handle_output(output, &mut self.session),
            }
        }
        self.set_loudness(context);
    }

    /// Sets the scene's volume. A remote player hears the sounds, and this machine stays silent.
    fn set_loudness(&mut self, context: &PluginContext) {
        let Some(View { scene, .. }) = &self.view else {
            return;
        };
        let (graph, mut loudness) = (&context.scenes[scene.handle].graph, self.session.loudness());
        if let Some((remote, player)) = self.remote.as_mut().zip(self.platform.remote_player()) {
            remote.send_sounds(graph, loudness, player);
            loudness = 0.0;
        }
        scene.audio.set_loudness(graph, loudness);
    }

    /// Copies the session to the widgets and the scene, just before the engine draws them.
    pub fn prepare_frame(&mut self, context: &mut PluginContext) {
        self.step(Session::advance_without_work, context);
        if self.crash_guard.has_undrawn_files() {
            self.crash_guard.arm(&mut *self.platform);
        }
        let (Some(view), GraphicsContext::Initialized(graphics)) =
            (&mut self.view, &mut *context.graphics_context)
        else {
            return;
        };
        let (session, platform) = (&mut self.session, &mut *self.platform);
        if self.remote.is_none() {
            self.full_screen.sync(platform, &graphics.window, session);
            platform.fit_surface(&graphics.window);
        }
        // Widgets come first, because where they end up decides where the board goes.
        let panel = view.show_widgets(session, context.scenes, context.user_interfaces);
        #[cfg(not(target_arch = "wasm32"))]
        if self.views_loading == 0 {
            view.built_in_trees.read_ahead();
        }
        let resolution = platform.begin_frame(session);
        view.scene.show(session, resolution, context.scenes);
        view.scene
            .prepare_graphics(context.scenes, graphics.renderer.graphics_server());

        let has_files =
            std::mem::replace(&mut self.has_drawn, true) && view.scene.has_files(session.theme());
        if has_files && self.views_loading == 0 {
            self.crash_guard.mark_files_drawn();
        }
        self.has_drawn_rest = session.is_resting() && (has_files || !shipped::is_complete());
        match &self.remote {
            Some(remote) => {
                remote
                    .capture
                    .begin(context.user_interfaces, self.has_drawn_rest);
                // The engine's update does this only while it has the graphics context.
                graphics
                    .renderer
                    .update_caches(context.resource_manager, context.dt);
            }
            None => self
                .input
                .set_hand_cursor(&graphics.window, panel.is_on_button()),
        }
        let widgets = || view.screens.readable_widgets(context.user_interfaces);
        self.narrator.present(session, &panel, widgets, platform);
    }
}
