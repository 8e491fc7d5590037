//! What a designer attaches to nodes, so that they follow the window and the theme.
//!
//! The engine runs no script in the editor, and knows nothing of a remote player's window. So
//! [`super::ThemeScenes`] and the render pass apply these scripts, in the editor as in the game.

mod anchor;
mod cover;
mod quantity;
mod tint;

pub use anchor::{Anchor, Place, Sizing};
pub use cover::Cover;
pub use quantity::{Counted, Quantity};
pub use tint::{Paint, Tint, Whose};

use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox::script::constructor::ScriptConstructorContainer;

pub(super) fn register(constructors: &ScriptConstructorContainer) {
    constructors.add::<Anchor>("Anchor");
    constructors.add::<Cover>("Cover");
    constructors.add::<Quantity>("Quantity");
    constructors.add::<Tint>("Tint");
}

pub(crate) fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<Place, _>();
    editors.register_inheritable_enum::<Sizing, _>();
    editors.register_inheritable_enum::<Counted, _>();
    editors.register_inheritable_enum::<Paint, _>();
    editors.register_inheritable_enum::<Whose, _>();
}

/// What every script's file imports.
mod prelude {
    pub(super) use crate::macros::inspector_enum;
    pub(super) use fyrox::{
        core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
        script::ScriptTrait,
    };
}
