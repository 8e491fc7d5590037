//! Where a pack's zip is read from.

use super::unzip::open_archive;
use crate::files::Bytes;
use fnv::FnvHasher;
use std::hash::{Hash, Hasher};
use std::io::{self, Cursor, Read, Seek};
use std::{fmt, sync::Arc};

/// An open zip.
pub trait ReadSeek: Read + Seek {}

impl<T: Read + Seek> ReadSeek for T {}

type Open = dyn Fn() -> io::Result<Box<dyn ReadSeek>> + Send + Sync;

/// A zip that any thread can open again, to unpack a file when that is needed.
#[derive(Clone)]
pub struct ZipSource(Arc<Open>);

impl ZipSource {
    pub fn new<R: ReadSeek + 'static>(
        open: impl Fn() -> io::Result<R> + Send + Sync + 'static,
    ) -> Self {
        Self(Arc::new(move || Ok(Box::new(open()?))))
    }

    pub fn in_memory(zip: impl Into<Bytes>) -> Self {
        let zip = zip.into();
        Self::new(move || Ok(Cursor::new(zip.clone())))
    }

    /// A hash of the names, sizes and checksums in the zip's directory, if that can be read.
    pub fn digest(&self) -> Option<u64> {
        let (mut archive, mut hasher) = (open_archive(self).ok()?, FnvHasher::default());
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index).ok()?;
            (entry.name_raw(), entry.size(), entry.crc32()).hash(&mut hasher);
        }
        Some(hasher.finish())
    }

    pub(super) fn open(&self) -> io::Result<Box<dyn ReadSeek>> {
        self.0()
    }
}

impl fmt::Debug for ZipSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("ZipSource")
    }
}
