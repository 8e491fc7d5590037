//! Picks the available language that best suits a player's preferences.

use super::language::{Language, english, parse};

/// Tags and their full forms, which `build.rs` picks from Unicode's tables.
const LIKELY_SUBTAGS: &str = include_str!(concat!(env!("OUT_DIR"), "/likely-subtags.txt"));

/// Adds the likeliest script and region: `zh-HK` becomes `zh-Hant-HK`.
fn maximized(language: &Language) -> Language {
    let listed = |script, region| {
        let tag = Language::from_parts(language.language, script, region, &[]);
        let start = format!("{tag} ");
        parse(
            LIKELY_SUBTAGS
                .lines()
                .find_map(|line| line.strip_prefix(&start))?,
        )
    };
    let mut full = language.clone();
    let likely = listed(full.script, full.region.filter(|_| full.script.is_none()));
    if let Some(likely) = likely.or_else(|| listed(None, None)) {
        full.script = full.script.or(likely.script);
        full.region = full.region.or(likely.region);
    }
    full
}

/// The region whose usage a speaker is nearest to, where that isn't the language's likeliest.
fn related_region(wish: &Language) -> Option<&'static str> {
    match (wish.language.as_str(), wish.region?.as_str()) {
        ("en", "US" | "CA" | "PH" | "PR") | ("es", "ES" | "GQ") | ("pt", "BR") => None,
        ("en", _) => Some("GB"),
        ("es", _) => Some("419"),
        ("pt", _) => Some("PT"),
        ("zh", "MO") => Some("HK"),
        _ => None,
    }
}

/// The best language for the first wish that can be met, or else English.
pub(super) fn best(wishes: &[impl AsRef<str>], languages: &[Language]) -> Language {
    let mut wishes = wishes.iter().filter_map(|wish| parse(wish.as_ref()));
    let best = wishes.find_map(|wish| nearest(&wish, languages));
    best.map_or_else(english, Clone::clone)
}

/// The closest variant of the wished language. The script counts for more than the region, since
/// another script may not be legible at all.
fn nearest<'a>(wish: &Language, languages: &'a [Language]) -> Option<&'a Language> {
    let (full, related) = (maximized(wish), related_region(wish));
    let likeliest = maximized(&Language::from_parts(wish.language, full.script, None, &[]));
    let misfits = |offer: &&Language| {
        let fits = [
            *offer == wish,
            maximized(offer).script == full.script,
            offer.region == wish.region,
            offer.region.is_some_and(|it| Some(it.as_str()) == related),
            offer.region.is_none(),
            offer.region == likeliest.region,
            offer.variants().len() == 0,
        ];
        fits.map(|fits| !fits)
    };
    let offers = languages.iter().filter(|it| it.language == wish.language);
    offers.min_by_key(misfits)
}

/// A language's parents and then itself, each overriding those before it: `zh`, `zh-Hant`, `zh-HK`.
pub(super) fn lineage(language: &Language) -> Vec<Language> {
    let parent = |script| Language::from_parts(language.language, script, None, &[]);
    let mut lineage = vec![parent(None), parent(maximized(language).script)];
    lineage.dedup();
    lineage.retain(|parent| parent != language);
    lineage.push(language.clone());
    lineage
}
