//! A message for the player, before it is formatted in a language.

use super::Words;
use fluent_bundle::{FluentArgs, FluentValue};
use std::{borrow::Cow, fmt};

/// A message's id and its variables. It displays in the built-in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    id: Cow<'static, str>,
    variables: Vec<(&'static str, Argument)>,
}

/// The value of a message's variable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// A name, or a keyword that the message chooses by.
    Text(String),
    /// A count, which chooses among plurals.
    Number(i64),
}

impl Message {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        let (id, variables) = (id.into(), Vec::new());
        Self { id, variables }
    }

    /// Gives a variable its value.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.variables.push((name, value.into()));
        self
    }

    /// The message's id in the Fluent files.
    pub fn id(&self) -> &str {
        &self.id
    }

    pub(super) fn arguments(&self) -> FluentArgs<'_> {
        let variables = self.variables.iter().map(|(name, value)| match value {
            Argument::Text(text) => (*name, FluentValue::from(text)),
            Argument::Number(number) => (*name, FluentValue::from(number)),
        });
        variables.collect()
    }
}

impl From<&'static str> for Message {
    fn from(id: &'static str) -> Self {
        Self::new(id)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Words::default().say(self.clone()))
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number.try_into().unwrap_or(i64::MAX))
            }
        }
    )*};
}

number_arguments!(u8, i32, u32, u64, usize);
