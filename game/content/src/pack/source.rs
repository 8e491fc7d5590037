//! Where a pack's zip is read from.

use crate::files::Bytes;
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

    pub fn open(&self) -> io::Result<Box<dyn ReadSeek>> {
        self.0()
    }
}

impl fmt::Debug for ZipSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("ZipSource")
    }
}
