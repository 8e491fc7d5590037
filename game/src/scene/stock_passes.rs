//! The engine's 3D passes can't be switched off, so they are left next to nothing to do.

use fyrox::{
    core::ImmutableString,
    graphics::{ColorMask, DrawParameters, error::FrameworkError, server::GraphicsServer},
    graphics_gl::server::GlGraphicsServer,
    renderer::{QualitySettings, Renderer, cache::shader::RenderPassData},
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::Scene,
};
use glow::HasContext;

/// The side of the square that they draw into.
const STOCK_FRAME: u32 = 16;
/// What the engine calls the one pass of each of its own shaders.
const PASS: &str = "Primary";

/// Gives the engine's 3D passes a frame too small to cost anything.
pub fn bypass_stock_passes(scene: &mut Scene) {
    scene.rendering_options.render_target =
        Some(TextureResource::new_render_target(STOCK_FRAME, STOCK_FRAME));
}

/// Nothing that they draw is seen. So the shapes that they draw have no triangles, and one empty program
/// serves them all. The browser's module holds no other: see `xtask/pack/src/trim.rs`.
pub(super) fn empty(renderer: &mut Renderer) -> Result<(), FrameworkError> {
    let mut quality = QualitySettings::low();
    quality.csm_settings.size = 1;
    renderer.set_quality_settings(&quality)?;
    renderer.renderer_resources.quad.set_triangles(&[]);
    renderer.renderer_resources.cube.set_triangles(&[]);
    let vertex = "void main() { gl_Position = vec4(2.0, 2.0, 2.0, 1.0); }".to_owned();
    let fragment = "void main() {}".to_owned();
    let server = renderer.graphics_server();
    let empty = server.create_program("Empty", vertex, 0, fragment, 0, &[])?;
    let shaders = &mut renderer.renderer_resources.shaders;
    for shader in [
        &mut shaders.ambient_light,
        &mut shaders.blit,
        &mut shaders.bloom,
        &mut shaders.box_blur,
        &mut shaders.decal,
        &mut shaders.directional_light,
        &mut shaders.environment_map_irradiance_convolution,
        &mut shaders.environment_map_specular_convolution,
        &mut shaders.fxaa,
        &mut shaders.gaussian_blur,
        &mut shaders.hdr_adaptation,
        &mut shaders.hdr_downscale,
        &mut shaders.hdr_luminance,
        &mut shaders.hdr_map,
        &mut shaders.pixel_counter,
        &mut shaders.point_light,
        &mut shaders.point_light_volume,
        &mut shaders.skybox,
        &mut shaders.spot_light,
        &mut shaders.spot_light_volume,
        &mut shaders.ssao,
        &mut shaders.visibility,
        &mut shaders.visibility_optimizer,
        &mut shaders.volume_marker_lit,
        &mut shaders.volume_marker_vol,
    ] {
        let pass = RenderPassData {
            program: empty.clone(),
            // WebGL refuses to write colours from a program that gives none.
            draw_params: DrawParameters {
                color_write: ColorMask::all(false),
                ..DrawParameters::default()
            },
        };
        shader.resources.clear();
        shader
            .render_passes
            .insert(ImmutableString::new(PASS), pass);
    }
    Ok(())
}

/// Has OpenGL ignore what follows, or heed it again. The engine begins a frame by clearing the
/// window, which software OpenGL does pixel by pixel, and the post stack then covers all of it.
pub(crate) fn discard(server: &dyn GraphicsServer, is_discarding: bool) {
    // A browser clears the canvas anyway.
    let server = server.as_any().downcast_ref::<GlGraphicsServer>();
    if let Some(server) = server.filter(|_| cfg!(not(target_arch = "wasm32"))) {
        // SAFETY: the context is current on this thread, and the engine never uses this switch.
        unsafe {
            match is_discarding {
                true => server.gl.enable(glow::RASTERIZER_DISCARD),
                false => server.gl.disable(glow::RASTERIZER_DISCARD),
            }
        }
    }
}
