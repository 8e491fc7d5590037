//! The plugin: the engine's callbacks, each handed on to the part that deals with it.

use crate::{Assets, MAIN_SCENE, Platform, inert, loaders, running::Running, scene, ui};
use bloom_session::Session;
use fyrox::{
    asset::manager::ResourceManager,
    core::{reflect::prelude::*, task::TaskPool, visitor::prelude::*},
    engine::{
        Engine, EngineInitParams, GraphicsContextParams, SerializationContext, error::EngineError,
        executor::Executor,
    },
    event::Event,
    event_loop::EventLoop,
    gui::{
        constructor::new_widget_constructor_container,
        inspector::editors::PropertyEditorDefinitionContainer,
    },
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
};
use std::sync::Arc;

/// Each frame moves the game by the clock. The engine's own update is left only loading and scripts.
const UPDATES_A_SECOND: f32 = 20.0;

/// The game's plugin. Its default value only registers the nodes and widgets, for the editor.
#[derive(Default, Debug, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct Game {
    #[visit(skip)]
    #[reflect(hidden)]
    running: Option<Running>,
}

/// An executor that plays a session, with its resources read from `assets` and never from a disk.
pub fn executor(
    event_loop: EventLoop<()>,
    graphics: GraphicsContextParams,
    assets: Assets,
    session: Session,
    platform: impl Platform,
) -> Result<Executor, EngineError> {
    let assets = Arc::new(assets);
    let mut executor = Executor::from_params(Some(event_loop), graphics.clone());
    // An executor's own engine always reads the current folder.
    *executor = engine(graphics, assets.clone())?;
    executor.set_resource_hot_reloading_enabled(false);
    // Or the first step after a rest is as long as the rest, and the renderer's caches all expire.
    executor.set_throttle_threshold(f32::INFINITY);
    executor.set_desired_update_rate(UPDATES_A_SECOND);
    executor.add_plugin(Game {
        running: Some(Running::new(session, Box::new(platform), assets)),
    });
    Ok(executor)
}

pub(crate) fn engine(
    graphics: GraphicsContextParams,
    assets: Arc<Assets>,
) -> Result<Engine, EngineError> {
    let task_pool = Arc::new(TaskPool::new());
    let engine = Engine::new(EngineInitParams {
        graphics_context_params: graphics,
        serialization_context: Arc::new(SerializationContext::new()),
        widget_constructors: Arc::new(new_widget_constructor_container()),
        dyn_type_constructors: Arc::default(),
        resource_manager: ResourceManager::new(assets, task_pool.clone()),
        task_pool,
    })?;
    inert::register(&engine);
    Ok(engine)
}

impl Game {
    pub(crate) fn run(&mut self, step: impl FnOnce(&mut Running)) -> GameResult {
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
        loaders::register(context.resource_manager);
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        ui::register_property_editors(&editors);
        scene::scripts::register_property_editors(&editors);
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
        self.run(|running| running.update(context))
    }

    fn before_rendering(&mut self, mut context: PluginContext) -> GameResult {
        self.run(|running| running.show(&mut context))
    }
}
