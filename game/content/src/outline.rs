//! Where each field stands in a RON text, which the parser forgets as it goes.

/// No schema nests half as deep as this.
const DEEPEST: usize = 16;
/// In bytes. The parser's time grows with the square of a string's length.
pub(crate) const LONGEST_STRING: usize = 4000;

/// A field or a list's item.
struct Place<'a> {
    /// The place that holds this one.
    parent: Option<usize>,
    step: Step<'a>,
    /// The byte at which it starts.
    offset: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Step<'a> {
    Field(&'a str),
    Item(usize),
}

/// An open bracket.
struct Open {
    parent: Option<usize>,
    /// The place being read; none right after the bracket or a comma.
    current: Option<usize>,
    items: usize,
}

/// The places of a text, in the order in which they start.
pub(crate) struct Outline<'a> {
    text: &'a str,
    places: Vec<Place<'a>>,
}

impl<'a> Outline<'a> {
    /// Outlines any text, well formed or not; or gives the byte at which it is absurd, and why.
    pub(crate) fn new(text: &'a str) -> Result<Self, (usize, String)> {
        let mut places = Vec::new();
        let mut opened: Vec<Open> = Vec::new();
        let mut tokens = tokens(text).peekable();
        while let Some((offset, token)) = tokens.next() {
            if token.starts_with('"') && token.len() > LONGEST_STRING {
                return Err((
                    offset,
                    "this text is far too long: is its closing quote missing?".to_owned(),
                ));
            }
            match (token, opened.last_mut()) {
                (")" | "]" | "}", _) => drop(opened.pop()),
                (",", Some(open)) => open.current = None,
                (_, Some(open)) => {
                    let named = tokens.peek().is_some_and(|&(_, next)| next == ":");
                    if named || open.current.is_none() {
                        let step = if named {
                            Step::Field(token)
                        } else {
                            Step::Item(open.items)
                        };
                        open.items += 1;
                        open.current = Some(places.len());
                        places.push(Place {
                            parent: open.parent,
                            step,
                            offset,
                        });
                    }
                }
                (_, None) => {}
            }
            if matches!(token, "(" | "[" | "{") {
                if opened.len() == DEEPEST {
                    return Err((offset, format!("brackets nest more than {DEEPEST} deep")));
                }
                let parent = opened.last().and_then(|open| open.current);
                opened.push(Open {
                    parent,
                    current: None,
                    items: 0,
                });
            }
        }
        Ok(Self { text, places })
    }

    /// The byte at which a path such as `board.rows[2]` stands, or as much of it as the text has.
    pub(crate) fn offset(&self, path: &str) -> usize {
        let mut found = None;
        for part in path.split(['.', '[', ']']).filter(|part| !part.is_empty()) {
            let step = part.parse().map_or(Step::Field(part), Step::Item);
            match self.child(found, step) {
                Some(child) => found = Some(child),
                None => break,
            }
        }
        found.map_or(0, |place| self.places[place].offset)
    }

    /// The first token of an outermost field's value.
    pub(crate) fn value(&self, field: &str) -> Option<&'a str> {
        let place = &self.places[self.child(None, Step::Field(field))?];
        tokens(&self.text[place.offset..])
            .nth(2)
            .map(|(_, token)| token)
    }

    /// The dotted path and the start of the last place that starts no later than a byte.
    pub(crate) fn around(&self, offset: usize) -> Option<(String, usize)> {
        let place = self.places.iter().rfind(|place| place.offset <= offset)?;
        let outwards = std::iter::successors(Some(place), |at| Some(&self.places[at.parent?]));
        let mut fields: Vec<&str> = outwards
            .filter_map(|place| match place.step {
                Step::Field(name) => Some(name),
                Step::Item(_) => None,
            })
            .collect();
        fields.reverse();
        (!fields.is_empty()).then(|| (fields.join("."), place.offset))
    }

    fn child(&self, parent: Option<usize>, step: Step) -> Option<usize> {
        self.places
            .iter()
            .position(|place| place.parent == parent && place.step == step)
    }
}

/// The text with ordinary spaces for the no-break ones of a web page, except inside strings.
pub(crate) fn with_plain_spaces(text: &str) -> String {
    let plain = |(_, piece)| {
        if piece != "\n" && str::trim(piece).is_empty() {
            " "
        } else {
            piece
        }
    };
    pieces(text).map(plain).collect()
}

/// The whole text as words, strings, comments and single characters, with their offsets.
pub(crate) fn pieces(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let start = offset;
        offset += token_length(&text[start..])?;
        Some((start, &text[start..offset]))
    })
}

/// The pieces that mean something.
pub(crate) fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    pieces(text).filter(|(_, token)| {
        !(token.trim().is_empty() || token.starts_with("//") || token.starts_with("/*"))
    })
}

fn token_length(rest: &str) -> Option<usize> {
    let in_word = |c: char| c.is_alphanumeric() || "_.+-".contains(c);
    let first = rest.chars().next()?;
    let length = if rest.starts_with("//") {
        rest.find(['\n', '\r'])
    } else if rest.starts_with("/*") {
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

/// Block comments nest in RON.
fn block_comment_length(rest: &str) -> Option<usize> {
    let (mut length, mut depth) = (2, 1);
    while depth > 0 {
        match rest.as_bytes().get(length..length + 2)? {
            b"/*" => (length, depth) = (length + 2, depth + 1),
            b"*/" => (length, depth) = (length + 2, depth - 1),
            _ => length += 1,
        }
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
        let outline = Outline::new(TEXT).unwrap();
        for (path, start) in [
            ("a.size", "size: 1"),
            ("b.size", "size: 2"),
            ("size", "size: 3"),
            ("b.list[1]", "\"second\""),
            ("b.list[0][1]", "8)"),
            ("b.absent", "b: Kind"),
        ] {
            assert!(TEXT[outline.offset(path)..].starts_with(start), "{path}");
        }
        assert_eq!(outline.value("size"), Some("3"));
        assert_eq!(outline.around(TEXT.find('8').unwrap()).unwrap().0, "b.list");
    }

    #[test]
    fn outlines_a_text_cut_anywhere() {
        for end in 0..TEXT.len() {
            assert!(Outline::new(&TEXT[..end]).unwrap().offset("b.list[1]") <= end);
        }
    }
}
