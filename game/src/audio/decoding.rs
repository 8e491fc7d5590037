//! Loads a sound file whole, in place of the engine's loader.
//!
//! That one takes a very short file to have no length, and the mixer then panics. It also streams
//! a file if asked to, which leaves nothing to mix into a phrase or to send to a remote player.

use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        manager::ResourceManager,
        state::LoadError,
    },
    core::{TypeUuidProvider, Uuid},
};
use fyrox_sound::buffer::{DataSource, SoundBuffer, loader::SoundBufferLoader};
use std::{path::PathBuf, sync::Arc};

struct WholeSounds;

pub(crate) fn register(resources: &ResourceManager) {
    let state = resources.state();
    let mut loaders = state.loaders.lock();
    loaders.try_replace::<SoundBufferLoader, _>(WholeSounds);
}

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
            let cause = "it holds no mono or stereo sound, as Ogg Vorbis or WAV";
            let sound = decode(bytes).ok_or_else(|| LoadError::new(cause))?;
            Ok(LoaderPayload::new(sound))
        })
    }
}

fn decode(bytes: Vec<u8>) -> Option<SoundBuffer> {
    // The browser's module has no decoder for what other containers hold.
    if cfg!(target_arch = "wasm32") && !matches!(bytes.first_chunk(), Some(b"OggS" | b"RIFF")) {
        return None;
    }
    let decoded = SoundBuffer::raw_generic(DataSource::from_memory(bytes)).ok()?;
    let counted = SoundBuffer::raw_generic(DataSource::Raw {
        sample_rate: decoded.sample_rate(),
        channel_count: decoded.channel_count(),
        samples: decoded.samples().to_vec(),
    });
    counted.ok().filter(|sound| !sound.duration().is_zero())
}
