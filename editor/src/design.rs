//! Themes, boards, tiers, lessons and puzzles as engine resources, which the Asset Browser lists
//! and the Inspector edits.
//!
//! The file formats don't depend on the engine, so each has a mirror that implements `Reflect`.
//! A mirror's doc comments are the Inspector's tooltips, and its path is the type name shown there.

mod board;
mod colour;
mod exercise;
mod mirror;
mod resource;
mod theme;
pub mod thumbnail;
mod tier;

pub use board::Board;
pub use colour::ColourField;
pub use exercise::{Lesson, Puzzle};
pub use resource::Design;
pub use theme::Theme;
pub use tier::Tier;

use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox::plugin::{Plugin, PluginRegistrationContext, error::GameResult};
use fyroxed_base::asset::preview::AssetPreviewGeneratorsCollection;
use std::{marker::PhantomData, sync::Arc};

/// Lets the Asset Browser draw a thumbnail of each design that has one.
pub fn add_thumbnails(generators: &mut AssetPreviewGeneratorsCollection) {
    fn add<D: Design>(generators: &mut AssetPreviewGeneratorsCollection) {
        let kind = <D as fyrox::core::TypeUuidProvider>::type_uuid();
        generators.add(kind, thumbnail::ThumbnailGenerator::<D>(PhantomData));
    }
    add::<Theme>(generators);
    add::<Board>(generators);
    add::<Lesson>(generators);
    add::<Puzzle>(generators);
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
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        editors.insert(colour::ColourEditor);
        theme::register_property_editors(&editors);
        board::register_property_editors(&editors);
        tier::register_property_editors(&editors);
        exercise::register_property_editors(&editors);
    }
}
