//! What the session lends its parts for one step.

use crate::Output;
use bloom_content::{Library, Theme};

pub(crate) struct Context<'a> {
    pub now: f64,
    pub library: &'a Library,
    pub theme: &'a Theme,
    pub outputs: &'a mut Vec<Output>,
    /// How many questions the computer has been asked, so that each has a ticket of its own.
    pub tickets: &'a mut u64,
}
