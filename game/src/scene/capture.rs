//! A frame that can be read back, with the widgets drawn over the picture.
//!
//! The window's own buffer can't be read, and the engine clears any other before it draws a widget
//! tree there. So the render pass draws the trees itself.

use bloom_view::{Vec2, frame::Frame};
use fyrox::core::math::Rect;
use fyrox::graphics::framebuffer::{Attachment, GpuFrameBuffer, ReadTarget};
use fyrox::graphics::{error::FrameworkError, gpu_texture::PixelKind, server::GraphicsServer};
use fyrox::gui::{RenderMode, UiContainer, draw::DrawingContext};
use fyrox::renderer::{SceneRenderPassContext, ui_renderer::UiRenderContext};
use std::{cell::RefCell, rc::Rc};

/// An off-screen frame, shared by the plugin, which begins and takes it, and the pass that draws it.
#[derive(Clone, Default)]
pub(crate) struct Capture(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    target: Option<(GpuFrameBuffer, [usize; 2])>,
    widgets: Vec<DrawingContext>,
    is_resting: bool,
    frame: Option<Frame>,
}

impl Capture {
    /// Takes over the trees that the engine would draw in the window.
    pub fn begin(&self, uis: &mut UiContainer, is_resting: bool) {
        let state = &mut *self.0.borrow_mut();
        state.is_resting = is_resting;
        state.widgets.clear();
        for ui in uis.iter_mut() {
            if matches!(ui.render_mode, RenderMode::EveryFrame) {
                state.widgets.push(ui.drawing_context.clone());
            }
            crate::ui::Tree::hide(ui);
        }
    }

    /// Takes the frame that has been drawn, if there is a new one.
    pub fn take(&self) -> Option<Frame> {
        self.0.borrow_mut().frame.take()
    }

    /// The frame buffer to draw the picture into, made anew when the size changes.
    pub(super) fn buffer(
        &self,
        server: &dyn GraphicsServer,
        size: Vec2,
    ) -> Result<GpuFrameBuffer, FrameworkError> {
        let size = size.to_array().map(|side| side.max(1.0) as usize);
        let target = &mut self.0.borrow_mut().target;
        if let Some((buffer, _)) = target.as_ref().filter(|(_, made)| *made == size) {
            return Ok(buffer.clone());
        }
        let texture = |kind| server.create_2d_render_target("Capture", kind, size[0], size[1]);
        let buffer = server.create_frame_buffer(
            Some(Attachment::depth_stencil(texture(PixelKind::D24S8)?)),
            vec![Attachment::color(texture(PixelKind::RGBA8)?)],
        )?;
        Ok(target.insert((buffer, size)).0.clone())
    }

    /// Draws the widgets over the picture, and reads the pixels back.
    pub(super) fn finish(
        &self,
        context: &mut SceneRenderPassContext,
    ) -> Result<(), FrameworkError> {
        let state = &mut *self.0.borrow_mut();
        let Some((buffer, size @ [width, height])) = &state.target else {
            return Ok(());
        };
        for drawing_context in &state.widgets {
            context.ui_renderer.render(UiRenderContext {
                server: context.server,
                viewport: Rect::new(0, 0, *width as i32, *height as i32),
                frame_buffer: buffer,
                frame_width: *width as f32,
                frame_height: *height as f32,
                drawing_context,
                renderer_resources: context.renderer_resources,
                texture_cache: context.texture_cache,
                uniform_buffer_cache: context.uniform_buffer_cache,
                render_pass_cache: context.shader_cache,
                uniform_memory_allocator: context.uniform_memory_allocator,
                resource_manager: context.resource_manager,
            })?;
        }
        state.frame = buffer
            .read_pixels(ReadTarget::Color(0))
            .map(|pixels| Frame {
                size: *size,
                pixels,
                is_resting: state.is_resting,
            });
        Ok(())
    }
}
