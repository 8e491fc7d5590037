//! The expressions in a message, and how large it can grow once they are filled in.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

type Inline<'a> = InlineExpression<&'a str>;

/// A message or a term that another refers to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Name<'a> {
    Message(&'a str),
    /// A term's id, without its `-`.
    Term(&'a str),
}

/// The largest size of a formatted pattern, over all its variants.
#[derive(Clone, Copy, Default)]
pub(super) struct Size {
    /// The number of characters, without the values of variables.
    pub characters: usize,
    /// The number of placeables, which are the pairs of braces that are filled in.
    pub placeables: usize,
}

impl<'a> Name<'a> {
    pub fn of(id: &'a str) -> Self {
        id.strip_prefix('-').map_or(Self::Message(id), Self::Term)
    }

    /// What an expression refers to, if it is a reference.
    pub fn in_expression(inline: &Inline<'a>) -> Option<Self> {
        match inline {
            Inline::MessageReference { id, .. } => Some(Self::Message(id.name)),
            Inline::TermReference { id, .. } => Some(Self::Term(id.name)),
            _ => None,
        }
    }
}

impl Size {
    /// The larger of two sizes, field by field.
    pub fn max(self, other: Self) -> Self {
        Self {
            characters: self.characters.max(other.characters),
            placeables: self.placeables.max(other.placeables),
        }
    }

    fn plus(self, characters: usize, placeables: usize) -> Self {
        Self {
            characters: self.characters + characters,
            placeables: self.placeables + placeables,
        }
    }

    pub fn of<'a>(pattern: &Pattern<&'a str>, referred: &impl Fn(Name<'a>) -> Self) -> Self {
        let elements = pattern.elements.iter();
        elements.fold(Self::default(), |size, element| match element {
            PatternElement::TextElement { value } => size.plus(value.chars().count(), 0),
            PatternElement::Placeable { expression } => {
                let inner = Self::of_expression(expression, referred);
                size.plus(inner.characters, inner.placeables + 1)
            }
        })
    }

    fn of_expression<'a>(
        expression: &Expression<&'a str>,
        referred: &impl Fn(Name<'a>) -> Self,
    ) -> Self {
        match expression {
            Expression::Inline(inline) => Self::of_inline(inline, referred),
            Expression::Select { selector, variants } => {
                let sizes = variants.iter().map(|it| Self::of(&it.value, referred));
                let largest = sizes.fold(Self::default(), Self::max);
                largest.plus(0, Self::of_inline(selector, referred).placeables)
            }
        }
    }

    fn of_inline<'a>(inline: &Inline<'a>, referred: &impl Fn(Name<'a>) -> Self) -> Self {
        let target = Name::in_expression(inline).map_or_else(Self::default, referred);
        match inline {
            Inline::StringLiteral { value } | Inline::NumberLiteral { value } => {
                target.plus(value.chars().count(), 0)
            }
            Inline::Placeable { expression } => {
                Self::of_expression(expression, referred).plus(0, 1)
            }
            // A term may show an argument in each of its placeables.
            Inline::TermReference { arguments, .. } => {
                let named = arguments.iter().flat_map(|it| &it.named);
                let lengths = named.map(|it| Self::of_inline(&it.value, referred).characters);
                target.plus(target.placeables * lengths.max().unwrap_or(0), 0)
            }
            _ => target,
        }
    }
}

/// Every simple expression in a pattern, with those in its variants and its terms' arguments.
pub(super) fn expressions<'p, 'a>(pattern: &'p Pattern<&'a str>) -> Vec<&'p Inline<'a>> {
    let placeables = |pattern: &'p Pattern<&'a str>| {
        pattern.elements.iter().filter_map(|element| match element {
            PatternElement::Placeable { expression } => Some(expression),
            PatternElement::TextElement { .. } => None,
        })
    };
    let (mut found, mut pending) = (Vec::new(), Vec::from_iter(placeables(pattern)));
    while let Some(expression) = pending.pop() {
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                pending.extend(variants.iter().flat_map(|it| placeables(&it.value)));
                selector
            }
        };
        match inline {
            Inline::Placeable { expression } => pending.push(expression),
            Inline::TermReference { arguments, .. } => {
                let named = arguments.iter().flat_map(|it| &it.named);
                found.extend([inline].into_iter().chain(named.map(|it| &it.value)));
            }
            _ => found.push(inline),
        }
    }
    found
}

/// The names of a pattern's variables, each once.
pub(super) fn variables<'a>(pattern: &Pattern<&'a str>) -> Vec<&'a str> {
    let mut names = Vec::new();
    for inline in expressions(pattern) {
        if let Inline::VariableReference { id } = inline
            && !names.contains(&id.name)
        {
            names.push(id.name);
        }
    }
    names
}
