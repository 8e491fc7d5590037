//! Blanks the engine's font hints, and the files for its render passes, which the game bypasses.
//!
//! No feature of the engine leaves these files out. Each keeps its place and length in the module,
//! filled up with one byte, which compresses to nothing.

use crate::{cuts::ENGINE, font_hints::unhinted, read};
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::{env, fs, path::PathBuf, process::Command};

/// A black PNG, since the engine decodes the skybox as it starts. The decoder ignores the padding.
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

/// Replaces each of the engine's 3D shaders. Compiling them would delay the first frame, and the
/// game gives them all an empty program anyway.
const NO_SHADER: &[u8] = b"(name: \"\", passes: [], resources: [])";
const SHADERS: &str = "renderer/shaders";
/// The one shader that stays, since the engine draws with it before the game starts.
const USED_SHADER: &str = "debug.shader";

const FONTS: [&str; 4] = [
    "built_in_font",
    "built_in_bold",
    "built_in_italic",
    "bold_italic",
];

/// Blanks the files in place, and fails if the module lacks one.
pub fn unused_engine_data(wasm: &mut [u8]) -> Result<()> {
    let packages = packages()?;
    let source = engine_source(&packages, "fyrox-impl")?;
    for (name, stand_in) in UNUSED {
        replace(wasm, &read(source.join(name))?, stand_in, 0)
            .with_context(|| format!("can't blank the engine's {name}"))?;
    }
    for entry in fs::read_dir(source.join(SHADERS)).context("can't list the engine's shaders")? {
        let path = entry?.path();
        if path.extension().is_some_and(|it| it == "shader") && !path.ends_with(USED_SHADER) {
            replace(wasm, &read(&path)?, NO_SHADER, b' ')
                .with_context(|| format!("can't blank {}", path.display()))?;
        }
    }
    for name in FONTS {
        let font = read(engine_source(&packages, "fyrox-ui")?.join(format!("font/{name}.ttf")))?;
        replace(wasm, &font, &unhinted(&font)?, 0)
            .with_context(|| format!("can't blank the hints of {name}.ttf"))?;
    }
    Ok(())
}

/// Returns the packages that `cargo metadata` lists for the browser.
fn packages() -> Result<Value> {
    let output = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
        .args(["metadata", "--locked", "--format-version=1"])
        .arg("--filter-platform=wasm32-unknown-unknown")
        .output()
        .context("can't run cargo")?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{errors}");
    Ok(serde_json::from_slice::<Value>(&output.stdout)?["packages"].take())
}

/// Returns an engine crate's `src` folder, if the crate is the release that the cuts are for.
fn engine_source(packages: &Value, name: &str) -> Result<PathBuf> {
    let mut packages = packages.as_array().into_iter().flatten();
    let engine = packages.find(|package| package["name"] == name);
    let engine = engine.with_context(|| format!("cargo knows no package {name}"))?;
    ensure!(
        engine["version"] == ENGINE,
        "the cuts in xtask/pack/src/cuts.rs are for Fyrox {ENGINE}, and this is {}",
        engine["version"]
    );
    let manifest = engine["manifest_path"].as_str().unwrap_or_default();
    Ok(PathBuf::from(manifest).with_file_name("src"))
}

/// Overwrites every copy of `file` with `stand_in`, padded with `filler`.
fn replace(wasm: &mut [u8], file: &[u8], stand_in: &[u8], filler: u8) -> Result<()> {
    ensure!(
        stand_in.len() <= file.len(),
        "its stand-in is longer than it"
    );
    let starts: Vec<_> = memchr::memmem::find_iter(wasm, file).collect();
    ensure!(!starts.is_empty(), "the module doesn't hold it");
    for start in starts {
        let place = &mut wasm[start..start + file.len()];
        place.fill(filler);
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
        replace(&mut wasm, b"sky", b"x", 0).unwrap();
        assert_eq!(&wasm, b"<x\0\0><sk><x\0\0>");
    }

    #[test]
    fn without_its_hints_each_font_has_the_same_glyphs() {
        let folder = engine_source(&packages().unwrap(), "fyrox-ui").unwrap();
        let extents = |font: &[u8]| {
            let face = ttf_parser::Face::parse(font, 0).unwrap();
            let glyphs = (0..face.number_of_glyphs()).map(ttf_parser::GlyphId);
            Vec::from_iter(glyphs.map(|glyph| face.glyph_bounding_box(glyph)))
        };
        for name in FONTS {
            let font = read(folder.join(format!("font/{name}.ttf"))).unwrap();
            let blanked = unhinted(&font).unwrap();
            assert_ne!(blanked, font);
            assert_eq!(extents(&blanked), extents(&font));
        }
    }

    #[test]
    fn a_missing_file_or_a_long_stand_in_is_an_error() {
        let mut wasm = *b"<sky>";
        assert!(replace(&mut wasm, b"sea", b"", 0).is_err());
        assert!(replace(&mut wasm, b"sky", b"night", 0).is_err());
        assert_eq!(&wasm, b"<sky>");
    }
}
