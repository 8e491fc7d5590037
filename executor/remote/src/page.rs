//! The page, with its style and its modules inside it.

use crate::{limits, socket};
use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Map, json};

macro_rules! modules {
    ($($prefix:literal in $folder:literal: $($name:literal),+;)+) => {
        [$($((concat!($prefix, $name), include_str!(concat!($folder, $name, ".js")))),+),+]
    };
}

/// Those under `#page/` are the browser build's own.
const MODULES: [(&str, &str); 10] = modules! {
    "#remote/" in "../page/": "main", "connection", "screen", "controls", "speaker";
    "#page/" in "../../../executor-wasm/page/": "input", "sharing", "elements", "announcer", "insets";
};

const ICON: &str = include_str!("../../../executor-wasm/page/icons/icon.svg");

fn data_url(kind: &str, text: &str) -> String {
    format!("data:{kind};base64,{}", BASE64_STANDARD.encode(text))
}

pub(crate) fn html() -> String {
    let imports =
        MODULES.map(|(name, source)| (name.into(), data_url("text/javascript", source).into()));
    let limits = json!({
        "messageBytes": limits::MESSAGE_BYTES,
        "side": limits::SIDE,
        "pixels": limits::PIXELS,
        "leastScale": limits::SCALES[0],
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
    include_str!("../page/index.html").replace("<!--{{head}}-->", &head)
}
