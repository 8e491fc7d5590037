//! Loads a sound file whole, in place of the engine's loader.
//!
//! That one panics at a damaged file, and takes a very short one to have no length, at which the
//! mixer panics. It also streams a file if asked to, which leaves nothing to mix into a phrase or
//! to send to a remote player.

use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        state::LoadError,
    },
    core::{TypeUuidProvider, Uuid},
};
use fyrox_sound::buffer::{DataSource, SoundBuffer};
use std::{path::PathBuf, sync::Arc};

pub(super) struct WholeSounds;

impl ResourceLoader for WholeSounds {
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
