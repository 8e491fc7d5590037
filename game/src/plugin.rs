//! The plugin, and the executor that runs it.

use crate::workarounds::{self, renderer_caches, unplayed_kinds};
use crate::{MAIN_SCENE, assets::Assets, platform::Platform, running::Running, scene, ui};
use bloom_session::Session;
use fyrox::core::{log::Log, reflect::prelude::*, task::TaskPool, visitor::prelude::*};
use fyrox::engine::{Engine, EngineInitParams, GraphicsContextParams, SerializationContext};
use fyrox::engine::{error::EngineError, executor::Executor};
use fyrox::gui::constructor::{WidgetConstructorContainer, new_widget_constructor_container};
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox::plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult};
use fyrox::{asset::manager::ResourceManager, event::Event, event_loop::EventLoop};
use std::sync::Arc;

/// The engine's update only loads files and runs scripts, since each frame advances the game itself.
const UPDATES_PER_SECOND: f32 = 20.0;

/// The game's plugin. Its default value only registers the nodes and widgets, for the editor.
#[derive(Default, Debug, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct Game {
    #[visit(skip)]
    #[reflect(hidden)]
    running: Option<Running>,
}

/// Builds an executor that plays a session, and reads its resources from `assets`, never from disk.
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
    executor.set_desired_update_rate(UPDATES_PER_SECOND);
    renderer_caches::prevent_long_steps(&mut executor);
    executor.add_plugin(Game {
        running: Some(Running::new(session, Box::new(platform), assets)),
    });
    Ok(executor)
}

fn engine(graphics: GraphicsContextParams, assets: Arc<Assets>) -> Result<Engine, EngineError> {
    let task_pool = Arc::new(TaskPool::new());
    let engine = Engine::new(EngineInitParams {
        graphics_context_params: graphics,
        serialization_context: Arc::new(SerializationContext::new()),
        widget_constructors: Arc::new(new_widget_constructor_container()),
        dyn_type_constructors: Arc::default(),
        resource_manager: ResourceManager::new(assets, task_pool.clone()),
        task_pool,
    })?;
    unplayed_kinds::register(&engine);
    Ok(engine)
}

/// Builds an engine with no window and no log, which loads files as the game does.
pub(crate) fn headless_engine(assets: Arc<Assets>) -> Engine {
    Log::enable_writing_to_stdout(false);
    let engine = engine(Default::default(), assets).expect("only opening a window can fail");
    let resources = &engine.resource_manager;
    register(
        &engine.serialization_context,
        &engine.widget_constructors,
        resources,
    );
    resources.update_or_load_registry();
    engine
}

fn register(
    nodes: &SerializationContext,
    widgets: &WidgetConstructorContainer,
    resources: &ResourceManager,
) {
    scene::register(nodes);
    ui::register(widgets);
    workarounds::replace_loaders(resources);
}

impl Game {
    /// Runs `action` if a session is being played.
    pub(crate) fn with_running(&mut self, action: impl FnOnce(&mut Running)) -> GameResult {
        if let Some(running) = &mut self.running {
            action(running);
        }
        Ok(())
    }
}

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        register(
            context.serialization_context,
            context.widget_constructors,
            context.resource_manager,
        );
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
        self.with_running(|running| running.scene_path = scene_path.into())
    }

    fn on_graphics_context_initialized(&mut self, mut context: PluginContext) -> GameResult {
        self.with_running(|running| running.start(&mut context))
    }

    fn on_os_event(&mut self, event: &Event<()>, mut context: PluginContext) -> GameResult {
        self.with_running(|running| running.handle_event(event, &mut context))
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        // The session follows the clock, so there is never a missed step to make up for.
        *context.lag = 0.0;
        self.with_running(|running| running.update(context))
    }

    fn before_rendering(&mut self, mut context: PluginContext) -> GameResult {
        self.with_running(|running| running.prepare_frame(&mut context))
    }
}
