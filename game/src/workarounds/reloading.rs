//! Makes the engine read its resources again after the user's files have changed.
//!
//! A running game gets no hot reloading, and the engine knows a file by an id that it scans for only
//! at start, and in a browser not at all. This is needless once a `ResourceIo` can report changes.

use fyrox::asset::{manager::ResourceManager, registry::ResourceRegistry};
use fyrox::asset::{state::ResourceState, untyped::UntypedResource};
use fyrox::{core::futures::FutureExt, gui::font::Font, material::shader::Shader};

/// Tells the engine each file's id, which a new or a moved file changes.
pub(crate) fn rescan_registry(resources: &ResourceManager) {
    let (loaders, registry) = {
        let state = resources.state();
        (state.loaders.clone(), state.resource_registry.clone())
    };
    let path = registry.lock().path().to_owned();
    let scan = ResourceRegistry::scan(resources.resource_io(), loaders, path, Default::default());
    // The files are in memory, so there is nothing to wait for.
    if let Some(ids) = scan.now_or_never() {
        registry.lock().modify().set_container(ids);
    }
}

/// Starts reading every scene, picture, material and sound again.
pub(crate) fn reload_resources(resources: &ResourceManager) {
    rescan_registry(resources);
    let all = resources.state().resources();
    let is_reloaded = |resource: &UntypedResource| {
        let path = resources.resource_path(resource);
        let is_data = path.is_none_or(|path| path.starts_with("data"));
        let is_kept =
            resource.try_cast::<Shader>().is_some() || resource.try_cast::<Font>().is_some();
        is_data && !is_kept && !resource.is_embedded() && !resource.is_loading()
    };
    let mut stale: Vec<_> = all.into_iter().filter(is_reloaded).collect();
    // All are unloaded first, so that a scene waits for the prefabs in it.
    for resource in &stale {
        resource.lock().state = ResourceState::Unloaded;
    }
    for resource in &mut stale {
        resources.state().request_resource(resource);
    }
}

#[cfg(test)]
mod tests {
    use crate::{assets::Assets, plugin::headless_engine};
    use bloom_tests::{media::deep_png, pack::data_file};
    use fyrox::{core::futures::executor::block_on, resource::texture::Texture};
    use std::sync::Arc;

    #[test]
    fn a_changed_picture_is_read_again_only_when_the_resources_are_reloaded() {
        let assets = Arc::new(Assets::new(&[]));
        let engine = headless_engine(assets.clone());
        let resources = &engine.resource_manager;
        let height = || {
            let picture = block_on(resources.request::<Texture>("data/pictures/snow.png")).unwrap();
            picture.data_ref().kind().rectangle_size().unwrap().y
        };
        let built_in = height();
        assert!(assets.refresh(vec![data_file("pictures/snow.png", deep_png())]));
        assert_eq!(height(), built_in);
        super::reload_resources(resources);
        assert!(height() == 48 && built_in != 48);
    }
}
