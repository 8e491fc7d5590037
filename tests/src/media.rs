//! Sample pictures and sounds, valid and damaged.

use crate::fuzz::{damage, damage_in_place};
use fastrand::Rng;
use image::{
    DynamicImage, ImageEncoder, Rgb, RgbImage,
    codecs::{jpeg::JpegEncoder, png::PngEncoder},
};

pub const TOP: [u8; 3] = [200, 60, 140];
pub const BOTTOM: [u8; 3] = [20, 200, 20];

/// The bytes of one of the built-in data files.
pub fn built_in(path: &str) -> Vec<u8> {
    let mut files = bloom_content::files::built_in().into_iter();
    let file = files.find(|file| file.path == path).expect(path);
    file.bytes.into()
}

/// A picture 32 pixels wide and 48 high, with [`TOP`] above [`BOTTOM`].
fn two_colours() -> DynamicImage {
    RgbImage::from_fn(32, 48, |_, y| Rgb(if y < 24 { TOP } else { BOTTOM })).into()
}

/// A JPEG stored on its side, with an Exif orientation. Upright, [`TOP`] is above [`BOTTOM`].
pub fn turned_photo() -> Vec<u8> {
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, 100);
    // A TIFF header, and one entry: the orientation, which is 6, a quarter turn clockwise.
    let exif = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    two_colours()
        .rotate270()
        .write_with_encoder(encoder)
        .unwrap();
    jpeg
}

/// A PNG of 16 bits a channel, with [`TOP`] above [`BOTTOM`].
pub fn deep_png() -> Vec<u8> {
    let mut png = Vec::new();
    let deep = DynamicImage::from(two_colours().into_rgba16());
    deep.write_with_encoder(PngEncoder::new(&mut png)).unwrap();
    png
}

/// A WAV file of 500 frames. `format` is 1 for whole numbers and 3 for floats.
pub fn wav(format: u16, channels: u16, rate: u32, bits: u16) -> Vec<u8> {
    wav_of_length(500, format, channels, rate, bits)
}

/// A [`wav`] file of any number of frames.
pub fn wav_of_length(frames: u32, format: u16, channels: u16, rate: u32, bits: u16) -> Vec<u8> {
    let frame = channels * bits / 8;
    let samples = Vec::from_iter((0..frames * u32::from(frame)).map(|index| (index % 61) as u8));
    let chunk = |tag: &[u8], body: &[u8]| [tag, &(body.len() as u32).to_le_bytes(), body].concat();
    let about = [
        &[format, channels].map(u16::to_le_bytes).concat()[..],
        &[rate, rate * u32::from(frame)]
            .map(u32::to_le_bytes)
            .concat(),
        &[frame, bits].map(u16::to_le_bytes).concat(),
    ];
    let chunks = [chunk(b"fmt ", &about.concat()), chunk(b"data", &samples)];
    chunk(b"RIFF", &[b"WAVE".to_vec(), chunks.concat()].concat())
}

/// A damaged picture's extension and bytes.
pub fn damaged_picture(rng: &mut Rng) -> (&'static str, Vec<u8>) {
    match rng.u8(..5) {
        0 | 1 => ("jpg", damaged(&turned_photo(), rng)),
        2 => ("png", fix_png_checksums(damaged(&deep_png(), rng))),
        _ => {
            let name = rng.choice(["snow", "spark", "ring"]).unwrap();
            let sample = built_in(&format!("pictures/{name}.png"));
            ("png", fix_png_checksums(damaged(&sample, rng)))
        }
    }
}

/// A damaged sound's extension and bytes.
pub fn damaged_sound(rng: &mut Rng) -> (&'static str, Vec<u8>) {
    if rng.bool() {
        return (
            "ogg",
            fix_ogg_checksums(damaged(&built_in("sounds/chime.ogg"), rng)),
        );
    }
    let (format, bits) = rng
        .choice([(1, 8), (1, 16), (1, 24), (3, 32), (6, 8)])
        .unwrap();
    let mut sample = wav(format, rng.u16(1..=2), 22_050, bits);
    if rng.u8(..4) == 0 {
        // The formats that need more of a header: two of ADPCM, and the extensible one.
        let format = rng.choice([2_u16, 0x11, 0xfffe]).unwrap();
        let extra = rng.choice([2, 22, 32]).unwrap();
        sample[16] += 2 + extra;
        sample[20..22].copy_from_slice(&format.to_le_bytes());
        sample[34] = rng.choice([4, 16]).unwrap();
        let more = (0..extra).map(|_| rng.u8(..4));
        sample.splice(36..36, Vec::from_iter([extra, 0].into_iter().chain(more)));
    }
    ("wav", damaged(&sample, rng))
}

/// Damages a binary file, usually without changing its length.
pub fn damaged(sample: &[u8], rng: &mut Rng) -> Vec<u8> {
    match rng.u8(..5) {
        0 => damage(sample, rng),
        _ => damage_in_place(sample, rng),
    }
}

/// Recomputes each chunk's checksum, so that the damage gets past it.
fn fix_png_checksums(mut png: Vec<u8>) -> Vec<u8> {
    let mut start = 8;
    while let Some(&length) = png.get(start..).and_then(<[u8]>::first_chunk) {
        let end = start + 8 + u32::from_be_bytes(length) as usize;
        if end + 4 > png.len() {
            break;
        }
        let sum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&png[start + 4..end]);
        png[end..end + 4].copy_from_slice(&sum.to_be_bytes());
        start = end + 4;
    }
    png
}

/// Recomputes each page's checksum, so that the damage gets past it.
fn fix_ogg_checksums(mut ogg: Vec<u8>) -> Vec<u8> {
    const OGG: crc::Algorithm<u32> = crc::Algorithm {
        xorout: 0,
        ..crc::CRC_32_CKSUM
    };
    let mut start = 0;
    while let Some(&segments) = ogg.get(start + 26) {
        let body = start + 27 + usize::from(segments);
        let lengths = ogg.get(start + 27..body).unwrap_or_default();
        let end = body + lengths.iter().map(|&it| usize::from(it)).sum::<usize>();
        let Some(page) = ogg.get_mut(start..end) else {
            break;
        };
        page[22..26].fill(0);
        let sum = crc::Crc::<u32>::new(&OGG).checksum(page);
        page[22..26].copy_from_slice(&sum.to_le_bytes());
        start = end;
    }
    ogg
}
