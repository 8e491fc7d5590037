//! Times every feature through the programs that users run.

use crate::{
    packages::{self, Need},
    shell::{Outcome, cargo, root, run, run_cargo, target_folder},
    tools, web,
};
use std::env;

pub const INTERFACES: [&str; 5] = ["desktop", "page", "studio", "cli", "server"];

/// The variable that names a folder of programs to time, in place of this checkout's.
const PROGRAMS: &str = "BLOOM_PROGRAMS";
/// The same for the browser game's folder.
const SITE: &str = "BLOOM_SITE";

/// Prints the table. `filter` is empty, or an interface and perhaps one of its groups of rows.
pub fn features(filter: &[&str]) -> Outcome {
    if !cfg!(target_os = "linux") {
        return Err("the benchmark runs on Linux only".into());
    }
    let wants = |interface| filter.first().is_none_or(|&only| only == interface);
    packages::ensure(&[Need::Build, Need::Window, Need::WindowTests])?;
    // Naming no package selects the default members, and so shares their builds.
    let mut bench = cargo("bench --locked --profile dev --bench features --");
    if env::var_os(PROGRAMS).is_none() {
        let needs = [
            ("bloom", wants("desktop")),
            ("bloom-studio", wants("studio")),
            ("bloom-cli", wants("cli")),
        ];
        for (program, _) in needs.iter().filter(|(_, is_needed)| *is_needed) {
            run_cargo(&format!("build --locked --bin {program}"))?;
        }
        if wants("server") || wants("desktop") {
            tools::build("bloom-server")?;
        }
        bench.env(PROGRAMS, target_folder().join("debug"));
    }
    if wants("page") {
        packages::ensure(&[Need::Node, Need::Browser])?;
        web::install_node_modules()?;
        if env::var_os(SITE).is_none() {
            web::build()?;
            bench.env(SITE, root().join("dist/web"));
        }
    }
    run(bench.args(filter))
}
