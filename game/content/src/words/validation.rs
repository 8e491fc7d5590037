//! Validates a user's files of words against the game's messages and limits.
//!
//! A message with a mistake is left out, with a diagnostic. A file that is past a limit is refused.

use super::expansion::{Name, Size, expressions, variables};
use super::source::{self, Definition, MAX_MESSAGE_CHARS, Mistake, Source};
use crate::{diagnostic::Diagnostic, schema::choose};
use fluent_syntax::ast::{InlineExpression, Pattern};
use std::collections::{HashMap, HashSet};

/// The prefix of the messages that reword a design, which need no built-in counterpart.
const DESIGN_PREFIX: &str = "design-";
/// The most entries in all the files together, which is some sixty whole translations.
const MAX_ENTRIES: usize = 50_000;
const MAX_MEGABYTES: usize = 4;
/// The most placeables in a message. Past it, Fluent gives up, and for some messages panics.
const MAX_PLACEABLES: usize = 100;
/// The most digits in a number. Fluent's plural rules panic at one that doesn't fit 64 bits.
const MAX_DIGITS: usize = 15;
const MAX_REFERENCE_DEPTH: usize = 16;
/// The most mistakes that are reported for a file. Each costs a search of the file, and of the
/// game's ids.
const MAX_REPORTED: usize = 20;

pub(super) struct BuiltInMessages<'a> {
    /// Each message's English pattern, by id.
    pub english: HashMap<&'a str, &'a Pattern<&'a str>>,
    /// Gives a message's largest size in any language.
    pub size: &'a dyn Fn(&str) -> Option<Size>,
}

/// A file that is within the limits.
pub(super) struct ValidatedFile<'a> {
    pub source: &'a Source<'a>,
    /// The valid messages and terms.
    pub kept: Vec<Definition<'a>>,
    /// The mistakes in the first invalid entries, up to [`MAX_REPORTED`].
    mistakes: Vec<Mistake<'a>>,
    left_out: usize,
}

/// Validates each file, or says why it is refused.
pub(super) fn validate<'a>(
    sources: &'a [Source<'a>],
    built_in: &BuiltInMessages,
) -> Vec<Result<ValidatedFile<'a>, Diagnostic>> {
    let mut budget = (MAX_ENTRIES, MAX_MEGABYTES * 1_000_000);
    let validate = |source| {
        charge_budget(source, &mut budget)?;
        ValidatedFile::new(source, built_in).map_err(|mistake| source.locate(mistake))
    };
    let mut files = Vec::from_iter(sources.iter().map(validate));
    let sizes = measure(files.iter().flatten().flat_map(|it| &it.kept), built_in);
    for file in &mut files {
        if let Ok(validated) = file
            && let Err(mistake) = validated.follow_references(&sizes)
        {
            *file = Err(validated.source.locate(mistake));
        }
    }
    files
}

fn charge_budget(source: &Source, (entries, bytes): &mut (usize, usize)) -> Result<(), Diagnostic> {
    let left = bytes.checked_sub(source.text.len());
    let left = left.and_then(|left| Some((entries.checked_sub(source.entries().count())?, left)));
    (*entries, *bytes) = left.ok_or_else(|| {
        let limit = format!("{MAX_ENTRIES} messages or {MAX_MEGABYTES} MB");
        let cause = format!("with it, the files of words hold more than {limit}");
        Diagnostic::new(&source.file.origin, cause)
    })?;
    Ok(())
}

impl<'a> ValidatedFile<'a> {
    fn new(source: &'a Source, built_in: &BuiltInMessages) -> Result<Self, Mistake<'a>> {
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
                Ok(it) if !built_in.accepts(&it) => file.leave_out(|| built_in.nearest(&it)),
                Ok(it) => match built_in.check_variables(&it) {
                    Ok(()) => file.kept.push(it),
                    Err(mistake) => file.leave_out(|| mistake),
                },
            }
        }
        Ok(file)
    }

    fn leave_out(&mut self, mistake: impl FnOnce() -> Mistake<'a>) {
        self.left_out += 1;
        if self.left_out <= MAX_REPORTED {
            self.mistakes.push(mistake());
        }
    }

    /// Leaves out entries with missing or circular references, and refuses one that grows past a
    /// limit.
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
                    let why = match sizes.unmeasured.contains(&name) {
                        true => {
                            &format!("leads in a circle or more than {MAX_REFERENCE_DEPTH} deep")
                        }
                        false => "is missing or left out",
                    };
                    let cause = format!("`{id}` refers to `{sign}{target}`, which {why}");
                    Mistake::new(target, cause)
                }),
            }
        }
        Ok(())
    }

    /// The diagnostics for the messages that are left out, in the file's order.
    pub fn skipped_messages(mut self) -> Vec<Diagnostic> {
        self.mistakes.sort_by_key(|mistake| mistake.at.as_ptr());
        let unreported = self.left_out - self.mistakes.len();
        let remark = |Mistake { at, cause }| {
            let cause = format!("{cause} (only this message is left out)");
            self.source.locate(Mistake { at, cause })
        };
        let mut skipped_messages = Vec::from_iter(self.mistakes.into_iter().map(remark));
        if unreported > 0 {
            let cause = format!("more of its messages are left out: {unreported}");
            skipped_messages.push(Diagnostic::new(&self.source.file.origin, cause));
        }
        skipped_messages
    }
}

impl BuiltInMessages<'_> {
    fn accepts(&self, definition: &Definition) -> bool {
        let id = definition.id;
        definition.is_term() || id.starts_with(DESIGN_PREFIX) || self.english.contains_key(id)
    }

    fn nearest<'a>(&self, &Definition { id, .. }: &Definition<'a>) -> Mistake<'a> {
        let start = &id[..id.len().min(64)];
        let ids = self.english.keys().copied();
        let nearest = ids.min_by_key(|&known| (strsim::osa_distance(start, known), known));
        let nearest = nearest.unwrap_or_default();
        let cause = format!("there is no message `{id}`: the nearest is `{nearest}`");
        Mistake::new(id, cause)
    }

    /// Checks that a message uses only the variables that the game gives it. A term gets its own
    /// from its callers.
    fn check_variables<'a>(&self, definition: &Definition<'a>) -> Result<(), Mistake<'a>> {
        let id = definition.id;
        let used = match &definition.value {
            _ if definition.is_term() => return Ok(()),
            Some(value) => variables(value),
            None => return Err(Mistake::new(id, format!("`{id}` has no text"))),
        };
        let english = self.english.get(id);
        let given = english.map_or_else(Vec::new, |it| variables(it));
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

/// Refuses expressions that parse, but can't be formatted.
fn check_expressions(definition: Definition) -> Result<Definition, Mistake> {
    use InlineExpression::{FunctionReference, NumberLiteral, StringLiteral, TermReference};
    let is_literal = |it: &_| matches!(it, StringLiteral { .. } | NumberLiteral { .. });
    for inline in definition.patterns().flat_map(expressions) {
        return Err(match inline {
            FunctionReference { id, .. } => {
                Mistake::new(id.name, format!("there is no function `{}`", id.name))
            }
            NumberLiteral { value } if value.len() > MAX_DIGITS => {
                Mistake::new(value, format!("a number may have {MAX_DIGITS} digits"))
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
    if size.characters > MAX_MESSAGE_CHARS {
        return Err(Mistake::too_long(entry));
    }
    if size.placeables > MAX_PLACEABLES {
        let id = source::id_of(entry);
        let cause = format!("`{id}` fills in more than {MAX_PLACEABLES} pairs of braces");
        return Err(Mistake::new(entry, cause));
    }
    Ok(())
}

/// How large each message and term that is referred to may be. Which definition of one is used
/// depends on the player's language, so the largest counts.
#[derive(Default)]
struct Sizes<'a> {
    largest: HashMap<Name<'a>, Size>,
    /// The names that have a definition which is still to be measured.
    unmeasured: HashSet<Name<'a>>,
}

fn references<'a>(definition: &Definition<'a>) -> impl Iterator<Item = Name<'a>> {
    let all = definition.patterns().flat_map(expressions);
    all.filter_map(Name::in_expression)
}

/// Measures the definitions that others refer to. Each round takes those whose references are all
/// measured.
fn measure<'a: 'd, 'd>(
    definitions: impl Iterator<Item = &'d Definition<'a>>,
    built_in: &BuiltInMessages,
) -> Sizes<'a> {
    let (mut pending, mut sizes) = (Vec::from_iter(definitions), Sizes::default());
    let referred: HashSet<_> = pending.iter().flat_map(|it| references(it)).collect();
    pending.retain(|it| referred.contains(&Name::of(it.id)));
    for name in referred {
        if let Name::Message(id) = name
            && let Some(size) = (built_in.size)(id)
        {
            sizes.largest.insert(name, size);
        }
    }
    let names = |pending: &[&Definition<'a>]| pending.iter().map(|it| Name::of(it.id)).collect();
    sizes.unmeasured = names(&pending);
    for _ in 0..MAX_REFERENCE_DEPTH {
        pending.retain(|definition| match sizes.of(definition) {
            Ok(size) if check_size(definition.entry, size).is_ok() => {
                let largest = sizes.largest.entry(Name::of(definition.id)).or_default();
                *largest = largest.max(size);
                false
            }
            Ok(_) => false,
            Err(name) => sizes.unmeasured.contains(&name),
        });
        sizes.unmeasured = names(&pending);
    }
    sizes
}

impl<'a> Sizes<'a> {
    /// A definition's size. The error is a name that it refers to, and whose size isn't known.
    fn of(&self, definition: &Definition<'a>) -> Result<Size, Name<'a>> {
        let is_known =
            |name: &_| self.largest.contains_key(name) && !self.unmeasured.contains(name);
        if let Some(unknown) = references(definition).find(|name| !is_known(name)) {
            return Err(unknown);
        }
        let patterns = definition.patterns();
        let sizes = patterns.map(|pattern| Size::of(pattern, &|name| self.largest[&name]));
        Ok(sizes.fold(Size::default(), Size::max))
    }
}
