//! `bloom --bench`: the frames of a fixed match with every effect on, against the engine's own.

mod baseline;

use bloom_game::{Assets, Platform, scene::PostStack};
use bloom_session::{Intent, Launch, Layout, Output, Screen, Session};
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    engine::{GraphicsContext, GraphicsContextParams, error::EngineError, executor::Executor},
    event_loop::EventLoop,
    graph::SceneGraph,
    gui::RenderMode,
    plugin::{Plugin, PluginContext, error::GameResult},
};
use std::{cell::RefCell, rc::Rc, time::Instant};

/// The match's time for each frame, whatever the machine's speed, so that every run draws the same.
const SECONDS_A_FRAME: f64 = 0.1;
/// Left out of each half's figures, since they compile shaders.
const WARM_UP_FRAMES: usize = 10;
const BASELINE_FRAMES: usize = 60;
/// An effect that the theme or the moment has off runs at this strength.
const LEAST_STRENGTH: f32 = 0.01;

/// The board and the window's height, from when the match has ended.
type Ending = Rc<RefCell<Option<(Layout, f32)>>>;

pub fn launch() -> Launch {
    let mut launch = Launch::default();
    launch.amber = Some("calm".into());
    launch.azure = Some("calm".into());
    launch.seed = Some(1);
    launch
}

pub fn executor(
    event_loop: EventLoop<()>,
    graphics: GraphicsContextParams,
    assets: Assets,
    session: Session,
) -> Result<Executor, EngineError> {
    let ending = Ending::default();
    let mut executor = bloom_game::executor(
        event_loop,
        graphics,
        assets,
        session,
        Script {
            frames: 0,
            ending: ending.clone(),
        },
    )?;
    executor.add_plugin(Stopwatch {
        laps: Laps {
            ending,
            ..Laps::default()
        },
    });
    Ok(executor)
}

/// Plays the match by frames, and thinks at once.
struct Script {
    frames: u32,
    ending: Ending,
}

impl Platform for Script {
    fn now(&mut self) -> f64 {
        crate::window::note_open();
        f64::from(self.frames) * SECONDS_A_FRAME
    }

    fn carry_out(&mut self, output: Output, session: &mut Session) {
        match output {
            Output::Think(question) => session.handle(Intent::Answer(question.answer(&|| false))),
            Output::Problem(problem) => eprintln!("bloom: {problem}"),
            _ => {}
        }
    }

    /// Keeps the garden from coming to rest.
    fn poll(&mut self, session: &mut Session) {
        session.handle(Intent::Visible(true));
    }

    fn frame(&mut self, session: &mut Session) -> f32 {
        self.frames += 1;
        if session.screen() == Screen::Result {
            self.ending
                .borrow_mut()
                .get_or_insert_with(|| (session.layout(), session.viewport().size.y));
        }
        1.0
    }

    fn fail(&mut self, reason: &str) {
        crate::window::give_up(reason);
    }
}

/// A second plugin, which runs after the game's on every frame.
#[derive(Debug, Visit, Reflect)]
#[reflect(non_cloneable)]
struct Stopwatch {
    #[visit(skip)]
    #[reflect(hidden)]
    laps: Laps,
}

/// Whole frames in milliseconds, from one start of rendering to the next.
#[derive(Debug, Default)]
struct Laps {
    ending: Ending,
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
            *strength = strength.max(LEAST_STRENGTH);
        }
        graphics.renderer.graphics_server().finish();
        let lap = laps
            .last
            .replace(Instant::now())
            .map(|last| last.elapsed().as_secs_f64() * 1000.0);
        laps.baseline.as_mut().unwrap_or(&mut laps.game).extend(lap);

        let Some((layout, height)) = &*laps.ending.borrow() else {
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
