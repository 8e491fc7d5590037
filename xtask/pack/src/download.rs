//! A module or a part of the data, compressed for the page to fetch.

use anyhow::Result;
use brotlic::{CompressionMode, Quality, WindowSize};
use libdeflater::{CompressionLvl, Compressor};
use std::hash::{DefaultHasher, Hash, Hasher};

pub struct Download {
    /// The file's name without `.gz` or `.br`.
    pub name: String,
    pub inflated_size: usize,
    pub gzipped: Vec<u8>,
    pub brotli: Vec<u8>,
}

impl Download {
    pub fn new(stem: &str, extension: &str, bytes: &[u8]) -> Result<Self> {
        Ok(Self {
            name: hashed_name(stem, extension, bytes),
            inflated_size: bytes.len(),
            gzipped: gzip(bytes)?,
            brotli: brotli(bytes)?,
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
