//! The macro that declares the theme's structs and checks their fields' ranges.

use super::{Colour, Edge};
use crate::diagnostic::FieldError;
use std::{iter::once, ops::RangeInclusive};

/// A value whose fields may have ranges.
pub(super) trait Tunable {
    /// Finds the first field out of range. `prefix` is the dotted path so far.
    fn check_ranges(&self, _prefix: &str) -> Result<(), FieldError> {
        Ok(())
    }
}

impl Tunable for bool {}
impl Tunable for u32 {}
impl Tunable for f32 {}
impl Tunable for String {}
impl Tunable for Colour {}
impl Tunable for Edge {}
impl Tunable for Vec<u32> {}

/// A field that can have a range, which then holds for each of its numbers.
pub(super) trait Numbers {
    fn numbers(&self) -> impl Iterator<Item = f32>;
}

impl Numbers for f32 {
    fn numbers(&self) -> impl Iterator<Item = f32> {
        once(*self)
    }
}

impl Numbers for u32 {
    fn numbers(&self) -> impl Iterator<Item = f32> {
        once(*self as f32)
    }
}

impl Numbers for Vec<u32> {
    fn numbers(&self) -> impl Iterator<Item = f32> {
        self.iter().flat_map(Numbers::numbers)
    }
}

pub(super) fn check_range(
    field: String,
    value: &impl Numbers,
    range: RangeInclusive<f32>,
) -> Result<(), FieldError> {
    let Some(value) = value.numbers().find(|number| !range.contains(number)) else {
        return Ok(());
    };
    let (min, max) = range.into_inner();
    let cause = format!("{value} is not a number from {min} to {max}");
    Err(FieldError::new(field, cause))
}

/// Declares structs with public fields, each optionally followed by `= min..=max` and by the
/// Inspector's step. Whole numbers' bounds are written with a point too, as the Inspector wants.
macro_rules! tunable {
    ($(
        $(#[doc = $doc:literal])*
        pub struct $name:ident {$(
            $(#[$field_attribute:meta])*
            $field:ident $(as $label:literal)?: $kind:ty $(= $min:literal..=$max:literal $(by $step:literal)?)?,
        )*}
    )*) => {$(
        $(#[doc = $doc])*
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {$(
            $(#[$field_attribute])*
            pub $field: $kind,
        )*}

        impl Tunable for $name {
            fn check_ranges(&self, prefix: &str) -> Result<(), FieldError> {
                $(
                    let path = format!("{prefix}{}", stringify!($field));
                    self.$field.check_ranges(&format!("{path}."))?;
                    $(tunable::check_range(path, &self.$field, $min..=$max)?;)?
                )*
                Ok(())
            }
        }
    )*};
}

pub(super) use tunable;
