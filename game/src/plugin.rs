//! The plugin: the engine's callbacks, each handed on to the part that deals with it.

use crate::{
    Assets, MAIN_SCENE, Platform,
    audio::Audio,
    full_screen::FullScreen,
    idle::Idle,
    input::{self, Input},
    loading::{Loaded, Loader},
    scene::{self, PostPass, Stage},
    ui::{self, Screens},
};
use bloom_session::{Intent, Output, Session};
use fyrox::{
    asset::manager::ResourceManager,
    core::{pool::Handle, reflect::prelude::*, task::TaskPool, visitor::prelude::*},
    engine::{
        Engine, EngineInitParams, GraphicsContext, GraphicsContextParams, SerializationContext,
        executor::Executor,
    },
    event::{Event, WindowEvent},
    event_loop::EventLoop,
    gui::{
        constructor::new_widget_constructor_container,
        inspector::editors::PropertyEditorDefinitionContainer,
    },
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
    scene::Scene,
    window::CursorIcon,
};
use std::{fmt, path::PathBuf, sync::Arc};

/// The game's plugin. Its default value only registers the nodes and widgets, for the editor.
#[derive(Default, Debug, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct Game {
    #[visit(skip)]
    #[reflect(hidden)]
    running: Option<Running>,
}

struct Running {
    session: Session,
    platform: Box<dyn Platform>,
    assets: Arc<Assets>,
    scene_path: PathBuf,
    view: Option<View>,
    input: Input,
    idle: Idle,
    full_screen: FullScreen,
    /// Whether the screen already shows the session at rest.
    has_drawn_rest: bool,
}

struct View {
    scene: Handle<Scene>,
    stage: Stage,
    audio: Audio,
    screens: Screens,
}

impl fmt::Debug for Running {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Running")
            .field("session", &self.session)
            .finish_non_exhaustive()
    }
}

/// An executor that plays a session, with its resources read from `assets` and never from a disk.
pub fn executor(
    event_loop: EventLoop<()>,
    graphics: GraphicsContextParams,
    assets: Assets,
    session: Session,
    platform: impl Platform,
) -> Result<Executor, fyrox::engine::error::EngineError> {
    let (assets, task_pool) = (Arc::new(assets), Arc::new(TaskPool::new()));
    let mut executor = Executor::from_params(Some(event_loop), graphics.clone());
    // An executor's own engine always reads the current folder.
    *executor = Engine::new(EngineInitParams {
        graphics_context_params: graphics,
        serialization_context: Arc::new(SerializationContext::new()),
        widget_constructors: Arc::new(new_widget_constructor_container()),
        dyn_type_constructors: Arc::default(),
        resource_manager: ResourceManager::new(assets.clone(), task_pool.clone()),
        task_pool,
    })?;
    executor.set_resource_hot_reloading_enabled(false);
    let running = Running {
        session,
        platform: Box::new(platform),
        assets,
        scene_path: MAIN_SCENE.into(),
        view: None,
        input: Input::default(),
        idle: Idle::default(),
        full_screen: FullScreen::default(),
        has_drawn_rest: false,
    };
    executor.add_plugin(Game {
        running: Some(running),
    });
    Ok(executor)
}

impl Game {
    fn run(&mut self, step: impl FnOnce(&mut Running)) -> GameResult {
        if let Some(running) = &mut self.running {
            step(running);
        }
        Ok(())
    }
}

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        scene::register(context.serialization_context);
        ui::register(context.widget_constructors);
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        ui::register_property_editors(&editors);
    }

    fn init(&mut self, scene_path: Option<&str>, _: PluginContext) -> GameResult {
        let scene_path = scene_path
            .filter(|path| path.ends_with(".rgs"))
            .unwrap_or(MAIN_SCENE);
        self.run(|running| running.scene_path = scene_path.into())
    }

    fn on_graphics_context_initialized(&mut self, mut context: PluginContext) -> GameResult {
        self.run(|running| running.prepare(&mut context))
    }

    fn on_os_event(&mut self, event: &Event<()>, mut context: PluginContext) -> GameResult {
        self.run(|running| running.hear(event, &mut context))
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        // The session follows the clock, so there is never a missed step to make up for.
        *context.lag = 0.0;
        self.run(|running| running.step(context))
    }

    fn before_rendering(&mut self, mut context: PluginContext) -> GameResult {
        self.run(|running| running.show(&mut context))
    }
}

impl Running {
    fn prepare(&mut self, context: &mut PluginContext) {
        let mut loader = Loader::new(self.assets.clone(), context);
        if let GraphicsContext::Initialized(graphics) = context.graphics_context {
            PostPass::install_on_back_buffer(&mut graphics.renderer);
            loader.try_shaders(graphics.renderer.graphics_server());
            self.load(loader, context);
        }
    }

    fn load(&mut self, loader: Loader, context: &mut PluginContext) {
        let loading = loader.load(self.scene_path.clone());
        context
            .task_pool
            .spawn_plugin_task(loading, |loaded, game: &mut Game, context| {
                game.run(|running| match (loaded, &running.view) {
                    (Ok(loaded), _) => running.install(loaded, context),
                    (Err(reason), Some(_)) => running.session.report(reason),
                    (Err(reason), None) => running.platform.fail(&reason),
                })
            });
    }

    fn install(&mut self, loaded: Loaded, context: &mut PluginContext) {
        let Loaded {
            mut scene,
            stage,
            audio,
            trees,
            problems,
        } = loaded;
        problems
            .iter()
            .for_each(|problem| self.session.report(problem));
        if let Some(old) = self.view.take_if(|_| problems.is_empty()) {
            context.scenes.remove(old.scene);
            old.screens.remove(context.user_interfaces);
        }
        // After a bad edit, the last good view stays.
        self.view.get_or_insert_with(|| {
            scene::bypass_stock_passes(&mut scene);
            let screens = Screens::new(trees, context.user_interfaces);
            View {
                scene: context.scenes.add(scene),
                stage,
                audio,
                screens,
            }
        });
    }

    fn hear(&mut self, event: &Event<()>, context: &mut PluginContext) {
        match event {
            Event::AboutToWait if self.has_drawn_rest && self.session.is_resting() => {
                return self.idle.sleep(context.graphics_context);
            }
            Event::AboutToWait | Event::NewEvents(_) | Event::DeviceEvent { .. } => return,
            _ => self.idle.wake(context.graphics_context),
        }
        let Event::WindowEvent { event, .. } = event else {
            return self.step(context);
        };
        if *event == WindowEvent::RedrawRequested {
            return;
        }
        self.has_drawn_rest = false;
        let control_at = |at| {
            self.view
                .as_ref()?
                .screens
                .control_at(context.user_interfaces, at)
        };
        let intent = self.input.read(event, control_at);
        self.step(context);
        if let Some(intent) = intent {
            self.session.handle(intent);
        } else if let WindowEvent::DroppedFile(path) = event {
            self.platform.take_dropped(path, &mut self.session);
        }
        self.carry_out(context);
    }

    fn step(&mut self, context: &mut PluginContext) {
        if self.view.is_none() {
            return;
        }
        self.session.advance(self.platform.now());
        if let GraphicsContext::Initialized(graphics) = context.graphics_context {
            self.session.handle(Intent::Resize(input::viewport(
                &graphics.window,
                self.platform.insets(),
            )));
        }
        self.platform.poll(&mut self.session);
        if self
            .platform
            .changed_files()
            .is_some_and(|files| self.assets.refresh(files))
        {
            self.load(Loader::new(self.assets.clone(), context), context);
        }
        self.carry_out(context);
    }

    fn carry_out(&mut self, context: &mut PluginContext) {
        for output in self.session.take_outputs() {
            match (output, &mut self.view) {
                (Output::Sound(cue), Some(view)) => view.audio.play(
                    &mut context.scenes[view.scene].graph,
                    &self.session.theme().sound,
                    cue,
                ),
                (Output::Quit, _) => context.loop_controller.exit(),
                (output, _) => self.platform.carry_out(output, &mut self.session),
            }
        }
    }

    /// Widgets first, because where they end up decides where the board goes.
    fn show(&mut self, context: &mut PluginContext) {
        self.step(context);
        let (Some(view), GraphicsContext::Initialized(graphics)) =
            (&mut self.view, &mut *context.graphics_context)
        else {
            return;
        };
        self.full_screen.follow(&graphics.window, &mut self.session);
        self.platform.fit_surface(&graphics.window);
        let panel = self.session.panel();
        let shown = view.screens.show(
            context.user_interfaces,
            &panel,
            self.session.theme(),
            self.session.viewport(),
        );
        shown
            .problems
            .into_iter()
            .for_each(|problem| self.session.report(problem));
        self.session.handle(Intent::Arrange(shown.places));

        let resolution = self.platform.frame(&mut self.session);
        view.stage.show(
            &mut context.scenes[view.scene].graph,
            &self.session.picture(),
            resolution,
        );
        let is_on_button = panel.controls.iter().any(|(_, state)| state.hovered);
        graphics.window.set_cursor(if is_on_button {
            CursorIcon::Pointer
        } else {
            CursorIcon::Default
        });
        self.has_drawn_rest = self.session.is_resting();
    }
}
