//! Warnings about files that are used all the same.

use super::{Library, UnknownId};
use crate::diagnostic::{Diagnostic, FieldError};
use crate::files::{DataFile, built_in};
use crate::fonts::{FontSet, check_font, missing_glyph};
use crate::parsed::{Parsed, ParsedFile, ShownText};
use crate::text::{self, printable};
use crate::{lesson::Lesson, puzzle::PuzzleFile, schema, words::language::is_words};
use std::cell::LazyCell;

/// The warnings about a user's files, but for those that `library` has left out.
pub(super) fn of(library: &Library, overlay: &[ParsedFile]) -> Vec<Diagnostic> {
    let fonts = LazyCell::new(|| FontSet::new(library.words.fonts()));
    let is_used = |file: &DataFile| library.problems.iter().all(|bad| bad.file != file.origin);
    let mut remarks = Vec::new();
    for ParsedFile { file, value } in overlay.iter().filter(|parsed| is_used(&parsed.file)) {
        let Ok(value) = value else { continue };
        let check = |shown: ShownText| fonts.check(shown.field, shown.text).err();
        let mut faults = Vec::from_iter(value.shown_texts().into_iter().filter_map(check));
        faults.extend(unknown_suggestions(value, library));
        if !faults.is_empty() {
            remarks.extend(schema::locate(&file.origin, &file.bytes, &faults));
        }
        if is_words(file) {
            remarks.extend(missing_glyph_in_messages(file, &fonts));
        } else if file.is_font() {
            remarks.extend(check_font(file).err());
        }
    }
    remarks
}

/// An error for each theme or tier that a file's board suggests and `library` lacks.
fn unknown_suggestions(value: &Parsed, library: &Library) -> Vec<FieldError> {
    let lookups = match value {
        Parsed::Board(board) => vec![
            ("theme", library.theme(&board.theme).err()),
            ("opponent", library.tier(&board.opponent).err()),
        ],
        Parsed::Lesson(Lesson { board, .. }) | Parsed::Puzzle(PuzzleFile { board, .. }) => {
            vec![("board.theme", library.theme(&board.theme).err())]
        }
        Parsed::Campaign(campaign) => {
            let chapters = campaign.chapters.iter().map(|chapter| &chapter.theme);
            let themes = chapters.chain(campaign.stages().map(|(_, stage)| &stage.theme));
            Vec::from_iter(themes.map(|id| ("chapters", library.theme(id).err())))
        }
        _ => Vec::new(),
    };
    let fault = |(field, error): (&str, Option<UnknownId>)| {
        let error = error.filter(|error| !error.id.trim().is_empty())?;
        let cause = format!("there is no {} `{}`", error.kind, printable(&error.id));
        Some(FieldError::new(field, cause))
    };
    lookups.into_iter().filter_map(fault).collect()
}

/// Finds the first character in a file of words that no font has. The built-in messages' characters
/// pass, since a chat, a page or a terminal shows those.
fn missing_glyph_in_messages(file: &DataFile, fonts: &FontSet) -> Option<Diagnostic> {
    let built_in_text = LazyCell::new(|| {
        let files = built_in().into_iter().filter(is_words);
        String::from_iter(files.filter_map(|file| text::plain(&file.bytes).ok()))
    });
    let (source, mut start) = (text::plain(&file.bytes).ok()?, 0);
    for line in source.split_inclusive('\n') {
        let is_missing = |c: char| !c.is_ascii() && !fonts.draws(c) && !built_in_text.contains(c);
        let found = line.char_indices().find(|&(_, c)| is_missing(c));
        if let Some((offset, character)) = found.filter(|_| !line.starts_with('#')) {
            let (before, cause) = (&source[..start + offset], missing_glyph(character));
            return Some(Diagnostic::after(&file.origin, before, cause));
        }
        start += line.len();
    }
    None
}
