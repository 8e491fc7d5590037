//! From a zip to files in memory.

use super::source::{ReadSeek, ZipSource};
use super::{asset_ids, layout, limits, names};
use crate::files::{Bytes, DataFile, has_extension, is_asset, is_clutter};
use crate::{text::printable, words::Message};
use std::io::{BufReader, Read, Seek, SeekFrom};
use std::{collections::HashSet, collections::VecDeque, fmt};
use zip::{ZipArchive, result::ZipError};

/// The longest path in a zip. No system's paths need more.
const MAX_PATH_BYTES: usize = 400;
/// How many bytes of a stored pack's assets are unpacked before they are needed.
const MAX_EAGER_BYTES: usize = 200_000;

pub(super) type Archive = ZipArchive<BufReader<Box<dyn ReadSeek>>>;

/// A zip that is within the limits, and is unpacked file by file.
pub struct Unzipper {
    source: ZipSource,
    archive: Archive,
    /// The files that the game can use, and that have yet to be unpacked.
    waiting: VecDeque<ZipEntry>,
    unzipped: Unzipped,
}

#[derive(Default)]
pub(super) struct Unzipped {
    /// The files that the game can use.
    pub files: Vec<DataFile>,
    /// The paths of the other files.
    pub passed_over: Vec<String>,
    /// Whether any name is in a Windows code page, which a zip doesn't identify.
    pub has_garbled_names: bool,
}

/// A file as the zip's directory describes it.
#[derive(Clone)]
struct ZipEntry {
    index: usize,
    path: String,
    size: u64,
    checksum: u32,
}

impl Unzipper {
    /// Reads the directory of a zip that has just arrived.
    pub fn new(zip: Bytes) -> Result<Self, Message> {
        limits::check_zip(&zip)?;
        Self::open(ZipSource::in_memory(zip))
    }

    pub(super) fn open(source: ZipSource) -> Result<Self, Message> {
        let mut archive = open_archive(&source)?;
        let mut unzipped = Unzipped::default();
        let waiting = usable_entries(&mut archive, &mut unzipped)?.into();
        Ok(Self {
            source,
            archive,
            waiting,
            unzipped,
        })
    }

    /// The number of files that have yet to be unpacked.
    pub fn files_left(&self) -> usize {
        self.waiting.len()
    }

    /// Unpacks a file, if any is left, and returns its size.
    pub fn unpack_next(&mut self) -> Result<usize, Message> {
        let Some(entry) = self.waiting.pop_front() else {
            return Ok(0);
        };
        let bytes = entry.unpack(&mut self.archive)?;
        self.unzipped.files.push(DataFile::new(&entry.path, bytes));
        Ok(entry.size as usize)
    }

    pub(super) fn unpack_all(mut self) -> Result<Unzipped, Message> {
        while self.files_left() > 0 {
            self.unpack_next()?;
        }
        Ok(self.unzipped)
    }

    /// Unpacks the designs and the smallest assets, and defers the other assets.
    pub(super) fn unpack_designs(mut self) -> Result<Unzipped, Message> {
        let mut assets = Vec::from_iter(self.waiting.iter().filter(|it| it.may_wait()));
        assets.sort_by_key(|asset| asset.size);
        let mut eager_bytes = 0;
        assets.retain(|asset| {
            eager_bytes += asset.size as usize;
            eager_bytes > MAX_EAGER_BYTES
        });
        let deferred: HashSet<_> = assets.into_iter().map(|asset| asset.index).collect();
        for entry in self.waiting {
            let bytes = match deferred.contains(&entry.index) {
                true => entry.clone().defer(self.source.clone()),
                false => entry.unpack(&mut self.archive)?.into(),
            };
            self.unzipped.files.push(DataFile::new(&entry.path, bytes));
        }
        Ok(self.unzipped)
    }
}

impl fmt::Debug for Unzipper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Unzipper").finish_non_exhaustive()
    }
}

impl ZipEntry {
    /// Whether the pack can be mounted without this file's bytes.
    fn may_wait(&self) -> bool {
        is_asset(&self.path) && !has_extension(&self.path, &[asset_ids::META])
    }

    fn unpack(&self, archive: &mut Archive) -> Result<Vec<u8>, Message> {
        let entry = archive.by_index(self.index).map_err(zip_error_message)?;
        let is_same = entry.crc32() == self.checksum;
        let mut bytes = Vec::with_capacity(self.size as usize);
        // The stated size may be false. Reading past it also verifies the checksum.
        match entry.take(self.size + 1).read_to_end(&mut bytes) {
            Ok(size) if is_same && size as u64 == self.size => Ok(bytes),
            _ => Err(Message::new("pack-damaged")),
        }
    }

    /// The file's bytes for later. If the zip is damaged or has been replaced by then, there are
    /// none, and whoever reads the file reports it as damaged.
    fn defer(self, source: ZipSource) -> Bytes {
        Bytes::deferred(self.size as usize, self.checksum, move || {
            let bytes = open_archive(&source).and_then(|mut archive| self.unpack(&mut archive));
            bytes.unwrap_or_default()
        })
    }
}

pub(super) fn open_archive(source: &ZipSource) -> Result<Archive, Message> {
    let mut zip = source.open().map_err(|_| "pack-damaged")?;
    limits::check_size(zip.seek(SeekFrom::End(0)).map_err(|_| "pack-damaged")?)?;
    let archive = ZipArchive::new(BufReader::new(zip)).map_err(zip_error_message)?;
    limits::check_entries(archive.len()).map(|()| archive)
}

/// Checks every entry of a zip, and returns those that the game can use. The others are noted in
/// `unzipped`.
fn usable_entries(
    archive: &mut Archive,
    unzipped: &mut Unzipped,
) -> Result<Vec<ZipEntry>, Message> {
    let (mut wanted, mut seen) = (Vec::new(), HashSet::new());
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(zip_error_message)?;
        // A folder holds nothing itself, and Dropbox writes one that is called `/`.
        if entry.is_dir() {
            continue;
        }
        // macOS writes UTF-8 without saying so.
        let name = str::from_utf8(entry.name_raw());
        unzipped.has_garbled_names |= name.is_err();
        let name = &*name
            .map_or_else(|_| entry.name(), |name| Ok(name.into()))
            .map_err(zip_error_message)?;
        let about_file = |id| Message::new(id).with("file", printable(name));
        // macOS keeps a folder's icon in `Icon\r`.
        let parts = parts_of(name.trim_end_matches('\r'));
        let parts = parts.ok_or_else(|| about_file("pack-leads-outside"))?;
        let path = parts.join("/");
        if parts.iter().any(|part| is_clutter(part)) {
            continue;
        } else if entry.is_symlink() {
            return Err(about_file("pack-leads-outside"));
        } else if !layout::is_usable(&path) {
            unzipped.passed_over.push(path);
        } else if entry.encrypted() {
            return Err(Message::new("pack-locked"));
        } else if !seen.insert(names::folded(&path)) {
            return Err(about_file("pack-file-twice"));
        } else {
            wanted.push(ZipEntry {
                index,
                path,
                size: entry.size(),
                checksum: entry.crc32(),
            });
        }
    }
    limits::check_unpacked(wanted.iter().map(|entry| entry.size))?;
    Ok(wanted)
}

/// Splits a path at `/`, or at the `\` of some Windows archivers. A path that leads out of the pack
/// gives `None`.
fn parts_of(name: &str) -> Option<Vec<&str>> {
    let parts = name.split(['/', '\\']);
    let parts: Vec<_> = parts.filter(|part| !["", "."].contains(part)).collect();
    let is_absolute = name.starts_with(['/', '\\']) || name.get(1..2) == Some(":");
    let is_valid = name.len() <= MAX_PATH_BYTES && !name.contains(char::is_control);
    (is_valid && !is_absolute && !parts.contains(&"..")).then_some(parts)
}

fn zip_error_message(error: ZipError) -> Message {
    Message::new(match error {
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            "pack-unusual"
        }
        _ => "pack-damaged",
    })
}
