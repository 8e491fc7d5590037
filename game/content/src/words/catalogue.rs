//! Every file of words, by language, and which of them has the say on a message.

use super::{
    language::{self, Language},
    source,
};
use crate::{DataFile, Problem, built_in};
use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use fluent_syntax::ast::Message;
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
    pub fn read(overlay: &[DataFile]) -> (Self, Vec<Problem>) {
        let (originals, mut problems) = ENGLISH.clone();
        let mut files = Vec::new();
        for file in overlay.iter().filter(|file| language::is_words(file)) {
            match read_own(file, &originals) {
                Ok(resource) => files.push((file, Arc::new(resource))),
                Err(problem) => problems.push(problem),
            }
        }
        let naming = files.iter().filter(|(_, its)| names_a_language(its));
        let added = naming.filter_map(|(file, _)| language::named_by(file).next());
        let languages = language::in_order(language::BUILT_IN.iter().cloned().chain(added));
        let sorted = |(file, resource)| (language::of(file, &languages), resource);
        let own = Vec::from_iter(files.into_iter().map(sorted));
        let english = language::english();
        let fonts = overlay.iter().filter(|file| file.is_font());
        let catalogue = Self {
            english: bundle(&english, originals.iter().chain(those_in(&own, &english))),
            fonts: fonts.cloned().collect(),
            languages,
            own,
        };
        (catalogue, problems)
    }

    pub fn english_ids(&self) -> Vec<&str> {
        let resources = ENGLISH.0.iter().chain(self.reworded_english());
        let messages = resources.flat_map(|each| source::messages(each));
        let mut ids: Vec<_> = messages.map(|message| message.id.name).collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// A user's translation comes first, then the English that they have changed, and then ours.
    /// A regional language, such as `de-AT`, lies over its parent.
    pub fn translation(&self, language: &Language) -> Translation {
        let mut lineage = vec![Language::from_parts(language.language, None, None, &[])];
        lineage.push(language.clone());
        lineage.dedup();
        lineage.retain(|each| *each != language::ENGLISH);
        let ours = Vec::from_iter(
            lineage
                .iter()
                .flat_map(|each| those_in(&TRANSLATIONS, each).cloned()),
        );
        let theirs = Vec::from_iter(lineage.iter().flat_map(|each| those_in(&self.own, each)));

        let id = |message: &Message<&str>| message.id.name.to_owned();
        let translated = ours.iter().flat_map(|each| source::messages(each));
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
        match source::parse(&file) {
            Ok(resource) => resources.push(Arc::new(resource)),
            Err(problem) => problems.push(problem),
        }
    }
    (resources, problems)
}

fn read_own(file: &DataFile, originals: &[Resource]) -> Result<FluentResource, Problem> {
    let resource = source::parse_rewording(file, originals)?;
    let name = |resource: &FluentResource| source::plain_text(resource, language::NAME);
    let is_renamed = |name_given| {
        originals
            .iter()
            .all(|it| name(it).as_ref() != Some(&name_given))
    };
    if name(&resource).is_some_and(is_renamed) && language::named_by(file).next().is_none() {
        let cause =
            "it names a language, whose tag must be its folder's name or its own, as in `fr.ftl`";
        return Err(Problem::new(&file.origin, cause));
    }
    Ok(resource)
}

fn names_a_language(resource: &FluentResource) -> bool {
    source::messages(resource).any(|message| message.id.name == language::NAME)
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
    let below = below.iter().flat_map(|each| source::messages(each));
    let below: HashMap<_, _> = below.map(|it| (it.id.name, &it.value)).collect();
    let messages = over.flat_map(|each| source::messages(each));
    messages.filter(move |message| below.get(message.id.name) != Some(&&message.value))
}

/// Each resource lies over those before it.
fn bundle<'a>(language: &Language, resources: impl Iterator<Item = &'a Resource>) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![language.clone()]);
    // The font would draw the marks that isolate right-to-left text.
    bundle.set_use_isolating(false);
    resources.for_each(|resource| bundle.add_resource_overriding(resource.clone()));
    bundle
}
