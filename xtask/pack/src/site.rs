//! The static site's files. Each refers to the others by name alone, so it works from any path.

use crate::{
    download::{Download, digest, gzip, hashed_name},
    page::{Page, source},
};
use anyhow::{Context, Result};
use serde_json::{Value, json};
use std::{fs, path::Path};

pub const FOLDER: &str = "dist/web";
const INDEX: &str = "index.html";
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

    fn hashed(stem: &str, extension: &str, bytes: Vec<u8>) -> Self {
        Self::new(&hashed_name(stem, extension, &bytes), bytes)
    }
}

pub fn files(page: &Page) -> Result<Vec<File>> {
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
        r#"<link rel="apple-touch-icon" href="{}" />"#,
        small_icon.name
    );
    let url = |download: &Download| format!("{}.gz", download.name);
    let version = digest((page.html(url, &head, Value::Null)?, &manifest));
    let site = json!({ "version": version, "files": [MANIFEST, small_icon.name] });
    let index = File::new(INDEX, page.html(url, &head, site)?);
    let service_worker = File::new("service-worker.js", source("workers/service-worker.js")?);
    let mut files = vec![small_icon, large_icon, manifest, service_worker, index];
    for download in [&page.game.download, &page.worker.download]
        .into_iter()
        .chain(page.data.all())
    {
        files.push(File::new(&url(download), &*download.gzipped));
        // Only `bloom-server` sends these.
        files.push(File::new(
            &format!("{}.br", download.name),
            &*download.brotli,
        ));
    }
    Ok(files)
}

/// Returns the most that a visit fetches before its first frame, given each download's size. The
/// page itself comes gzipped from any host.
pub fn size_before_first_frame(
    page: &Page,
    files: &[File],
    size: fn(&Download) -> usize,
) -> Result<usize> {
    let index = files.iter().find(|file| file.name == INDEX);
    let index = gzip(&index.context("the site has no page")?.bytes)?;
    Ok(index.len() + size(&page.game.download) + page.data.largest_first(size))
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
