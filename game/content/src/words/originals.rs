//! The English texts of the built-in designs, which the built-in translations translate.

use crate::parsed::{self, ShownText, chapter_texts};
use crate::{puzzle::PuzzleSet, shipped::FromShipped};
use std::{collections::BTreeMap, sync::LazyLock};

/// Texts, by the id of the message that translates each.
type Texts = BTreeMap<String, &'static str>;

const CHAPTER: &str = "chapter";

static DESIGNS: LazyLock<Texts> = LazyLock::new(|| {
    let mut texts = Texts::new();
    for parsed in parsed::BUILT_IN.iter() {
        let (kind, id) = parsed.file.key();
        let shown = parsed.value.iter().flat_map(|value| value.shown_texts());
        texts.extend(shown.filter_map(|shown| entry(&kind, &id, shown)));
    }
    texts
});

/// The chapters are kept apart, so that the puzzle sets are read only once a chapter is shown.
static CHAPTERS: FromShipped<Texts> = FromShipped::new(|| {
    let mut texts = Texts::new();
    for set in PuzzleSet::shipped() {
        let shown = set.value.chapter.iter().flat_map(chapter_texts);
        texts.extend(shown.filter_map(|shown| entry(CHAPTER, &set.id, shown)));
    }
    texts
});

/// The id of the message that translates a design's text.
pub(super) fn message_id([kind, id, field]: [&str; 3]) -> String {
    format!("design-{kind}-{id}-{field}")
}

/// The message id of every built-in text.
pub(super) fn message_ids<'a>() -> impl Iterator<Item = &'a str> {
    DESIGNS.keys().chain(CHAPTERS.keys()).map(String::as_str)
}

/// Whether `text` is what the built-in design says under `key`.
pub(super) fn is_built_in(key @ [kind, ..]: [&str; 3], text: &str) -> bool {
    let texts = if kind == CHAPTER {
        &*CHAPTERS
    } else {
        &*DESIGNS
    };
    texts.get(&message_id(key)) == Some(&text)
}

/// A text without letters, such as `4 × 4`, needs no translation.
fn entry<'a>(kind: &str, id: &str, shown: ShownText<'a>) -> Option<(String, &'a str)> {
    let has_letters = shown.text.contains(char::is_alphabetic);
    has_letters.then(|| (message_id([kind, id, &shown.key]), shown.text))
}
