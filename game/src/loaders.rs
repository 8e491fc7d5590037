//! The loaders that take the place of the engine's own.

mod pictures;
mod sounds;

use fyrox::{asset::manager::ResourceManager, resource::texture::loader::TextureLoader};
use fyrox_sound::buffer::loader::SoundBufferLoader;

pub(crate) fn register(resources: &ResourceManager) {
    let state = resources.state();
    let mut loaders = state.loaders.lock();
    loaders.try_replace::<SoundBufferLoader, _>(sounds::WholeSounds);
    loaders.try_replace::<TextureLoader, _>(pictures::UprightPictures::default());
}
