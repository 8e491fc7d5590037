//! Finds a font for each letter that a widget's own lacks.
//!
//! The engine unpacks every glyph of a font as it loads it, so none is loaded until a text needs it.

use super::{Caption, Tags};
use bloom_content::{Lettering, Words};
use fyrox::{
    asset::untyped::ResourceKind,
    core::Uuid,
    graph::SceneGraph,
    gui::{
        UserInterface,
        font::{BUILT_IN_BOLD, BUILT_IN_FONT, Font, FontResource, FontStyles},
    },
};
use std::sync::LazyLock;

static SPARE: LazyLock<Option<FontResource>> = LazyLock::new(|| load(Lettering::SPARE));
static SPARE_BOLD: LazyLock<Option<FontResource>> = LazyLock::new(|| load(Lettering::SPARE_BOLD));

/// Gives the engine's own fonts Latin, Greek and Cyrillic, for stock widgets such as the editor's.
pub fn extend_stock_fonts() {
    for (font, is_bold) in [(&BUILT_IN_FONT, false), (&BUILT_IN_BOLD, true)] {
        add_spares(&mut font.resource().data_ref(), is_bold);
    }
}

/// Sees to it that every text of a tree can be drawn, as far as any font has its letters.
pub(super) fn supply(ui: &UserInterface, words: &Words) {
    for widget in ui.linear_iter() {
        if let Some(caption) = widget.cast::<Caption>() {
            cover(&caption.font, &caption.text, words);
        } else if let Some(tags) = widget.cast::<Tags>() {
            for (tag, ..) in &tags.tags {
                cover(&tags.font, &tag.text, words);
            }
        }
    }
}

fn cover(font: &Option<FontResource>, text: &str, words: &Words) {
    let Some(resource) = font else { return };
    let is_bold = *resource == BUILT_IN_BOLD.resource();
    let mut state = resource.state();
    let Some(font) = state.data() else { return };
    for character in text.chars().filter(|character| !character.is_control()) {
        if has(font, character) {
            continue;
        }
        add_spares(font, is_bold);
        if !has(font, character)
            && let Some(file) = Lettering::new(words.fonts()).font_with(character, is_bold)
            && let Some(found) = load(file).filter(|found| has(&found.data_ref(), character))
        {
            add(font, found);
        }
    }
}

/// Whether a font, or one that it falls back on, has a character.
pub(super) fn has(font: &Font, character: char) -> bool {
    let has_its_own = |font: &Font| {
        font.inner
            .as_ref()
            .is_some_and(|it| it.has_glyph(character))
    };
    let mut fallbacks = font.fallbacks.iter().flatten();
    has_its_own(font) || fallbacks.any(|it| it.state().data().is_some_and(|it| has_its_own(it)))
}

fn add_spares(font: &mut Font, is_bold: bool) {
    let bold = is_bold.then(|| SPARE_BOLD.clone()).flatten();
    for spare in bold.into_iter().chain(SPARE.clone()) {
        if !font.fallbacks.iter().flatten().any(|known| *known == spare) {
            add(font, spare);
        }
    }
}

fn add(font: &mut Font, fallback: FontResource) {
    // The engine remembers the box that it drew for a letter.
    for atlas in font.atlases.values_mut() {
        let own = &font.inner;
        (atlas.char_map).retain(|&it, _| own.as_ref().is_some_and(|own| own.has_glyph(it)));
    }
    font.fallbacks.push(Some(fallback));
}

fn load(file: &[u8]) -> Option<FontResource> {
    // Its glyphs go on the pages of the font that it helps out.
    let file = bloom_media::font::for_engine(file).ok()?;
    let font = Font::from_memory(file, 0, FontStyles::default(), Vec::new()).ok()?;
    Some(FontResource::new_ok(
        Uuid::new_v4(),
        ResourceKind::Embedded,
        font,
    ))
}
