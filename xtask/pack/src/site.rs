//! The static site's files. Each refers to the others by name alone, so it works from any path.

use crate::{
    module::gzip,
    page::{Page, source},
};
use anyhow::{Context, Result};
use serde_json::{Value, json};
use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

const MANIFEST: &str = "manifest.json";

#[derive(Hash)]
pub struct File {
    name: String,
    bytes: Vec<u8>,
}

impl File {
    fn new(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self {
            name: name.to_owned(),
            bytes: bytes.into(),
        }
    }

    /// Names a file by the hash of its bytes, so that no cache can serve a stale one.
    fn hashed(stem: &str, extension: &str, bytes: Vec<u8>) -> Self {
        Self::new(&format!("{stem}-{}.{extension}", digest(&bytes)), bytes)
    }
}

fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

pub fn files(page: &Page) -> Result<Vec<File>> {
    let game = File::hashed("game", "wasm.gz", page.game.gzipped.clone());
    let worker = File::hashed("worker", "wasm.gz", page.worker.gzipped.clone());
    let small_icon = File::hashed("icon192", "png", source("icons/icon-192.png")?);
    let large_icon = File::hashed("icon512", "png", source("icons/icon-512.png")?);
    let icon = |file: &File, sizes, purpose| json!({ "src": file.name, "sizes": sizes, "type": "image/png", "purpose": purpose });
    let manifest = json!({
        "name": page.words.say("page-title"),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": String::from(page.theme.backdrop.top),
        "background_color": String::from(page.theme.backdrop.bottom),
        "icons": [
            icon(&small_icon, "192x192", "any"),
            icon(&large_icon, "512x512", "any"),
            icon(&large_icon, "512x512", "maskable"),
        ],
    });
    let manifest = File::new(MANIFEST, manifest.to_string());

    let head = format!(
        r#"<link rel="manifest" href="{MANIFEST}" /><link rel="apple-touch-icon" href="{}" />"#,
        small_icon.name
    );
    let urls = [&*game.name, &*worker.name];
    let version = digest((page.html(urls, &head, Value::Null)?, &manifest));
    let site = json!({ "version": version, "files": [MANIFEST, small_icon.name] });
    let index = File::new("index.html", page.html(urls, &head, site)?);
    let service_worker = File::new("service-worker.js", source("workers/service-worker.js")?);
    Ok(vec![
        game,
        worker,
        small_icon,
        large_icon,
        manifest,
        service_worker,
        index,
    ])
}

/// Returns the files' total size from a host that gzips each file that shrinks by it.
pub fn download_size(files: &[File]) -> Result<usize> {
    let size = |file: &File| Ok(gzip(&file.bytes)?.len().min(file.bytes.len()));
    files.iter().map(size).sum()
}

/// Replaces the folder, so that no file of an older build is published with this one.
pub fn write(folder: &Path, files: &[File]) -> Result<()> {
    let replace = || {
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        fs::create_dir_all(folder)?;
        files
            .iter()
            .try_for_each(|file| fs::write(folder.join(&file.name), &file.bytes))
    };
    replace().with_context(|| format!("can't write {}", folder.display()))
}
