//! Parses language tags, and finds the language that a file is in.

use super::Words;
use super::source::{self, Source};
use crate::files::{DataFile, built_in, split_name};
use crate::shipped::FromShipped;

pub(super) use unic_langid::LanguageIdentifier as Language;

pub(super) const ENGLISH: &str = "en";
/// The id of the message by which a file adds its language to the game.
pub(super) const NAME: &str = "language-name";

/// The built-in languages, English first.
pub(super) static BUILT_IN: FromShipped<Vec<Language>> = FromShipped::new(|| {
    let files = built_in().into_iter().filter(is_words);
    sorted(files.filter_map(|file| named_by(&file).next()))
});

pub(super) fn english() -> Language {
    ENGLISH.parse().expect("it is a language's tag")
}

pub(crate) fn is_words(file: &DataFile) -> bool {
    file.extension() == Words::EXTENSION
}

/// Sorts languages and removes repeats. English is always there, and first.
pub(super) fn sorted(languages: impl Iterator<Item = Language>) -> Vec<Language> {
    let mut languages: Vec<_> = languages.chain([english()]).collect();
    languages.sort_by_key(|language| (*language != ENGLISH, language.to_string()));
    languages.dedup();
    languages
}

/// Parses a language tag in any case, or a POSIX locale.
pub(super) fn parse(text: &str) -> Option<Language> {
    let tag = text.split(['.', '@']).next()?.trim();
    if ["C", "POSIX"].contains(&tag) {
        return Some(english());
    }
    // A system may add its calendar or the like, after a part of one letter.
    let parts = tag.split(['-', '_']).take_while(|part| part.len() > 1);
    let mut language: Language = Vec::from_iter(parts).join("-").parse().ok()?;
    let script = match text.rsplit_once('@') {
        Some((_, "latin")) => "Latn".parse().ok(),
        Some((_, "cyrillic")) => "Cyrl".parse().ok(),
        _ => None,
    };
    language.script = language.script.or(script);
    (!language.language.is_empty() && language.language.as_str().len() <= 3).then_some(language)
}

fn of_folder(file: &DataFile) -> Option<Language> {
    parse(file.path.rsplit('/').nth(1)?)
}

/// The languages that a file's folder and stem may name. The likelier comes first, since a word
/// such as `all` parses as a tag too.
pub(super) fn named_by(file: &DataFile) -> impl Iterator<Item = Language> + use<> {
    let own = parse(split_name(&file.path).0).filter(|own| own.variants().len() == 0);
    let mut named = Vec::from_iter(of_folder(file).into_iter().chain(own));
    named.sort_by_key(|language| language.language.as_str().len());
    named.into_iter()
}

/// The language of a file, among `languages`. Any other file rewords English.
pub(super) fn of(file: &DataFile, languages: &[Language]) -> Language {
    let named = named_by(file).find(|named| languages.contains(named));
    named.unwrap_or_else(english)
}

/// The prefix that tells a file of words from its namesakes in other languages' folders.
pub(crate) fn prefix(file: &DataFile) -> Option<String> {
    let language = is_words(file).then(|| of_folder(file))??;
    (language != ENGLISH).then(|| format!("{language}/"))
}

/// The language that a file's path names, unless the game has that or one of its variants, whose
/// words the file would then change.
fn new_language(file: &DataFile) -> Option<Language> {
    let language = is_words(file).then(|| named_by(file).next())??;
    let is_new = BUILT_IN.iter().all(|own| own.language != language.language);
    is_new.then_some(language)
}

/// The tag and the name of the new language that a file adds. The tag stands in for a name that
/// doesn't parse.
pub(crate) fn added_by(file: &DataFile) -> Option<(String, String)> {
    let (tag, source) = (new_language(file)?.to_string(), Source::read(file).ok()?);
    let entry = naming_entry(&source)?;
    let parsed = source::check_limits(entry).and_then(|()| source::parse(entry));
    let name = parsed.ok().and_then(|definition| definition.value);
    let name = name.map_or_else(|| tag.clone(), |name| source::plain_text(&name));
    Some((tag, name))
}

/// The entry in which a file names its language, whether or not that parses.
pub(super) fn naming_entry<'a>(source: &'a Source) -> Option<&'a str> {
    source.entries().find(|entry| source::id_of(entry) == NAME)
}

/// A predicate for whether a file is in a language that one of `files` adds.
pub(crate) fn is_added_by(files: &[DataFile]) -> impl Fn(&DataFile) -> bool + use<> {
    let tags = Vec::from_iter(files.iter().filter_map(added_by).map(|(tag, _)| tag));
    move |file| new_language(file).is_some_and(|language| tags.contains(&language.to_string()))
}
