//! Saves a value into the text that it came from, so that a designer's comments and layout last.

use crate::files::Bytes;
use crate::schema::syntax::{Node, pieces, tokens};
use crate::schema::{Schema, read_shared, write};
use std::ops::Range;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The old file with only the changed values replaced. If no value has changed, it is the same
/// bytes.
///
/// Comments, layout and line endings stay, and a changed file is always UTF-8. If `old` doesn't
/// parse, or can't be patched to hold `value`, the result is that of [`write()`].
pub fn rewrite<T: Schema>(old: &[u8], value: &T) -> Vec<u8> {
    rewrite_shared(&old.to_vec().into(), value).into_owned()
}

/// [`rewrite`] for bytes that keep their parsed value, so that neither text is parsed twice.
pub(crate) fn rewrite_shared<T: Schema>(old: &Bytes, value: &T) -> Bytes {
    let plain = |bytes: &Bytes| read_shared::<T>(bytes).map(|read| write(&read));
    let after = write(value);
    let patched = plain(old).and_then(|before| patch(old, &before, &after));
    patched
        .map(Bytes::from)
        .filter(|patched| plain(patched).as_ref() == Some(&after))
        .unwrap_or_else(|| after.into_bytes().into())
}

/// Patches `old`. `before` and `after` are the old and the new value, as [`write()`] spells them.
fn patch(old: &[u8], before: &str, after: &str) -> Option<Vec<u8>> {
    if before == after {
        return Some(old.to_vec());
    }
    let (text, _) = crate::text::decode(old);
    let newline = ["\r\n", "\r"].into_iter().find(|end| text.contains(end));
    let mut patch = Patch {
        text: &text,
        edits: Vec::new(),
    };
    let root = |text| Node::root("", text).ok();
    patch.change(&root(&text)?, &root(before)?, &root(after)?);
    patch.edits.sort_by_key(|(span, _)| (span.start, span.end));
    let has_mark = old.starts_with(BYTE_ORDER_MARK.as_bytes());
    let mut patched = String::from(if has_mark { BYTE_ORDER_MARK } else { "" });
    let mut copied = 0;
    for (span, new) in patch.edits {
        patched += text.get(copied..span.start)?;
        patched += &new.replace('\n', newline.unwrap_or("\n"));
        copied = span.end;
    }
    Some((patched + &text[copied..]).into_bytes())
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
            _ => self.edits.push((old.value.clone(), after.text().into())),
        }
    }

    fn change_fields(&mut self, old: &Node, before: &Node, after: &Node) {
        let mut added = Vec::new();
        for new in &after.children {
            match (old.child(new.field), before.child(new.field)) {
                (Some(old), Some(before)) => self.change(old, before, new),
                (None, Some(before)) if before.text() == new.text() => {}
                _ => added.push(new),
            }
        }
        // A field that is back at its default is not written.
        let is_gone =
            |old: &&Node| before.child(old.field).is_some() && after.child(old.field).is_none();
        for gone in old.children.iter().filter(is_gone) {
            self.remove(gone);
        }
        let kept = old.children.iter().rposition(|old| !is_gone(&old));
        self.insert(&old.children, kept.map_or(0, |last| last + 1), added);
    }

    /// Patches a list. Unchanged items at either end are matched first, so that they keep their
    /// comments.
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
        let added = &after[paired..after.len() - tail];
        self.insert(old, paired, added.iter().collect());
    }

    /// Inserts items or fields at an index among the `old` ones, of which there is at least one.
    fn insert(&mut self, old: &[Node], index: usize, new: Vec<&Node>) {
        let neighbour = &old[index.saturating_sub(1).min(old.len() - 1)];
        let gap = match self.indent(neighbour) {
            Some(indent) => format!("\n{indent}"),
            None => " ".to_owned(),
        };
        let end = neighbour.end();
        if index > 0 && neighbour.comma.is_none() && !new.is_empty() {
            self.edits.push((end..end, ",".to_owned()));
        }
        let line_end = self.line_end(neighbour).unwrap_or(end);
        for node in new {
            let text = &node.source[node.start..node.value.end];
            let (at, text) = match index {
                0 => (neighbour.start, format!("{text},{gap}")),
                _ if gap == " " => (end, format!(" {text},")),
                _ => (line_end, format!("{gap}{text},")),
            };
            self.edits.push((at..at, text));
        }
    }

    /// Removes an item, and its line if nothing else is on it.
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

    /// The end of a node's line, if only spaces and comments follow the node.
    fn line_end(&self, node: &Node) -> Option<usize> {
        let rest = &self.text[node.end()..];
        let (end, _) = pieces(rest).find(|&(_, piece)| matches!(piece, "\n" | "\r"))?;
        let is_last = tokens(&rest[..end]).next().is_none();
        is_last.then_some(node.end() + end)
    }
}
