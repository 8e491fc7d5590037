//! Puts the game's words into a page's HTML, for the browser build and for remote play.
//!
//! ```
//! let html = bloom_template::fill("<title>{{page-title}}</title>", &Default::default());
//! assert_eq!(html, "<title>Bloom</title>");
//! ```

use bloom_content::{Message, Words};
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;

const PREFIX: &str = "page-";
const ALL_WORDS: &str = "<!--{{words}}-->";

/// Replaces each `{{page-…}}` with that message, `{{language}}` with their language's tag, and
/// `<!--{{words}}-->` with the element from which `words.js` reads them in every language. Any
/// other slot stays.
pub fn fill(template: &str, words: &Words) -> String {
    let mut html = template.replace("{{language}}", words.language());
    for (id, text) in texts(words) {
        html = html.replace(&format!("{{{{{id}}}}}"), &escape(&text));
    }
    let in_language = |tag: String| (tag.clone(), json!(texts(&words.in_language(&[tag]))));
    let all = Map::from_iter(words.languages().into_iter().map(in_language));
    let script = json_script(r#"type="application/json" id="words""#, &all.into());
    html.replace(ALL_WORDS, &script)
}

/// The pages' messages, by id.
pub fn texts(words: &Words) -> BTreeMap<&str, String> {
    let ids = words.ids().into_iter().filter(|id| id.starts_with(PREFIX));
    let said = |id: &str| words.say(Message::new(id.to_owned()));
    ids.map(|id| (id, said(id))).collect()
}

/// A script element that holds JSON. With no `<` in it, no text can end the element early.
pub fn json_script(attributes: &str, value: &Value) -> String {
    let json = value.to_string().replace('<', "\\u003c");
    format!("<script {attributes}>{json}</script>")
}

/// For an element's text or a quoted attribute. Braces go too, so that no text reads as a slot.
fn escape(text: &str) -> String {
    let escaped = text.chars().map(|character| match character {
        '&' | '<' | '>' | '"' | '\'' | '{' => format!("&#{};", u32::from(character)),
        _ => character.to_string(),
    });
    escaped.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use bloom_content::{DataFile, Library};
    use std::{fs, path::Path};

    #[test]
    fn a_message_stays_text_in_an_element_and_in_a_script() {
        let library = Library::new(&[DataFile {
            path: "mine.ftl".into(),
            origin: "mine.ftl".into(),
            bytes: b"page-title = </script>\"A\" & B".into(),
        }]);
        let html = fill("{{page-title}}{{top}}<!--{{words}}-->", library.words());
        let (text, script) = html.split_once("{{top}}").unwrap();
        assert_eq!(text, "&#60;/script&#62;&#34;A&#34; &#38; B");
        assert!(script.contains(r#""page-title":"\u003c/script>\"A\" & B""#));
        assert!(script.contains(r#""page-file-unreadable":"{$name} can't be read.""#));
    }

    #[test]
    fn every_message_that_a_page_names_exists() {
        let words = Words::default();
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        for folder in [
            "executor-wasm/page",
            "executor/remote/page",
            "executor/remote/src",
        ] {
            for entry in root.join(folder).read_dir().unwrap() {
                let path = entry.unwrap().path();
                let source = fs::read_to_string(&path).unwrap_or_default();
                let pieces = source.split(['"', '{', '}']);
                for id in pieces.filter(|piece| piece.starts_with(PREFIX)) {
                    assert!(words.ids().contains(&id), "{}: {id}", path.display());
                }
            }
        }
    }
}
