//! Everything that a player reads or hears, from the Fluent files in `data/words`.

mod catalogue;
mod expansion;
pub(crate) mod language;
mod message;
mod negotiation;
mod originals;
mod source;
mod vetting;

pub use message::{Argument, Message};

use crate::DataFile;
use catalogue::{Catalogue, Findings, Origin, Translation};
use std::fmt;
use std::sync::{Arc, LazyLock};

/// A message's text is cut short here, since the values of its variables may be messages too.
const LONGEST_TEXT: usize = 2 * source::LONGEST_MESSAGE;

static BUILT_IN: LazyLock<Words> = LazyLock::new(|| Words::new(&[]).0);

/// The game's messages, in one language. Clones share them.
///
/// ```
/// use bloom_content::{Message, Words};
///
/// let cells = Message::new("board-cells").with("cells", 61);
/// assert_eq!(Words::default().say(cells.clone()), "61 cells");
/// assert_eq!(Words::default().in_language(&["ru_RU.UTF-8"]).say(cells), "61 клетка");
/// ```
#[derive(Clone)]
pub struct Words {
    catalogue: Arc<Catalogue>,
    /// Nothing, in English.
    translation: Option<Arc<Translation>>,
}

impl Words {
    /// How the name of a file of messages ends, without the dot.
    pub const EXTENSION: &str = "ftl";

    /// The built-in messages, each replaced by one of the same id in `overlay`, so that a user's
    /// file may hold as few as it likes. Whatever has a mistake is left out.
    pub(crate) fn new(overlay: &[DataFile]) -> (Self, Findings) {
        let (catalogue, findings) = Catalogue::read(overlay);
        let words = Self {
            catalogue: Arc::new(catalogue),
            translation: None,
        };
        (words, findings)
    }

    /// The tag of the language, such as `de` or `pt-BR`.
    pub fn language(&self) -> &str {
        let translation = self.translation.as_deref();
        translation.map_or(language::ENGLISH, |translation| &translation.tag)
    }

    /// The tags of all the languages that there are words for, English first.
    pub fn languages(&self) -> Vec<String> {
        let languages = self.catalogue.languages.iter();
        languages.map(ToString::to_string).collect()
    }

    /// The tag of the language that best suits the first of some wishes that any suits, or else
    /// English's. A wish is a tag or a locale, as a system spells it: `de-AT`, `es_MX.UTF-8`.
    pub fn language_for(&self, wishes: &[impl AsRef<str>]) -> String {
        negotiation::best(wishes, &self.catalogue.languages).to_string()
    }

    /// The same messages in that language. Any that it lacks stays in English.
    #[must_use]
    pub fn in_language(&self, wishes: &[impl AsRef<str>]) -> Self {
        let language = negotiation::best(wishes, &self.catalogue.languages);
        if language == self.language() {
            return self.clone();
        }
        let is_english = language == language::ENGLISH;
        Self {
            catalogue: self.catalogue.clone(),
            translation: (!is_english).then(|| Arc::new(self.catalogue.translation(&language))),
        }
    }

    /// The fonts that came with a user's files, for the letters that the game's own lack.
    pub fn fonts(&self) -> &[DataFile] {
        &self.catalogue.fonts
    }

    /// A message's text. One that no file has is a mistake in the code, and reads as its id.
    pub fn say(&self, message: impl Into<Message>) -> String {
        let message = message.into();
        let text = self.find(&message);
        debug_assert!(text.is_some(), "there is no message {}", message.id());
        text.unwrap_or_else(|| message.id().to_owned())
    }

    /// A message's text, if a file has it.
    pub fn find(&self, message: &Message) -> Option<String> {
        // Each bundle counts by its own language's plurals.
        let bundle = match self.translation_of(message.id()) {
            Some((translation, _)) => &translation.bundle,
            None => &self.catalogue.english,
        };
        let pattern = bundle.get_message(message.id())?.value()?;
        let (arguments, mut errors) = (message.arguments(), Vec::new());
        // A variable that is not given stays in the text, as `{$name}`.
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        Some(match text.char_indices().nth(LONGEST_TEXT) {
            Some((end, _)) => format!("{}...", &text[..end]),
            None => text.into_owned(),
        })
    }

    /// A text of a board, tier, theme, guide or lesson: the message `KIND-ID-FIELD` if a file has
    /// that, and otherwise what the design's own file says. A built-in translation stands only for
    /// the built-in text, so a designer who has changed that is shown as they wrote it.
    pub fn of_design(&self, key: [&str; 3], own: &str) -> String {
        let message = Message::new(originals::id(key));
        let translated = self.translation_of(message.id());
        let is_ours = matches!(translated, Some((_, Origin::BuiltIn)));
        let is_outdated = is_ours && !originals::is_built_in(message.id(), own);
        let found = self.find(&message).filter(|_| !is_outdated);
        found.unwrap_or_else(|| own.to_owned())
    }

    /// The id of every English message, in order.
    pub fn ids(&self) -> Vec<&str> {
        self.catalogue.english_ids()
    }

    /// The ids that a whole translation has: those, and the built-in designs' texts. The terminal's
    /// are left out, as it speaks only English.
    pub fn translatable(&self) -> Vec<&str> {
        let mut ids = self.ids();
        ids.retain(|id| !id.starts_with("terminal-"));
        ids.extend(originals::ids());
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// Those of them that this language lacks, and shows in English.
    pub fn untranslated(&self) -> Vec<&str> {
        let mut ids = self.translatable();
        ids.retain(|id| self.translation.is_some() && self.translation_of(id).is_none());
        ids
    }

    fn translation_of(&self, id: &str) -> Option<(&Translation, Origin)> {
        let translation = self.translation.as_deref()?;
        Some((translation, *translation.origins.get(id)?))
    }
}

impl Default for Words {
    /// The built-in messages, in English.
    fn default() -> Self {
        BUILT_IN.clone()
    }
}

impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        let is_shared = Arc::ptr_eq(&self.catalogue, &other.catalogue);
        self.language() == other.language() && (is_shared || self.catalogue == other.catalogue)
    }
}

impl fmt::Debug for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Words({})", self.language())
    }
}
