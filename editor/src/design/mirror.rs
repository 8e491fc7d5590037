//! Declares structs that the Inspector can edit, field for field with those of a file.

use bloom_content::theme::Colour;
use fyrox::core::color::Color;

/// A type that the Inspector can edit in place of `Source`, which belongs to a file format.
pub trait Mirror<Source>: Sized {
    fn of(source: &Source) -> Self;

    /// Overwrites the fields of `source` that the mirror has.
    fn copy_to(&self, source: &mut Source);
}

macro_rules! mirror_as_is {
    ($($kind:ty),*) => {$(
        impl Mirror<$kind> for $kind {
            fn of(source: &Self) -> Self {
                source.clone()
            }

            fn copy_to(&self, source: &mut Self) {
                source.clone_from(self);
            }
        }
    )*};
}

mirror_as_is!(
    bool,
    u8,
    u32,
    u64,
    i32,
    f32,
    String,
    Vec<String>,
    Vec<u32>,
    Vec<bloom_ai::Network>,
    Vec<bloom_ai::Patterns>,
    bloom_content::board::BoardFile,
    Option<bloom_content::puzzle::Solution>
);

impl Mirror<Colour> for Color {
    fn of(&Colour([red, green, blue, alpha]): &Colour) -> Self {
        Self::from_rgba(red, green, blue, alpha)
    }

    fn copy_to(&self, source: &mut Colour) {
        source.0 = [self.r, self.g, self.b, self.a];
    }
}

/// Declares a mirror of each struct of the same name in `mod source`, and `register_structs` to
/// give them property editors. The syntax is that of `with_theme_fields!`.
macro_rules! mirrors {
    ($(
        $(#[doc = $doc:literal])*
        pub struct $name:ident {$(
            $(#[$($attribute:tt)*])*
            $field:ident $(as $label:literal)?: $kind:ty $(= $min:literal..=$max:literal $(by $step:literal)?)?,
        )*}
    )*) => {
        $(
            $(#[doc = $doc])*
            #[derive(Clone, Debug, Visit, Reflect)]
            pub struct $name {$(
                $(#[$($attribute)*])*
                $(#[reflect(display_name = $label)])?
                $(#[reflect(min_value = $min, max_value = $max $(, step = $step)?)])?
                pub $field: $kind,
            )*}

            impl Mirror<source::$name> for $name {
                fn of(source: &source::$name) -> Self {
                    Self { $($field: Mirror::of(&source.$field),)* }
                }

                fn copy_to(&self, source: &mut source::$name) {
                    $(self.$field.copy_to(&mut source.$field);)*
                }
            }
        )*

        fn register_structs(editors: &PropertyEditorDefinitionContainer) {
            $(editors.insert(InspectablePropertyEditorDefinition::<$name>::new());)*
        }
    };
}

/// Declares a drop-down list for a field of a file: each variant, its label, and the file's value.
macro_rules! mirror_enum {
    ($name:ident for $kind:ty, $uuid:literal, $($variant:ident $label:literal = $value:expr),* $(,)?) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
        #[derive(strum_macros::AsRefStr, strum_macros::EnumString, strum_macros::VariantNames)]
        #[type_uuid(id = $uuid)]
        pub enum $name {
            #[default]
            $(#[strum(serialize = $label)] $variant),*
        }

        impl Mirror<$kind> for $name {
            fn of(source: &$kind) -> Self {
                $(if *source == $value { Self::$variant } else)* { Self::default() }
            }

            /// A value that the list lacks stays until another is chosen.
            fn copy_to(&self, source: &mut $kind) {
                if Self::of(source) != *self {
                    *source = match self {
                        $(Self::$variant => $value),*
                    };
                }
            }
        }
    };
}

pub(super) use {mirror_enum, mirrors};

/// What a file that uses `mirrors!` imports.
pub(super) mod prelude {
    pub(in crate::design) use super::{
        super::resource::{Design, design, read_built_in},
        Mirror, mirror_enum, mirrors,
    };
    pub(in crate::design) use crate::design::{named::*, thumbnail};
    pub use fyrox::{
        asset::manager::ResourceManager,
        core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
        gui::inspector::editors::{
            PropertyEditorDefinitionContainer, inspectable::InspectablePropertyEditorDefinition,
        },
        resource::texture::TextureResource,
    };
}
