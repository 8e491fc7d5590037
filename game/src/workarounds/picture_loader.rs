//! Loads a picture upright and with 8 bits a channel, in place of the engine's loader.
//!
//! The engine's ignores a photo's orientation, and keeps 16 bits a channel, which a browser can't
//! draw. This is needless once it converts both.

use fyrox::asset::loader::ResourceLoader;
use fyrox::asset::loader::{BoxedImportOptionsLoaderFuture, BoxedLoaderFuture, LoaderPayload};
use fyrox::asset::options::{BaseImportOptions, try_get_import_settings};
use fyrox::asset::{io::ResourceIo, state::LoadError};
use fyrox::core::Uuid;
use fyrox::resource::texture::loader::TextureLoader;
use fyrox::resource::texture::{Texture, TextureImportOptions, TextureMinificationFilter};
use std::{path::PathBuf, sync::Arc};

/// Wraps the engine's loader, for its import options.
pub(super) struct UprightPictureLoader(TextureLoader);

impl Default for UprightPictureLoader {
    /// Pictures lie flat, and the filters for slanted ones cost software OpenGL several times as much.
    fn default() -> Self {
        let mut options = TextureImportOptions::default();
        options.set_anisotropy(1.0);
        options.set_minification_filter(TextureMinificationFilter::LinearMipMapNearest);
        Self(TextureLoader {
            default_import_options: options,
        })
    }
}

impl ResourceLoader for UprightPictureLoader {
    fn extensions(&self) -> &[&str] {
        &["png", "jpg", "jpeg"]
    }

    fn data_type_uuid(&self) -> Uuid {
        self.0.data_type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let defaults = self.0.default_import_options.clone();
        Box::pin(async move {
            let options = try_get_import_settings(&path, &*io)
                .await
                .unwrap_or(defaults);
            let bytes = io.load_file(&path).await.map_err(LoadError::new)?;
            let bytes = bloom_media::picture::for_engine(&bytes).map_err(LoadError::new)?;
            let texture = Texture::load_from_memory(&bytes, options).map_err(LoadError::new)?;
            Ok(LoaderPayload::new(texture))
        })
    }

    fn try_load_import_settings(
        &self,
        path: PathBuf,
        io: Arc<dyn ResourceIo>,
    ) -> BoxedImportOptionsLoaderFuture {
        self.0.try_load_import_settings(path, io)
    }

    fn default_import_options(&self) -> Option<Box<dyn BaseImportOptions>> {
        self.0.default_import_options()
    }
}

#[cfg(test)]
mod tests {
    use super::{super::tests::engine_with, *};
    use bloom_tests::{media, pack::data_file};
    use fyrox::core::futures::executor::block_on;

    #[test]
    fn turned_and_deep_pictures_load_upright_in_8_bits_which_the_engines_loader_does_not_do() {
        let is_right = |texture: &Texture| {
            let is_upright = texture.kind().rectangle_size() == Some([32, 48].into());
            is_upright && texture.mip_level_data(0).len() <= 32 * 48 * 4
        };
        for (name, bytes) in [
            ("a.jpg", media::turned_photo()),
            ("a.png", media::deep_png()),
        ] {
            assert!(!is_right(
                &Texture::load_from_memory(&bytes, Default::default()).unwrap()
            ));
            let engine = engine_with(&[data_file(name, bytes)]);
            let picture = engine
                .resource_manager
                .request::<Texture>(format!("data/{name}"));
            assert!(is_right(&block_on(picture).unwrap().data_ref()), "{name}");
        }
    }
}
