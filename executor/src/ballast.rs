//! Frees what the engine holds and the game never uses, which with software OpenGL is all ordinary
//! memory. The benchmark's baseline needs some of it, so only play does this.

use fyrox::{
    asset::manager::ResourceManager,
    core::{reflect::prelude::*, visitor::prelude::*},
    engine::{GraphicsContext, executor::Executor},
    gui::font::Font,
    plugin::{Plugin, PluginContext, error::GameResult},
    resource::texture::{Texture, TextureKind, TexturePixelKind, TextureResource},
    scene::skybox::SkyBoxKind,
};

pub fn shed(mut executor: Executor) -> Executor {
    blank_skybox();
    executor.add_plugin(UnusedShaders);
    executor.add_plugin(OldGlyphPages::default());
    executor
}

/// Each new scene gets the built-in skybox, which the game never shows.
fn blank_skybox() {
    let kind = TextureKind::Rectangle {
        width: 1,
        height: 1,
    };
    for face in SkyBoxKind::built_in_skybox_textures() {
        if let Some(blank) = Texture::from_bytes(kind, TexturePixelKind::R8, vec![0]) {
            *face.resource.data_ref() = blank;
        }
    }
}

/// Drops the programs of the effects that the game's quality settings switch off.
#[derive(Clone, Debug, Visit, Reflect)]
struct UnusedShaders;

impl Plugin for UnusedShaders {
    fn on_graphics_context_initialized(&mut self, context: PluginContext) -> GameResult {
        if let GraphicsContext::Initialized(graphics) = context.graphics_context {
            let shaders = &mut graphics.renderer.renderer_resources.shaders;
            for shader in [
                &mut shaders.bloom,
                &mut shaders.box_blur,
                &mut shaders.fxaa,
                &mut shaders.gaussian_blur,
                &mut shaders.pixel_counter,
                &mut shaders.point_light_volume,
                &mut shaders.skybox,
                &mut shaders.spot_light_volume,
                &mut shaders.ssao,
                &mut shaders.visibility,
                &mut shaders.visibility_optimizer,
                &mut shaders.volume_marker_vol,
            ] {
                shader.render_passes.clear();
            }
        }
        Ok(())
    }
}

/// For each new glyph the engine uploads its whole page again, and keeps the last copy for 20 s.
#[derive(Clone, Debug, Default, Visit, Reflect)]
struct OldGlyphPages {
    #[visit(skip)]
    #[reflect(hidden)]
    in_use: Vec<TextureResource>,
}

impl Plugin for OldGlyphPages {
    fn before_rendering(&mut self, context: PluginContext) -> GameResult {
        if let GraphicsContext::Initialized(graphics) = context.graphics_context {
            let last = std::mem::replace(&mut self.in_use, glyph_pages(context.resource_manager));
            for page in last.iter().filter(|page| !self.in_use.contains(page)) {
                graphics.renderer.unload_texture(page);
            }
        }
        Ok(())
    }
}

fn glyph_pages(resources: &ResourceManager) -> Vec<TextureResource> {
    let (all, mut textures) = (resources.state().resources(), Vec::new());
    for font in all.iter().filter_map(|each| each.try_cast::<Font>()) {
        if let Some(font) = font.state().data() {
            let pages = font.atlases.values().flat_map(|atlas| &atlas.pages);
            textures.extend(pages.filter_map(|page| page.texture.as_ref()?.try_cast()));
        }
    }
    textures
}
