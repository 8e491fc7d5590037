//! The post shader's stages, from the scene's light to the finished picture.

use super::target::{Scale, Target, Targets};
use super::uncovered;
use crate::scene::{migration, shader};
use bloom_view::{Vec2, layout::Rect, paint::Effects};
use fyrox::core::{ImmutableString, algebra::Vector2};
use fyrox::graphics::{buffer::BufferUsage, error::FrameworkError};
use fyrox::graphics::{framebuffer::ReadTarget, server::GraphicsServer};
use fyrox::graphics::{geometry_buffer::GpuGeometryBuffer, sampler::GpuSampler};
use fyrox::material::shader::{Shader, ShaderResourceDefinition, ShaderResourceKind};
use fyrox::renderer::cache::shader::property;
use fyrox::renderer::cache::shader::{PropertyGroup, RenderMaterial, RenderPassContainer, binding};
use fyrox::renderer::{RenderPassStatistics, SceneRenderPassContext, framework::GeometryBufferExt};
use fyrox::scene::mesh::surface::SurfaceData;
use std::cell::OnceCell;

/// The names defined for each variant of the post shader.
pub(in crate::scene) const STAGES: [&str; 9] = [
    "Bright",
    "Shrink Blur",
    "Blur",
    "Gather",
    "Probe",
    "Compose",
    "Compose Fxaa",
    "Compose Aberration",
    "Compose Fxaa Aberration",
];
/// The last stages, as they are compiled where each pixel has its own derivatives.
pub(in crate::scene) const FINE_STAGES: [&str; 3] = [
    "Compose Fxaa Fine",
    "Compose Aberration Fine",
    "Compose Fxaa Aberration Fine",
];
const BRIGHT: usize = 0;
const SHRINK: usize = 1;
const BLUR: usize = 2;
const GATHER: usize = 3;
const PROBE: usize = 4;
const COMPOSE: usize = 5;

const PASS: &str = "Stage";
const TEXTURES: [&str; 3] = ["source", "halo", "pool"];

/// How many of its strides wide the Blur stage's Gaussian is.
const BLUR_WIDTH: f32 = 2.7;
/// How wide the blur of each wide scale is, in cell radii. Gather softens the halo itself.
const NEAR_WIDTH: f32 = 0.8;
const FAR_WIDTH: f32 = 2.2;
/// Beyond these shares of the window, the glow no longer follows the cells' size.
const MIN_CELL_SHARE: f32 = 0.03;
const MAX_CELL_SHARE: f32 = 0.085;

pub(super) struct Stages {
    shader: Shader,
    /// Each stage's program, compiled on first use so that the first frame waits only for its own.
    programs: [OnceCell<RenderPassContainer>; STAGES.len()],
    quad: GpuGeometryBuffer,
    /// The last stage's quads, with the window and the hidden places that they are for.
    uncovered: Option<(GpuGeometryBuffer, Vec2, Vec<Rect>)>,
    /// Whether the shader draws the wide pool of light as well as the halo.
    has_pool: bool,
    /// Whether each pixel has its own derivatives, once the Probe stage has found out.
    has_fine_derivatives: OnceCell<bool>,
}

/// Runs the stages for one frame.
struct StageRunner<'a, 'b, 'c> {
    stages: &'a Stages,
    targets: &'a Targets,
    effects: Effects,
    context: &'a mut SceneRenderPassContext<'b, 'c>,
    statistics: RenderPassStatistics,
}

/// One full-screen draw.
struct Step<'a> {
    stage: usize,
    source: (&'a Target, &'a GpuSampler),
    /// The textures `halo` and `pool`. A stage that doesn't read them still binds something,
    /// and WebGL refuses its own target.
    glows: [&'a Target; 2],
    into: &'a Target,
    stride: Vec2,
}

/// Checks that a designer's post shader can be run, which compiling it doesn't show.
pub(in crate::scene) fn check(shader: &Shader) -> Result<(), String> {
    shader::check_pass(shader, PASS)?;
    let is_unknown = |resource: &&ShaderResourceDefinition| {
        matches!(resource.kind, ShaderResourceKind::Texture { .. })
            && !TEXTURES.contains(&resource.name.as_str())
    };
    match shader.definition.resources.iter().find(is_unknown) {
        Some(texture) => Err(format!(
            "it asks for the texture `{}`, and the game has only {}",
            texture.name,
            TEXTURES.join(", ")
        )),
        None => Ok(()),
    }
}

impl Stages {
    pub fn new(server: &dyn GraphicsServer, shader: &Shader) -> Result<Self, FrameworkError> {
        let quad = SurfaceData::make_unit_xy_quad();
        let usage = BufferUsage::StaticDraw;
        Ok(Self {
            quad: GpuGeometryBuffer::from_surface_data(PASS, &quad, usage, server)?,
            shader: shader.clone(),
            programs: Default::default(),
            uncovered: None,
            has_pool: migration::draws_light_pool(shader),
            has_fine_derivatives: OnceCell::new(),
        })
    }

    /// Makes the last stage leave out the places that cards hide.
    pub fn leave_out(
        &mut self,
        window: Vec2,
        hidden: &[Rect],
        server: &dyn GraphicsServer,
    ) -> Result<(), FrameworkError> {
        self.uncovered
            .take_if(|(_, old_window, old)| *old_window != window || old != hidden);
        if self.uncovered.is_none() && !hidden.is_empty() {
            let surface = uncovered::surface(window, hidden);
            let quads = GpuGeometryBuffer::from_surface_data(
                PASS,
                &surface,
                BufferUsage::StaticDraw,
                server,
            )?;
            self.uncovered = Some((quads, window, hidden.to_vec()));
        }
        Ok(())
    }

    fn program(
        &self,
        stage: usize,
        server: &dyn GraphicsServer,
    ) -> Result<&RenderPassContainer, FrameworkError> {
        if let Some(program) = self.programs[stage].get() {
            return Ok(program);
        }
        let names = match self.has_fine_derivatives.get() {
            Some(true) if stage > COMPOSE => FINE_STAGES[stage - COMPOSE - 1],
            _ => STAGES[stage],
        };
        let program = RenderPassContainer::new(server, &shader::variant(&self.shader, names))?;
        Ok(self.programs[stage].get_or_init(|| program))
    }

    /// Each frame after the first compiles one more stage, so that none stutters later.
    fn compile_ahead(&self, server: &dyn GraphicsServer) -> Result<(), FrameworkError> {
        let is_compiled = self.programs.each_ref().map(|it| it.get().is_some());
        match is_compiled.iter().position(|is_compiled| !is_compiled) {
            Some(stage) if is_compiled.contains(&true) => self.program(stage, server).map(drop),
            _ => Ok(()),
        }
    }

    /// Draws the finished picture. A frame that `is_fleeting` waits for no stage but the plainest,
    /// so the glow and the smoothing join in while the first screen fades in.
    pub fn run(
        &self,
        targets: &Targets,
        mut effects: Effects,
        is_fleeting: bool,
        destination: &Target,
        context: &mut SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        self.compile_ahead(context.server)?;
        let is_ready = |stage: usize| !is_fleeting || self.programs[stage].get().is_some();
        if !is_ready(GATHER) {
            effects.bloom = 0.0;
        }
        let resources = context.renderer_resources;
        let mut runner = StageRunner {
            stages: self,
            targets,
            effects,
            context,
            statistics: RenderPassStatistics::default(),
        };
        if is_ready(PROBE) && self.has_fine_derivatives.get().is_none() {
            _ = self.has_fine_derivatives.set(runner.probe()?);
        }
        let glow = match effects.bloom > 0.0 {
            true => runner.bloom()?,
            false => &targets.halo.light,
        };
        // Scaling up smooths the edges already.
        let (sampler, has_fxaa) = match targets.scene.size == destination.size {
            true => (&resources.nearest_clamp_sampler, effects.fxaa > 0.0),
            false => (&resources.linear_clamp_sampler, false),
        };
        let stage = COMPOSE + usize::from(has_fxaa) + 2 * usize::from(effects.aberration > 0.0);
        runner.draw(Step {
            stage: if is_ready(stage) { stage } else { COMPOSE },
            source: (&targets.scene, sampler),
            glows: [glow; 2],
            into: destination,
            stride: 1.0 / targets.scene.size,
        })?;
        Ok(runner.statistics)
    }
}

impl<'a> StageRunner<'a, '_, '_> {
    /// Returns whether each pixel has its own derivatives, which no OpenGL call tells.
    fn probe(&mut self) -> Result<bool, FrameworkError> {
        let (scene, into) = (&self.targets.scene, &self.targets.halo.scratch);
        self.draw(Step {
            stage: PROBE,
            source: (
                scene,
                &self.context.renderer_resources.nearest_clamp_sampler,
            ),
            glows: [scene; 2],
            into,
            stride: Vec2::ONE,
        })?;
        let pixels = into.buffer.read_pixels(ReadTarget::Color(0));
        Ok(pixels.is_some_and(|pixels| pixels.iter().all(|&byte| byte == u8::MAX)))
    }

    /// Draws the glow, and returns the target that holds it.
    fn bloom(&mut self) -> Result<&'a Target, FrameworkError> {
        let (scene, halo) = (&self.targets.scene, &self.targets.halo);
        let (near, far) = (&self.targets.near, &self.targets.far);
        let resources = self.context.renderer_resources;
        self.draw(Step {
            stage: BRIGHT,
            source: (scene, &resources.nearest_clamp_sampler),
            glows: [scene; 2],
            into: &halo.light,
            stride: 0.25 / halo.light.size,
        })?;
        if !self.stages.has_pool {
            self.blur(BLUR, &halo.light, halo, NEAR_WIDTH / 2.0)?;
            return Ok(&halo.light);
        }
        self.blur(SHRINK, &halo.light, near, NEAR_WIDTH)?;
        self.blur(BLUR, &near.light, far, FAR_WIDTH)?;
        self.draw(Step {
            stage: GATHER,
            source: (&halo.light, &resources.linear_clamp_sampler),
            glows: [&near.light, &far.light],
            into: &halo.scratch,
            stride: 1.0 / halo.light.size,
        })?;
        Ok(&halo.scratch)
    }

    /// Blurs `source` into a scale, across and then down. `across` is the stage of the first draw.
    fn blur(
        &mut self,
        across: usize,
        source: &Target,
        scale: &Scale,
        radii: f32,
    ) -> Result<(), FrameworkError> {
        let smooth = &self.context.renderer_resources.linear_clamp_sampler;
        let share = self
            .effects
            .cell_share
            .clamp(MIN_CELL_SHARE, MAX_CELL_SHARE);
        let size = self.targets.scene.size;
        let stride = radii * share / BLUR_WIDTH * size.min_element() / size;
        for (stage, source, into, axis) in [
            (across, source, &scale.scratch, Vec2::X),
            (BLUR, &scale.scratch, &scale.light, Vec2::Y),
        ] {
            self.draw(Step {
                stage,
                source: (source, smooth),
                glows: [source; 2],
                into,
                stride: stride * axis,
            })?;
        }
        Ok(())
    }

    fn draw(&mut self, step: Step) -> Result<(), FrameworkError> {
        let (effects, resources) = (&self.effects, self.context.renderer_resources);
        let stride = Vector2::new(step.stride.x, step.stride.y);
        let properties = PropertyGroup::from([
            property("stride", &stride),
            property("threshold", &effects.threshold),
            property("knee", &effects.knee),
            property("bloom", &effects.bloom),
            property("pool", &effects.pool),
            property("vignette", &effects.vignette),
            property("grain", &effects.grain),
            property("fxaa", &effects.fxaa),
            property("aberration", &effects.aberration),
        ]);
        let [halo, pool] = step
            .glows
            .map(|glow| (glow.texture(), &resources.linear_clamp_sampler));
        let material = RenderMaterial::from([
            binding("source", (step.source.0.texture(), step.source.1)),
            binding("halo", halo),
            binding("pool", pool),
            binding("post", &properties),
        ]);
        let program = self.stages.program(step.stage, self.context.server)?;
        let uncovered = self
            .stages
            .uncovered
            .as_ref()
            .filter(|_| step.stage >= COMPOSE);
        self.statistics += program.run_pass(
            1,
            &ImmutableString::new(PASS),
            &step.into.buffer,
            uncovered.map_or(&self.stages.quad, |(quads, ..)| quads),
            step.into.viewport(),
            &material,
            self.context.uniform_buffer_cache,
            Default::default(),
            None,
        )?;
        Ok(())
    }
}
