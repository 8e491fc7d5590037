//! Themes, boards, tiers, lessons and puzzles as engine resources, which the asset browser lists and the Inspector edits.
//!
//! The files' own types know nothing of the engine. Each has a mirror here that can be reflected,
//! and is read and written only through them.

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

use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::{Plugin, PluginRegistrationContext, error::GameResult},
};
use fyroxed_base::asset::preview::AssetPreviewGeneratorsCollection;
use std::{marker::PhantomData, sync::Arc};

pub fn add_thumbnails(generators: &mut AssetPreviewGeneratorsCollection) {
    fn add<D: Design>(generators: &mut AssetPreviewGeneratorsCollection) {
        let kind = <D as fyrox::core::TypeUuidProvider>::type_uuid();
        generators.add(kind, thumbnail::Thumbnails::<D>(PhantomData));
    }
    add::<Theme>(generators);
    add::<Board>(generators);
    add::<Lesson>(generators);
    add::<Puzzle>(generators);
}

/// Registers each kind of resource.
#[derive(Clone, Debug, Visit, Reflect)]
pub struct Designs;

impl Plugin for Designs {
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
