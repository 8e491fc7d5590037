//! `bloom --bench`: times a fixed match with every effect on, and then the engine's own pipeline.

mod baseline;

use bloom_game::{assets::Assets, platform::Platform, plugin, scene::PostStack};
use bloom_matches::launch::Launch;
use bloom_session::{Session, input::Intent, output::Output, screens::Screen};
use bloom_view::layout::Layout;
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use fyrox::engine::{
    GraphicsContext, GraphicsContextParams, error::EngineError, executor::Executor,
};
use fyrox::plugin::{Plugin, PluginContext, error::GameResult};
use fyrox::{event_loop::EventLoop, graph::SceneGraph, gui::RenderMode};
use std::{cell::RefCell, rc::Rc, time::Instant};

/// The game time that passes in each frame. It is fixed, so that every run draws the same frames.
const SECONDS_PER_FRAME: f64 = 0.1;
/// The first frames of each half, which compile shaders and are not counted.
const WARM_UP_FRAMES: usize = 10;
const BASELINE_FRAMES: usize = 60;
/// The strength of an effect that would otherwise be off.
const MIN_STRENGTH: f32 = 0.01;

/// The board's layout and the window's height, once the match has ended.
type FinalBoard = Rc<RefCell<Option<(Layout, f32)>>>;

/// Returns the match that is timed.
pub fn launch(theme: Option<String>) -> Launch {
    Launch {
        amber: Some("calm".into()),
        azure: Some("calm".into()),
        seed: Some(1),
        theme,
        ..Launch::default()
    }
}

/// Makes an executor that plays the match, prints the frame times and exits.
pub fn executor(
    event_loop: EventLoop<()>,
    graphics: GraphicsContextParams,
    assets: Assets,
    session: Session,
) -> Result<Executor, EngineError> {
    let final_board = FinalBoard::default();
    let platform = BenchPlatform {
        frames: 0,
        final_board: final_board.clone(),
    };
    let laps = Laps {
        final_board,
        ..Laps::default()
    };
    let mut executor = plugin::executor(event_loop, graphics, assets, session, platform)?;
    executor.add_plugin(Stopwatch { laps });
    Ok(executor)
}

/// A platform whose clock counts frames, and which searches on the game's own thread.
struct BenchPlatform {
    frames: u32,
    final_board: FinalBoard,
}

impl Platform for BenchPlatform {
    fn now(&mut self) -> f64 {
        crate::window::mark_open();
        f64::from(self.frames) * SECONDS_PER_FRAME
    }

    fn handle_output(&mut self, output: Output, session: &mut Session) {
        match output {
            Output::Think(question) => session.handle(Intent::Answer(question.answer(&|| false))),
            Output::Problem(problem) => eprintln!("bloom: {problem}"),
            // Two computer players that nobody watches need nothing else.
            _ => {}
        }
    }

    /// Keeps the scenery from coming to rest.
    fn poll(&mut self, session: &mut Session) {
        session.handle(Intent::Visible(true));
    }

    fn begin_frame(&mut self, session: &mut Session) -> f32 {
        self.frames += 1;
        if session.screen() == Screen::Result {
            self.final_board
                .borrow_mut()
                .get_or_insert_with(|| (session.layout(), session.viewport().size.y));
        }
        1.0
    }

    fn fail(&mut self, reason: &str) {
        crate::console::exit_with_error(reason);
    }
}

/// A plugin that runs after the game's, and times every frame.
#[derive(Debug, Visit, Reflect)]
#[reflect(non_cloneable)]
struct Stopwatch {
    #[visit(skip)]
    #[reflect(hidden)]
    laps: Laps,
}

/// Frame times in milliseconds, from one start of rendering to the next.
#[derive(Debug, Default)]
struct Laps {
    final_board: FinalBoard,
    last: Option<Instant>,
    game: Vec<f64>,
    baseline: Option<Vec<f64>>,
}

impl Plugin for Stopwatch {
    fn before_rendering(&mut self, context: PluginContext) -> GameResult {
        let (GraphicsContext::Initialized(graphics), laps) =
            (context.graphics_context, &mut self.laps)
        else {
            return Ok(());
        };
        let nodes = context
            .scenes
            .iter_mut()
            .flat_map(|scene| scene.graph.linear_iter_mut());
        let Some(PostStack { effects, .. }) =
            nodes.filter_map(|node| node.cast_mut::<PostStack>()).next()
        else {
            return Ok(());
        };
        for strength in [
            &mut effects.bloom,
            &mut effects.vignette,
            &mut effects.grain,
            &mut effects.fxaa,
            &mut effects.aberration,
        ] {
            *strength = strength.max(MIN_STRENGTH);
        }
        graphics.renderer.graphics_server().finish();
        let lap = laps
            .last
            .replace(Instant::now())
            .map(|last| last.elapsed().as_secs_f64() * 1000.0);
        laps.baseline.as_mut().unwrap_or(&mut laps.game).extend(lap);

        let Some((layout, height)) = &*laps.final_board.borrow() else {
            return Ok(());
        };
        for ui in context.user_interfaces.iter_mut() {
            ui.render_mode = RenderMode::OnChanges;
            ui.need_render = false;
        }
        match &mut laps.baseline {
            None => {
                baseline::begin(context.scenes, &mut graphics.renderer, layout, *height)?;
                laps.baseline = Some(Vec::new());
            }
            Some(baseline) if baseline.len() == WARM_UP_FRAMES + BASELINE_FRAMES => {
                let size = graphics.window.inner_size();
                println!(
                    "{} frames of the match and {BASELINE_FRAMES} of the baseline at {}x{}",
                    laps.game.len() - WARM_UP_FRAMES,
                    size.width,
                    size.height
                );
                let [median, p95] = [0.5, 0.95].map(|share| quantile(&laps.game, share));
                println!(
                    "frame_ms {median:.2} p95 {p95:.2} baseline_ms {:.2}",
                    quantile(baseline, 0.5)
                );
                context.loop_controller.exit();
            }
            Some(_) => {}
        }
        Ok(())
    }
}

fn quantile(laps: &[f64], share: f64) -> f64 {
    let mut laps = laps[WARM_UP_FRAMES..].to_vec();
    laps.sort_by(f64::total_cmp);
    laps[((laps.len() - 1) as f64 * share).round() as usize]
}
