//! Finds the crates that a build links, and reads their licence files.

use crate::{
    accepted::{self, Licence},
    component::Component,
};
use anyhow::{Context, Result, ensure};
use cargo_metadata::{Metadata, Package};
use std::{collections::BTreeSet, env, fs, path::Path, process::Command};
use walkdir::{DirEntry, WalkDir};

/// How the names of licence files start, in capitals.
const LICENCE_FILES: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"];
/// A crate's folders of which no program holds anything.
const UNLINKED_FOLDERS: [&str; 5] = ["benches", "docs", "examples", "target", "tests"];
/// Long licences, whose files are left out where a crate is used under another.
const LONG_LICENCES: [&str; 2] = ["APACHE", "GPL"];

/// Returns the crates that go into `packages` for `target`, by name. This asks `cargo tree`, since
/// `metadata` has the features of the whole workspace.
pub fn linked<'a>(
    metadata: &'a Metadata,
    target: &str,
    packages: &[&str],
) -> Result<Vec<&'a Package>> {
    let mut tree = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    tree.args(["tree", "--locked", "--edges=normal,no-proc-macro"]);
    tree.args(["--prefix=none", "--color=never", "--target", target]);
    tree.args(packages.iter().map(|name| format!("--package={name}")));
    let output = tree.output().context("can't run cargo")?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{errors}");

    let lines = String::from_utf8(output.stdout)?;
    let listed = lines.lines().filter_map(|line| {
        let (name, rest) = line.split_once(" v")?;
        Some((name, rest.split(' ').next()?))
    });
    let find = |(name, version): (&str, &str)| {
        let mut all = metadata.packages.iter();
        all.find(|it| *it.name == name && it.version.to_string() == version)
            .with_context(|| format!("cargo knows no package {name} {version}"))
    };
    BTreeSet::from_iter(listed).into_iter().map(find).collect()
}

pub fn component(package: &Package) -> Result<Component> {
    let name = format!("{} {}", package.name, package.version);
    let refusal = || format!("{name} can't be handed out");
    let expression = package.license.as_deref().context("it states no licence");
    let licences = expression
        .and_then(accepted::choose)
        .with_context(refusal)?;
    let folder = package.manifest_path.with_file_name("");
    let files = licence_files(folder.as_ref(), &licences).with_context(refusal)?;

    let mut credits = Vec::from_iter(copyright_line(folder.as_ref()));
    if !package.authors.is_empty() {
        credits.push(format!("By {}", package.authors.join(", ")));
    } else if credits.is_empty() {
        credits.push(format!("By the authors of {}", package.name));
    }
    credits.extend(
        package
            .repository
            .iter()
            .map(|url| format!("Source: {url}")),
    );
    Ok(Component {
        name,
        credits,
        licences,
        files,
    })
}

/// Reads a crate's licence files, with those of any code that it took from others.
fn licence_files(folder: &Path, licences: &[Licence]) -> Result<Vec<String>> {
    let is_linked = |entry: &DirEntry| !UNLINKED_FOLDERS.iter().any(|it| entry.file_name() == *it);
    let is_used = |word: &str| {
        licences
            .iter()
            .any(|it| it.id.to_uppercase().contains(word))
    };
    let mut files = Vec::new();
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    for entry in entries.filter_entry(is_linked) {
        let entry = entry?;
        let path = entry.path().strip_prefix(folder)?;
        let path = path.to_string_lossy().to_uppercase();
        let name = entry.file_name().to_string_lossy().to_uppercase();
        // The path's start finds the files in a folder such as `LICENSES`.
        let is_licence =
            (LICENCE_FILES.iter()).any(|it| name.starts_with(it) || path.starts_with(it));
        let is_passed_over = (LONG_LICENCES.iter()).any(|it| name.contains(it) && !is_used(it));
        if entry.file_type().is_file() && is_licence && !is_passed_over && !name.ends_with(".RS") {
            files.push(String::from_utf8_lossy(&fs::read(entry.path())?).into_owned());
        }
    }
    Ok(files)
}

/// Returns the copyright line at the head of a crate's `lib.rs`. For some, it is the only one.
fn copyright_line(folder: &Path) -> Option<String> {
    let source = fs::read_to_string(folder.join("src/lib.rs")).ok()?;
    let mut comments = source.lines().map_while(|line| line.strip_prefix("//"));
    let line = comments.find(|line| line.starts_with(" Copyright "))?;
    Some(line.trim().to_owned())
}
