//! Warnings about files that are used all the same.

use super::{Library, STRENGTHS};
use crate::diagnostic::{Diagnostic, FieldError};
use crate::files::{DataFile, built_in};
use crate::fonts::{FontSet, check_font, missing_glyph};
use crate::parsed::{Parsed, ParsedFile, ShownText};
use crate::text::{self, printable};
use crate::{lesson::Lesson, puzzle::PuzzleFile, schema, words::language::is_words};
use crate::{schema::Schema, theme::Theme, tier::TierFile};
use std::{cell::LazyCell, collections::HashSet};

/// The warnings about a user's files, but for those that `library` has left out.
pub(super) fn of(library: &Library, overlay: &[ParsedFile]) -> Vec<Diagnostic> {
    let fonts = LazyCell::new(|| FontSet::new(library.words.fonts()));
    let left_out: HashSet<_> = library.problems.iter().map(|bad| &bad.file).collect();
    let is_used = |file: &DataFile| !left_out.contains(&file.origin);
    let themes = (library.themes.iter()).map(|theme| (Theme::EXTENSION, &*theme.id));
    let tiers = library.tiers.iter().chain(&*STRENGTHS);
    let known = HashSet::from_iter(themes.chain(tiers.map(|it| (TierFile::EXTENSION, &*it.id))));
    let mut remarks = Vec::new();
    for ParsedFile { file, value } in overlay.iter().filter(|parsed| is_used(&parsed.file)) {
        let Ok(value) = value else { continue };
        let check = |shown: ShownText| fonts.check(shown.field, shown.text).err();
        // A plain text needs no font, and so none is read for it.
        let is_plain = |shown: &ShownText| shown.text.chars().all(|it| matches!(it, ' '..='~'));
        let texts = value.shown_texts().into_iter().filter(|it| !is_plain(it));
        let mut faults = Vec::from_iter(texts.filter_map(check));
        faults.extend(unknown_suggestions(value, &known));
        if !faults.is_empty() {
            remarks.extend(schema::locate(&file.origin, &file.bytes, &faults));
        }
        if is_words(file) {
            remarks.extend(missing_glyph_in_messages(file, &fonts));
        } else if file.is_font() && !file.bytes.is_deferred() {
            remarks.extend(check_font(file).err());
        }
    }
    remarks
}

/// An error for each theme or tier that a file's board suggests, and whose extension and id are not
/// among the `known`.
fn unknown_suggestions(value: &Parsed, known: &HashSet<(&str, &str)>) -> Vec<FieldError> {
    let suggestions = match value {
        Parsed::Board(board) => vec![
            ("theme", Theme::EXTENSION, &board.theme),
            ("opponent", TierFile::EXTENSION, &board.opponent),
        ],
        Parsed::Lesson(Lesson { board, .. }) | Parsed::Puzzle(PuzzleFile { board, .. }) => {
            vec![("board.theme", Theme::EXTENSION, &board.theme)]
        }
        Parsed::Campaign(campaign) => {
            let chapters = campaign.chapters.iter().map(|chapter| &chapter.theme);
            let themes = chapters.chain(campaign.stages().map(|(_, stage)| &stage.theme));
            Vec::from_iter(themes.map(|id| ("chapters", Theme::EXTENSION, id)))
        }
        _ => Vec::new(),
    };
    let fault = |(field, kind, id): (&str, &str, &String)| {
        let is_unknown = !id.trim().is_empty() && !known.contains(&(kind, &text::id(id)));
        is_unknown
            .then(|| FieldError::new(field, format!("there is no {kind} `{}`", printable(id))))
    };
    suggestions.into_iter().filter_map(fault).collect()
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
