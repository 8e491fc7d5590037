//! Everything that a player reads or hears, from the Fluent files in `data/words`.

mod catalogue;
mod expansion;
pub(crate) mod language;
mod message;
mod negotiation;
mod originals;
mod source;
mod validation;

pub use message::{Argument, Message};

use crate::{files::DataFile, shipped::FromShipped};
use catalogue::{Catalogue, Findings, Origin, Translation};
use std::{collections::BTreeSet, fmt, sync::Arc};

/// The length at which a formatted message is cut. Its variables' values may be messages too.
const MAX_TEXT_CHARS: usize = 2 * source::MAX_MESSAGE_CHARS;

static BUILT_IN: FromShipped<Words> = FromShipped::new(|| Words::new(&[]).0);

/// The game's messages, in one language. Clones share them.
///
/// ```
/// use bloom_content::words::{Message, Words};
///
/// let cells = Message::new("board-cells").with("cells", 61);
/// assert_eq!(Words::default().say(cells.clone()), "61 cells");
/// assert_eq!(Words::default().in_language(&["ru_RU.UTF-8"]).say(cells), "61 клетка");
/// ```
#[derive(Clone)]
pub struct Words {
    catalogue: Arc<Catalogue>,
    /// The current translation, or `None` in English.
    translation: Option<Arc<Translation>>,
}

impl Words {
    /// The extension of a file of messages, without the dot.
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

    /// The tag of the built-in language that a file is in, if it is a file of words.
    pub fn language_of(file: &DataFile) -> Option<String> {
        language::is_words(file).then(|| language::of(file, &language::BUILT_IN).to_string())
    }

    /// The tag of the best language for the first wish that can be met, or else English's. A wish
    /// is a tag or a system's locale, such as `de-AT` or `es_MX.UTF-8`.
    pub fn language_for(&self, wishes: &[impl AsRef<str>]) -> String {
        negotiation::best(wishes, &self.catalogue.languages).to_string()
    }

    /// These words in the language that [`Self::language_for`] picks. An untranslated message stays
    /// in English.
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

    /// Formats a message. An unknown id is a mistake in the code, and shows as itself.
    pub fn say(&self, message: impl Into<Message>) -> String {
        let message = message.into();
        let text = self.find(&message);
        debug_assert!(text.is_some(), "there is no message {}", message.id());
        text.unwrap_or_else(|| message.id().to_owned())
    }

    /// Formats a message, if any file has it.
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
        Some(match text.char_indices().nth(MAX_TEXT_CHARS) {
            Some((end, _)) => format!("{}...", &text[..end]),
            None => text.into_owned(),
        })
    }

    /// Translates a design's text `own`, by the message `design-KIND-ID-FIELD` if there is one. A
    /// built-in translation applies only to the built-in text, so a designer's changed text shows
    /// as written.
    pub fn of_design(&self, key: [&str; 3], own: &str) -> String {
        let message = Message::new(originals::message_id(key));
        let translated = self.translation_of(message.id());
        let is_built_in = matches!(translated, Some((_, Origin::BuiltIn)));
        let is_outdated = is_built_in && !originals::is_built_in(key, own);
        let found = self.find(&message).filter(|_| !is_outdated);
        found.unwrap_or_else(|| own.to_owned())
    }

    /// The id of every English message, in order.
    pub fn ids(&self) -> Vec<&str> {
        let english = catalogue::messages(self.catalogue.english_resources());
        Vec::from_iter(BTreeSet::from_iter(english.map(|message| message.id.name)))
    }

    /// The ids that a complete translation has: the English messages' and the built-in designs'
    /// texts'. The terminal's messages are left out, as it is only in English.
    pub fn translatable(&self) -> Vec<&str> {
        let mut ids = BTreeSet::from_iter(self.ids());
        ids.retain(|id| !id.starts_with("terminal-"));
        ids.extend(originals::message_ids());
        Vec::from_iter(ids)
    }

    /// The translatable ids that this language lacks, and shows in English.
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
