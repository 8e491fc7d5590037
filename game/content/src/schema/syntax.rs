//! The syntax tree of a RON text, with the positions that the parser doesn't keep.

use crate::diagnostic::Diagnostic;
use std::{iter::Peekable, ops::Range};

/// The deepest nesting of brackets. No schema needs half of it.
const MAX_DEPTH: usize = 16;
/// The longest string in a file. The parser's time grows with the square of a string's length.
pub const MAX_STRING_BYTES: usize = 4000;

/// A value in a text: a field's value, a list's item, or the root.
pub(crate) struct Node<'a> {
    pub source: &'a str,
    pub field: Option<&'a str>,
    /// The offset at which the node starts, its field's name included.
    pub start: usize,
    pub value: Range<usize>,
    pub comma: Option<usize>,
    pub children: Vec<Node<'a>>,
}

impl<'a> Node<'a> {
    /// Builds the tree of any text, well formed or not. It fails only at a limit that protects the
    /// parser.
    pub(crate) fn root(file: &str, source: &'a str) -> Result<Self, Diagnostic> {
        let (nodes, _) = Self::list(file, source, &mut tokens(source).peekable(), 0)?;
        Ok((nodes.into_iter().next()).unwrap_or_else(|| Self::empty(source, 0)))
    }

    fn empty(source: &'a str, start: usize) -> Self {
        Self {
            source,
            field: None,
            start,
            value: start..start,
            comma: None,
            children: Vec::new(),
        }
    }

    /// The nodes inside `depth` brackets, and the byte after the bracket that closes them.
    fn list(
        file: &str,
        source: &'a str,
        tokens: &mut Peekable<impl Iterator<Item = (usize, &'a str)>>,
        depth: usize,
    ) -> Result<(Vec<Self>, usize), Diagnostic> {
        let mut nodes: Vec<Self> = Vec::new();
        while let Some((offset, token)) = tokens.next() {
            if let Some(cause) = exceeded_limit(token, depth) {
                return Err(Diagnostic::after(file, &source[..offset], cause));
            }
            let end = offset + token.len();
            let unfinished = nodes.pop_if(|node| node.comma.is_none());
            let is_name = tokens.peek().is_some_and(|&(_, next)| next == ":");
            match token {
                ")" | "]" | "}" if depth > 0 => {
                    nodes.extend(unfinished);
                    return Ok((nodes, end));
                }
                "," => {
                    let comma = Some(offset);
                    nodes.extend(unfinished.map(|node| Self { comma, ..node }));
                }
                "(" | "[" | "{" => {
                    let mut node = unfinished.unwrap_or_else(|| Self::empty(source, offset));
                    let (children, end) = Self::list(file, source, tokens, depth + 1)?;
                    node.children.extend(children);
                    node.value.end = end;
                    nodes.push(node);
                }
                // A name starts a field even where the comma before it is missing.
                _ if is_name && depth > 0 => {
                    nodes.extend(unfinished);
                    tokens.next();
                    let value = tokens.peek().map_or(source.len(), |&(offset, _)| offset);
                    nodes.push(Self {
                        field: Some(token),
                        start: offset,
                        ..Self::empty(source, value)
                    });
                }
                _ => {
                    let mut node = unfinished.unwrap_or_else(|| Self::empty(source, offset));
                    node.value.end = end;
                    nodes.push(node);
                }
            }
        }
        Ok((nodes, source.len()))
    }

    pub(crate) fn text(&self) -> &'a str {
        &self.source[self.value.clone()]
    }

    /// The text before the node's opening bracket, such as a variant's name.
    pub(crate) fn head(&self) -> Option<&'a str> {
        self.text().split(['(', '[', '{']).next()
    }

    /// The offset at which the node ends, its comma included.
    pub(crate) fn end(&self) -> usize {
        self.comma.map_or(self.value.end, |comma| comma + 1)
    }

    pub(crate) fn child(&self, field: Option<&str>) -> Option<&Self> {
        self.children.iter().find(|child| child.field == field)
    }

    /// The offset of a path such as `board.rows[2]`, or of as much of it as the text has.
    pub(crate) fn offset(&self, path: &str) -> usize {
        let (mut node, mut offset) = (self, 0);
        for part in path.split(['.', '[', ']']).filter(|part| !part.is_empty()) {
            let child = match part.parse::<usize>() {
                Ok(index) => node.children.get(index),
                Err(_) => node.child(Some(part)),
            };
            let Some(child) = child else { break };
            node = child;
            offset = child.start;
        }
        offset
    }

    /// The innermost node that starts at or before an offset, and its dotted path.
    pub(crate) fn node_at(&self, offset: usize) -> Option<(String, &Self)> {
        let (mut node, mut fields) = (self, Vec::new());
        while let Some(child) = node.children.iter().rfind(|child| child.start <= offset) {
            fields.extend(child.field);
            node = child;
        }
        (!fields.is_empty()).then(|| (fields.join("."), node))
    }
}

fn exceeded_limit(token: &str, depth: usize) -> Option<String> {
    if token.starts_with('"') && token.len() > MAX_STRING_BYTES {
        return Some("this text is far too long: is its closing quote missing?".to_owned());
    }
    let is_too_deep = matches!(token, "(" | "[" | "{") && depth == MAX_DEPTH;
    is_too_deep.then(|| format!("brackets nest more than {MAX_DEPTH} deep"))
}

/// Replaces no-break spaces, as pasted from a web page, with ordinary ones, except inside strings.
pub(crate) fn with_plain_spaces(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) {
        return text.to_owned();
    }
    let is_space = |piece: &str| piece != "\n" && piece.trim().is_empty();
    let plain = |(_, piece)| if is_space(piece) { " " } else { piece };
    pieces(text).map(plain).collect()
}

/// The whole text as words, strings, comments and single characters, with their offsets.
pub(crate) fn pieces(text: &str) -> impl Iterator<Item = (usize, &str)> {
    pieces_after(text, |rest| rest)
}

/// The pieces of a text, but for what `skip` cuts off before each.
fn pieces_after(text: &str, skip: fn(&str) -> &str) -> impl Iterator<Item = (usize, &str)> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let rest = skip(&text[offset..]);
        let start = text.len() - rest.len();
        offset = start + token_length(rest)?;
        Some((start, &text[start..offset]))
    })
}

/// The pieces of a text that are neither spaces nor comments.
pub(crate) fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    pieces_after(text, str::trim_ascii_start).filter(|(_, token)| {
        let is_comment = matches!(token.as_bytes(), [b'/', b'/' | b'*', ..]);
        !is_comment && !token.starts_with(char::is_whitespace)
    })
}

fn token_length(rest: &str) -> Option<usize> {
    let in_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.' | '+' | '-');
    let first = rest.chars().next()?;
    let length = if !matches!(first, '/' | '"') && !in_word(first) {
        Some(first.len_utf8())
    } else if let [b'/', b'/', ..] = rest.as_bytes() {
        rest.find(['\n', '\r'])
    } else if let [b'/', b'*', ..] = rest.as_bytes() {
        block_comment_length(rest)
    } else if first == '"' {
        string_length(rest)
    } else if let Some(hashes) = raw_string_hashes(rest) {
        let (body, end) = (hashes.len() + 2, format!("\"{hashes}"));
        rest[body..]
            .find(&end)
            .map(|length| body + length + end.len())
    } else if in_word(first) {
        rest.find(|c| !in_word(c))
    } else {
        Some(first.len_utf8())
    };
    Some(length.unwrap_or(rest.len()))
}

fn raw_string_hashes(rest: &str) -> Option<&str> {
    let after = rest.strip_prefix('r')?;
    let body = after.trim_start_matches('#');
    body.starts_with('"')
        .then(|| &after[..after.len() - body.len()])
}

fn string_length(rest: &str) -> Option<usize> {
    let mut escaped = false;
    let end = rest.bytes().skip(1).position(|byte| {
        let ends = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        ends
    });
    end.map(|end| end + 2)
}

/// The length of a block comment, which may nest in RON.
fn block_comment_length(rest: &str) -> Option<usize> {
    let (mut length, mut depth) = (2, 1);
    while depth > 0 {
        let pair = rest.as_bytes().get(length..length + 2)?;
        (length, depth) = match pair {
            b"/*" => (length + 2, depth + 1),
            b"*/" => (length + 2, depth - 1),
            _ => (length + 1, depth),
        };
    }
    Some(length)
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = r##"// size: (
        Name(a: (size: 1), /* size: /* ( */ ] */ note: "size: \" (", raw: r#"" size: ["#,
        b: Kind(size: 2, list: [(7, 8), "second"]), size: 3)"##;

    #[test]
    fn finds_a_field_among_namesakes_comments_and_strings() {
        let tree = Node::root("", TEXT).unwrap();
        for (path, start) in [
            ("a.size", "size: 1"),
            ("b.size", "size: 2"),
            ("size", "size: 3"),
            ("b.list[1]", "\"second\""),
            ("b.list[0][1]", "8)"),
            ("b.absent", "b: Kind"),
        ] {
            assert!(TEXT[tree.offset(path)..].starts_with(start), "{path}");
        }
        assert_eq!(tree.child(Some("size")).map(Node::text), Some("3"));
        assert_eq!(tree.node_at(TEXT.find('8').unwrap()).unwrap().0, "b.list");
    }

    #[test]
    fn builds_a_tree_from_a_text_cut_anywhere() {
        for end in 0..TEXT.len() {
            assert!(Node::root("", &TEXT[..end]).unwrap().offset("b.list[1]") <= end);
        }
    }
}
