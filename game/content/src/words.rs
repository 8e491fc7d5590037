//! Everything that a player reads or hears, from the Fluent files in `data/words`.

mod message;
mod source;

pub use message::{Argument, Message};

use crate::{DataFile, Problem, built_in};
use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use std::fmt;
use std::sync::{Arc, LazyLock};

type Bundle = FluentBundle<Arc<FluentResource>>;

const LANGUAGE: &str = "en";

static BUILT_IN: LazyLock<(Words, Vec<Problem>)> =
    LazyLock::new(|| Words::read(&[], &built_in(), source::parse));

/// The game's messages. Clones share them.
///
/// ```
/// use bloom_content::{Message, Words};
///
/// let cells = Message::new("board-cells").with("cells", 61);
/// assert_eq!(Words::default().say(cells), "61 cells");
/// ```
#[derive(Clone)]
pub struct Words {
    bundle: Arc<Bundle>,
    resources: Arc<[Arc<FluentResource>]>,
}

impl Words {
    /// How the name of a file of messages ends, without the dot.
    pub const EXTENSION: &str = "ftl";

    /// The built-in messages, each replaced by one of the same id in `overlay`, so that a user's
    /// file may hold as few as it likes. A file with a problem is left out.
    pub(crate) fn new(overlay: &[DataFile]) -> (Self, Vec<Problem>) {
        let (built_in, built_in_problems) = &*BUILT_IN;
        let originals = &built_in.resources;
        let (words, problems) = Self::read(originals, overlay, |file| {
            source::parse_rewording(file, originals)
        });
        (words, [&built_in_problems[..], &problems].concat())
    }

    /// The messages of `files`, over those `below`.
    fn read(
        below: &[Arc<FluentResource>],
        files: &[DataFile],
        parse: impl Fn(&DataFile) -> Result<FluentResource, Problem>,
    ) -> (Self, Vec<Problem>) {
        let is_words = |file: &&DataFile| file.extension() == Self::EXTENSION;
        let (mut resources, mut problems) = (below.to_vec(), Vec::new());
        for file in files.iter().filter(is_words) {
            match parse(file) {
                Ok(resource) => resources.push(Arc::new(resource)),
                Err(problem) => problems.push(problem),
            }
        }
        let language = LANGUAGE.parse().expect("it is a language's tag");
        let mut bundle = Bundle::new_concurrent(vec![language]);
        // The font would draw the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        for resource in &resources {
            bundle.add_resource_overriding(resource.clone());
        }
        let words = Self {
            bundle: Arc::new(bundle),
            resources: resources.into(),
        };
        (words, problems)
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
        let pattern = self.bundle.get_message(message.id())?.value()?;
        let (arguments, mut errors) = (message.arguments(), Vec::new());
        // A variable that is not given stays in the text, as `{$name}`.
        let text = self
            .bundle
            .format_pattern(pattern, Some(&arguments), &mut errors);
        Some(text.into_owned())
    }

    /// A text of a board, tier, theme, guide or lesson: the message `KIND-ID-FIELD` if a file has
    /// that, and otherwise what the design's own file says.
    pub fn of_design(&self, [kind, id, field]: [&str; 3], own: &str) -> String {
        let message = Message::new(format!("design-{kind}-{id}-{field}"));
        self.find(&message).unwrap_or_else(|| own.to_owned())
    }

    /// The id of every message, in order.
    pub fn ids(&self) -> Vec<&str> {
        let messages = self
            .resources
            .iter()
            .flat_map(|each| source::messages(each));
        let mut ids: Vec<_> = messages.map(|message| message.id.name).collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }
}

impl Default for Words {
    /// The built-in messages.
    fn default() -> Self {
        BUILT_IN.0.clone()
    }
}

impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        let sources = |words: &Self| -> Vec<String> {
            let resources = words.resources.iter();
            resources.map(|each| each.source().to_owned()).collect()
        };
        Arc::ptr_eq(&self.bundle, &other.bundle) || sources(self) == sources(other)
    }
}

impl fmt::Debug for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Words({} files)", self.resources.len())
    }
}
