//! Blanks what the engine embeds for its own render passes, which the game bypasses.
//!
//! No feature of the engine leaves these files out, and they don't compress. Each keeps its place
//! and length in the module, filled up with zeros, which do.

use crate::read;
use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use std::{env, path::PathBuf, process::Command};

/// The engine decodes the skybox as it starts. A decoder stops at a PNG's last chunk.
const BLACK: &[u8] = include_bytes!("black.png");

/// Files in the engine's source, and what takes their place.
const UNUSED: [(&str, &[u8]); 7] = [
    ("scene/skybox/front.png", BLACK),
    ("scene/skybox/back.png", BLACK),
    ("scene/skybox/left.png", BLACK),
    ("scene/skybox/right.png", BLACK),
    ("scene/skybox/top.png", BLACK),
    ("scene/skybox/bottom.png", BLACK),
    ("renderer/brdf_256x256_256samples.bin", &[]),
];

pub fn unused_engine_data(wasm: &mut [u8]) -> Result<()> {
    let source = engine_source()?;
    for (name, stand_in) in UNUSED {
        replace(wasm, &read(source.join(name))?, stand_in)
            .with_context(|| format!("can't blank the engine's {name}"))?;
    }
    Ok(())
}

fn engine_source() -> Result<PathBuf> {
    let output = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
        .args([
            "metadata",
            "--locked",
            "--format-version=1",
            "--filter-platform=wasm32-unknown-unknown",
        ])
        .output()
        .context("can't run cargo")?;
    ensure!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let metadata: Value = serde_json::from_slice(&output.stdout)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let manifest = packages
        .find(|package| package["name"] == "fyrox-impl")
        .and_then(|engine| engine["manifest_path"].as_str())
        .context("cargo knows no package fyrox-impl")?;
    Ok(PathBuf::from(manifest).with_file_name("src"))
}

fn replace(wasm: &mut [u8], file: &[u8], stand_in: &[u8]) -> Result<()> {
    ensure!(
        stand_in.len() <= file.len(),
        "its stand-in is longer than it"
    );
    let starts: Vec<_> = memchr::memmem::find_iter(wasm, file).collect();
    if starts.is_empty() {
        bail!("the module doesn't hold it");
    }
    for start in starts {
        let place = &mut wasm[start..start + file.len()];
        place.fill(0);
        place[..stand_in.len()].copy_from_slice(stand_in);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_copy_of_a_file_is_replaced_and_nothing_else_moves() {
        let mut wasm = *b"<sky><sk><sky>";
        replace(&mut wasm, b"sky", b"x").unwrap();
        assert_eq!(&wasm, b"<x\0\0><sk><x\0\0>");
    }

    #[test]
    fn a_missing_file_or_a_long_stand_in_is_an_error() {
        let mut wasm = *b"<sky>";
        assert!(replace(&mut wasm, b"sea", b"").is_err());
        assert!(replace(&mut wasm, b"sky", b"night").is_err());
        assert_eq!(&wasm, b"<sky>");
    }
}
