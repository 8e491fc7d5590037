//! Puts the game's words into a page's HTML, for the browser build and for remote play.
//!
//! ```
//! let html = bloom_template::fill("<title>{{page-title}}</title>", &Default::default());
//! assert_eq!(html, "<title>Bloom</title>");
//! ```

use bloom_content::words::{Message, Words};
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;

const PREFIX: &str = "page-";
const WORDS_SLOT: &str = "<!--{{words}}-->";

/// Fills a template's slots for words, and leaves any other slot as it is.
///
/// - `{{page-…}}` becomes that message.
/// - `{{language}}` becomes the language's tag.
/// - `<!--{{words}}-->` becomes the element from which `words.js` reads every language's messages.
pub fn fill(template: &str, words: &Words) -> String {
    let mut html = template.replace("{{language}}", words.language());
    for (id, text) in texts(words) {
        html = html.replace(&format!("{{{{{id}}}}}"), &escape(&text));
    }
    let in_language = |tag: String| (tag.clone(), json!(texts(&words.in_language(&[tag]))));
    let all = Map::from_iter(words.languages().into_iter().map(in_language));
    let script = json_script(r#"type="application/json" id="words""#, &all.into());
    html.replace(WORDS_SLOT, &script)
}

/// Returns the `page-…` messages, by id.
pub fn texts(words: &Words) -> BTreeMap<&str, String> {
    let ids = words.ids().into_iter().filter(|id| id.starts_with(PREFIX));
    let text = |id: &str| words.say(Message::new(id.to_owned()));
    ids.map(|id| (id, text(id))).collect()
}

/// Returns a script element that holds JSON. Each `<` is escaped, so no text can end it early.
pub fn json_script(attributes: &str, value: &Value) -> String {
    let json = value.to_string().replace('<', "\\u003c");
    format!("<script {attributes}>{json}</script>")
}

/// Escapes text for an element or a quoted attribute. `{` is escaped so that it opens no slot.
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
    use bloom_content::{files::DataFile, library::Library};
    use std::{fs, path::Path};

    #[test]
    fn a_message_is_escaped_in_an_element_and_in_a_script() {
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
