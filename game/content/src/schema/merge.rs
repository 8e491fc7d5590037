//! A three-way merge of two people's changes to one design.

use crate::schema::syntax::Node;
use crate::schema::{Schema, read_unchecked, write};

/// Applies to `base` the changes of both `ours` and `theirs`. Where both have changed one field or
/// one list, ours wins.
pub fn merge<T: Schema + Clone>(base: &T, ours: &T, theirs: &T) -> T {
    let texts = [base, ours, theirs].map(write);
    let [base, mine, theirs] = texts.each_ref().map(|text| Node::root("", text).ok());
    let merged = mine.and_then(|mine| merge_value(base.as_ref(), Some(&mine), theirs.as_ref()));
    let read = merged.and_then(|text| read_unchecked("", text.as_bytes()).ok());
    read.unwrap_or_else(|| ours.clone())
}

/// Merges one value into its text. `None` stands for a field that is left out.
fn merge_value(base: Option<&Node>, ours: Option<&Node>, theirs: Option<&Node>) -> Option<String> {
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
        let merged = merge_value(base, ours, theirs)?;
        Some(format!("{}: {merged},", child.field?))
    });
    Some(format!("({})", fields.collect::<String>()))
}
