//! Splits the game's data into the parts that a first frame may need, and the rest.

use anyhow::Result;
use bloom_content::files::{DataFile, MAIN_SCENE, built_in, has_extension, is_asset};
use bloom_content::schema::{Schema, write};
use bloom_content::shipped::{self, LATE_SCREENS};
use bloom_content::{pack::with_dependencies, puzzle::PuzzleSetFile};
use bloom_content::{tier::TierFile, words::Words};
use font_subset::Font;
use std::collections::BTreeSet;

/// Bundles of files. `page/parts.js` chooses those that a visit's first frame waits for.
pub struct Parts<T> {
    /// The first screens, the designs and English, which every first frame needs.
    pub core: T,
    /// The puzzles, which a link may open.
    pub puzzles: T,
    /// Each other language's words and the letters for them, by its tag.
    pub languages: Vec<(String, T)>,
    /// Other screens, scenery, pictures, sounds, whole fonts and the networks. It replaces the others' stand-ins.
    pub rest: T,
}

impl Parts<Vec<DataFile>> {
    pub fn split() -> Result<Self> {
        let mut rest = built_in();
        let is_screen = |path: &str| {
            let is_late = |name| path == format!("ui/{name}.ui");
            let kinds = ["ui", "shader", "glsl", "registry"];
            path == MAIN_SCENE
                || has_extension(path, &kinds) && !LATE_SCREENS.into_iter().any(is_late)
        };
        let paths = rest.iter().map(|file| file.path.clone());
        let mut core = with_dependencies(&Vec::from_iter(paths.filter(|it| is_screen(it))), &[]);
        core.sort_by(|a, b| (a.extension(), &a.path).cmp(&(b.extension(), &b.path)));
        rest.retain(|file| !core.contains(file));

        let mut take = |is_taken: &dyn Fn(&DataFile) -> bool| {
            Vec::from_iter(rest.extract_if(.., |file| is_taken(file)))
        };
        let puzzles = take(&|file| file.extension() == PuzzleSetFile::EXTENSION);
        let mut languages = Vec::new();
        for tag in Words::default().languages().into_iter().skip(1) {
            let mut files = take(&|file| Words::language_of(file).as_ref() == Some(&tag));
            files.extend(letters_for(&files)?);
            languages.push((tag, files));
        }
        for file in take(&|file| !is_asset(&file.path)) {
            match without_networks(&file) {
                Some(stand_in) => {
                    core.push(stand_in);
                    rest.push(file);
                }
                None => core.push(file),
            }
        }
        rest.extend(spare_fonts());
        Ok(Self {
            core,
            puzzles,
            languages,
            rest,
        })
    }
}

impl<T> Parts<T> {
    /// Converts each part, given its name.
    pub fn try_map<U>(&self, convert: impl Fn(&str, &T) -> Result<U>) -> Result<Parts<U>> {
        let language = |(tag, part): &(String, T)| Ok((tag.clone(), convert("words", part)?));
        Ok(Parts {
            core: convert("core", &self.core)?,
            puzzles: convert("puzzles", &self.puzzles)?,
            languages: self.languages.iter().map(language).collect::<Result<_>>()?,
            rest: convert("rest", &self.rest)?,
        })
    }

    pub fn all(&self) -> impl Iterator<Item = &T> {
        let languages = self.languages.iter().map(|(_, part)| part);
        [&self.core, &self.puzzles, &self.rest]
            .into_iter()
            .chain(languages)
    }

    /// The most that a first frame waits for: that of a link in the largest language.
    pub fn largest_first(&self, size: impl Fn(&T) -> usize) -> usize {
        let language = self.languages.iter().map(|(_, part)| size(part)).max();
        size(&self.core) + size(&self.puzzles) + language.unwrap_or_default()
    }
}

fn spare_fonts() -> [DataFile; 2] {
    shipped::SPARE_FONTS.map(|path| DataFile::new(path, shipped::files()[path]))
}

/// Stand-ins for the spare fonts, with only the letters that these files have.
fn letters_for(words: &[DataFile]) -> Result<Vec<DataFile>> {
    let text = String::from_iter(words.iter().map(|it| String::from_utf8_lossy(&it.bytes)));
    let mut stand_ins = Vec::new();
    for file in spare_fonts() {
        let font = Font::opentype(&file.bytes)?;
        let letters = BTreeSet::from_iter(text.chars().filter(|&it| font.contains_char(it)));
        if !letters.is_empty() {
            let subset = font.subset(&letters)?.to_opentype();
            stand_ins.push(DataFile::new(&file.path, subset));
        }
    }
    Ok(stand_ins)
}

/// A stand-in for a tier that has networks. It is listed and linked to, and doesn't think.
fn without_networks(file: &DataFile) -> Option<DataFile> {
    let mut tier = file.parse::<TierFile>()?;
    let networks = std::mem::take(&mut tier.strategy.networks);
    (!networks.is_empty()).then(|| DataFile::new(&file.path, write(&tier).into_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeMap;

    #[test]
    fn the_parts_in_order_are_the_shipped_files_and_the_core_has_no_art_or_network() {
        let parts = Parts::split().unwrap();
        let files = parts.all().chain([&parts.rest]).flatten();
        let files = BTreeMap::from_iter(files.map(|it| (it.path.clone(), &*it.bytes)));
        assert!(files == *shipped::files());

        assert!(!parts.core.iter().any(DataFile::is_picture));
        let tiers = Vec::from_iter(parts.core.iter().filter_map(DataFile::parse::<TierFile>));
        assert!(tiers.iter().any(|tier| tier.name == "Oracle"));
        assert!(tiers.iter().all(|tier| tier.strategy.networks.is_empty()));
    }

    #[test]
    fn a_language_brings_the_letters_of_its_own_words_alone() {
        let parts = Parts::split().unwrap();
        let (_, russian) = parts.languages.iter().find(|it| it.0 == "ru").unwrap();
        let fonts = Vec::from_iter(russian.iter().filter(|file| file.is_font()));
        assert_eq!(fonts.len(), 2);
        for font in fonts {
            let face = ttf_parser::Face::parse(&font.bytes, 0).unwrap();
            assert!(face.glyph_index('ж').is_some() && face.glyph_index('λ').is_none());
            assert_eq!(face.units_per_em(), 2140);
        }
    }
}
