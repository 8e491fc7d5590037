//! Checks an Ogg Vorbis file's setup header for the three faults at which Symphonia 0.6 panics.
//!
//! They are a code of more than 32 bits, a lookup table whose size overflows, and a point of a
//! floor that lies on its first. Symphonia names every other fault itself.

use std::io;
use symphonia::core::io::{BitReaderRtl, ReadBitsRtl};

const PAGE_HEADER: usize = 27;
const SETUP: &[u8] = b"\x05vorbis";

/// The complete pages of a file's first Vorbis stream, if it has one.
pub(super) fn stream(mut file: &[u8]) -> Option<Vec<&[u8]>> {
    let mut pages = Vec::new();
    while let Some((_, body)) = parts(file) {
        let length = PAGE_HEADER + usize::from(file[PAGE_HEADER - 1]) + body.len();
        pages.extend(file.split_off(..length));
    }
    let starts_vorbis =
        |page: &&&[u8]| parts(page).is_some_and(|it| it.1.starts_with(b"\x01vorbis"));
    let serial = &pages.iter().find(starts_vorbis)?[14..18];
    pages.retain(|page| page[14..18] == *serial);
    Some(pages)
}

/// The lengths of a page's segments, and their bytes.
fn parts(page: &[u8]) -> Option<(&[u8], &[u8])> {
    let (header, rest) = page.split_at_checked(PAGE_HEADER)?;
    let (lengths, rest) = rest.split_at_checked(header[PAGE_HEADER - 1].into())?;
    let body = rest.get(..lengths.iter().copied().map(usize::from).sum())?;
    header.starts_with(b"OggS").then_some((lengths, body))
}

/// Whether a stream has a setup header, and each that it has is safe to read.
pub(super) fn has_safe_setup(pages: &[&[u8]]) -> bool {
    let (mut packet, mut has_setup) = (Vec::new(), false);
    for (lengths, mut body) in pages.iter().filter_map(|page| parts(page)) {
        for &length in lengths {
            packet.extend(body.split_off(..length.into()).unwrap_or_default());
            // A shorter segment ends its packet.
            if length == u8::MAX {
                continue;
            }
            if let Some(setup) = packet.strip_prefix(SETUP) {
                has_setup = true;
                if check_setup(&mut BitReaderRtl::new(setup)).is_err() {
                    return false;
                }
            }
            packet.clear();
        }
    }
    has_setup
}

fn require(holds: bool) -> io::Result<()> {
    holds.then_some(()).ok_or(io::ErrorKind::InvalidData.into())
}

fn check_setup(bits: &mut BitReaderRtl) -> io::Result<()> {
    for _ in 0..=bits.read_bits_leq32(8)? {
        check_codebook(bits)?;
    }
    let transforms = 1 + bits.read_bits_leq32(6)?;
    bits.ignore_bits(16 * transforms)?;
    for _ in 0..=bits.read_bits_leq32(6)? {
        if bits.read_bits_leq32(16)? == 0 {
            // The older kind of floor has no points.
            bits.ignore_bits(54)?;
            let books = 1 + bits.read_bits_leq32(4)?;
            bits.ignore_bits(8 * books)?;
        } else {
            check_floor(bits)?;
        }
    }
    Ok(())
}

fn check_codebook(bits: &mut BitReaderRtl) -> io::Result<()> {
    bits.ignore_bits(24)?;
    let (dimensions, entries) = (bits.read_bits_leq32(16)?, bits.read_bits_leq32(24)?);
    require((1..=32).contains(&dimensions) && (1..=1 << 17).contains(&entries))?;
    if bits.read_bool()? {
        let (mut length, mut entry) = (1 + bits.read_bits_leq32(5)?, 0);
        while entry < entries {
            require(length <= 32)?;
            entry += bits.read_bits_leq32(1 + (entries - entry).ilog2())?;
            length += 1;
        }
    } else {
        let is_sparse = bits.read_bool()?;
        for _ in 0..entries {
            if !is_sparse || bits.read_bool()? {
                bits.ignore_bits(5)?;
            }
        }
    }
    let values = match bits.read_bits_leq32(4)? {
        0 => return Ok(()),
        1 => {
            // Rounded as Symphonia rounds it.
            let root = (entries as f32).powf(1.0 / dimensions as f32) as u32;
            let [below, above] = [root, root + 1].map(|base| base.checked_pow(dimensions));
            require(below.is_some_and(|below| below <= entries) && above > Some(entries))?;
            root
        }
        _ => entries * dimensions,
    };
    bits.ignore_bits(64)?;
    let each = 1 + bits.read_bits_leq32(4)?;
    bits.ignore_bits(1 + values * each)
}

fn check_floor(bits: &mut BitReaderRtl) -> io::Result<()> {
    let partitions = (0..bits.read_bits_leq32(5)?).map(|_| bits.read_bits_leq32(4));
    let classes = partitions.collect::<io::Result<Vec<_>>>()?;
    let mut points = Vec::new();
    for _ in 0..classes.iter().max().map_or(0, |last| last + 1) {
        points.push(1 + bits.read_bits_leq32(3)?);
        let subclass_bits = bits.read_bits_leq32(2)?;
        bits.ignore_bits(8 * (u32::from(subclass_bits > 0) + (1 << subclass_bits)))?;
    }
    bits.ignore_bits(2)?;
    let each = bits.read_bits_leq32(4)?;
    for _ in 0..classes.iter().map(|&class| points[class as usize]).sum() {
        require(bits.read_bits_leq32(each)? != 0)?;
    }
    Ok(())
}
