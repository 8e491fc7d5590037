//! A file's bytes, which its copies share, and which may stay in their pack until they are needed.

use std::sync::{Arc, LazyLock, OnceLock};
use std::{any::Any, borrow::Cow, fmt, ops::Deref};

type Load = Box<dyn FnOnce() -> Vec<u8> + Send>;

/// The bytes of a [`DataFile`](super::DataFile). A clone copies none of them.
#[derive(Clone)]
pub struct Bytes(Place);

#[derive(Clone)]
enum Place {
    Static(&'static [u8]),
    Heap(Arc<Shared>),
    Deferred(Outline, Arc<LazyLock<Vec<u8>, Load>>),
}

/// Bytes in memory, and the value that they have been parsed to.
struct Shared {
    bytes: Vec<u8>,
    parsed: OnceLock<Box<dyn Any + Send + Sync>>,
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
            Place::Heap(shared) => {
                Arc::try_unwrap(shared).map_or_else(|it| it.bytes.clone(), |it| it.bytes)
            }
            Place::Static(_) | Place::Deferred(..) => self.to_vec(),
        }
    }

    /// The value that `parse` finds, which all the clones of these bytes then share.
    pub(crate) fn parsed<T: Any + Clone + Send + Sync>(
        &self,
        parse: impl FnOnce() -> Option<T>,
    ) -> Option<T> {
        let Place::Heap(shared) = &self.0 else {
            return parse();
        };
        if let Some(known) = shared.parsed.get().and_then(|it| it.downcast_ref::<T>()) {
            return Some(known.clone());
        }
        let value = parse()?;
        let _ = shared.parsed.set(Box::new(value.clone()));
        Some(value)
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
            Place::Heap(shared) => &shared.bytes,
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
        let parsed = OnceLock::new();
        Self(Place::Heap(Arc::new(Shared { bytes, parsed })))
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

#[cfg(test)]
mod tests {
    use crate::pack::{Contents, Mount, Pack};
    use crate::{files::DataFile, files::built_in, library::Library, schema, theme::Theme};

    #[test]
    fn a_packs_theme_is_parsed_once_as_it_came_and_once_as_it_is_mounted() {
        let mut theme: Theme = Library::new(&[]).theme("night").unwrap().value.clone();
        let mut sound = built_in().into_iter().find(DataFile::is_sound).unwrap();
        sound.path = format!("own.{}", sound.extension());
        theme.sound.win.file = sound.path.as_str().into();
        let theme = DataFile::new("sky.theme", schema::write(&theme).into_bytes());
        schema::PARSES.set(0);
        let pack = Pack::gather(&["sky.theme".into()], &[theme, sound], None).unwrap();
        let at = Mount {
            folder: "packs/1",
            name: "Skies",
            may_change: false,
            earlier: &[],
        };
        let files = pack.mount(&at, &pack.place(&at));
        assert_eq!(Contents::of(&files).themes.len(), 1);
        for _ in 0..2 {
            let library = Library::new(&files);
            let sound = &library.theme("sky").unwrap().value.sound.win.file;
            assert!(sound.starts_with("packs/1/own."));
        }
        assert_eq!(schema::PARSES.get(), 2);
    }
}
