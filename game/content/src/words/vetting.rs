//! Holds a user's files of words to the messages that the game has, and to its limits.
//!
//! A message with a mistake is left out, with a remark. A file that is past a limit is refused.

use super::expansion::{Name, Size, expressions, variables};
use super::source::{self, Definition, LONGEST_MESSAGE, Mistake, Source};
use crate::{Problem, schema::choose};
use fluent_syntax::ast::{InlineExpression, Pattern};
use std::collections::{HashMap, HashSet};

/// Messages whose ids start so reword a design, which no built-in file need mention.
const DESIGN: &str = "design-";
/// All the files together may hold this much, which is some sixty whole translations.
const MOST_ENTRIES: usize = 50_000;
const MOST_MEGABYTES: usize = 4;
/// Past this many, Fluent gives up on a message, and for some messages panics.
const MOST_PLACEABLES: usize = 100;
/// Fluent's plural rules panic at a number that doesn't fit 64 bits.
const LONGEST_NUMBER: usize = 15;
const LONGEST_CHAIN: usize = 16;
/// Each costs a search of the file, and of the game's ids.
const MOST_REMARKS: usize = 20;

/// The built-in messages.
pub(super) struct Originals<'a> {
    /// The English of each.
    pub english: HashMap<&'a str, &'a Pattern<&'a str>>,
    /// The largest that one is in any language.
    pub size: &'a dyn Fn(&str) -> Option<Size>,
}

/// A file that is within the limits.
pub(super) struct Vetted<'a> {
    pub source: &'a Source<'a>,
    /// Its messages and terms that can be used.
    pub kept: Vec<Definition<'a>>,
    /// The first of those that can't.
    mistakes: Vec<Mistake<'a>>,
    left_out: usize,
}

/// Each file with what can be used of it, or why it is refused.
pub(super) fn vet<'a>(
    sources: &'a [Source<'a>],
    originals: &Originals,
) -> Vec<Result<Vetted<'a>, Problem>> {
    let mut room = (MOST_ENTRIES, MOST_MEGABYTES * 1_000_000);
    let vet = |source| {
        take_room(source, &mut room)?;
        Vetted::new(source, originals).map_err(|mistake| source.locate(mistake))
    };
    let mut files = Vec::from_iter(sources.iter().map(vet));
    let sizes = measure(files.iter().flatten().flat_map(|it| &it.kept), originals);
    for file in &mut files {
        if let Ok(vetted) = file
            && let Err(mistake) = vetted.follow_references(&sizes)
        {
            *file = Err(vetted.source.locate(mistake));
        }
    }
    files
}

fn take_room(source: &Source, (entries, bytes): &mut (usize, usize)) -> Result<(), Problem> {
    let left = bytes.checked_sub(source.text.len());
    let left = left.and_then(|left| Some((entries.checked_sub(source.entries().count())?, left)));
    (*entries, *bytes) = left.ok_or_else(|| {
        let limit = format!("{MOST_ENTRIES} messages or {MOST_MEGABYTES} MB");
        let cause = format!("with it, the files of words hold more than {limit}");
        Problem::new(&source.file.origin, cause)
    })?;
    Ok(())
}

impl<'a> Vetted<'a> {
    fn new(source: &'a Source, originals: &Originals) -> Result<Self, Mistake<'a>> {
        let mut file = Self {
            source,
            kept: Vec::new(),
            mistakes: Vec::new(),
            left_out: 0,
        };
        for entry in source.entries() {
            source::check_limits(entry)?;
            match source::parse(entry).and_then(check_expressions) {
                Err(mistake) => file.leave_out(|| mistake),
                Ok(it) if !originals.has_use_for(&it) => file.leave_out(|| originals.nearest(&it)),
                Ok(it) => match originals.check_variables(&it) {
                    Ok(()) => file.kept.push(it),
                    Err(mistake) => file.leave_out(|| mistake),
                },
            }
        }
        Ok(file)
    }

    fn leave_out(&mut self, mistake: impl FnOnce() -> Mistake<'a>) {
        self.left_out += 1;
        if self.left_out <= MOST_REMARKS {
            self.mistakes.push(mistake());
        }
    }

    /// Leaves out what refers to nothing or in a circle, and refuses what grows past a limit.
    fn follow_references(&mut self, sizes: &Sizes<'a>) -> Result<(), Mistake<'a>> {
        for definition in std::mem::take(&mut self.kept) {
            let Definition { entry, id, .. } = definition;
            match sizes.of(&definition) {
                Ok(size) => {
                    check_size(entry, size)?;
                    self.kept.push(definition);
                }
                Err(name) => self.leave_out(|| {
                    let (sign, target) = match name {
                        Name::Message(target) => ("", target),
                        Name::Term(target) => ("-", target),
                    };
                    let why = match sizes.unsettled.contains(&name) {
                        true => format!("leads in a circle or more than {LONGEST_CHAIN} deep"),
                        false => "is missing or left out".to_owned(),
                    };
                    Mistake::new(
                        target,
                        format!("`{id}` refers to `{sign}{target}`, which {why}"),
                    )
                }),
            }
        }
        Ok(())
    }

    /// On the messages that are left out, in the file's order.
    pub fn remarks(mut self) -> Vec<Problem> {
        self.mistakes.sort_by_key(|mistake| mistake.at.as_ptr());
        let untold = self.left_out - self.mistakes.len();
        let remark = |Mistake { at, cause }| {
            let cause = format!("{cause} (only this message is left out)");
            self.source.locate(Mistake { at, cause })
        };
        let mut remarks = Vec::from_iter(self.mistakes.into_iter().map(remark));
        if untold > 0 {
            let cause = format!("more of its messages are left out: {untold}");
            remarks.push(Problem::new(&self.source.file.origin, cause));
        }
        remarks
    }
}

impl Originals<'_> {
    fn has_use_for(&self, definition: &Definition) -> bool {
        let id = definition.id;
        definition.is_term() || id.starts_with(DESIGN) || self.english.contains_key(id)
    }

    fn nearest<'a>(&self, &Definition { id, .. }: &Definition<'a>) -> Mistake<'a> {
        let start = &id[..id.len().min(64)];
        let ids = self.english.keys().copied();
        let nearest = ids.min_by_key(|&known| (strsim::osa_distance(start, known), known));
        let nearest = nearest.unwrap_or_default();
        let cause = format!("there is no message `{id}`: the nearest is `{nearest}`");
        Mistake::new(id, cause)
    }

    /// A term's variables are its callers' to give.
    fn check_variables<'a>(&self, definition: &Definition<'a>) -> Result<(), Mistake<'a>> {
        let id = definition.id;
        let used = match &definition.value {
            _ if definition.is_term() => return Ok(()),
            Some(value) => variables(value),
            None => return Err(Mistake::new(id, format!("`{id}` has no text"))),
        };
        let given = self
            .english
            .get(id)
            .map_or_else(Vec::new, |it| variables(it));
        let Some(name) = used.into_iter().find(|name| !given.contains(name)) else {
            return Ok(());
        };
        let advice = match given[..] {
            [] => "it has none".to_owned(),
            _ => choose(name, &given),
        };
        let cause = format!("`{id}` has no variable `${name}`: {advice}");
        Err(Mistake::new(name, cause))
    }
}

/// Turns down what parses, and yet can't be filled in.
fn check_expressions(definition: Definition) -> Result<Definition, Mistake> {
    use InlineExpression::{FunctionReference, NumberLiteral, StringLiteral, TermReference};
    let is_literal = |it: &_| matches!(it, StringLiteral { .. } | NumberLiteral { .. });
    for inline in definition.patterns().flat_map(expressions) {
        return Err(match inline {
            FunctionReference { id, .. } => {
                Mistake::new(id.name, format!("there is no function `{}`", id.name))
            }
            NumberLiteral { value } if value.len() > LONGEST_NUMBER => {
                Mistake::new(value, format!("a number may have {LONGEST_NUMBER} digits"))
            }
            TermReference {
                id,
                arguments: Some(given),
                ..
            } if !given.positional.is_empty()
                || !given.named.iter().all(|it| is_literal(&it.value)) =>
            {
                let cause = "a term takes only arguments such as `case: \"plural\"`";
                Mistake::new(id.name, cause)
            }
            _ => continue,
        });
    }
    Ok(definition)
}

fn check_size(entry: &str, size: Size) -> Result<(), Mistake<'_>> {
    if size.characters > LONGEST_MESSAGE {
        return Err(Mistake::too_long(entry));
    }
    if size.placeables > MOST_PLACEABLES {
        let id = source::id_of(entry);
        let cause = format!("`{id}` fills in more than {MOST_PLACEABLES} pairs of braces");
        return Err(Mistake::new(entry, cause));
    }
    Ok(())
}

/// How large each message and term that is referred to may be. Which definition of one is used
/// depends on the player's language, so the largest counts.
#[derive(Default)]
struct Sizes<'a> {
    largest: HashMap<Name<'a>, Size>,
    /// Those with a definition that is still to be measured.
    unsettled: HashSet<Name<'a>>,
}

fn references<'a>(definition: &Definition<'a>) -> impl Iterator<Item = Name<'a>> {
    let all = definition.patterns().flat_map(expressions);
    all.filter_map(Name::in_expression)
}

/// Each round measures the definitions that refer only to what earlier rounds have settled.
fn measure<'a: 'd, 'd>(
    definitions: impl Iterator<Item = &'d Definition<'a>>,
    originals: &Originals,
) -> Sizes<'a> {
    let (mut pending, mut sizes) = (Vec::from_iter(definitions), Sizes::default());
    let referred: HashSet<_> = pending.iter().flat_map(|it| references(it)).collect();
    pending.retain(|it| referred.contains(&Name::of(it.id)));
    for name in referred {
        if let Name::Message(id) = name {
            sizes
                .largest
                .extend((originals.size)(id).map(|it| (name, it)));
        }
    }
    let names = |pending: &[&Definition<'a>]| pending.iter().map(|it| Name::of(it.id)).collect();
    sizes.unsettled = names(&pending);
    for _ in 0..LONGEST_CHAIN {
        pending.retain(|definition| match sizes.of(definition) {
            Ok(size) if check_size(definition.entry, size).is_ok() => {
                let largest = sizes.largest.entry(Name::of(definition.id)).or_default();
                *largest = largest.or(size);
                false
            }
            Ok(_) => false,
            Err(name) => sizes.unsettled.contains(&name),
        });
        sizes.unsettled = names(&pending);
    }
    sizes
}

impl<'a> Sizes<'a> {
    /// Fails with a name that the definition refers to, and whose size isn't known.
    fn of(&self, definition: &Definition<'a>) -> Result<Size, Name<'a>> {
        let is_known = |name: &_| self.largest.contains_key(name) && !self.unsettled.contains(name);
        if let Some(unknown) = references(definition).find(|name| !is_known(name)) {
            return Err(unknown);
        }
        let patterns = definition.patterns();
        let sizes = patterns.map(|pattern| Size::of(pattern, &|name| self.largest[&name]));
        Ok(sizes.fold(Size::default(), Size::or))
    }
}
