//! Checks a font for what would stall the engine, which unpacks all of it as it loads it.

use crate::Fault;
use serde::Deserialize;
use std::collections::HashMap;
use ttf_parser::{Face, GlyphId, OutlineBuilder, Tag};
use uuid::Uuid;

/// All of Unicode, three times over.
const MOST_CHARACTERS: u64 = 3_400_000;
/// The straight lines that all glyphs come to. Noto Sans CJK is within it.
const MOST_LINES: f32 = 30e6;
/// The glyphs that all composite ones are made of.
const MOST_COMPONENTS: u64 = 2_000_000;
/// In ems from a glyph's origin. Each of the Noto fonts is within it.
const FARTHEST: f32 = 24.0;

/// A font's file as the engine needs it: checked, and without the tables that the game has no use for.
pub fn for_engine(bytes: &[u8]) -> Result<Vec<u8>, Fault> {
    let face = Face::parse(bytes, 0).map_err(|error| {
        Fault::damaged(format!("it is not a TrueType or OpenType font: {error}"))
    })?;
    let table = |tag| face.raw_face().table(Tag::from_bytes(tag));
    if table(b"cmap").and_then(mapped_characters) > Some(MOST_CHARACTERS) {
        return Err(Fault::damaged("it lists more characters than there are"));
    }
    let glyphs = || (0..face.number_of_glyphs()).map(GlyphId);
    let mut composites = Composites::new(&face);
    let components = glyphs().map(|glyph| composites.count(glyph.0, 0));
    if components.fold(0, u64::saturating_add) > MOST_COMPONENTS {
        return Err(Fault::damaged("its glyphs are made of too many others"));
    }
    let mut pen = Pen {
        em: face.units_per_em().into(),
        ..Pen::default()
    };
    for glyph in glyphs() {
        face.outline_glyph(glyph, &mut pen);
        if pen.has_strayed || pen.lines > MOST_LINES {
            return Err(Fault::damaged(format!(
                "its glyph {} is too large",
                glyph.0
            )));
        }
    }
    // The engine panics at a damaged name. The game does no shaping, and of kerning reads only the usual list of pairs.
    let has_pairs =
        table(b"kern").is_some_and(|kern| matches!(kern, [0, 0, _, _, _, _, _, _, 0, 1, ..]));
    let unused = [
        Some(b"GSUB"),
        Some(b"name"),
        (!has_pairs).then_some(b"kern"),
    ];
    Ok(without_tables(
        bytes,
        &Vec::from_iter(unused.into_iter().flatten()),
    ))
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

/// A big-endian number of so many bytes.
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
                let ranges = (0..width).step_by(2);
                ranges
                    .map_while(|at| span(16 + width + at, 14 + at, 2))
                    .sum()
            }
            Some(12 | 13) => {
                let groups = (0..number(map, 12, 4).unwrap_or(0)).map(|group| 16 + 12 * group);
                groups.map_while(|at| span(at, at + 4, 4)).sum()
            }
            Some(10) => map.len() as u64,
            _ => 1 << 16,
        };
        if count > MOST_CHARACTERS {
            break;
        }
    }
    Some(count)
}

/// Counts the glyphs that each is made of. ttf-parser draws them all, and can't be stopped.
struct Composites<'a> {
    face: &'a Face<'a>,
    places: Option<ttf_parser::loca::Table<'a>>,
    known: HashMap<u16, u64>,
}

impl<'a> Composites<'a> {
    fn new(face: &'a Face<'a>) -> Self {
        let (tables, loca) = (
            face.tables(),
            face.raw_face().table(Tag::from_bytes(b"loca")),
        );
        let (glyphs, form) = (
            tables.maxp.number_of_glyphs,
            tables.head.index_to_location_format,
        );
        Self {
            face,
            places: loca.and_then(|loca| ttf_parser::loca::Table::parse(glyphs, form, loca)),
            known: HashMap::new(),
        }
    }

    /// A glyph that is part of itself has no end of them.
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
        let glyf = self.face.raw_face().table(Tag::from_bytes(b"glyf"));
        let range = self.places.and_then(|it| it.glyph_range(GlyphId(glyph)));
        let data = glyf.zip(range).and_then(|(glyf, range)| glyf.get(range));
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
            let scales = [(0x80, 8), (0x40, 4), (0x8, 2)]
                .into_iter()
                .find(|it| has(it.0));
            at += 4 + offset + scales.map_or(0, |(_, length)| length);
            if !has(0x20) {
                break;
            }
        }
        parts
    }
}

/// Follows outlines as the engine flattens them.
#[derive(Default)]
struct Pen {
    em: f32,
    last: [f32; 2],
    lines: f32,
    has_strayed: bool,
}

impl Pen {
    /// A curve is halved until the triangle under each piece is small, which takes an eighth off it each time.
    fn draw(&mut self, points: &[[f32; 2]]) {
        let [x, y] = self.last;
        let reach = |point: &[f32; 2]| (point[0] - x).abs().max((point[1] - y).abs());
        let size = points.iter().map(reach).fold(0.0, f32::max);
        self.lines += match points {
            [_] => 1.0,
            _ => 1.0 + (size * size / self.em).cbrt(),
        };
        let is_near = |place: &f32| place.abs() <= FARTHEST * self.em;
        self.has_strayed |= !points.as_flattened().iter().all(is_near);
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
