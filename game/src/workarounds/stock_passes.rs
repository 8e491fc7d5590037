//! Leaves the engine's 3D passes next to nothing to draw.
//!
//! The game draws its scene itself, and with software OpenGL the stock passes would take most of
//! each frame. This is needless once they can be switched off.
//!
//! `bloom --bench` shows their cost. If drawing is left discarded, `tests/window/pixels.rs` fails.

use fyrox::core::{ImmutableString, pool::Handle};
use fyrox::graphics::{ColorMask, DrawParameters, error::FrameworkError, server::GraphicsServer};
use fyrox::graphics_gl::server::GlGraphicsServer;
use fyrox::renderer::cache::shader::{RenderPassContainer, RenderPassData};
use fyrox::renderer::{QualitySettings, Renderer, resources::ShadersContainer};
use fyrox::resource::texture::{TextureResource, TextureResourceExtension};
use fyrox::scene::{Scene, camera::Camera, collider::BitMask, node::Node};
use glow::HasContext;

/// The side of the square that the stock passes draw into, in pixels.
const TARGET_SIDE: u32 = 16;
/// What the engine calls the one pass of each of its own shaders.
const PASS: &str = "Primary";
/// How many shaders the 3D passes have.
const SHADER_COUNT: usize = 25;

/// Gives the engine's 3D passes a frame too small to cost anything.
pub fn shrink_target(scene: &mut Scene) {
    scene.rendering_options.render_target =
        Some(TextureResource::new_render_target(TARGET_SIDE, TARGET_SIDE));
}

/// Shrinks a scene's target, enables only `camera`, and hides every node from the stock passes.
pub(crate) fn bypass(scene: &mut Scene, camera: Handle<Node>) {
    shrink_target(scene);
    scene.set_skybox(None);
    for (handle, node) in scene.graph.pair_iter_mut() {
        if let Some(each) = node.cast_mut::<Camera>() {
            each.set_enabled(handle == camera);
            each.render_mask.set_value_silent(BitMask::none());
        }
    }
}

/// Gives the stock passes shapes with no triangles, and one empty program. The browser's module
/// holds no other: see `xtask/pack/src/trim.rs`.
pub(crate) fn empty_shaders(renderer: &mut Renderer) -> Result<(), FrameworkError> {
    let mut quality = QualitySettings::low();
    quality.csm_settings.size = 1;
    renderer.set_quality_settings(&quality)?;
    renderer.renderer_resources.quad.set_triangles(&[]);
    renderer.renderer_resources.cube.set_triangles(&[]);
    let vertex = "void main() { gl_Position = vec4(2.0, 2.0, 2.0, 1.0); }".to_owned();
    let fragment = "void main() {}".to_owned();
    let server = renderer.graphics_server();
    let empty = server.create_program("Empty", vertex, 0, fragment, 0, &[])?;
    for shader in stock_shaders(&mut renderer.renderer_resources.shaders) {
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

fn stock_shaders(shaders: &mut ShadersContainer) -> [&mut RenderPassContainer; SHADER_COUNT] {
    [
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
    ]
}

/// Makes OpenGL discard all drawing, or draw again. The engine begins a frame by clearing the
/// window, which software OpenGL does pixel by pixel, and the post stack then covers all of it.
pub(crate) fn set_rasterizer_discard(server: &dyn GraphicsServer, is_discarding: bool) {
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

#[test]
fn the_engine_has_no_shader_but_those_that_are_emptied_and_those_for_widgets_and_lines() {
    let all = size_of::<ShadersContainer>() / size_of::<RenderPassContainer>();
    assert_eq!(all, SHADER_COUNT + 2);
}
