//! The post shader's stages, from the scene's light to the finished picture.

use super::target::{Scale, Target, Targets};
use crate::scene::shader;
use bloom_session::{Effects, Vec2};
use fyrox::{
    core::{ImmutableString, algebra::Vector2},
    graphics::{
        buffer::BufferUsage, error::FrameworkError, geometry_buffer::GpuGeometryBuffer,
        sampler::GpuSampler, server::GraphicsServer,
    },
    material::shader::{Shader, ShaderResourceDefinition, ShaderResourceKind},
    renderer::{
        RenderPassStatistics, SceneRenderPassContext,
        cache::shader::{PropertyGroup, RenderMaterial, RenderPassContainer, binding, property},
        framework::GeometryBufferExt,
    },
    scene::mesh::surface::SurfaceData,
};
use std::cell::OnceCell;

/// The names defined for each variant of the post shader.
pub(in crate::scene) const STAGES: [&str; 8] = [
    "Bright",
    "Shrink Blur",
    "Blur",
    "Gather",
    "Compose",
    "Compose Fxaa",
    "Compose Aberration",
    "Compose Fxaa Aberration",
];
const BRIGHT: usize = 0;
const SHRINK: usize = 1;
const BLUR: usize = 2;
const GATHER: usize = 3;
const COMPOSE: usize = 4;

const PASS: &str = "Stage";
const TEXTURES: [&str; 3] = ["source", "halo", "pool"];

/// How many of its strides wide the Blur stage's Gaussian is.
const BLUR_WIDTH: f32 = 2.7;
/// How wide the blur of each wide scale is, in cell radii. Gather softens the halo itself.
const NEAR_WIDTH: f32 = 0.8;
const FAR_WIDTH: f32 = 2.2;
/// Beyond these shares of the window, the glow no longer follows the cells' size.
const CELL_SHARES: [f32; 2] = [0.03, 0.085];

pub(super) struct Stages {
    shader: Shader,
    /// The first frame waits only for those that it needs.
    programs: [OnceCell<RenderPassContainer>; STAGES.len()],
    quad: GpuGeometryBuffer,
    /// The first release's shader knows only the halo.
    has_pool: bool,
}

/// One frame's way through the stages.
struct Run<'a, 'b, 'c> {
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

/// What would stop a designer's post shader from being run, although it compiles.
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
        let mut resources = shader.definition.resources.iter();
        let quad = SurfaceData::make_unit_xy_quad();
        Ok(Self {
            quad: GpuGeometryBuffer::from_surface_data(
                PASS,
                &quad,
                BufferUsage::StaticDraw,
                server,
            )?,
            shader: shader.clone(),
            programs: Default::default(),
            has_pool: resources.any(|resource| resource.name.as_str() == "pool"),
        })
    }

    fn program(
        &self,
        stage: usize,
        server: &dyn GraphicsServer,
    ) -> Result<&RenderPassContainer, FrameworkError> {
        if let Some(program) = self.programs[stage].get() {
            return Ok(program);
        }
        let program =
            RenderPassContainer::new(server, &shader::variant(&self.shader, STAGES[stage]))?;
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

    pub fn run(
        &self,
        targets: &Targets,
        effects: Effects,
        destination: &Target,
        context: &mut SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        self.compile_ahead(context.server)?;
        let resources = context.renderer_resources;
        let mut run = Run {
            stages: self,
            targets,
            effects,
            context,
            statistics: RenderPassStatistics::default(),
        };
        let glow = match effects.bloom > 0.0 {
            true => run.bloom()?,
            false => &targets.halo.light,
        };
        // Scaling up smooths the edges already.
        let (sampler, has_fxaa) = match targets.scene.size == destination.size {
            true => (&resources.nearest_clamp_sampler, effects.fxaa > 0.0),
            false => (&resources.linear_clamp_sampler, false),
        };
        run.draw(Step {
            stage: COMPOSE + usize::from(has_fxaa) + 2 * usize::from(effects.aberration > 0.0),
            source: (&targets.scene, sampler),
            glows: [glow; 2],
            into: destination,
            stride: 1.0 / targets.scene.size,
        })?;
        Ok(run.statistics)
    }
}

impl<'a> Run<'a, '_, '_> {
    /// Returns where the glow has ended up.
    fn bloom(&mut self) -> Result<&'a Target, FrameworkError> {
        let Targets {
            scene,
            halo,
            near,
            far,
        } = self.targets;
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

    /// `across` is the stage for the first of its two draws.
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
            .clamp(CELL_SHARES[0], CELL_SHARES[1]);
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
        self.statistics += self
            .stages
            .program(step.stage, self.context.server)?
            .run_pass(
                1,
                &ImmutableString::new(PASS),
                &step.into.buffer,
                &self.stages.quad,
                step.into.viewport(),
                &material,
                self.context.uniform_buffer_cache,
                Default::default(),
                None,
            )?;
        Ok(())
    }
}
