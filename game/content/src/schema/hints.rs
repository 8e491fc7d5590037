//! Advice for syntax from other notations, which RON's own errors describe badly.

use crate::schema::syntax::{Node, tokens};

/// The first such mistake in a text that doesn't parse: its byte offset, and what to write there.
pub(crate) fn first(text: &str, tree: &Node) -> Option<(usize, String)> {
    let in_tokens = tokens(text).find_map(|(offset, token)| {
        let (before, after) = (&text[..offset], &text[offset + token.len()..]);
        Some((offset, in_token(before, token, after)?))
    });
    let hints = in_tokens.into_iter().chain(comma_in_number(tree));
    hints.min_by_key(|&(offset, _)| offset)
}

/// Corrects the case of each unquoted word that spells `variant`.
pub(crate) fn respell(text: &str, variant: &str) -> String {
    let mut respelt = text.to_owned();
    for (offset, token) in tokens(text) {
        let end = offset + token.len();
        if token.eq_ignore_ascii_case(variant) && !text[end..].trim_start().starts_with(':') {
            respelt.replace_range(offset..end, variant);
        }
    }
    respelt
}

fn in_token(before: &str, token: &str, after: &str) -> Option<String> {
    let is_value = || before.trim_end_matches([' ', '\t']).ends_with(':');
    let next = || after.trim_start_matches([' ', '\t']);
    let is_number = token.parse::<f64>().is_ok();
    Some(match token {
        "#" if is_value() => "write a colour in straight double quotes, as \"#rrggbb\"".into(),
        "#" if !after.starts_with('!') => "start a comment with `//`, and not with `#`".into(),
        "=" => "write `:` between a field and its value, and not `=`".into(),
        ";" => "end a field with `,`, and not with `;`".into(),
        _ if is_number && next().starts_with('%') => {
            let share = token.parse::<f64>().ok()? / 100.0;
            format!("leave out the `%`: write {token} if this counts in percent, or else {share}")
        }
        _ if token.starts_with('"') && ends_in_a_curly_quote(token) => {
            "the closing quote is curly: write a straight one, \"".into()
        }
        _ if is_value() && !is_number => {
            let number = token.trim_end_matches(char::is_alphabetic);
            number.parse::<f64>().ok()?;
            format!("write the number alone, as {number}")
        }
        _ => return None,
    })
}

/// Whether a string was meant to end at a curly quote. It then runs on to the next straight quote,
/// or to the end of the file.
fn ends_in_a_curly_quote(string: &str) -> bool {
    let line = string.lines().next().unwrap_or_default();
    let is_closed = line.len() > 1 && line.ends_with('"') && line.len() == string.len();
    let is_at_its_end = |(_, rest): (&str, &str)| rest.trim_start().starts_with([',', ')', ']']);
    !is_closed && line.rsplit_once(['”', '“', '″']).is_some_and(is_at_its_end)
}

/// Finds a number such as `0,9` or `1,000`, which parses as a field followed by unnamed values.
fn comma_in_number(node: &Node) -> Option<(usize, String)> {
    let is_digits = |text: &str| text.parse::<i64>().is_ok();
    for (index, child) in node.children.iter().enumerate() {
        if let Some(hint) = comma_in_number(child) {
            return Some(hint);
        }
        if child.field.is_none() || !is_digits(child.text()) {
            continue;
        }
        let rest = node.children[index + 1..].iter();
        let groups = rest.take_while(|next| next.field.is_none() && is_digits(next.text()));
        let groups: Vec<_> = groups.map(Node::text).collect();
        let (whole, joined) = (child.text(), groups.concat());
        let advice = match groups[..] {
            [] => continue,
            [group] if group.len() != 3 || whole == "0" => format!("{whole}.{group}"),
            _ => format!("{whole}{joined}"),
        };
        let advice = format!("a number has no comma: write {advice}");
        return Some((child.value.start, advice));
    }
    None
}

/// What to write for a number with a point, where a whole one belongs.
pub(crate) fn whole_number(written: &str) -> Option<String> {
    let number: f64 = written.parse().ok().filter(|_| written.contains('.'))?;
    let whole = number.round();
    Some(format!("this is a whole number: write {whole:.0}"))
}
