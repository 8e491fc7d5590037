//! The characters that the game can draw.

use crate::{DataFile, Fault};
use ttf_parser::Face;

/// What the engine's font has beyond Latin-1. A test in the plugin holds this to the font.
const BEYOND_LATIN_1: &str =
    "ĄąĆćĘęıŁłŃńŒœŚśŠšŸŹźŻżŽžƒˆˇˉ˘˙˚˛˜˝π–—‘’‚“”„†‡•…‰‹›⁄€™\u{2126}∂∆∏∑−√∞∫≈≠≤≥◊♩ﬁﬂ";

/// The game's font, and those of a data folder, which its screens may use.
pub struct Lettering<'a> {
    fonts: Vec<Face<'a>>,
}

impl<'a> Lettering<'a> {
    /// With the fonts among `files`.
    pub fn new(files: &'a [DataFile]) -> Self {
        let is_font = |file: &&DataFile| ["ttf", "otf"].contains(&&*file.extension());
        let fonts = files.iter().filter(is_font);
        let fonts = fonts.filter_map(|file| Face::parse(&file.bytes, 0).ok());
        Self {
            fonts: fonts.collect(),
        }
    }

    /// Whether a font has a character.
    pub fn draws(&self, character: char) -> bool {
        matches!(character, ' '..='~' | '\u{a0}'..='\u{ff}')
            || BEYOND_LATIN_1.contains(character)
            || (self.fonts.iter()).any(|font| font.glyph_index(character).is_some())
    }

    /// Names the first character of a field that would show as a box.
    pub fn check(&self, field: &str, text: &str) -> Result<(), Fault> {
        match text.chars().find(|&character| !self.draws(character)) {
            Some(character) => Err(Fault::new(field, lacking(character))),
            None => Ok(()),
        }
    }
}

/// With its number, since the game can't draw it in this sentence either.
pub(crate) fn lacking(character: char) -> String {
    let number = u32::from(character);
    format!("the game's font lacks {character:?} (U+{number:04X}), and shows a box for it")
}
