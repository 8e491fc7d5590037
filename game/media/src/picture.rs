//! Checks pictures, and converts those that the engine would show wrongly.

use crate::Fault;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{DynamicImage, ImageDecoder, ImageReader, metadata::Orientation};
use std::{borrow::Cow, io::Cursor};

fn decoder(bytes: &[u8]) -> Result<impl ImageDecoder, Fault> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let reader = reader.ok().filter(|reader| reader.format().is_some());
    let decoder = reader.ok_or(Fault::NotAPicture)?.into_decoder();
    let decoder = decoder.map_err(Fault::damaged)?;
    // A pack's limits go by the size that its pictures' headers give.
    let (width, height) = decoder.dimensions();
    match imagesize::blob_size(bytes) {
        Ok(size) if (size.width, size.height) != (width as usize, height as usize) => {
            Err(Fault::damaged("it gives two sizes"))
        }
        _ => Ok(decoder),
    }
}

fn decode(decoder: impl ImageDecoder) -> Result<DynamicImage, Fault> {
    let within_limits = image::Limits::default().reserve(decoder.total_bytes());
    let picture = within_limits.and_then(|()| DynamicImage::from_decoder(decoder));
    picture.map_err(Fault::damaged)
}

pub(crate) fn check(bytes: &[u8]) -> Result<(), Fault> {
    imagesize::image_type(bytes).map_err(|_| Fault::NotAPicture)?;
    decode(decoder(bytes)?).map(drop)
}

/// A picture's file as the engine needs it: upright, since the engine ignores Exif orientation, and
/// in colour with 8 bits a channel, since a browser can't draw more, and draws grey as red.
pub fn for_engine(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Fault> {
    let mut decoder = decoder(bytes)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let colour = decoder.color_type();
    let has_8_bits = colour.bytes_per_pixel() == colour.channel_count();
    if orientation == Orientation::NoTransforms && has_8_bits && colour.has_color() {
        return Ok(bytes.into());
    }
    let picture = decode(decoder)?;
    let mut picture: DynamicImage = match colour.has_alpha() {
        false => picture.into_rgb8().into(),
        true => picture.into_rgba8().into(),
    };
    picture.apply_orientation(orientation);
    let (mut png, packing) = (Vec::new(), CompressionType::Uncompressed);
    let encoder = PngEncoder::new_with_quality(&mut png, packing, FilterType::NoFilter);
    picture
        .write_with_encoder(encoder)
        .map_err(Fault::damaged)?;
    Ok(png.into())
}
