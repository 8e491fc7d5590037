//! Every file of words, by language, and which of them has the say on a message.

use super::{
    expansion::Size,
    language::{self, Language},
    negotiation,
    source::{self, Source},
    vetting::{Originals, Vetted, vet},
};
use crate::{DataFile, Problem, built_in, text};
use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use fluent_syntax::ast::{Entry, Message};
use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

type Resource = Arc<FluentResource>;
type Bundle = FluentBundle<Resource>;

static ENGLISH: LazyLock<(Vec<Resource>, Vec<Problem>)> =
    LazyLock::new(|| read_built_in(&language::english()));

/// A test finds any problem with these, which are read only once one is wanted.
static TRANSLATIONS: LazyLock<Vec<(Language, Resource)>> = LazyLock::new(|| {
    let read = |language: &Language| {
        let resources = read_built_in(language).0.into_iter();
        Vec::from_iter(resources.map(|resource| (language.clone(), resource)))
    };
    language::BUILT_IN[1..].iter().flat_map(read).collect()
});

/// The largest that each built-in message is in any language, for a user's that refers to it.
static SIZES: LazyLock<HashMap<&str, Size>> = LazyLock::new(|| {
    let resources = ENGLISH.0.iter().chain(TRANSLATIONS.iter().map(|it| &it.1));
    let mut sizes: HashMap<_, Size> = HashMap::new();
    for message in resources.flat_map(|each| messages(each)) {
        let size = (message.value.as_ref()).map(|it| Size::of(it, &|_| Size::default()));
        let largest = sizes.entry(message.id.name).or_default();
        *largest = largest.or(size.unwrap_or_default());
    }
    sizes
});

/// What is wrong with the files of words.
pub(crate) struct Findings {
    /// With those that are left out.
    pub problems: Vec<Problem>,
    /// With single messages, which are left out of files that are used.
    pub remarks: Vec<Problem>,
}

/// The built-in English and a user's files.
pub(super) struct Catalogue {
    pub languages: Vec<Language>,
    pub english: Bundle,
    pub fonts: Vec<DataFile>,
    own: Vec<(Language, Resource)>,
}

/// The messages of a language other than English.
pub(super) struct Translation {
    pub tag: String,
    /// It has the English messages too, for its own to refer to.
    pub bundle: Bundle,
    /// The messages that are said in this language, by id.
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
        let (files, findings) = read_own(overlay);
        let naming = files.iter().filter(|(_, its)| names_a_language(its));
        let added = naming.filter_map(|(file, _)| language::named_by(file).next());
        let languages = language::in_order(language::BUILT_IN.iter().cloned().chain(added));
        let sorted = |(file, resource)| (language::of(file, &languages), resource);
        let own = Vec::from_iter(files.into_iter().map(sorted));
        let english = language::english();
        let fonts = overlay.iter().filter(|file| file.is_font());
        let catalogue = Self {
            english: bundle(&english, ENGLISH.0.iter().chain(those_in(&own, &english))),
            fonts: fonts.cloned().collect(),
            languages,
            own,
        };
        (catalogue, findings)
    }

    pub fn english_ids(&self) -> Vec<&str> {
        let resources = ENGLISH.0.iter().chain(self.reworded_english());
        let all = resources.flat_map(|each| messages(each));
        let mut ids: Vec<_> = all.map(|message| message.id.name).collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// A user's translation comes first, then the English that they have changed, and then ours.
    /// A regional language, such as `de-AT`, lies over its parents.
    pub fn translation(&self, language: &Language) -> Translation {
        let mut lineage = negotiation::lineage(language);
        lineage.retain(|each| *each != language::ENGLISH);
        let ours = Vec::from_iter(
            lineage
                .iter()
                .flat_map(|each| those_in(&TRANSLATIONS, each).cloned()),
        );
        let theirs = Vec::from_iter(lineage.iter().flat_map(|each| those_in(&self.own, each)));

        let id = |message: &Message<&str>| message.id.name.to_owned();
        let translated = ours.iter().flat_map(|each| messages(each));
        let mut origins = HashMap::from_iter(translated.map(|it| (id(it), Origin::BuiltIn)));
        for reworded in changes(self.reworded_english(), &ENGLISH.0) {
            origins.remove(reworded.id.name);
        }
        origins.extend(changes(theirs.iter().copied(), &ours).map(|it| (id(it), Origin::User)));

        let english = ENGLISH.0.iter().chain(self.reworded_english());
        Translation {
            tag: language.to_string(),
            bundle: bundle(language, english.chain(&ours).chain(theirs)),
            origins,
        }
    }

    fn reworded_english(&self) -> impl Iterator<Item = &Resource> {
        let english = self.own.iter().filter(|(its, _)| *its == language::ENGLISH);
        english.map(|(_, resource)| resource)
    }
}

impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|catalogue| {
            let files = catalogue.own.iter();
            files.map(|(language, resource)| (language, resource.source()))
        });
        own.eq(others) && self.fonts == other.fonts
    }
}

fn read_built_in(language: &Language) -> (Vec<Resource>, Vec<Problem>) {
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

fn parse_whole(file: &DataFile) -> Result<FluentResource, Problem> {
    let source = text::decode(&file.origin, &file.bytes)?;
    FluentResource::try_new(source).map_err(|(resource, errors)| {
        let source = resource.source();
        let before = &source[..source.floor_char_boundary(errors[0].pos.start)];
        Problem::after(&file.origin, before, errors[0].to_string())
    })
}

/// What can be used of a user's files.
fn read_own(overlay: &[DataFile]) -> (Vec<(&DataFile, Resource)>, Findings) {
    let (mut problems, mut remarks) = (ENGLISH.1.clone(), Vec::new());
    let sources = overlay.iter().filter(|file| language::is_words(file));
    let read = |file| Source::read(file).map_err(|it| problems.push(it)).ok();
    let sources = Vec::from_iter(sources.filter_map(read));
    let english = ENGLISH.0.iter().flat_map(|each| messages(each));
    let originals = Originals {
        english: HashMap::from_iter(
            english.filter_map(|it| Some((it.id.name, it.value.as_ref()?))),
        ),
        size: &|id| SIZES.get(id).copied(),
    };
    let mut files = Vec::new();
    for (source, vetted) in sources.iter().zip(vet(&sources, &originals)) {
        match vetted.and_then(|it| Ok((usable_text(&it, &originals)?, it.remarks()))) {
            Ok((text, its_remarks)) => {
                remarks.extend(its_remarks);
                if !text.is_empty() {
                    // Each entry in it has parsed alone.
                    let resource = FluentResource::try_new(text).unwrap_or_else(|(it, _)| it);
                    files.push((source.file, Arc::new(resource)));
                }
            }
            Err(problem) => problems.push(problem),
        }
    }
    (files, Findings { problems, remarks })
}

/// A file's usable entries. A new language whose name is left out goes by its tag, or else its words
/// would be taken for English.
fn usable_text(vetted: &Vetted, originals: &Originals) -> Result<String, Problem> {
    let file = vetted.source.file;
    let mut text = String::from_iter(vetted.kept.iter().flat_map(|it| [it.entry, "\n"]));
    if language::naming_entry(vetted.source).is_none() {
        return Ok(text);
    }
    let kept = vetted.kept.iter().find(|it| it.id == language::NAME);
    let name = kept.and_then(|it| it.value.as_ref());
    let english = originals.english.get(language::NAME).copied();
    match language::named_by(file).next() {
        None if name.map(source::plain_text) != english.map(source::plain_text) => {
            let cause = "it names a language, whose tag must be its folder's name or its own, \
                         as in `fr.ftl`";
            return Err(Problem::new(&file.origin, cause));
        }
        Some(tag) if name.is_none() && !language::BUILT_IN.contains(&tag) => {
            text += &format!("{} = {tag}\n", language::NAME);
        }
        _ => {}
    }
    Ok(text)
}

fn messages(resource: &FluentResource) -> impl Iterator<Item = &Message<&str>> {
    resource.entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    })
}

fn names_a_language(resource: &FluentResource) -> bool {
    messages(resource).any(|message| message.id.name == language::NAME)
}

fn those_in<'a>(
    files: &'a [(Language, Resource)],
    language: &Language,
) -> impl Iterator<Item = &'a Resource> {
    let files = files.iter().filter(move |(its, _)| its == language);
    files.map(|(_, resource)| resource)
}

/// The messages that differ from those `below`. A data folder is often a whole copy of ours.
fn changes<'a>(
    over: impl Iterator<Item = &'a Resource>,
    below: &'a [Resource],
) -> impl Iterator<Item = &'a Message<&'a str>> {
    let below = below.iter().flat_map(|each| messages(each));
    let below: HashMap<_, _> = below.map(|it| (it.id.name, &it.value)).collect();
    let over = over.flat_map(|each| messages(each));
    over.filter(move |message| below.get(message.id.name) != Some(&&message.value))
}

/// Each resource lies over those before it.
fn bundle<'a>(language: &Language, resources: impl Iterator<Item = &'a Resource>) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![language.clone()]);
    // The font would draw the marks that isolate right-to-left text.
    bundle.set_use_isolating(false);
    resources.for_each(|resource| bundle.add_resource_overriding(resource.clone()));
    bundle
}
