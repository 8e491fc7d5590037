//! Blanks a font's hints and its `GPOS` table, which the engine's rasteriser never reads.
//!
//! The font's name goes too, since Lato's licence reserves it for the unchanged font.

use anyhow::{Context, Result};
use std::ops::Range;
use ttf_parser::{Face, GlyphId, Tag, loca};

const UNREAD_TABLES: [&[u8; 4]; 5] = [b"GPOS", b"name", b"fpgm", b"prep", b"cvt "];
/// A glyph starts with its number of contours and its bounds.
const GLYPH_HEADER: usize = 10;

/// Returns the font with its hints zeroed. Its length and its outlines stay the same.
pub fn unhinted(font: &[u8]) -> Result<Vec<u8>> {
    let face = Face::parse(font, 0)?;
    let table = |name| {
        let mut records = face.raw_face().table_records.into_iter();
        let record = records.find(|record| record.tag == Tag::from_bytes(name));
        let record = record.with_context(|| format!("it has no {}", Tag::from_bytes(name)))?;
        anyhow::Ok(record.offset as usize..(record.offset + record.length) as usize)
    };
    let mut blanked = font.to_vec();
    for name in UNREAD_TABLES {
        blanked[table(name)?].fill(0);
    }
    let count = face.tables().maxp.number_of_glyphs;
    let format = face.tables().head.index_to_location_format;
    let places = loca::Table::parse(count, format, &font[table(b"loca")?]);
    let places = places.context("its loca is damaged")?;
    let glyphs = &mut blanked[table(b"glyf")?];
    for place in (0..count.get()).filter_map(|glyph| places.glyph_range(GlyphId(glyph))) {
        let glyph = &mut glyphs[place];
        if let Some(hints) = hints_of(glyph) {
            glyph[hints].fill(0);
        }
    }
    Ok(blanked)
}

/// Returns the range of a glyph's hints, which follow its contours' end points. A composite glyph
/// has a negative number of contours, and gives `None`.
fn hints_of(glyph: &[u8]) -> Option<Range<usize>> {
    let number = |at: usize| usize::try_from(i16::from_be_bytes([glyph[at], glyph[at + 1]])).ok();
    let start = GLYPH_HEADER + 2 * number(0)? + 2;
    Some(start..start + number(start - 2)?)
}
