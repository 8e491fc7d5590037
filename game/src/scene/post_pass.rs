//! Draws the scene in high dynamic range, then the post stack over it.
//!
//! The engine's own frame clamps at 1 and is tone mapped, so nothing in it could glow by being
//! brighter than white, and no colour would come out as authored.

mod stages;
mod target;
mod uncovered;

pub(super) use stages::{FINE_STAGES, STAGES, check};

use super::draw::{self, Batches};
use super::{Capture, PostStack};
use crate::workarounds::stock_passes;
use bloom_view::Vec2;
use fyrox::core::log::Log;
use fyrox::graphics::{error::FrameworkError, framebuffer::GpuFrameBuffer};
use fyrox::renderer::{RenderPassStatistics, Renderer, SceneRenderPass, SceneRenderPassContext};
use stages::Stages;
use std::{any::TypeId, cell::RefCell, rc::Rc};
use target::{Target, Targets};

/// The render pass for scenes that hold a [`PostStack`].
#[derive(Default)]
pub struct PostPass {
    destination: Destination,
    batches: Option<Batches>,
    stages: Option<Stages>,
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

impl PostPass {
    /// Draws into the scene's own frame, as the editor's viewport needs.
    pub fn install(renderer: &mut Renderer) {
        renderer.add_render_pass(Rc::new(RefCell::new(Self::default())));
    }

    /// Draws straight into the window, or into `capture` if there is one.
    pub(crate) fn install_for_play(renderer: &mut Renderer, capture: Option<Capture>) {
        let window = || Destination::Window(renderer.graphics_server().back_buffer());
        let destination = capture.map_or_else(window, Destination::Capture);
        Log::verify(stock_passes::empty_shaders(renderer));
        renderer.add_render_pass(Rc::new(RefCell::new(Self {
            destination,
            ..Self::default()
        })));
    }

    fn destination(
        &self,
        window: Vec2,
        context: &SceneRenderPassContext,
    ) -> Result<Target, FrameworkError> {
        let stock = context.observer.viewport;
        let (buffer, size) = match &self.destination {
            Destination::Window(buffer) => (buffer.clone(), window),
            Destination::Capture(capture) => (capture.buffer(context.server, window)?, window),
            Destination::SceneFrame => (
                context.framebuffer.clone(),
                Vec2::new(stock.w() as f32, stock.h() as f32),
            ),
        };
        Ok(Target { buffer, size })
    }
}

impl SceneRenderPass for PostPass {
    fn on_ldr_render(
        &mut self,
        mut context: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        stock_passes::set_rasterizer_discard(context.server, false);
        let nodes = context.scene.graph.linear_iter();
        let mut stacks = nodes.filter_map(|node| node.cast::<PostStack>());
        let Some(stack) = stacks.find(|stack| stack.frame.view.is_some()) else {
            return Ok(RenderPassStatistics::default());
        };
        if self.stages.is_none()
            && let Some(shader) = &stack.shader
            && let Some(shader) = shader.state().data()
        {
            self.stages = Some(Stages::new(context.server, shader)?);
        }
        let destination = self.destination(stack.frame.picture.size, &context)?;
        let size = (destination.size * stack.frame.resolution).ceil();
        let Some(stages) = self.stages.as_mut().filter(|_| size.min_element() >= 1.0) else {
            destination.clear();
            return Ok(RenderPassStatistics::default());
        };
        self.targets.take_if(|targets| targets.scene.size != size);
        let targets = match &mut self.targets {
            Some(targets) => targets,
            none => none.insert(Targets::new(context.server, size)?),
        };

        let batches = self
            .batches
            .get_or_insert_with(|| Batches::new(context.resource_manager));
        let scene = &targets.scene;
        let has_sky = draw::collect(&stack.frame, batches, &mut context);
        // The sky covers every pixel, unless an editor looks past it.
        if !has_sky || matches!(self.destination, Destination::SceneFrame) {
            scene.clear();
        }
        let picture = &stack.frame.picture;
        let may_patch = has_sky && stack.frame.may_patch;
        let mut statistics = batches.draw(
            &scene.buffer,
            scene.viewport(),
            may_patch,
            picture,
            &mut context,
        )?;
        stages.leave_out(picture.size, &picture.scene.hidden, context.server)?;
        statistics += stages.run(
            targets,
            stack.effects,
            stack.frame.is_fleeting,
            &destination,
            &mut context,
        )?;
        // The GPU can then work while the widgets are prepared.
        context.server.flush();
        if let Destination::Capture(capture) = &self.destination {
            capture.finish(&mut context)?;
        }
        Ok(statistics)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<crate::plugin::Game>()
    }
}
