//! The characters that the game can draw, and the fonts that have them.

use crate::{DataFile, Fault};
use ttf_parser::Face;

/// What the engine's font has beyond Latin-1. A test in the plugin holds this to the font.
const BEYOND_LATIN_1: &str =
    "ĄąĆćĘęıŁłŃńŒœŚśŠšŸŹźŻżŽžƒˆˇˉ˘˙˚˛˜˝π–—‘’‚“”„†‡•…‰‹›⁄€™\u{2126}∂∆∏∑−√∞∫≈≠≤≥◊♩ﬁﬂ";

/// The engine's font, the spare one, and those of a data folder.
pub struct Lettering<'a> {
    /// The spare font comes first.
    fonts: Vec<Face<'a>>,
}

impl<'a> Lettering<'a> {
    /// Latin, Greek and Cyrillic that the engine's font lacks, cut from Noto Sans by `build.rs`.
    pub const SPARE: &'static [u8] = include_bytes!(concat!(env!("OUT_DIR"), "/regular.ttf"));
    /// The commoner of those letters, in bold.
    pub const SPARE_BOLD: &'static [u8] = include_bytes!(concat!(env!("OUT_DIR"), "/bold.ttf"));

    /// With the fonts among `files`.
    pub fn new(files: &'a [DataFile]) -> Self {
        let own = files.iter().filter(|file| file.is_font());
        let all = [Self::SPARE]
            .into_iter()
            .chain(own.map(|file| &*file.bytes));
        Self {
            fonts: all.filter_map(|font| Face::parse(font, 0).ok()).collect(),
        }
    }

    /// Whether a font has a character.
    pub fn draws(&self, character: char) -> bool {
        matches!(character, ' '..='~' | '\u{a0}'..='\u{ff}')
            || BEYOND_LATIN_1.contains(character)
            || (self.fonts.iter()).any(|font| font.glyph_index(character).is_some())
    }

    /// The file of a font that has a character, and if possible the weight.
    pub fn font_with(&self, character: char, is_bold: bool) -> Option<&'a [u8]> {
        let fonts = self.fonts.iter();
        let having = fonts.filter(|font| font.glyph_index(character).is_some());
        let best = having.min_by_key(|font| font.is_bold() != is_bold)?;
        Some(best.raw_face().data)
    }

    /// Names the first character of a field that would show as a box.
    pub fn check(&self, field: &str, text: &str) -> Result<(), Fault> {
        match text.chars().find(|&character| !self.draws(character)) {
            Some(character) => Err(Fault::new(field, lacking(character))),
            None => Ok(()),
        }
    }
}

/// Why a font's file is of no use, if it isn't.
pub(crate) fn fault_of(font: &DataFile) -> Option<String> {
    let error = Face::parse(&font.bytes, 0).err()?;
    Some(format!("it is not a TrueType or OpenType font: {error}"))
}

/// With its number, since the game can't draw it in this sentence either.
pub(crate) fn lacking(character: char) -> String {
    let number = u32::from(character);
    format!("the game's font lacks {character:?} (U+{number:04X}), and shows a box for it")
}
