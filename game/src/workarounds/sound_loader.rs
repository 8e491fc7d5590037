//! Loads a sound file whole, in place of the engine's loader.
//!
//! The engine's panics at a damaged file, and gives a very short one no length, at which the mixer
//! panics. It also streams a file if asked to, which leaves nothing to mix into a phrase or to send
//! to a remote player. This is needless once it does none of that.

use fyrox::asset::loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader};
use fyrox::asset::{io::ResourceIo, state::LoadError};
use fyrox::core::{TypeUuidProvider, Uuid};
use fyrox_sound::buffer::{DataSource, SoundBuffer};
use std::{path::PathBuf, sync::Arc};

pub(super) struct WholeSoundLoader;

impl ResourceLoader for WholeSoundLoader {
    fn extensions(&self) -> &[&str] {
        &["wav", "ogg"]
    }

    fn data_type_uuid(&self) -> Uuid {
        <SoundBuffer as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async move {
            let bytes = io.load_file(&path).await.map_err(LoadError::new)?;
            let sound = bloom_media::sound::decode(bytes).map_err(LoadError::new)?;
            let buffer = SoundBuffer::raw_generic(DataSource::Raw {
                sample_rate: sound.rate,
                channel_count: sound.channels,
                samples: sound.samples,
            });
            buffer.map(LoaderPayload::new).map_err(LoadError::new)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{super::tests::engine_with, *};
    use bloom_tests::{media, pack::data_file};
    use fyrox::core::futures::executor::block_on;

    #[test]
    fn a_very_short_sound_has_its_length_which_the_engines_loader_loses() {
        let wav = media::wav(1, 1, 44_100, 16);
        let stock = SoundBuffer::raw_generic(DataSource::from_memory(wav.clone())).unwrap();
        assert_ne!(stock.channel_duration_in_samples(), 500);
        let engine = engine_with(&[data_file("click.wav", wav)]);
        let sound = block_on(
            engine
                .resource_manager
                .request::<SoundBuffer>("data/click.wav"),
        );
        assert_eq!(sound.unwrap().data_ref().channel_duration_in_samples(), 500);
    }
}
