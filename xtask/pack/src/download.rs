//! A module or a part of the data, compressed for the page to fetch.

use crate::site;
use anyhow::Result;
use brotlic::{CompressionMode, Quality, WindowSize};
use libdeflater::{CompressionLvl, Compressor};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::{fs, path::Path};

pub struct Download {
    /// The file's name without `.gz` or `.br`.
    pub name: String,
    pub inflated_size: usize,
    pub gzipped: Vec<u8>,
    pub brotli: Vec<u8>,
}

impl Download {
    pub fn new(stem: &str, extension: &str, bytes: &[u8]) -> Result<Self> {
        let name = hashed_name(stem, extension, bytes);
        let last_build = Path::new(site::FOLDER).join(format!("{name}.br"));
        Ok(Self {
            name,
            inflated_size: bytes.len(),
            gzipped: gzip(bytes)?,
            brotli: stored_brotli(&last_build, bytes).map_or_else(|| brotli(bytes), Ok)?,
        })
    }
}

/// Names a file by the hash of its bytes, so that no cache can serve a stale one.
pub fn hashed_name(stem: &str, extension: &str, bytes: &[u8]) -> String {
    format!("{stem}-{}.{extension}", digest(bytes))
}

pub fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    // libdeflate's best output is a twentieth smaller than zlib's.
    let mut compressor = Compressor::new(CompressionLvl::best());
    let mut gzipped = vec![0; compressor.gzip_compress_bound(bytes.len())];
    let size = compressor.gzip_compress(bytes, &mut gzipped)?;
    gzipped.truncate(size);
    Ok(gzipped)
}

/// Reads a file, if it is `bytes` in Brotli. Compressing them again would take most of a rebuild.
fn stored_brotli(path: &Path, bytes: &[u8]) -> Option<Vec<u8>> {
    let (packed, mut inflated) = (fs::read(path).ok()?, vec![0; bytes.len()]);
    let size = brotlic::decompress(&packed, &mut inflated).ok()?;
    (inflated[..size] == *bytes).then_some(packed)
}

fn brotli(bytes: &[u8]) -> Result<Vec<u8>> {
    let (quality, window) = (Quality::best(), WindowSize::best());
    let mut packed = vec![0; brotlic::compress_bound(bytes.len(), quality).unwrap_or_default()];
    let size = brotlic::compress(
        bytes,
        &mut packed,
        quality,
        window,
        CompressionMode::Generic,
    )?;
    packed.truncate(size);
    Ok(packed)
}

#[test]
fn the_last_builds_brotli_is_used_only_if_it_holds_the_same_bytes() {
    let folder = tempfile::tempdir().unwrap();
    let (path, bytes) = (folder.path().join("a.br"), b"one seed, and another");
    assert_eq!(stored_brotli(&path, bytes), None);
    let packed = brotli(bytes).unwrap();
    fs::write(&path, &packed[..packed.len() - 2]).unwrap();
    assert_eq!(stored_brotli(&path, bytes), None);
    fs::write(&path, &packed).unwrap();
    for other in [
        "one seed",
        "two seed, and another",
        "one seed, and another too",
    ] {
        assert_eq!(stored_brotli(&path, other.as_bytes()), None);
    }
    assert_eq!(stored_brotli(&path, bytes), Some(packed));
}
