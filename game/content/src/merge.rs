//! Joins two people's changes to one design.

use crate::{Schema, outline::Node, read_unchecked, write};

/// `base` with the fields that `ours` has changed, and those that `theirs` has. Where both have
/// changed one field or one list, ours counts.
pub fn merge<T: Schema + Clone>(base: &T, ours: &T, theirs: &T) -> T {
    let texts = [base, ours, theirs].map(write);
    let merged = match texts.each_ref().map(|text| Node::root(text).ok()) {
        [Some(base), Some(ours), Some(theirs)] => value(Some(&base), Some(&ours), Some(&theirs)),
        _ => None,
    };
    let read = merged.and_then(|text| read_unchecked("", text.as_bytes()).ok());
    read.unwrap_or_else(|| ours.clone())
}

/// Nothing stands for a field that is left out.
fn value(base: Option<&Node>, ours: Option<&Node>, theirs: Option<&Node>) -> Option<String> {
    let is_struct = |node: &Node| node.text().starts_with('(') && node.child(None).is_none();
    if base.map(Node::text) == ours.map(Node::text) {
        return theirs.map(|node| node.text().to_owned());
    }
    let (base, ours, theirs) = match (base, ours?, theirs) {
        (Some(base), ours, Some(theirs)) if is_struct(ours) => (base, ours, theirs),
        (_, ours, _) => return Some(ours.text().to_owned()),
    };
    let only_theirs = theirs.children.iter();
    let only_theirs = only_theirs.filter(|child| ours.child(child.field).is_none());
    let fields = ours.children.iter().chain(only_theirs).filter_map(|child| {
        let [base, ours, theirs] = [base, ours, theirs].map(|node| node.child(child.field));
        Some(format!("{}: {},", child.field?, value(base, ours, theirs)?))
    });
    Some(format!("({})", fields.collect::<String>()))
}
