//! Checks a font for what would stall the engine, which unpacks all of a font as it loads it. The
//! engine does so through fontdue and ttf-parser, so these checks use ttf-parser too: another
//! parser could read a malformed font differently, and pass one that stalls the engine.

use crate::Fault;
use serde::Deserialize;
use std::collections::HashMap;
use ttf_parser::{Face, GlyphId, OutlineBuilder, Tag, loca};
use uuid::Uuid;

/// The most characters that a font may map: all of Unicode, three times over.
const MAX_CHARACTERS: u64 = 3_400_000;
/// The most line segments that all glyphs may flatten to. Noto Sans CJK is within it.
const MAX_LINES: f32 = 30e6;
/// The most components in all composite glyphs together.
const MAX_COMPONENTS: u64 = 2_000_000;
/// How far an outline may reach from its glyph's origin. Each of the Noto fonts is within it.
const MAX_EXTENT_EMS: f32 = 24.0;

/// A font's file as the engine needs it: checked, and without the tables that the game has no use
/// for.
pub fn for_engine(bytes: &[u8]) -> Result<Vec<u8>, Fault> {
    let face = Face::parse(bytes, 0).map_err(|error| {
        Fault::damaged(format!("it is not a TrueType or OpenType font: {error}"))
    })?;
    let table = |tag| face.raw_face().table(Tag::from_bytes(tag));
    if table(b"cmap").and_then(mapped_characters) > Some(MAX_CHARACTERS) {
        return Err(Fault::damaged("it lists more characters than there are"));
    }
    let glyphs = || (0..face.number_of_glyphs()).map(GlyphId);
    let count = face.tables().maxp.number_of_glyphs;
    let form = face.tables().head.index_to_location_format;
    let mut composites = Composites {
        glyf: table(b"glyf").unwrap_or_default(),
        loca: table(b"loca").and_then(|loca| loca::Table::parse(count, form, loca)),
        known: HashMap::new(),
    };
    let components = glyphs().map(|glyph| composites.count(glyph.0, 0));
    if components.fold(0, u64::saturating_add) > MAX_COMPONENTS {
        return Err(Fault::damaged("its glyphs are made of too many others"));
    }
    let mut pen = Pen {
        em: face.units_per_em().into(),
        ..Pen::default()
    };
    for glyph in glyphs() {
        face.outline_glyph(glyph, &mut pen);
        if pen.is_out_of_bounds || pen.lines > MAX_LINES {
            let cause = format!("its glyph {} is too large", glyph.0);
            return Err(Fault::damaged(cause));
        }
    }
    // The engine panics at a damaged name. The game does no shaping, and reads only the plain list
    // of kerning pairs.
    let has_pairs =
        table(b"kern").is_some_and(|kern| matches!(kern, [0, 0, _, _, _, _, _, _, 0, 1, ..]));
    let mut unused = vec![b"GSUB", b"name"];
    unused.extend((!has_pairs).then_some(b"kern"));
    Ok(without_tables(bytes, &unused))
}

/// Checks a font's `.options` file. `font` is that font's id.
pub(crate) fn check_options(bytes: &[u8], font: Option<Uuid>) -> Result<(), Fault> {
    #[derive(Deserialize)]
    struct FontImportOptions {
        page_size: u64,
    }
    let options = ron::de::from_bytes::<FontImportOptions>(bytes);
    if options.is_ok_and(|options| !(64..=4096).contains(&options.page_size)) {
        return Err(Fault::damaged("`page_size` is not from 64 to 4096"));
    }
    let mut quoted = bytes.split(|&byte| byte == b'"');
    match quoted.any(|text| Uuid::try_parse_ascii(text).is_ok_and(|id| Some(id) == font)) {
        true => Err(Fault::damaged("the font falls back on itself")),
        false => Ok(()),
    }
}

/// Reads a big-endian number of `length` bytes.
fn number(bytes: &[u8], offset: usize, length: usize) -> Option<usize> {
    let bytes = bytes.get(offset..)?.get(..length)?.iter();
    Some(bytes.fold(0, |sum, &byte| sum << 8 | usize::from(byte)))
}

/// Gives the tables a length of 0 in the font's directory.
fn without_tables(bytes: &[u8], tags: &[&[u8; 4]]) -> Vec<u8> {
    let start = match bytes.starts_with(b"ttcf") {
        true => number(bytes, 12, 4).unwrap_or(0),
        false => 0,
    };
    let (tables, mut font) = (number(bytes, start + 4, 2).unwrap_or(0), bytes.to_vec());
    for record in font[start + 12..].chunks_exact_mut(16).take(tables) {
        if tags.iter().any(|tag| record.starts_with(*tag)) {
            record[12..].fill(0);
        }
    }
    font
}

/// How many characters the ranges of a `cmap` table span. ttf-parser can only visit them all.
fn mapped_characters(cmap: &[u8]) -> Option<u64> {
    let mut count = 0_u64;
    for index in 0..number(cmap, 2, 2)? {
        let Some(map) = number(cmap, 8 + 8 * index, 4).and_then(|start| cmap.get(start..)) else {
            continue;
        };
        let span = |first, last, width| {
            let (first, last) = (number(map, first, width)?, number(map, last, width)?);
            Some(last.saturating_sub(first) as u64 + 1)
        };
        count += match number(map, 0, 2) {
            Some(4) => {
                let width = number(map, 6, 2).unwrap_or(0);
                let range = |at| span(16 + width + at, 14 + at, 2);
                (0..width).step_by(2).map_while(range).sum()
            }
            Some(12 | 13) => {
                let groups = (0..number(map, 12, 4).unwrap_or(0)).map(|group| 16 + 12 * group);
                groups.map_while(|at| span(at, at + 4, 4)).sum()
            }
            Some(10) => map.len() as u64,
            _ => 1 << 16,
        };
        if count > MAX_CHARACTERS {
            break;
        }
    }
    Some(count)
}

/// Counts each glyph's components. ttf-parser draws them all, and can't be stopped.
struct Composites<'a> {
    glyf: &'a [u8],
    loca: Option<loca::Table<'a>>,
    known: HashMap<u16, u64>,
}

impl Composites<'_> {
    /// The number of components in a glyph, which is `u64::MAX` if it contains itself.
    fn count(&mut self, glyph: u16, depth: usize) -> u64 {
        if let Some(&known) = self.known.get(&glyph) {
            return known;
        }
        self.known.insert(glyph, u64::MAX);
        let count = match depth {
            0..32 => (self.parts(glyph).into_iter())
                .map(|part| self.count(part, depth + 1).saturating_add(1))
                .fold(0, u64::saturating_add),
            _ => u64::MAX,
        };
        self.known.insert(glyph, count);
        count
    }

    fn parts(&self, glyph: u16) -> Vec<u16> {
        let range = self.loca.and_then(|loca| loca.glyph_range(GlyphId(glyph)));
        let data = range.and_then(|range| self.glyf.get(range));
        // A composite has a negative number of contours.
        let Some(data @ [0x80..=0xff, ..]) = data else {
            return Vec::new();
        };
        let (mut parts, mut at) = (Vec::new(), 10);
        while let (Some(flags), Some(part)) = (number(data, at, 2), number(data, at + 2, 2)) {
            parts.push(part as u16);
            let has = |flag: usize| flags & flag != 0;
            // As ttf-parser does, this skips the arguments only if they are an offset.
            let offset = usize::from(has(0x2)) * if has(0x1) { 4 } else { 2 };
            let scales = [(0x80, 8), (0x40, 4), (0x8, 2)];
            let scale = scales.into_iter().find(|&(flag, _)| has(flag));
            at += 4 + offset + scale.map_or(0, |(_, length)| length);
            if !has(0x20) {
                break;
            }
        }
        parts
    }
}

/// Estimates how many lines the engine flattens outlines into.
#[derive(Default)]
struct Pen {
    em: f32,
    last: [f32; 2],
    lines: f32,
    is_out_of_bounds: bool,
}

impl Pen {
    /// Counts a segment's lines. The engine halves a curve until the triangle under each piece is
    /// small, and each halving leaves an eighth of the area.
    fn draw(&mut self, points: &[[f32; 2]]) {
        let [x, y] = self.last;
        let reach = |point: &[f32; 2]| (point[0] - x).abs().max((point[1] - y).abs());
        let size = points.iter().map(reach).fold(0.0, f32::max);
        self.lines += match points {
            [_] => 1.0,
            _ => 1.0 + (size * size / self.em).cbrt(),
        };
        let is_near = |place: &f32| place.abs() <= MAX_EXTENT_EMS * self.em;
        self.is_out_of_bounds |= !points.as_flattened().iter().all(is_near);
        self.last = points[points.len() - 1];
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.draw(&[[x, y]]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.draw(&[[x, y]]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.draw(&[[x1, y1], [x, y]]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.draw(&[[x1, y1], [x2, y2], [x, y]]);
    }

    fn close(&mut self) {}
}
