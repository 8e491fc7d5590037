//! A file's bytes, which its copies share, and which may stay in their pack until they are needed.

use std::sync::{Arc, LazyLock};
use std::{borrow::Cow, fmt, ops::Deref};

type Load = Box<dyn FnOnce() -> Vec<u8> + Send>;

/// The bytes of a [`DataFile`](super::DataFile). A clone copies none of them.
#[derive(Clone)]
pub struct Bytes(Place);

#[derive(Clone)]
enum Place {
    Static(&'static [u8]),
    Heap(Arc<Vec<u8>>),
    Deferred(Outline, Arc<LazyLock<Vec<u8>, Load>>),
}

/// What is known of deferred bytes without loading them.
#[derive(Clone, Copy, PartialEq)]
struct Outline {
    length: usize,
    checksum: u32,
}

impl Bytes {
    /// Bytes that `load` gives when they are first looked at.
    pub(crate) fn deferred(
        length: usize,
        checksum: u32,
        load: impl FnOnce() -> Vec<u8> + Send + 'static,
    ) -> Self {
        let bytes = Arc::new(LazyLock::new(Box::new(load) as Load));
        Self(Place::Deferred(Outline { length, checksum }, bytes))
    }

    /// Whether the bytes were left in their pack, so that looking at them may take time and memory.
    pub fn is_deferred(&self) -> bool {
        matches!(self.0, Place::Deferred(..))
    }

    /// The number of bytes, which loads none.
    pub fn len(&self) -> usize {
        match &self.0 {
            Place::Deferred(outline, _) => outline.length,
            Place::Static(_) | Place::Heap(_) => self.deref().len(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn into_owned(self) -> Vec<u8> {
        match self.0 {
            Place::Heap(bytes) => Arc::unwrap_or_clone(bytes),
            Place::Static(_) | Place::Deferred(..) => self.to_vec(),
        }
    }

    /// The bytes after an `edit` that keeps their length. Deferred bytes stay deferred.
    pub(crate) fn edited(self, edit: impl FnOnce(&mut [u8]) + Send + 'static) -> Self {
        let outline = match self.0 {
            Place::Deferred(outline, _) => Some(outline),
            Place::Static(_) | Place::Heap(_) => None,
        };
        let load = move || {
            let mut bytes = self.into_owned();
            edit(&mut bytes);
            bytes
        };
        match outline {
            Some(Outline { length, checksum }) => Self::deferred(length, checksum, load),
            None => load().into(),
        }
    }
}

impl Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match &self.0 {
            Place::Static(bytes) => bytes,
            Place::Heap(bytes) => bytes,
            Place::Deferred(_, bytes) => bytes,
        }
    }
}

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

/// Two deferred files are compared by their checksums, so that a reload loads neither.
impl PartialEq for Bytes {
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Place::Deferred(own, _), Place::Deferred(others, _)) => own == others,
            _ => self.len() == other.len() && **self == **other,
        }
    }
}

impl Eq for Bytes {}

impl fmt::Debug for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} bytes", self.len())
    }
}

impl From<Vec<u8>> for Bytes {
    fn from(bytes: Vec<u8>) -> Self {
        Self(Place::Heap(Arc::new(bytes)))
    }
}

impl From<&'static [u8]> for Bytes {
    fn from(bytes: &'static [u8]) -> Self {
        Self(Place::Static(bytes))
    }
}

impl<const N: usize> From<&'static [u8; N]> for Bytes {
    fn from(bytes: &'static [u8; N]) -> Self {
        Self(Place::Static(bytes))
    }
}

impl From<Cow<'static, [u8]>> for Bytes {
    fn from(bytes: Cow<'static, [u8]>) -> Self {
        match bytes {
            Cow::Borrowed(bytes) => bytes.into(),
            Cow::Owned(bytes) => bytes.into(),
        }
    }
}

impl From<Bytes> for Vec<u8> {
    fn from(bytes: Bytes) -> Self {
        bytes.into_owned()
    }
}
