//! Saves a value into the text that it came from, so that a designer's comments and layout last.

use crate::outline::{Node, pieces, tokens};
use crate::{Schema, read_unchecked, text::encode_like, write};
use std::ops::Range;

/// The old file with only the changed values replaced: the very same bytes if there are none.
///
/// Comments, layout, encoding and line endings stay. Where `old` doesn't read, or can't be made to
/// read as `value`, the result is that of [`write()`].
pub fn rewrite<T: Schema>(old: &[u8], value: &T) -> Vec<u8> {
    let plain = |bytes: &[u8]| read_unchecked::<T>("", bytes).ok().map(|read| write(&read));
    let after = write(value);
    let patched = plain(old).and_then(|before| patch(old, &before, &after));
    patched
        .filter(|patched| plain(patched).as_ref() == Some(&after))
        .unwrap_or_else(|| after.into_bytes())
}

/// `before` and `after` are the old and the new value as [`write()`] spells them.
fn patch(old: &[u8], before: &str, after: &str) -> Option<Vec<u8>> {
    if before == after {
        return Some(old.to_vec());
    }
    let (text, ..) = encoding_rs::UTF_8.decode(old);
    let newline = ["\r\n", "\r"]
        .into_iter()
        .find(|end| text.contains(end))
        .unwrap_or("\n");
    let mut patch = Patch {
        text: &text,
        edits: Vec::new(),
    };
    patch.change(
        &Node::root(&text).ok()?,
        &Node::root(before).ok()?,
        &Node::root(after).ok()?,
    );
    patch.edits.sort_by_key(|(span, _)| (span.start, span.end));
    let (mut patched, mut copied) = (String::new(), 0);
    for (span, new) in patch.edits {
        patched += text.get(copied..span.start)?;
        patched += &new.replace('\n', newline);
        copied = span.end;
    }
    Some(encode_like(old, &(patched + &text[copied..])))
}

/// Replacements for spans of the old text.
struct Patch<'a> {
    text: &'a str,
    edits: Vec<(Range<usize>, String)>,
}

impl Patch<'_> {
    fn change(&mut self, old: &Node, before: &Node, after: &Node) {
        if before.text() == after.text() {
            return;
        }
        match old.children.last() {
            Some(last) if before.head() == after.head() => match last.field {
                Some(_) => self.change_fields(old, before, after),
                None => self.change_items(&old.children, &before.children, &after.children),
            },
            _ => self
                .edits
                .push((old.value.clone(), after.text().to_owned())),
        }
    }

    fn change_fields(&mut self, old: &Node, before: &Node, after: &Node) {
        let mut left_out = Vec::new();
        for new in &after.children {
            match (old.child(new.field), before.child(new.field)) {
                (Some(old), Some(before)) => self.change(old, before, new),
                (None, Some(before)) if before.text() == new.text() => {}
                _ => left_out.push(new),
            }
        }
        // A field that is back at its default is not written.
        let is_gone =
            |old: &&Node| before.child(old.field).is_some() && after.child(old.field).is_none();
        for gone in old.children.iter().filter(is_gone) {
            self.remove(gone);
        }
        let kept = old.children.iter().rposition(|old| !is_gone(&old));
        self.insert(&old.children, kept.map_or(0, |last| last + 1), left_out);
    }

    /// Items that stay at either end are matched first, so that they keep their own comments.
    fn change_items(&mut self, old: &[Node], before: &[Node], after: &[Node]) {
        let same = |(a, b): &(&Node, &Node)| a.text() == b.text();
        let head = before.iter().zip(after).take_while(same).count();
        let tails = before[head..].iter().rev().zip(after[head..].iter().rev());
        let tail = tails.take_while(same).count();
        let paired = before.len().min(after.len()) - tail;
        for ((old, before), after) in old.iter().zip(before).zip(after).take(paired) {
            self.change(old, before, after);
        }
        for gone in old.iter().take(before.len() - tail).skip(paired) {
            self.remove(gone);
        }
        self.insert(
            old,
            paired,
            after[paired..after.len() - tail].iter().collect(),
        );
    }

    /// Puts new items or fields at an index among old ones, of which there is at least one.
    fn insert(&mut self, old: &[Node], index: usize, new: Vec<&Node>) {
        let neighbour = &old[index.saturating_sub(1).min(old.len() - 1)];
        let gap = match self.indent(neighbour) {
            Some(indent) => format!("\n{indent}"),
            None => " ".to_owned(),
        };
        if index > 0 && neighbour.comma.is_none() && !new.is_empty() {
            self.edits
                .push((neighbour.end()..neighbour.end(), ",".to_owned()));
        }
        for node in new {
            let text = &node.source[node.start..node.value.end];
            let (at, text) = match index {
                0 => (neighbour.start, format!("{text},{gap}")),
                _ if gap == " " => (neighbour.end(), format!(" {text},")),
                _ => (
                    self.line_end(neighbour).unwrap_or(neighbour.end()),
                    format!("{gap}{text},"),
                ),
            };
            self.edits.push((at..at, text));
        }
    }

    /// Takes out an item, and its line if nothing else stands there.
    fn remove(&mut self, node: &Node) {
        let mut span = node.start..node.end();
        if let (Some(indent), Some(end)) = (self.indent(node), self.line_end(node))
            && self.text[span.end..end].trim().is_empty()
        {
            let newline = 1 + usize::from(self.text[end..].starts_with("\r\n"));
            span = span.start - indent.len()..end + newline;
        }
        self.edits.push((span, String::new()));
    }

    /// The spaces before a node that starts its line.
    fn indent(&self, node: &Node) -> Option<&str> {
        let before = self.text[..node.start].rsplit(['\n', '\r']).next();
        before.filter(|before| before.trim().is_empty())
    }

    /// The end of a node's line, if only spaces and comments come before that.
    fn line_end(&self, node: &Node) -> Option<usize> {
        let rest = &self.text[node.end()..];
        let (end, _) = pieces(rest).find(|&(_, piece)| matches!(piece, "\n" | "\r"))?;
        tokens(&rest[..end])
            .next()
            .is_none()
            .then_some(node.end() + end)
    }
}
