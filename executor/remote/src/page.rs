//! The page, with its style and its modules inside it.

use crate::{limits, socket};
use base64::{Engine, prelude::BASE64_STANDARD};
use bloom_content::Words;
use serde_json::{Map, json};
use std::sync::{Arc, Mutex, PoisonError};

macro_rules! modules {
    ($($prefix:literal in $folder:literal: $($name:literal),+;)+) => {
        [$($((concat!($prefix, $name), include_str!(concat!($folder, $name, ".js")))),+),+]
    };
}

/// Those under `#page/` are the browser build's own.
const MODULES: &[(&str, &str)] = &modules! {
    "#remote/" in "../page/": "main", "connection", "screen", "controls", "speaker";
    "#page/" in "../../../executor-wasm/page/": "input", "sharing", "elements", "announcer", "insets",
        "words", "screen-filling", "mirror", "screen-reader", "copying-field";
};

const ICON: &str = include_str!("../../../executor-wasm/page/icons/icon.svg");

/// The words that the game's thread sets and the connections' threads read.
#[derive(Clone, Default)]
pub(crate) struct SharedWords(Arc<Mutex<Words>>);

impl SharedWords {
    pub fn get(&self) -> Words {
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    pub fn set(&self, words: Words) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = words;
    }
}

fn data_url(kind: &str, text: &str) -> String {
    format!("data:{kind};base64,{}", BASE64_STANDARD.encode(text))
}

pub(crate) fn html(words: &Words) -> String {
    let imports = MODULES
        .iter()
        .map(|&(name, source)| (name.into(), data_url("text/javascript", source).into()));
    let limits = json!({
        "messageBytes": limits::MESSAGE_BYTES,
        "side": limits::SIDE,
        "pixels": limits::PIXELS,
        "leastScale": limits::SCALES[0],
        "languages": limits::LANGUAGES,
        "silence": limits::SILENCE.as_millis(),
        "replaced": socket::REPLACED,
    });
    let head = format!(
        "<link rel=\"icon\" href=\"{}\"><style>{}{}</style>\
         <script type=\"importmap\">{}</script>\
         <script type=\"module\">import {{ play }} from \"#remote/main\"; play({limits});</script>",
        data_url("image/svg+xml", ICON),
        include_str!("../../../executor-wasm/page/surface.css"),
        include_str!("../page/style.css"),
        json!({ "imports": Map::from_iter(imports) }),
    );
    bloom_template::fill(include_str!("../page/index.html"), words)
        .replace("<!--{{head}}-->", &head)
}
