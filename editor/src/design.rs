//! Themes, boards, tiers, lessons, puzzles and campaigns as engine resources, which the Asset Browser
//! lists and the Inspector edits.
//!
//! The file formats don't depend on the engine, so each has a mirror that implements `Reflect`.
//! A mirror's doc comments are the Inspector's tooltips.

mod board;
pub mod campaign;
mod colour;
mod exercise;
mod mirror;
mod named;
mod resource;
mod theme;
pub mod thumbnail;
mod tier;

pub use board::Board;
pub use campaign::Campaign;
pub use colour::ColourField;
pub use exercise::{Lesson, Puzzle, PuzzleSet};
pub use mirror::Mirror;
pub use resource::Design;
pub use theme::Theme;
pub use tier::Tier;

use bloom_content::schema::read_unchecked;
use fyrox::core::{futures::executor::block_on, reflect::prelude::*, visitor::prelude::*};
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox::plugin::{Plugin, PluginRegistrationContext, error::GameResult};
use fyroxed_base::asset::preview::AssetPreviewGeneratorsCollection;
use std::sync::Arc;

/// Lets the Asset Browser and the pickers draw a thumbnail of each design and each scene.
pub fn add_thumbnails(generators: &mut AssetPreviewGeneratorsCollection) {
    fn add<D: Design>(generators: &mut AssetPreviewGeneratorsCollection) {
        thumbnail::add_generator::<D>(generators, |design, resources| {
            // The file is read, since a mirror lacks some fields, such as a set's puzzles.
            let path = resources.resource_path(design.as_ref())?;
            let bytes = block_on(resources.resource_io().load_file(&path)).ok()?;
            D::thumbnail(&read_unchecked("", &bytes).ok()?, resources)
        });
    }
    add::<Theme>(generators);
    add::<Board>(generators);
    add::<Tier>(generators);
    add::<Lesson>(generators);
    add::<Puzzle>(generators);
    add::<PuzzleSet>(generators);
    add::<Campaign>(generators);
    thumbnail::add_generator(generators, |scene, _| thumbnail::of_scene(scene));
}

/// The game plugin that registers each design's resource type, loader and property editors.
#[derive(Clone, Debug, Visit, Reflect)]
pub struct DesignsPlugin;

impl Plugin for DesignsPlugin {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        resource::register::<Theme>(context.resource_manager);
        resource::register::<Board>(context.resource_manager);
        resource::register::<Tier>(context.resource_manager);
        resource::register::<Lesson>(context.resource_manager);
        resource::register::<Puzzle>(context.resource_manager);
        resource::register::<PuzzleSet>(context.resource_manager);
        resource::register::<Campaign>(context.resource_manager);
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        editors.insert(colour::ColourEditor);
        named::register_pickers(&editors);
        theme::register_property_editors(&editors);
        board::register_property_editors(&editors);
        tier::register_property_editors(&editors);
        exercise::register_property_editors(&editors);
        campaign::register_property_editors(&editors);
    }
}
