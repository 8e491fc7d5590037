//! Widget trees without a window, for tools and tests.

use crate::{Assets, plugin};
use fyrox::{
    core::{futures::executor::block_on, log::Log},
    gui::UserInterface,
};
use std::{path::Path, sync::Arc};

/// Loads the widget trees at these paths in `assets`, fonts and all. It blocks and silences the
/// engine's log, so it is not for the game.
pub fn load(assets: Assets, paths: &[&Path]) -> Result<Vec<UserInterface>, String> {
    Log::enable_writing_to_stdout(false);
    let assets = Arc::new(assets);
    let engine = plugin::engine(Default::default(), assets.clone());
    let engine = engine.map_err(|error| error.to_string())?;
    super::register(&engine.widget_constructors);
    engine.resource_manager.update_or_load_registry();
    let load = |path: &&Path| {
        let loading = super::read(
            path,
            &assets,
            engine.widget_constructors.clone(),
            engine.dyn_type_constructors.clone(),
            engine.resource_manager.clone(),
        );
        block_on(loading).map_err(|cause| format!("{}: {cause}", path.display()))
    };
    paths.iter().map(load).collect()
}
