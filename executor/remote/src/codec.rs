//! Encodes a frame as the tiles that have changed, side by side in one JPEG.
//!
//! Every browser decodes JPEG. A video codec would need WebCodecs, which a page served without
//! HTTPS doesn't get.
//!
//! A packet is little-endian 16-bit numbers: the frame's width and height, a tile's side, the
//! number of tiles, and each tile's index in the frame. The JPEG follows, with the tiles in rows.

use bloom_view::frame::Frame;
use jpeg_encoder::{ColorType, EncodingError, SamplingFactor};

/// A tile's side. It is a multiple of JPEG's block, so that no tile bleeds into the next.
const TILE: usize = 32;
const TILES_ACROSS: usize = 32;
const QUALITY: u8 = 88;
/// While the picture moves, a tile waits until a channel has changed by more than this.
const TOLERANCE: u8 = 3;
const PIXEL_BYTES: usize = 4;

/// Remembers what one page shows, to send it only the changes.
#[derive(Default)]
pub(crate) struct Encoder {
    size: [usize; 2],
    /// The pixels that each tile was last sent from, one tile after another.
    shown: Vec<u8>,
}

impl Encoder {
    /// Returns the packet that updates the page to `frame`, or `None` if no tile has changed.
    pub fn encode(&mut self, frame: &Frame) -> Result<Option<Vec<u8>>, EncodingError> {
        let [across, down] = frame.size.map(|side| side.div_ceil(TILE));
        let is_new = self.size != frame.size;
        self.size = frame.size;
        let mut tile = [0; TILE * TILE * PIXEL_BYTES];
        self.shown.resize(across * down * tile.len(), 0);
        let tolerance = if frame.is_resting { 0 } else { TOLERANCE };
        let mut changed = Vec::new();
        for (index, shown) in self.shown.chunks_exact_mut(tile.len()).enumerate() {
            copy_tile(frame, [index % across, index / across], &mut tile);
            if is_new || (*shown != tile && difference(shown, &tile) > tolerance) {
                shown.copy_from_slice(&tile);
                changed.push(index);
            }
        }
        if changed.is_empty() {
            return Ok(None);
        }
        let head = [frame.size[0], frame.size[1], TILE, changed.len()];
        let numbers = head.iter().chain(&changed);
        let mut packet = Vec::from_iter(numbers.flat_map(|&number| (number as u16).to_le_bytes()));
        self.compress(&changed, &mut packet)?;
        Ok(Some(packet))
    }

    fn compress(&self, tiles: &[usize], packet: &mut Vec<u8>) -> Result<(), EncodingError> {
        let across = tiles.len().min(TILES_ACROSS);
        let line = TILE * PIXEL_BYTES;
        let [width, height] = [across, tiles.len().div_ceil(across)].map(|tiles| tiles * TILE);
        let mut sheet = vec![0; width * height * PIXEL_BYTES];
        for (place, &index) in tiles.iter().enumerate() {
            for y in 0..TILE {
                let to = ((place / across * TILE + y) * across + place % across) * line;
                sheet[to..][..line]
                    .copy_from_slice(&self.shown[(index * TILE + y) * line..][..line]);
            }
        }
        let mut jpeg = jpeg_encoder::Encoder::new(packet, QUALITY);
        // Halving the colour's resolution would smear it across the tiles' edges.
        jpeg.set_sampling_factor(SamplingFactor::F_1_1);
        jpeg.encode(&sheet, width as u16, height as u16, ColorType::Rgba)
    }
}

/// Copies a tile out of a frame, whose rows run upwards. Beyond the frame, its edge is repeated.
fn copy_tile(frame: &Frame, [column, row]: [usize; 2], tile: &mut [u8]) {
    let [width, height] = frame.size;
    let inside = TILE.min(width - column * TILE) * PIXEL_BYTES;
    for (y, line) in tile.chunks_exact_mut(TILE * PIXEL_BYTES).enumerate() {
        let from_bottom = (height - 1).saturating_sub(row * TILE + y);
        let source = &frame.pixels[(from_bottom * width + column * TILE) * PIXEL_BYTES..][..inside];
        line[..inside].copy_from_slice(source);
        for pixel in line[inside..].chunks_exact_mut(PIXEL_BYTES) {
            pixel.copy_from_slice(&source[inside - PIXEL_BYTES..]);
        }
    }
}

fn difference(old: &[u8], new: &[u8]) -> u8 {
    let channels = old.iter().zip(new);
    channels.fold(0, |most, (old, new)| most.max(old.abs_diff(*new)))
}
