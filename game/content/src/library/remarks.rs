//! What is amiss in a file that is used all the same.

use super::Library;
use crate::lettering::{Lettering, fault_of, lacking};
use crate::{
    BoardDesign, DataFile, Fault, Guide, LessonDesign, Manifest, Problem, PuzzleDesign, PuzzleFile,
    Schema, Theme, TierFile, built_in, printable, read_unchecked, schema, text,
    words::language::is_words,
};
use std::cell::LazyCell;

pub(super) fn of(library: &Library, overlay: &[DataFile]) -> Vec<Problem> {
    let (lettering, mut remarks) = (LazyCell::new(|| Lettering::new(overlay)), Vec::new());
    let is_used = |file: &&DataFile| library.problems.iter().all(|bad| bad.file != file.origin);
    for file in overlay.iter().filter(is_used) {
        let texts = shown_texts(file).unwrap_or_default();
        let undrawn = texts.iter();
        let undrawn = undrawn.filter_map(|(field, text)| lettering.check(field, text).err());
        let faults: Vec<_> = undrawn.chain(unknown_suggestions(file, library)).collect();
        if !faults.is_empty() {
            remarks.extend(schema::locate(&file.origin, &file.bytes, &faults));
        }
        if is_words(file) {
            remarks.extend(undrawn_in_messages(file, &lettering));
        } else if file.is_font() {
            remarks.extend(fault_of(file).map(|cause| Problem::new(&file.origin, cause)));
        }
    }
    remarks
}

fn read<T: Schema>(file: &DataFile) -> Option<T> {
    read_unchecked(&file.origin, &file.bytes).ok()
}

/// The texts that a player sees, each after its field.
fn shown_texts(file: &DataFile) -> Option<Vec<(&'static str, String)>> {
    Some(match &*file.extension() {
        BoardDesign::EXTENSION => vec![("name", read::<BoardDesign>(file)?.name)],
        TierFile::EXTENSION => {
            let TierFile { name, line, .. } = read(file)?;
            vec![("name", name), ("line", line)]
        }
        Theme::EXTENSION => {
            let theme: Theme = read(file)?;
            let sides = [
                ("amber.name", theme.amber.name),
                ("azure.name", theme.azure.name),
            ];
            [("name", theme.name)].into_iter().chain(sides).collect()
        }
        LessonDesign::EXTENSION => {
            let it: LessonDesign = read(file)?;
            let verdicts = [("praise", it.praise), ("retry", it.retry)];
            let before = [("set", it.set), ("name", it.name), ("task", it.task)];
            before.into_iter().chain(verdicts).collect()
        }
        PuzzleDesign::EXTENSION => {
            let it: PuzzleDesign = read(file)?;
            vec![("set", it.set), ("name", it.name), ("task", it.task)]
        }
        PuzzleFile::EXTENSION => {
            let PuzzleFile { name, chapter, .. } = read(file)?;
            let chapter = chapter.into_iter();
            let chapter = chapter.flat_map(|it| [("chapter", it.name), ("chapter", it.teaches)]);
            chapter.chain([("name", name)]).collect()
        }
        Guide::EXTENSION => {
            let it: Guide = read(file)?;
            let captions = it.moves.into_iter().map(|(_, caption)| ("moves", caption));
            let texts = [("name", it.name), ("rule", it.rule), ("goal", it.goal)];
            texts.into_iter().chain(captions).collect()
        }
        Manifest::EXTENSION => {
            let it: Manifest = read(file)?;
            vec![
                ("name", it.name),
                ("author", it.author),
                ("licence", it.licence),
            ]
        }
        _ => return None,
    })
}

fn unknown_suggestions(file: &DataFile, library: &Library) -> Vec<Fault> {
    let theme = |field, board: BoardDesign| (field, library.theme(&board.theme).err());
    let errors = match &*file.extension() {
        BoardDesign::EXTENSION => read(file).map(|board: BoardDesign| {
            let opponent = ("opponent", library.tier(&board.opponent).err());
            vec![theme("theme", board), opponent]
        }),
        LessonDesign::EXTENSION => {
            read(file).map(|it: LessonDesign| vec![theme("board.theme", it.board)])
        }
        PuzzleDesign::EXTENSION => {
            read(file).map(|it: PuzzleDesign| vec![theme("board.theme", it.board)])
        }
        _ => None,
    };
    let fault = |(field, error): (&str, Option<crate::UnknownId>)| {
        let error = error.filter(|error| !error.id.trim().is_empty())?;
        let cause = format!("there is no {} `{}`", error.kind, printable(&error.id));
        Some(Fault::new(field, cause))
    };
    errors.into_iter().flatten().filter_map(fault).collect()
}

/// A built-in message may have other characters, since a chat, a page or a terminal shows it.
fn undrawn_in_messages(file: &DataFile, lettering: &Lettering) -> Option<Problem> {
    let usual = LazyCell::new(|| {
        let usual = built_in().into_iter().filter(is_words);
        String::from_iter(usual.filter_map(|file| text::plain(&file.bytes).ok()))
    });
    let (source, mut start) = (text::plain(&file.bytes).ok()?, 0);
    for line in source.split_inclusive('\n') {
        let is_undrawn = |c: char| !c.is_ascii() && !lettering.draws(c) && !usual.contains(c);
        let found = line.char_indices().find(|&(_, c)| is_undrawn(c));
        if let Some((offset, character)) = found.filter(|_| !line.starts_with('#')) {
            let before = &source[..start + offset];
            return Some(Problem::after(&file.origin, before, lacking(character)));
        }
        start += line.len();
    }
    None
}
