//! Loads a picture upright and with 8 bits a channel, in place of the engine's loader.

use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{
            BoxedImportOptionsLoaderFuture, BoxedLoaderFuture, LoaderPayload, ResourceLoader,
        },
        options::{BaseImportOptions, try_get_import_settings},
        state::LoadError,
    },
    core::Uuid,
    resource::texture::{
        Texture, TextureImportOptions, TextureMinificationFilter, loader::TextureLoader,
    },
};
use std::{path::PathBuf, sync::Arc};

pub(super) struct UprightPictures(TextureLoader);

impl Default for UprightPictures {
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

impl ResourceLoader for UprightPictures {
    fn extensions(&self) -> &[&str] {
        &["png", "jpg", "jpeg"]
    }

    fn data_type_uuid(&self) -> Uuid {
        self.0.data_type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let usual = self.0.default_import_options.clone();
        Box::pin(async move {
            let options = try_get_import_settings(&path, &*io).await.unwrap_or(usual);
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
