//! The render targets that the post stack draws into.

use bloom_view::Vec2;
use fyrox::core::{color::Color, math::Rect};
use fyrox::graphics::framebuffer::{Attachment, GpuFrameBuffer};
use fyrox::graphics::gpu_texture::{GpuTexture, PixelKind};
use fyrox::graphics::{error::FrameworkError, server::GraphicsServer};

/// The shorter side of each of the bloom's scales, in texels. Being fixed, they make the glow the
/// same in any window.
const HALO_TEXELS: f32 = 120.0;
const NEAR_TEXELS: f32 = 48.0;
const FAR_TEXELS: f32 = 24.0;

pub(super) struct Target {
    pub buffer: GpuFrameBuffer,
    pub size: Vec2,
}

/// One of the bloom's scales, with a scratch target for blurring it.
pub(super) struct Scale {
    pub light: Target,
    pub scratch: Target,
}

pub(super) struct Targets {
    pub scene: Target,
    pub halo: Scale,
    pub near: Scale,
    pub far: Scale,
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

    pub fn texture(&self) -> &GpuTexture {
        &self.buffer.color_attachments()[0].texture
    }

    pub fn clear(&self) {
        self.buffer
            .clear(self.viewport(), Some(Color::BLACK), None, None);
    }

    pub fn viewport(&self) -> Rect<i32> {
        Rect::new(0, 0, self.size.x as i32, self.size.y as i32)
    }
}

impl Targets {
    pub fn new(server: &dyn GraphicsServer, size: Vec2) -> Result<Self, FrameworkError> {
        let scale = |texels: f32, kind| {
            let size = (size * (texels / size.min_element()).min(0.5)).ceil();
            Ok::<_, FrameworkError>(Scale {
                light: Target::new(server, kind, size)?,
                scratch: Target::new(server, kind, size)?,
            })
        };
        Ok(Self {
            scene: Target::new(server, PixelKind::RGBA16F, size)?,
            // Software OpenGL reads bytes much faster, but the wide scales are too faint for them.
            halo: scale(HALO_TEXELS, PixelKind::RGBA8)?,
            near: scale(NEAR_TEXELS, PixelKind::RGBA16F)?,
            far: scale(FAR_TEXELS, PixelKind::RGBA16F)?,
        })
    }
}
