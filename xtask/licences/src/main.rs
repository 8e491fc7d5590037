//! Writes the licences of all that some packages contain when they are built for a target. It
//! reads only Cargo's copies of the crates, and fails at a licence that [`accepted`] doesn't list.
//!
//! ```text
//! bloom-licences licences.txt host-tuple bloom-server
//! ```

mod accepted;
mod component;
mod crates;
mod embedded;
mod report;

use anyhow::{Context, Result, bail};
use cargo_metadata::MetadataCommand;
use std::fs;

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let arguments = Vec::from_iter(arguments.iter().map(String::as_str));
    let [file, target, ref packages @ ..] = arguments[..] else {
        bail!("usage: bloom-licences FILE TARGET PACKAGE...");
    };
    fs::write(file, gather(target, packages)?).with_context(|| format!("can't write {file}"))
}

fn gather(target: &str, packages: &[&str]) -> Result<String> {
    let options = ["--locked", "--filter-platform", target].map(String::from);
    let metadata = MetadataCommand::new().other_options(options).exec()?;
    let linked = crates::linked(&metadata, target, packages)?;
    let mut components = embedded::components(&linked)?;
    let is_foreign = |package: &&_| !metadata.workspace_packages().contains(package);
    for package in linked.into_iter().filter(is_foreign) {
        components.push(crates::component(package)?);
    }
    let own = fs::read_to_string(metadata.workspace_root.join("LICENSE"))?;
    Ok(report::text(&own, &components))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the lines that a report gives to the component whose name starts so.
    fn entry<'a>(report: &'a str, name: &str) -> Option<&'a str> {
        report.split("\n\n").find(|entry| entry.starts_with(name))
    }

    #[test]
    fn the_site_has_the_engine_and_its_fonts_and_nothing_of_the_desktop_or_the_build() {
        let report = gather("wasm32-unknown-unknown", &["executor-wasm"]).unwrap();
        // This crate ships no licence file.
        let engine = entry(&report, "fyrox-impl ").unwrap();
        assert!(engine.contains("Dmitry Stepanov") && engine.contains("Texts: "));
        for name in ["Lato", "Noto Sans", "Rust's", "wasm-bindgen "] {
            assert!(entry(&report, name).is_some(), "{name}");
        }
        for name in ["SQLite", "x11rb ", "serde_derive ", "font-subset "] {
            assert_eq!(entry(&report, name), None);
        }
        assert!(report.contains("SIL OPEN FONT LICENSE"));
    }

    #[test]
    fn the_server_has_sqlite_and_no_engine_and_the_desktops_licences_are_accepted() {
        let server = gather("host-tuple", &["bloom-server"]).unwrap();
        assert!(entry(&server, "SQLite").is_some() && !server.contains("fyrox"));
        assert!(server.contains("Tokio Contributors"));
        let desktop = gather("host-tuple", &["executor", "editor", "bloom-cli"]).unwrap();
        assert!(entry(&desktop, "fyroxed_base ").is_some());
    }
}
