//! Frees what the engine holds and the game never uses, which with software OpenGL is all ordinary
//! memory.

use fyrox::{
    asset::{builtin::UntypedBuiltInResource, manager::ResourceManager},
    core::{reflect::prelude::*, visitor::prelude::*},
    engine::{GraphicsContext, executor::Executor},
    gui::font::Font,
    plugin::{Plugin, PluginContext, error::GameResult},
    resource::texture::{Texture, TextureKind, TexturePixelKind, TextureResource},
    scene::skybox::SkyBoxKind,
};

/// By this frame the game has loaded its files and compiled its shaders.
const STARTED: u32 = 20;

pub fn shed(mut executor: Executor) -> Executor {
    blank_skybox();
    return_large_blocks();
    executor.add_plugin(OldGlyphPages::default());
    executor.add_plugin(FreedMemory::default());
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
    let (mut all, mut textures) = (resources.state().resources(), Vec::new());
    let built_in = |each: &UntypedBuiltInResource| each.resource.clone();
    all.extend(resources.state().built_in_resources.values().map(built_in));
    for font in all.iter().filter_map(|each| each.try_cast::<Font>()) {
        if let Some(font) = font.state().data() {
            let pages = font.atlases.values().flat_map(|atlas| &atlas.pages);
            textures.extend(pages.filter_map(|page| page.texture.as_ref()?.try_cast()));
        }
    }
    textures
}

/// Starting frees much that is never needed again, and glibc keeps it until it is asked.
#[derive(Clone, Debug, Default, Visit, Reflect)]
struct FreedMemory {
    frames: u32,
}

impl Plugin for FreedMemory {
    fn before_rendering(&mut self, _: PluginContext) -> GameResult {
        self.frames = self.frames.saturating_add(1);
        if self.frames == STARTED {
            trim_heap();
        }
        Ok(())
    }
}

/// Left to adapt, glibc keeps a search's freed tables in the arena of each thread that has thought.
fn return_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        use std::ffi::c_int;
        const M_MMAP_THRESHOLD: c_int = -3;
        // SAFETY: this is its signature, and it changes only where later blocks come from.
        unsafe extern "C" {
            safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
        }
        mallopt(M_MMAP_THRESHOLD, 4 << 20);
    }
}

fn trim_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        // SAFETY: this is its signature, and it touches only memory that is free.
        unsafe extern "C" {
            safe fn malloc_trim(padding: usize) -> std::ffi::c_int;
        }
        malloc_trim(0);
    }
}
