//! Frees what the engine and glibc hold and the game never uses.
//!
//! With software OpenGL every texture is ordinary memory, and the game would pass 250 MB. This is
//! needless once the engine loads its skybox on demand and updates a page of glyphs in place.
//!
//! `oracles_tables_do_not_pile_up_over_a_match` in `tests/window/playing.rs` watches the heap.

use fyrox::asset::{builtin::UntypedBuiltInResource, manager::ResourceManager};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use fyrox::engine::{GraphicsContext, executor::Executor};
use fyrox::plugin::{Plugin, PluginContext, error::GameResult};
use fyrox::resource::texture::{Texture, TextureKind, TexturePixelKind, TextureResource};
use fyrox::{gui::font::Font, scene::skybox::SkyBoxKind};

/// By this frame the game has loaded its files and compiled its shaders.
const TRIM_AT_FRAME: u32 = 20;

pub(super) fn install(executor: &mut Executor) {
    blank_skybox();
    unmap_large_blocks_when_freed();
    executor.add_plugin(UnloadOldGlyphPages::default());
    executor.add_plugin(TrimHeap::default());
}

/// Shrinks the built-in skybox, which each new scene gets and the game never shows.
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

/// Unloads stale pages of glyphs. The engine uploads a page again for each new glyph, and keeps the
/// old copy for 20 s.
#[derive(Clone, Debug, Default, Visit, Reflect)]
struct UnloadOldGlyphPages {
    #[visit(skip)]
    #[reflect(hidden)]
    in_use: Vec<TextureResource>,
}

impl Plugin for UnloadOldGlyphPages {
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

/// Returns the memory that was freed during start-up, which glibc keeps until it is asked.
#[derive(Clone, Debug, Default, Visit, Reflect)]
struct TrimHeap {
    frames: u32,
}

impl Plugin for TrimHeap {
    fn before_rendering(&mut self, _: PluginContext) -> GameResult {
        self.frames = self.frames.saturating_add(1);
        if self.frames == TRIM_AT_FRAME {
            #[cfg(all(target_os = "linux", target_env = "gnu"))]
            // SAFETY: it touches only memory that is free.
            let _ = unsafe { libc::malloc_trim(0) };
        }
        Ok(())
    }
}

/// Left to adapt, glibc keeps a search's freed tables in the arena of each thread that has searched.
fn unmap_large_blocks_when_freed() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it changes only where later blocks come from.
    let _ = unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 4 << 20) };
}

#[cfg(test)]
mod tests {
    use super::{super::tests::engine_with, *};
    use fyrox::{core::futures::executor::block_on, scene::Scene};

    #[test]
    fn a_new_scene_has_a_large_skybox_until_that_is_blanked() {
        let bytes = || {
            let faces = Scene::new().skybox_ref().unwrap().textures();
            let sizes = faces
                .iter()
                .flatten()
                .map(|face| face.data_ref().data().len());
            sizes.sum::<usize>()
        };
        assert!(bytes() > 1 << 20);
        blank_skybox();
        assert_eq!(bytes(), 6);
    }

    #[test]
    fn the_pages_of_a_loaded_font_are_found() {
        let file = bloom_tests::pack::data_file("mine.ttf", notosans::REGULAR_TTF);
        let engine = engine_with(&[file]);
        let font = block_on(engine.resource_manager.request::<Font>("data/mine.ttf")).unwrap();
        let page = TextureResource::new_embedded(Texture::default());
        font.data_ref().glyph('a', 20.0);
        for atlas in font.data_ref().atlases.values_mut() {
            atlas.pages[0].texture = Some(page.clone().into());
        }
        assert_eq!(glyph_pages(&engine.resource_manager), [page]);
    }
}
