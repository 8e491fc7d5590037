//! `puzzles`: lists and mines them.

use crate::{Catalogue, Failure};

#[derive(clap::Args)]
pub struct Options {}

pub fn run(_: Options, _: &Catalogue) -> Result<(), Failure> {
    Err(Failure::Usage("there are no puzzles yet".to_owned()))
}
