//! `bench`: times a fixed search, whose node count changes whenever the algorithm does.

use crate::{catalogue::Catalogue, failure::Failure};
use std::io::{self, Write};
use std::time::Instant;

/// The tier whose weights the search uses.
const TIER: &str = "oracle";

pub fn run(catalogue: &Catalogue) -> Result<(), Failure> {
    let strategy = catalogue.tier(TIER, &[])?.value.plays_by();
    let started = Instant::now();
    let nodes = bloom_ai::bench(&strategy);
    let speed = nodes as f64 / started.elapsed().as_secs_f64();
    Ok(writeln!(io::stdout(), "{nodes} nodes {speed:.0} nps")?)
}
