//! The files of words by language, and which file's version of a message wins.

use super::language::{self, Language};
use super::source::{self, Source};
use super::validation::{BuiltInMessages, ValidatedFile, validate};
use super::{expansion::Size, negotiation};
use crate::files::{DataFile, built_in};
use crate::shipped::{self, FromShipped};
use crate::{diagnostic::Diagnostic, text};
use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use fluent_syntax::ast::{Entry, Message};
use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

type Resource = Arc<FluentResource>;
type Bundle = FluentBundle<Resource>;

static ENGLISH: LazyLock<(Vec<Resource>, Vec<Diagnostic>)> =
    LazyLock::new(|| read_built_in(&language::english()));

/// The built-in translations, which are read on first use. A test checks them for mistakes.
static TRANSLATIONS: FromShipped<Vec<(Language, Resource)>> = FromShipped::new(|| {
    let read = |language: &Language| {
        let resources = read_built_in(language).0.into_iter();
        Vec::from_iter(resources.map(|resource| (language.clone(), resource)))
    };
    language::BUILT_IN[1..].iter().flat_map(read).collect()
});

/// Each built-in message's largest size in any language, for a user's message that refers to it.
static SIZES: FromShipped<HashMap<&str, Size>> = FromShipped::new(|| {
    let resources = ENGLISH.0.iter().chain(TRANSLATIONS.iter().map(|it| &it.1));
    let mut sizes: HashMap<_, Size> = HashMap::new();
    for message in messages(resources) {
        let size = (message.value.as_ref()).map(|it| Size::of(it, &|_| Size::default()));
        let largest = sizes.entry(message.id.name).or_default();
        *largest = largest.max(size.unwrap_or_default());
    }
    sizes
});

/// What is wrong with the files of words.
pub(crate) struct Findings {
    /// The problems with files that are left out.
    pub problems: Vec<Diagnostic>,
    /// The problems with single messages, which are left out of files that are otherwise used.
    pub skipped_messages: Vec<Diagnostic>,
}

/// The built-in English and a user's files.
pub(super) struct Catalogue {
    pub languages: Vec<Language>,
    pub english: Bundle,
    pub fonts: Vec<DataFile>,
    user_files: Vec<(Language, Resource)>,
    /// Whether every built-in language and font had been delivered.
    is_complete: bool,
}

/// The messages of a language other than English.
pub(super) struct Translation {
    pub tag: String,
    /// The language's messages, laid over the English ones so that they can refer to those.
    pub bundle: Bundle,
    /// The origin of each translated message, by id.
    pub origins: HashMap<String, Origin>,
}

/// Whose translation a message is.
#[derive(Clone, Copy)]
pub(super) enum Origin {
    BuiltIn,
    User,
}

impl Catalogue {
    pub fn read(overlay: &[DataFile]) -> (Self, Findings) {
        let (files, findings) = read_user_files(overlay);
        let is_name = |message: &Message<&str>| message.id.name == language::NAME;
        let naming = files.iter().filter(|(_, it)| messages([it]).any(is_name));
        let added = naming.filter_map(|(file, _)| language::named_by(file).next());
        let languages = language::sorted(language::BUILT_IN.iter().cloned().chain(added));
        let with_language = |(file, resource)| (language::of(file, &languages), resource);
        let user_files = Vec::from_iter(files.into_iter().map(with_language));
        let english = ENGLISH.0.iter().chain(reworded_english(&user_files));
        let fonts = overlay.iter().filter(|file| file.is_font());
        let catalogue = Self {
            english: bundle(&language::english(), english),
            fonts: fonts.cloned().collect(),
            languages,
            user_files,
            is_complete: shipped::is_complete(),
        };
        (catalogue, findings)
    }

    /// The built-in English, and then the user's.
    pub fn english_resources(&self) -> impl Iterator<Item = &Resource> {
        ENGLISH.0.iter().chain(reworded_english(&self.user_files))
    }

    /// Builds a language's translation. A user's translation wins, then English that the user has
    /// reworded, then the built-in translation. A regional language, such as `de-AT`, lies over its
    /// parents.
    pub fn translation(&self, language: &Language) -> Translation {
        let mut lineage = negotiation::lineage(language);
        lineage.retain(|each| *each != language::ENGLISH);
        let built_in = in_languages(&TRANSLATIONS, &lineage);
        let own = in_languages(&self.user_files, &lineage);

        let id = |message: &Message<&str>| message.id.name.to_owned();
        let translated = messages(&built_in);
        let mut origins = HashMap::from_iter(translated.map(|it| (id(it), Origin::BuiltIn)));
        for reworded in changes(reworded_english(&self.user_files), &ENGLISH.0) {
            origins.remove(reworded.id.name);
        }
        origins.extend(changes(&own, &built_in).map(|it| (id(it), Origin::User)));

        let resources = self.english_resources().chain(&built_in).chain(&own);
        Translation {
            tag: language.to_string(),
            bundle: bundle(language, resources),
            origins,
        }
    }
}

impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|catalogue| {
            let files = catalogue.user_files.iter();
            files.map(|(language, resource)| (language, resource.source()))
        });
        own.eq(others) && self.fonts == other.fonts && self.is_complete == other.is_complete
    }
}

fn read_built_in(language: &Language) -> (Vec<Resource>, Vec<Diagnostic>) {
    let (mut resources, mut problems) = (Vec::new(), Vec::new());
    let files = built_in().into_iter().filter(language::is_words);
    for file in files.filter(|file| language::of(file, &language::BUILT_IN) == *language) {
        match parse_whole(&file) {
            Ok(resource) => resources.push(Arc::new(resource)),
            Err(problem) => problems.push(problem),
        }
    }
    (resources, problems)
}

fn parse_whole(file: &DataFile) -> Result<FluentResource, Diagnostic> {
    let source = text::plain(&file.bytes).map_err(|cause| cause.in_file(&file.origin))?;
    FluentResource::try_new(source).map_err(|(resource, errors)| {
        let source = resource.source();
        let before = &source[..source.floor_char_boundary(errors[0].pos.start)];
        Diagnostic::after(&file.origin, before, errors[0].to_string())
    })
}

/// The valid parts of a user's files of words, and what is wrong with the rest.
fn read_user_files(overlay: &[DataFile]) -> (Vec<(&DataFile, Resource)>, Findings) {
    let (mut problems, mut skipped_messages) = (ENGLISH.1.clone(), Vec::new());
    let sources = overlay.iter().filter(|file| language::is_words(file));
    let read = |file| Source::read(file).map_err(|it| problems.push(it)).ok();
    let sources = Vec::from_iter(sources.filter_map(read));
    let english = messages(&ENGLISH.0).filter_map(|it| Some((it.id.name, it.value.as_ref()?)));
    let built_in = BuiltInMessages {
        english: english.collect(),
        size: &|id| SIZES.get(id).copied(),
    };
    let mut files = Vec::new();
    for (source, validated) in sources.iter().zip(validate(&sources, &built_in)) {
        match validated.and_then(|it| Ok((usable_text(&it, &built_in)?, it.skipped_messages()))) {
            Ok((text, skipped)) => {
                skipped_messages.extend(skipped);
                if !text.is_empty() {
                    // Each entry in it has parsed alone.
                    let resource = FluentResource::try_new(text).unwrap_or_else(|(it, _)| it);
                    files.push((source.file, Arc::new(resource)));
                }
            }
            Err(problem) => problems.push(problem),
        }
    }
    let findings = Findings {
        problems,
        skipped_messages,
    };
    (files, findings)
}

/// The text of a file's valid entries. A new language whose name is invalid is named by its tag,
/// since its words would otherwise be taken for English.
fn usable_text(
    validated: &ValidatedFile,
    built_in: &BuiltInMessages,
) -> Result<String, Diagnostic> {
    let file = validated.source.file;
    let mut text = String::from_iter(validated.kept.iter().flat_map(|it| [it.entry, "\n"]));
    if language::naming_entry(validated.source).is_none() {
        return Ok(text);
    }
    let kept = validated.kept.iter().find(|it| it.id == language::NAME);
    let name = kept.and_then(|it| it.value.as_ref());
    let english = built_in.english.get(language::NAME).copied();
    match language::named_by(file).next() {
        None if name.map(source::plain_text) != english.map(source::plain_text) => {
            let cause = "it names a language, whose tag must be its folder's name or its own, \
                         as in `fr.ftl`";
            return Err(Diagnostic::new(&file.origin, cause));
        }
        Some(tag) if name.is_none() && !language::BUILT_IN.contains(&tag) => {
            text += &format!("{} = {tag}\n", language::NAME);
        }
        _ => {}
    }
    Ok(text)
}

pub(super) fn messages<'a>(
    resources: impl IntoIterator<Item = &'a Resource>,
) -> impl Iterator<Item = &'a Message<&'a str>> {
    let entries = resources.into_iter().flat_map(|each| each.entries());
    entries.filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    })
}

fn reworded_english(files: &[(Language, Resource)]) -> impl Iterator<Item = &Resource> {
    let english = files.iter().filter(|(its, _)| *its == language::ENGLISH);
    english.map(|(_, resource)| resource)
}

/// The files in each of `languages`, in that order.
fn in_languages(files: &[(Language, Resource)], languages: &[Language]) -> Vec<Resource> {
    let in_language = |language| files.iter().filter(move |(its, _)| its == language);
    let found = languages.iter().flat_map(in_language);
    found.map(|(_, resource)| resource.clone()).collect()
}

/// The messages in `over` that differ from those `below`. A data folder is often a whole copy of
/// the built-in one.
fn changes<'a>(
    over: impl IntoIterator<Item = &'a Resource>,
    below: &'a [Resource],
) -> impl Iterator<Item = &'a Message<&'a str>> {
    let below: HashMap<_, _> = messages(below).map(|it| (it.id.name, &it.value)).collect();
    messages(over).filter(move |message| below.get(message.id.name) != Some(&&message.value))
}

/// A bundle in which each resource overrides those before it.
fn bundle<'a>(language: &Language, resources: impl Iterator<Item = &'a Resource>) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![language.clone()]);
    // The font would draw the marks that isolate right-to-left text.
    bundle.set_use_isolating(false);
    resources.for_each(|resource| bundle.add_resource_overriding(resource.clone()));
    bundle
}
