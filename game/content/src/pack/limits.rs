//! How much a pack may hold. Each limit is checked before what it guards is unpacked or decoded.

use super::Pack;
use crate::{files::DataFile, text::printable, words::Message};
use memchr::memmem;

const MAX_UNPACKED_BYTES: u64 = 32_000_000;
/// The most entries in a zip. Folders and an archiver's own files count too.
const MAX_ENTRIES: usize = 1_000;
const MAX_PICTURE_SIDE: usize = 4_096;
const MAX_PIXELS: usize = 24_000_000;
/// The most samples per channel in one sound, and in all of a pack's Ogg files together. At 48 kHz
/// this is five minutes.
pub const MAX_SOUND_FRAMES: u64 = 14_400_000;

const MEGA: usize = 1_000_000;
/// What each entry of a zip's directory starts with.
const ENTRY_SIGNATURE: &[u8] = b"PK\x01\x02";

/// Checks a zip's size and number of entries. The entries' signatures are counted, since the zip
/// reader would first load the whole directory.
pub(super) fn check_zip(zip: &[u8]) -> Result<(), Message> {
    check_size(zip.len() as u64)?;
    check_entries(memmem::find_iter(zip, ENTRY_SIGNATURE).count())
}

pub(super) fn check_size(zip_bytes: u64) -> Result<(), Message> {
    match zip_bytes > Pack::MAX_BYTES as u64 {
        true => Err(Message::new("pack-too-large").with("megabytes", Pack::MAX_BYTES / MEGA)),
        false => Ok(()),
    }
}

pub(super) fn check_entries(count: usize) -> Result<(), Message> {
    match count > MAX_ENTRIES {
        true => Err(Message::new("pack-too-many-files").with("files", MAX_ENTRIES)),
        false => Ok(()),
    }
}

pub(super) fn check_unpacked(sizes: impl Iterator<Item = u64>) -> Result<(), Message> {
    let megabytes = MAX_UNPACKED_BYTES / MEGA as u64;
    match sizes.fold(0, u64::saturating_add) {
        0..=MAX_UNPACKED_BYTES => Ok(()),
        _ => Err(Message::new("pack-too-large-unpacked").with("megabytes", megabytes)),
    }
}

/// Checks the sizes of pictures and the lengths of sounds, by their headers. A deferred file is
/// left to the loader that reads it.
pub fn check_media(files: &[DataFile]) -> Result<(), Message> {
    let (mut pixels, mut frames) = (0, 0_u64);
    for file in files.iter().filter(|file| !file.bytes.is_deferred()) {
        let about_file = |id| Message::new(id).with("file", printable(&file.origin));
        if file.is_picture() {
            let size = imagesize::blob_size(&file.bytes);
            let size = size.map_err(|_| about_file("pack-not-a-picture"))?;
            if size.width.max(size.height) > MAX_PICTURE_SIDE {
                return Err(about_file("pack-picture-too-large").with("side", MAX_PICTURE_SIDE));
            }
            pixels += size.width * size.height;
        } else if file.is_sound() {
            frames = frames.saturating_add(ogg_frames(&file.bytes).unwrap_or(0));
        }
        if pixels > MAX_PIXELS {
            return Err(Message::new("pack-too-many-pixels").with("megapixels", MAX_PIXELS / MEGA));
        }
        if frames > MAX_SOUND_FRAMES {
            return Err(too_much_sound());
        }
    }
    Ok(())
}

/// The message for a pack that is past [`MAX_SOUND_FRAMES`].
pub fn too_much_sound() -> Message {
    Message::new("pack-too-much-sound").with("minutes", MAX_SOUND_FRAMES / (48_000 * 60))
}

/// The number of frames in an Ogg file, as its last page states it.
fn ogg_frames(sound: &[u8]) -> Option<u64> {
    let page = memmem::rfind(sound, b"OggS\0").filter(|_| sound.starts_with(b"OggS"))?;
    let frames = i64::from_le_bytes(*sound.get(page + 6..)?.first_chunk()?);
    frames.try_into().ok()
}
