//! Characters that show nothing, which chats, mails and word processors slip into a text.

/// Whether a character is a zero-width space or joiner, a soft hyphen, a direction mark or the
/// like: one of Unicode's default ignorable code points.
pub fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{115f}'..='\u{1160}'
            | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{3164}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
            | '\u{ffa0}'
            | '\u{fff0}'..='\u{fff8}'
            | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}

/// Whether a character is white space or invisible.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || is_invisible(character)
}

/// A text without the characters that show nothing, whether they are raw or percent-encoded.
///
/// ```
/// assert_eq!(bloom_content::text::without_invisibles("c\u{200b}3,%C2%ADc2%2C"), "c3,c2%2C");
/// ```
pub fn without_invisibles(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    for character in text.chars().filter(|&character| !is_invisible(character)) {
        kept.push(character);
        // In UTF-8 each of them has two to four bytes, and each byte is spelt as `%XX`.
        let starts = [6, 9, 12].map(|length| kept.len().checked_sub(length));
        let is_encoded = |&start: &usize| kept.get(start..).is_some_and(is_encoded_invisible);
        if let Some(start) = starts.into_iter().flatten().find(is_encoded) {
            kept.truncate(start);
        }
    }
    kept
}

fn is_encoded_invisible(text: &str) -> bool {
    let is_escape = |triple: &[u8]| triple[0] == b'%';
    text.as_bytes().chunks(3).all(is_escape)
        && form_urlencoded::parse(text.as_bytes()).any(|(decoded, _)| {
            let mut characters = decoded.chars();
            characters.next().is_some_and(is_invisible) && characters.next().is_none()
        })
}
