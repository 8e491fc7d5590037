//! Reads one Fluent file, and holds a user's to the messages that the game has.

use crate::{DataFile, Problem, schema::choose, text};
use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};
use std::sync::Arc;

/// Messages whose ids start so reword a design, which no built-in file need mention.
const DESIGN: &str = "design-";
/// The parser goes one call deeper for each brace.
const DEEPEST: usize = 16;

pub(super) fn parse(file: &DataFile) -> Result<FluentResource, Problem> {
    let source = text::decode(&file.origin, &file.bytes)?;
    let mut depth = 0_usize;
    for (offset, bracket) in source.match_indices(['{', '(', '}', ')']) {
        depth = match bracket {
            "{" | "(" => depth + 1,
            _ => depth.saturating_sub(1),
        };
        if depth > DEEPEST {
            let cause = format!("brackets nest more than {DEEPEST} deep");
            return Err(Problem::after(&file.origin, &source[..offset], cause));
        }
    }
    FluentResource::try_new(source).map_err(|(resource, errors)| {
        let source = resource.source();
        let before = &source[..source.floor_char_boundary(errors[0].pos.start)];
        Problem::after(&file.origin, before, errors[0].to_string())
    })
}

/// As [`parse`], for a file that may use only the ids and variables of `originals`.
pub(super) fn parse_rewording(
    file: &DataFile,
    originals: &[Arc<FluentResource>],
) -> Result<FluentResource, Problem> {
    let resource = parse(file)?;
    let known: Vec<_> = originals.iter().flat_map(|each| messages(each)).collect();
    let problem = |word: &str, cause: String| {
        let offset = word.as_ptr().addr() - resource.source().as_ptr().addr();
        Problem::after(&file.origin, &resource.source()[..offset], cause)
    };
    for message in messages(&resource) {
        let id = message.id.name;
        let given = match known.iter().find(|original| original.id.name == id) {
            Some(original) => variables(original),
            None if id.starts_with(DESIGN) => Vec::new(),
            None => {
                let ids = known.iter().map(|original| original.id.name);
                let nearest = ids.min_by_key(|known| strsim::osa_distance(id, known));
                let nearest = nearest.unwrap_or_default();
                let cause = format!("there is no message `{id}`: the nearest is `{nearest}`");
                return Err(problem(id, cause));
            }
        };
        if message.value.is_none() {
            return Err(problem(id, format!("`{id}` has no text")));
        }
        if let Some(name) = variables(message).iter().find(|name| !given.contains(name)) {
            let advice = match given[..] {
                [] => "it has none".to_owned(),
                _ => choose(name, &given),
            };
            let cause = format!("`{id}` has no variable `${name}`: {advice}");
            return Err(problem(name, cause));
        }
    }
    Ok(resource)
}

pub(super) fn messages(resource: &FluentResource) -> impl Iterator<Item = &Message<&str>> {
    resource.entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    })
}

/// A message's text, without whatever it has in braces.
pub(super) fn plain_text(resource: &FluentResource, id: &str) -> Option<String> {
    let message = messages(resource).find(|message| message.id.name == id)?;
    let elements = message.value.as_ref()?.elements.iter();
    let texts = elements.filter_map(|element| match element {
        PatternElement::TextElement { value } => Some(*value),
        PatternElement::Placeable { .. } => None,
    });
    Some(texts.collect())
}

fn variables<'a>(message: &Message<&'a str>) -> Vec<&'a str> {
    let mut found = Vec::new();
    let mut pending: Vec<&Pattern<&str>> = message.value.iter().collect();
    while let Some(pattern) = pending.pop() {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else {
                continue;
            };
            let inline = match expression {
                Expression::Inline(inline) => inline,
                Expression::Select { selector, variants } => {
                    pending.extend(variants.iter().map(|variant| &variant.value));
                    selector
                }
            };
            if let InlineExpression::VariableReference { id } = inline
                && !found.contains(&id.name)
            {
                found.push(id.name);
            }
        }
    }
    found
}
