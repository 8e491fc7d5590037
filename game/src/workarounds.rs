//! Each place where the game reaches around Fyrox 1.0.1. Add no more.
//!
//! Each module gives its reason, what would make it needless, and the test that watches it.
//!
//! | module | what it does |
//! |---|---|
//! | [`alsa_errors`] | silences ALSA on a machine with no sound card |
//! | `audio_device` | closes the sound device while the game is silent |
//! | `idle` | stops the engine from drawing at rest |
//! | `memory` | frees the skybox, old glyph pages and glibc's spare heap |
//! | `particles` | steps a particle system alone, and finds its live particles |
//! | `picture_loader` | loads pictures upright and with 8 bits a channel |
//! | `reloading` | reads resources again after the user's files have changed |
//! | `renderer_caches` | keeps the renderer from compiling a shader needlessly, or twice |
//! | `scene_updates` | keeps the engine from moving the scene by its own clock |
//! | `sound_loader` | loads sounds whole, and without panicking |
//! | [`stock_passes`] | leaves the engine's 3D passes nothing to draw |
//! | `unplayed_kinds` | loads the nodes and widgets that the game doesn't play as inert ones |
//! | `wasm_stubs` | replaces engine functions that would enlarge or slow the browser's module |
//!
//! These can't live here:
//!
//! | where | what it does |
//! |---|---|
//! | `executor-wasm/page/workarounds/` | spares the first frame some WebGL work, resumes the sound after a gesture, and corrects two of winit's habits |
//! | `editor/src/workarounds/` | reaches around FyroxEd, which the game doesn't link |
//! | `xtask/pack/src/{cuts,trim}.rs` | cuts unused engine code and data out of the browser's module |
//! | `Platform::fit_surface` | resizes the browser's canvas, which the engine never does |
//! | `plugin::executor`, `Assets::can_write` | give the executor an engine that reads from memory and believes that it can write |
//! | `scene::Capture` | draws the widgets inside the render pass, since the window's buffer can't be read |
//! | `ui::Screens` | gives the engine only the two trees on view, since it lays out all that it holds |

pub mod alsa_errors;
#[cfg(not(target_arch = "wasm32"))]
mod audio_device;
pub(crate) mod idle;
#[cfg(not(target_arch = "wasm32"))]
mod memory;
pub(crate) mod particles;
mod picture_loader;
pub(crate) mod reloading;
pub(crate) mod renderer_caches;
pub(crate) mod scene_updates;
mod sound_loader;
pub mod stock_passes;
pub(crate) mod unplayed_kinds;
#[cfg(any(target_arch = "wasm32", test))]
mod wasm_stubs;

use fyrox::{asset::manager::ResourceManager, resource::texture::loader::TextureLoader};
use fyrox_sound::buffer::loader::SoundBufferLoader;

/// Adds the workarounds for the sound device and for memory, to an executor that has no scene yet.
#[cfg(not(target_arch = "wasm32"))]
pub fn install_for_desktop(
    mut executor: fyrox::engine::executor::Executor,
) -> fyrox::engine::executor::Executor {
    audio_device::install(&mut executor);
    memory::install(&mut executor);
    executor
}

/// Puts the game's loaders of sounds and pictures in place of the engine's.
pub(crate) fn replace_loaders(resources: &ResourceManager) {
    let state = resources.state();
    let mut loaders = state.loaders.lock();
    loaders.try_replace::<SoundBufferLoader, _>(sound_loader::WholeSoundLoader);
    loaders.try_replace::<TextureLoader, _>(picture_loader::UprightPictureLoader::default());
}

#[cfg(test)]
mod tests {
    use crate::{assets::Assets, plugin::headless_engine};
    use bloom_content::files::DataFile;
    use fyrox::engine::Engine;
    use std::sync::Arc;

    /// An engine without a window, which has these files of a user's.
    pub(super) fn engine_with(files: &[DataFile]) -> Engine {
        headless_engine(Arc::new(Assets::new(files)))
    }

    #[test]
    fn the_engine_is_the_release_that_the_workarounds_were_written_for() {
        assert!(
            include_str!("../../Cargo.toml").contains("fyrox = \"=1.0.1\""),
            "check each workaround's reason against the new engine, and delete the needless ones"
        );
    }
}
