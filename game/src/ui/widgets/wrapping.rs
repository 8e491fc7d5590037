//! Breaks text into lines.

/// Breaks at spaces, or anywhere in a word that fits no line, such as a path.
pub(super) fn wrap(
    text: &str,
    max_lines: usize,
    mut fits: impl FnMut(&str) -> bool,
) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let paragraph = rest.lines().next().unwrap_or_default();
        let ends: Vec<usize> = paragraph
            .char_indices()
            .map(|(start, character)| start + character.len_utf8())
            .collect();
        let is_last = lines.len() + 1 >= max_lines;
        if is_last && (paragraph != rest || !fits(rest)) {
            let cut = |end: usize| format!("{}...", paragraph[..end].trim_end());
            let fitting = ends.partition_point(|&end| fits(&cut(end)));
            lines.push(cut(ends[fitting.saturating_sub(1)]));
            break;
        }
        let fitting = ends.partition_point(|&end| fits(&paragraph[..end]));
        let mut end = ends[fitting.saturating_sub(1)];
        if end < paragraph.len() && !paragraph[end..].starts_with(' ') {
            end = paragraph[..end].rfind(' ').unwrap_or(end);
        }
        lines.push(paragraph[..end].trim_end().to_owned());
        rest = rest[end..].trim_start();
    }
    lines
}

/// How well some lines hold a text, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    CutShort,
    /// A word is split, as in a long path or a script without spaces.
    BrokenInAWord,
    Whole,
}

impl Fit {
    pub fn of(lines: &[String], text: &str) -> Self {
        let shown = || lines.iter().flat_map(|line| line.split_whitespace());
        let words = || text.split_whitespace();
        if shown().eq(words()) {
            Self::Whole
        } else if shown()
            .flat_map(str::chars)
            .eq(words().flat_map(str::chars))
        {
            Self::BrokenInAWord
        } else {
            Self::CutShort
        }
    }
}

#[cfg(test)]
mod tests {
    fn wrap(text: &str, max_lines: usize, width: usize) -> Vec<String> {
        super::wrap(text, max_lines, |line| line.chars().count() <= width)
    }

    #[test]
    fn breaks_at_spaces_and_new_lines_and_inside_long_words() {
        assert_eq!(
            wrap("one two three\nfour", 9, 7),
            ["one two", "three", "four"]
        );
        assert_eq!(
            wrap("a /très/long/path", 9, 8),
            ["a", "/très/lo", "ng/path"]
        );
        assert_eq!(wrap("ab", 9, 0), ["a", "b"]);
        assert!(wrap(" \n", 9, 5).is_empty());
    }

    #[test]
    fn what_is_left_over_becomes_an_ellipsis() {
        assert_eq!(wrap("one two three four", 2, 8), ["one two", "three..."]);
        assert_eq!(wrap("one\ntwo", 0, 8), ["one..."]);
    }
}
