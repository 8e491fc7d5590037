//! Draws the shapes in high dynamic range, then the post stack over them.
//!
//! The engine's own frame clamps at 1 and is tone mapped, so nothing in it could glow by being
//! brighter than white, and no colour would come out as authored.

use super::{Capture, PostStack, shader};
use bloom_session::{Effects, Vec2};
use fyrox::{
    core::{ImmutableString, algebra::Vector2, color::Color, log::Log, math::Rect},
    graphics::{
        error::FrameworkError,
        framebuffer::{Attachment, GpuFrameBuffer},
        gpu_texture::{GpuTexture, PixelKind},
        sampler::GpuSampler,
        server::GraphicsServer,
    },
    renderer::{
        QualitySettings, RenderPassStatistics, Renderer, SceneRenderPass, SceneRenderPassContext,
        bundle::BundleRenderContext,
        cache::shader::{PropertyGroup, RenderMaterial, RenderPassContainer, binding, property},
    },
};
use std::{any::TypeId, cell::RefCell, rc::Rc};

/// The names defined for each variant of the post shader.
pub(super) const STAGES: [&str; 6] = [
    "Bright",
    "Blur",
    "Compose",
    "Compose Fxaa",
    "Compose Aberration",
    "Compose Fxaa Aberration",
];
const BRIGHT: usize = 0;
const BLUR: usize = 1;
const COMPOSE: usize = 2;

/// The halo's shorter side in texels. Being fixed, it makes the glow the same in any window.
const HALO_TEXELS: f32 = 110.0;

/// The render pass for scenes that hold a [`PostStack`].
#[derive(Default)]
pub struct PostPass {
    destination: Destination,
    stages: Vec<RenderPassContainer>,
    targets: Option<Targets>,
}

/// Where the finished picture goes.
#[derive(Default)]
enum Destination {
    #[default]
    SceneFrame,
    Window(GpuFrameBuffer),
    Capture(Capture),
}

struct Target {
    buffer: GpuFrameBuffer,
    size: Vec2,
}

struct Targets {
    shapes: Target,
    halo: Target,
    scratch: Target,
}

impl Target {
    fn new(
        server: &dyn GraphicsServer,
        kind: PixelKind,
        size: Vec2,
    ) -> Result<Self, FrameworkError> {
        let texture =
            server.create_2d_render_target("Post stack", kind, size.x as usize, size.y as usize)?;
        Ok(Self {
            buffer: server.create_frame_buffer(None, vec![Attachment::color(texture)])?,
            size,
        })
    }

    fn texture(&self) -> &GpuTexture {
        &self.buffer.color_attachments()[0].texture
    }

    fn viewport(&self) -> Rect<i32> {
        Rect::new(0, 0, self.size.x as i32, self.size.y as i32)
    }
}

impl Targets {
    fn new(server: &dyn GraphicsServer, size: Vec2) -> Result<Self, FrameworkError> {
        let halo_size = (size * (HALO_TEXELS / size.min_element()).min(0.5)).ceil();
        Ok(Self {
            shapes: Target::new(server, PixelKind::RGBA16F, size)?,
            halo: Target::new(server, PixelKind::RGBA8, halo_size)?,
            scratch: Target::new(server, PixelKind::RGBA8, halo_size)?,
        })
    }
}

impl PostPass {
    /// Draws into the scene's own frame, as the editor's viewport needs.
    pub fn install(renderer: &mut Renderer) {
        renderer.add_render_pass(Rc::new(RefCell::new(Self::default())));
    }

    pub(crate) fn install_for_play(renderer: &mut Renderer, capture: Option<Capture>) {
        let window = || Destination::Window(renderer.graphics_server().back_buffer());
        let destination = capture.map_or_else(window, Destination::Capture);
        Log::verify(renderer.set_quality_settings(&QualitySettings::low()));
        renderer.add_render_pass(Rc::new(RefCell::new(Self {
            destination,
            ..Self::default()
        })));
    }

    fn compile(
        &mut self,
        server: &dyn GraphicsServer,
        stack: &PostStack,
    ) -> Result<(), FrameworkError> {
        if let Some(shader) = &stack.shader
            && let Some(shader) = shader.state().data()
        {
            let compile =
                |names: &&str| RenderPassContainer::new(server, &shader::variant(shader, names));
            self.stages = STAGES.iter().map(compile).collect::<Result<_, _>>()?;
        }
        Ok(())
    }
}

impl SceneRenderPass for PostPass {
    fn on_ldr_render(
        &mut self,
        mut context: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        let Some(stack) = context
            .scene
            .graph
            .linear_iter()
            .find_map(|node| node.cast::<PostStack>())
        else {
            return Ok(RenderPassStatistics::default());
        };
        if self.stages.is_empty() {
            self.compile(context.server, stack)?;
        }
        let stock = context.observer.viewport;
        let destination = match &self.destination {
            Destination::Window(buffer) => Target {
                buffer: buffer.clone(),
                size: stack.size,
            },
            Destination::Capture(capture) => Target {
                buffer: capture.buffer(context.server, stack.size)?,
                size: stack.size,
            },
            Destination::SceneFrame => Target {
                buffer: context.framebuffer.clone(),
                size: Vec2::new(stock.w() as f32, stock.h() as f32),
            },
        };
        let size = (destination.size * stack.resolution).ceil();
        if self.stages.is_empty() || size.min_element() < 1.0 {
            return Ok(RenderPassStatistics::default());
        }
        let targets = match self
            .targets
            .take()
            .filter(|targets| targets.shapes.size == size)
        {
            Some(targets) => self.targets.insert(targets),
            None => self.targets.insert(Targets::new(context.server, size)?),
        };

        let mut statistics = draw_shapes(&mut context, &targets.shapes)?;
        let Targets {
            shapes,
            halo,
            scratch,
        } = &*targets;
        let (effects, resources) = (stack.effects, context.renderer_resources);
        let (smooth, sharp) = (
            &resources.linear_clamp_sampler,
            &resources.nearest_clamp_sampler,
        );
        let mut run = |stage: usize,
                       source: (&Target, &GpuSampler),
                       glow: &Target,
                       into: &Target,
                       stride: Vec2| {
            let step = Step {
                source,
                glow,
                into,
                stride,
                effects,
            };
            step.run(&self.stages[stage], &mut context)
                .map(|drawn| statistics += drawn)
        };
        if effects.bloom > 0.0 {
            run(BRIGHT, (shapes, sharp), scratch, halo, 0.25 / halo.size)?;
            run(BLUR, (halo, smooth), shapes, scratch, Vec2::X / halo.size)?;
            run(BLUR, (scratch, smooth), shapes, halo, Vec2::Y / halo.size)?;
        }
        // Scaling up smooths the edges already.
        let has_fxaa = effects.fxaa > 0.0 && size == destination.size;
        let compose = COMPOSE + usize::from(has_fxaa) + 2 * usize::from(effects.aberration > 0.0);
        let sampler = if size == destination.size {
            sharp
        } else {
            smooth
        };
        run(compose, (shapes, sampler), halo, &destination, 1.0 / size)?;
        if let Destination::Capture(capture) = &self.destination {
            capture.finish(&mut context)?;
        }
        Ok(statistics)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<crate::Game>()
    }
}

fn draw_shapes(
    context: &mut SceneRenderPassContext,
    into: &Target,
) -> Result<RenderPassStatistics, FrameworkError> {
    into.buffer
        .clear(into.viewport(), Some(Color::BLACK), None, None);
    let pass = ImmutableString::new("Garden");
    let has_pass = |shader: &mut fyrox::material::shader::Shader| {
        shader
            .definition
            .passes
            .iter()
            .any(|each| each.name == *pass)
    };
    context.bundle_storage.render_to_frame_buffer(
        context.server,
        context.geometry_cache,
        context.shader_cache,
        |bundle| {
            bundle
                .material
                .state()
                .data()
                .is_some_and(|material| material.shader().state().data().is_some_and(has_pass))
        },
        |_| true,
        BundleRenderContext {
            texture_cache: context.texture_cache,
            render_pass_name: &pass,
            frame_buffer: &into.buffer,
            viewport: into.viewport(),
            uniform_memory_allocator: context.uniform_memory_allocator,
            resource_manager: context.resource_manager,
            use_pom: false,
            light_position: &Default::default(),
            ambient_light: Color::WHITE,
            scene_depth: None,
            renderer_resources: context.renderer_resources,
        },
    )
}

/// One full-screen draw of the post shader.
struct Step<'a> {
    source: (&'a Target, &'a GpuSampler),
    /// Only Compose reads it. Other stages bind anything but their own target, which WebGL refuses.
    glow: &'a Target,
    into: &'a Target,
    stride: Vec2,
    effects: Effects,
}

impl Step<'_> {
    fn run(
        &self,
        stage: &RenderPassContainer,
        context: &mut SceneRenderPassContext,
    ) -> Result<fyrox::graphics::framebuffer::DrawCallStatistics, FrameworkError> {
        let (effects, resources) = (&self.effects, context.renderer_resources);
        let stride = Vector2::new(self.stride.x, self.stride.y);
        let properties = PropertyGroup::from([
            property("stride", &stride),
            property("threshold", &effects.threshold),
            property("knee", &effects.knee),
            property("bloom", &effects.bloom),
            property("vignette", &effects.vignette),
            property("grain", &effects.grain),
            property("fxaa", &effects.fxaa),
            property("aberration", &effects.aberration),
        ]);
        let material = RenderMaterial::from([
            binding("source", (self.source.0.texture(), self.source.1)),
            binding(
                "halo",
                (self.glow.texture(), &resources.linear_clamp_sampler),
            ),
            binding("post", &properties),
        ]);
        let (pass, into) = (ImmutableString::new("Stage"), self.into);
        let cache = &mut *context.uniform_buffer_cache;
        stage.run_pass(
            1,
            &pass,
            &into.buffer,
            &resources.quad,
            into.viewport(),
            &material,
            cache,
            Default::default(),
            None,
        )
    }
}
