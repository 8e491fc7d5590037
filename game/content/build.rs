//! Cuts the fallback fonts and Unicode's table of languages down to what the game needs, and
//! rebuilds the crate whenever a data file changes.

use font_subset::{Font, OpenTypeReader, TableTag};
use std::{collections::BTreeMap, env, error::Error, fs, ops::RangeInclusive, path::Path};
use unic_langid::LanguageIdentifier;

/// The letters beyond Latin-1 that living languages use. They come in both weights.
const COMMON: [RangeInclusive<char>; 9] = [
    '\u{100}'..='\u{17f}',   // Central Europe, the Baltic and Turkey
    '\u{1a0}'..='\u{1b0}',   // Vietnam's horns
    '\u{218}'..='\u{21b}',   // Romania
    '\u{384}'..='\u{3ce}',   // Greek
    '\u{400}'..='\u{45f}',   // Cyrillic
    '\u{490}'..='\u{4bb}',   // Ukraine and Central Asia
    '\u{4d8}'..='\u{4e9}',   // Central Asia
    '\u{1ea0}'..='\u{1ef9}', // Vietnam
    '\u{2116}'..='\u{2116}', // №
];

/// All of Latin, Greek and Cyrillic. The rarer letters come in one weight, to keep the download
/// small.
const ALL: [RangeInclusive<char>; 5] = [
    '\u{100}'..='\u{2bf}',   // Latin, and its letters that look like apostrophes
    '\u{300}'..='\u{52f}',   // combining accents, Greek and Cyrillic
    '\u{1e00}'..='\u{1fff}', // Latin and Greek with several accents
    '\u{2010}'..='\u{2015}', // hyphens and dashes
    '\u{2116}'..='\u{2116}', // №
];

/// Noto Sans has 2,048 units to the em. With this many more, it is as tall as the engine's font.
const MORE_UNITS: u32 = 92;
/// The offset in a font's `head` table of the 32-bit word that ends in `unitsPerEm`.
const UNITS_PER_EM_WORD: usize = 16;
/// The offset in a font of its first table's checksum.
const FIRST_CHECKSUM: usize = 16;
const TABLE_RECORD_SIZE: usize = 16;

fn main() -> Result<(), Box<dyn Error>> {
    // A browser downloads the data, so its module needs no rebuild.
    let is_for_browser = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    let watched = if is_for_browser {
        "build.rs"
    } else {
        "../../data"
    };
    println!("cargo::rerun-if-changed={watched}");
    let folder = env::var_os("OUT_DIR").ok_or("Cargo sets OUT_DIR")?;
    let folder = Path::new(&folder);
    let regular = subset(notosans::REGULAR_TTF, &ALL)?;
    let bold = subset(notosans::BOLD_TTF, &COMMON)?;
    fs::write(folder.join("regular.ttf"), regular)?;
    fs::write(folder.join("bold.ttf"), bold)?;
    fs::write(folder.join("likely-subtags.txt"), likely_subtags()?)?;
    Ok(())
}

/// Lines such as `zh-TW zh-Hant-TW`, for each language with a tag of two letters: alone, in each
/// region where its script differs, and in each such script. Unicode's whole table is 300 kB.
fn likely_subtags() -> Result<String, Box<dyn Error>> {
    let codes = || ('a'..='z').flat_map(|one| ('a'..='z').map(move |two| format!("{one}{two}")));
    let maximized = |tag: &str| {
        let mut full = tag.parse::<LanguageIdentifier>()?;
        full.maximize();
        Ok::<_, Box<dyn Error>>(full)
    };
    let mut table = BTreeMap::new();
    for language in codes() {
        let usual = maximized(&language)?;
        for region in codes().filter(|_| usual.script.is_some()) {
            let tag = format!("{language}-{}", region.to_uppercase());
            let local = maximized(&tag)?;
            if let Some(script) = local.script.filter(|_| local.script != usual.script) {
                let written = format!("{language}-{script}");
                table.insert(written.clone(), maximized(&written)?);
                table.insert(tag, local);
            }
        }
        table.extend(usual.script.is_some().then_some((language, usual)));
    }
    Ok(String::from_iter(
        table.iter().map(|(tag, full)| format!("{tag} {full}\n")),
    ))
}

fn subset(font: &[u8], ranges: &[RangeInclusive<char>]) -> Result<Vec<u8>, Box<dyn Error>> {
    let font = Font::opentype(font)?;
    let characters = ranges.iter().cloned().flatten();
    let characters = characters.filter(|&character| font.contains_char(character));
    let mut subset = font.subset(&characters.collect())?.to_opentype();
    let tables = OpenTypeReader::new(&subset)?;
    let head = (tables.raw_tables().enumerate()).find(|(_, (tag, _))| *tag == TableTag::HEAD);
    let (index, (_, head)) = head.ok_or("the font has no head")?;
    let units_at = head.as_ptr().addr() - subset.as_ptr().addr() + UNITS_PER_EM_WORD;
    // The table's checksum is the sum of its words, and the site's build reads it.
    for at in [units_at, FIRST_CHECKSUM + index * TABLE_RECORD_SIZE] {
        let word = u32::from_be_bytes(subset[at..at + 4].try_into()?);
        subset[at..at + 4].copy_from_slice(&word.wrapping_add(MORE_UNITS).to_be_bytes());
    }
    Ok(subset)
}
