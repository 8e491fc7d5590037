//! The built-in designs' English texts, which are what the built-in translations stand for.

use crate::{
    BoardDesign, DataFile, Guide, LessonDesign, PuzzleFile, Schema, Theme, TierFile, built_in,
    read_unchecked,
};
use std::{collections::BTreeMap, sync::LazyLock};

/// By the id of the message that stands in for each. Sizes, such as `4 × 4`, are left out.
static TEXTS: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    let texts = built_in().into_iter().filter_map(|file| texts(&file));
    let is_words = |(_, text): &(_, String)| text.contains(char::is_alphabetic);
    texts.flatten().filter(is_words).collect()
});

/// The id of the message that stands in for a design's text.
pub(super) fn id([kind, id, field]: [&str; 3]) -> String {
    format!("design-{kind}-{id}-{field}")
}

pub(super) fn ids<'a>() -> impl Iterator<Item = &'a str> {
    TEXTS.keys().map(String::as_str)
}

pub(super) fn is_built_in(id: &str, text: &str) -> bool {
    TEXTS.get(id).is_some_and(|original| original == text)
}

fn read<T: Schema>(file: &DataFile) -> Option<T> {
    read_unchecked(&file.origin, &file.bytes).ok()
}

fn texts(file: &DataFile) -> Option<Vec<(String, String)>> {
    let (extension, design) = file.key();
    let of = |field: &str, text| (id([&extension, &design, field]), text);
    Some(match &*extension {
        BoardDesign::EXTENSION => vec![of("name", read::<BoardDesign>(file)?.name)],
        TierFile::EXTENSION => {
            let it: TierFile = read(file)?;
            vec![of("name", it.name), of("line", it.line)]
        }
        Theme::EXTENSION => {
            let it: Theme = read(file)?;
            let (amber, azure) = (of("amber", it.amber.name), of("azure", it.azure.name));
            vec![of("name", it.name), amber, azure]
        }
        LessonDesign::EXTENSION => {
            let it: LessonDesign = read(file)?;
            let (praise, retry) = (of("praise", it.praise), of("retry", it.retry));
            vec![of("name", it.name), of("task", it.task), praise, retry]
        }
        Guide::EXTENSION => {
            let it: Guide = read(file)?;
            let captions = (1..).zip(it.moves);
            let captions =
                captions.map(|(number, (_, text))| of(&format!("caption-{number}"), text));
            let texts = [
                of("name", it.name),
                of("rule", it.rule),
                of("goal", it.goal),
            ];
            texts.into_iter().chain(captions).collect()
        }
        // The sets without a chapter are long, and have no words.
        PuzzleFile::EXTENSION if memchr::memmem::find(&file.bytes, b"chapter").is_some() => {
            let it = read::<PuzzleFile>(file)?.chapter?;
            let of = |field, text| (id(["chapter", &design, field]), text);
            vec![of("name", it.name), of("teaches", it.teaches)]
        }
        _ => return None,
    })
}
