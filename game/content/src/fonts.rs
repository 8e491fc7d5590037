//! The characters that the game can draw, and the fonts that have them. Fonts are parsed with
//! ttf-parser, as the engine parses them, so that both agree on which fonts load and which glyphs
//! they have.

use crate::diagnostic::{Diagnostic, FieldError};
use crate::{files::DataFile, shipped};
use ttf_parser::Face;

/// The characters beyond Latin-1 in the engine's font. A test in the plugin compares the two.
const BEYOND_LATIN_1: &str =
    "ĄąĆćĘęıŁłŃńŒœŚśŠšŸŹźŻżŽžƒˆˇˉ˘˙˚˛˜˝π–—‘’‚“”„†‡•…‰‹›⁄€™\u{2126}∂∆∏∑−√∞∫≈≠≤≥◊♩ﬁﬂ";

/// The engine's font, the spare font, and the fonts of a data folder.
pub struct FontSet<'a> {
    /// The spare font comes first.
    fonts: Vec<Face<'a>>,
}

impl<'a> FontSet<'a> {
    /// The Latin, Greek and Cyrillic letters that the engine's font lacks, cut from Noto Sans by
    /// `build.rs`. The bold font has the commoner ones. It is empty until a browser has it.
    pub fn spare(is_bold: bool) -> &'static [u8] {
        let font = shipped::files().get(shipped::SPARE_FONTS[usize::from(is_bold)]);
        font.copied().unwrap_or_default()
    }

    /// The built-in fonts, and the fonts among `files`.
    pub fn new(files: &'a [DataFile]) -> Self {
        let own = files.iter().filter(|file| file.is_font());
        let all = std::iter::once(Self::spare(false)).chain(own.map(|file| &*file.bytes));
        let fonts = all.filter_map(|font| Face::parse(font, 0).ok()).collect();
        Self { fonts }
    }

    pub fn draws(&self, character: char) -> bool {
        matches!(character, ' '..='~' | '\u{a0}'..='\u{ff}')
            || BEYOND_LATIN_1.contains(character)
            || (self.fonts.iter()).any(|font| font.glyph_index(character).is_some())
    }

    /// The bytes of a font that has a character, in the wanted weight if possible.
    pub fn font_with(&self, character: char, is_bold: bool) -> Option<&'a [u8]> {
        let fonts = self.fonts.iter();
        let having = fonts.filter(|font| font.glyph_index(character).is_some());
        let best = having.min_by_key(|font| font.is_bold() != is_bold)?;
        Some(best.raw_face().data)
    }

    /// Checks that no character of a field would show as a box.
    pub fn check(&self, field: &str, text: &str) -> Result<(), FieldError> {
        match text.chars().find(|&character| !self.draws(character)) {
            Some(character) => Err(FieldError::new(field, missing_glyph(character))),
            None => Ok(()),
        }
    }
}

/// Checks that a font's file parses.
pub(crate) fn check_font(font: &DataFile) -> Result<(), Diagnostic> {
    Face::parse(&font.bytes, 0).map(drop).map_err(|error| {
        let cause = format!("it is not a TrueType or OpenType font: {error}");
        Diagnostic::new(&font.origin, cause)
    })
}

/// Says that no font has a character. It gives the code point, since the game can't draw the
/// character in this sentence either.
pub(crate) fn missing_glyph(character: char) -> String {
    let number = u32::from(character);
    format!("the game's font lacks {character:?} (U+{number:04X}), and shows a box for it")
}
