//! Finds a font for each letter that a widget's own lacks.
//!
//! The engine unpacks every glyph of a font as it loads it, so none is loaded until a text needs it.

use super::{Caption, Tags};
use bloom_content::{fonts::FontSet, shipped::FromShipped, words::Words};
use fyrox::gui::UiNode;
use fyrox::gui::font::{BUILT_IN_BOLD, BUILT_IN_FONT, Font, FontResource, FontStyles};
use fyrox::{asset::untyped::ResourceKind, core::Uuid};

static SPARE: FromShipped<Option<FontResource>> = FromShipped::new(|| load(FontSet::spare(false)));
static SPARE_BOLD: FromShipped<Option<FontResource>> =
    FromShipped::new(|| load(FontSet::spare(true)));

/// Gives the engine's own fonts Latin, Greek and Cyrillic, for stock widgets such as the editor's.
pub fn extend_stock_fonts() {
    for (font, is_bold) in [(&BUILT_IN_FONT, false), (&BUILT_IN_BOLD, true)] {
        add_spares(&mut font.resource().data_ref(), is_bold);
    }
}

/// Adds the fallback fonts that these widgets' texts need, as far as any font has their letters.
pub(super) fn add_fallbacks<'a>(widgets: impl IntoIterator<Item = &'a UiNode>, words: &Words) {
    for widget in widgets {
        if let Some(caption) = widget.cast::<Caption>() {
            cover(caption.shown_font(), &caption.text, words);
        } else if let Some(tags) = widget.cast::<Tags>() {
            for (tag, ..) in &tags.tags {
                cover(tags.style.font_for(&tags.font), &tag.text, words);
            }
        }
    }
}

/// Gives a font a fallback for each letter of `text` that it lacks.
fn cover(font: Option<&FontResource>, text: &str, words: &Words) {
    let Some(resource) = font else { return };
    let is_bold = *resource == BUILT_IN_BOLD.resource();
    let mut state = resource.state();
    let Some(font) = state.data() else { return };
    for character in text.chars().filter(|character| !character.is_control()) {
        if has_letter(font, character) {
            continue;
        }
        // A designer's font may lack even the letters that the spares leave to the engine's.
        let stock = BUILT_IN_FONT.resource();
        if !is_bold && *resource != stock && !font.fallbacks.contains(&Some(stock.clone())) {
            add_fallback(font, stock);
        }
        add_spares(font, is_bold);
        if !has_letter(font, character)
            && let Some(file) = FontSet::new(words.fonts()).font_with(character, is_bold)
            && let Some(found) = load(file).filter(|found| has_letter(&found.data_ref(), character))
        {
            add_fallback(font, found);
        }
    }
}

/// Whether a font, or one that it falls back on, has a character.
pub(super) fn has_letter(font: &Font, character: char) -> bool {
    let has_glyph = |font: &Font| font.inner.iter().any(|it| it.has_glyph(character));
    let mut fallbacks = font.fallbacks.iter().flatten();
    has_glyph(font) || fallbacks.any(|it| it.state().data().is_some_and(|it| has_glyph(it)))
}

fn add_spares(font: &mut Font, is_bold: bool) {
    let bold = is_bold.then(|| SPARE_BOLD.clone()).flatten();
    for spare in bold.into_iter().chain(SPARE.clone()) {
        if !font.fallbacks.iter().flatten().any(|known| *known == spare) {
            add_fallback(font, spare);
        }
    }
}

fn add_fallback(font: &mut Font, fallback: FontResource) {
    // The engine caches the box that it drew for a missing letter.
    for atlas in font.atlases.values_mut() {
        let own = &font.inner;
        (atlas.char_map).retain(|&it, _| own.as_ref().is_some_and(|own| own.has_glyph(it)));
    }
    font.fallbacks.push(Some(fallback));
}

fn load(file: &[u8]) -> Option<FontResource> {
    // A fallback needs no pages, since its glyphs go on those of the main font.
    let file = bloom_media::font::for_engine(file).ok()?;
    let font = Font::from_memory(file, 0, FontStyles::default(), Vec::new()).ok()?;
    Some(FontResource::new_ok(
        Uuid::new_v4(),
        ResourceKind::Embedded,
        font,
    ))
}
