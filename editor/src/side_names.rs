//! What the theme in hand calls the two sides.

use bloom_content::theme::Theme;
use bloom_rules::Side;

/// The usual names, which a theme's own replace.
const USUAL: [&str; 2] = ["Amber", "Azure"];

#[derive(Clone, Debug, PartialEq)]
pub struct SideNames(pub [String; 2]);

impl SideNames {
    pub fn of(theme: &Theme) -> Self {
        Self(Side::BOTH.map(|side| match theme.side(side).name.trim() {
            "" => USUAL[side.index()].to_owned(),
            own => own.to_owned(),
        }))
    }

    /// Puts these names in place of the words "amber" and "azure" in a text.
    pub fn put_in(&self, text: &str) -> String {
        let rename = |piece: &str| {
            let word = piece.trim_end_matches(|it: char| !it.is_alphanumeric());
            match USUAL.iter().position(|it| it.eq_ignore_ascii_case(word)) {
                Some(side) => format!("{}{}", self.0[side], &piece[word.len()..]),
                None => piece.to_owned(),
            }
        };
        let pieces = text.split_inclusive(|it: char| !it.is_alphanumeric());
        pieces.map(rename).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_words_are_renamed_and_each_only_once() {
        let names = SideNames(["Azure".into(), "Ash".into()]);
        let renamed = names.put_in("In this chamber, amber's 60% beats Azure.");
        assert_eq!(renamed, "In this chamber, Azure's 60% beats Ash.");
    }
}
