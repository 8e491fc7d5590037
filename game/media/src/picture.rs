//! Pictures as cameras and paint programs save them.

use crate::Fault;
use image::{
    DynamicImage, ImageDecoder, ImageReader,
    codecs::png::{CompressionType, FilterType, PngEncoder},
    metadata::Orientation,
};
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

/// A picture's file as the engine needs it: upright, since it ignores a camera's note of which way
/// is up, and with 8 bits a channel, since a browser can't draw more.
pub fn for_engine(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Fault> {
    let mut decoder = decoder(bytes)?;
    let (turn, colour) = (
        decoder.orientation().unwrap_or(Orientation::NoTransforms),
        decoder.color_type(),
    );
    if turn == Orientation::NoTransforms && colour.bytes_per_pixel() == colour.channel_count() {
        return Ok(bytes.into());
    }
    let picture = decode(decoder)?;
    let mut picture: DynamicImage = match colour.channel_count() {
        1 => picture.into_luma8().into(),
        2 => picture.into_luma_alpha8().into(),
        3 => picture.into_rgb8().into(),
        _ => picture.into_rgba8().into(),
    };
    picture.apply_orientation(turn);
    let (mut png, packing) = (Vec::new(), CompressionType::Uncompressed);
    let encoder = PngEncoder::new_with_quality(&mut png, packing, FilterType::NoFilter);
    picture
        .write_with_encoder(encoder)
        .map_err(Fault::damaged)?;
    Ok(png.into())
}
