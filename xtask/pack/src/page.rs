//! Fills in `index.html`. The style sheet and every script go inline, for both builds.

use crate::{module::Module, read};
use anyhow::{Context, Result, ensure};
use base64::prelude::*;
use bloom_content::{DEFAULT_THEME, Library, Theme, Words};
use bloom_template::json_script;
use serde_json::{Map, Value, json};
use std::{fmt::Write, fs, path::Path};

const FOLDER: &str = "executor-wasm/page";

pub struct Page {
    pub game: Module,
    pub worker: Module,
    pub theme: Theme,
    /// Where the game is published.
    address: Option<String>,
    pub words: Words,
}

pub fn source(name: &str) -> Result<Vec<u8>> {
    read(Path::new(FOLDER).join(name))
}

fn text(name: &str) -> Result<String> {
    String::from_utf8(source(name)?).with_context(|| format!("{FOLDER}/{name} isn't UTF-8"))
}

impl Page {
    pub fn new(game: Module, worker: Module) -> Result<Self> {
        let library = Library::new(&[]);
        let theme = library.theme(DEFAULT_THEME)?.value.clone();
        Ok(Self {
            game,
            worker,
            theme,
            address: library.site_address().map(str::to_owned),
            words: library.words().clone(),
        })
    }

    /// The page with the modules in it, which needs no other file.
    pub fn single_file(&self) -> Result<String> {
        let [game, worker] = [&self.game, &self.worker].map(|module| {
            format!(
                "data:application/gzip;base64,{}",
                BASE64_STANDARD.encode(&module.gzipped)
            )
        });
        self.html([&game, &worker], "", Value::Null)
    }

    /// Takes the game's and the worker's URLs, more elements for the head, and `build.js`'s `site`.
    pub fn html(&self, [game, worker]: [&str; 2], head: &str, site: Value) -> Result<String> {
        let describe = |module: &Module, url| json!({ "url": url, "size": module.gzipped.len(), "inflatedSize": module.inflated_size });
        let build = json!({
            "game": describe(&self.game, game),
            "worker": describe(&self.worker, worker),
            "workerScript": format!("{}\n{}", self.worker.bindings, text("workers/thinker.js")?),
            "address": self.address,
            "site": site,
        });
        let scripts = [
            json_script(r#"type="importmap""#, &self.import_map()?),
            json_script(r#"type="application/json" id="build""#, &build),
            r##"<script type="module">import "#page/boot";</script>"##.to_owned(),
        ];
        let head = format!(
            "{head}<style>\n{}\n{}{}</style>",
            self.colours(),
            text("surface.css")?,
            text("style.css")?
        );
        let icon = format!(
            "data:image/svg+xml;base64,{}",
            BASE64_STANDARD.encode(source("icons/icon.svg")?)
        );
        let html = bloom_template::fill(&text("index.html")?, &self.words);
        [
            ("{{top}}", self.theme.backdrop.top.into()),
            ("{{icon}}", icon),
            ("<!--{{head}}-->", head),
            ("<!--{{scripts}}-->", scripts.join("\n")),
        ]
        .into_iter()
        .try_fold(html, |html, (slot, filling)| {
            ensure!(html.contains(slot), "{FOLDER}/index.html has no {slot}");
            Ok(html.replacen(slot, &filling, 1))
        })
    }

    fn colours(&self) -> String {
        let Theme {
            backdrop,
            cell,
            amber,
            azure,
            menus,
            ..
        } = &self.theme;
        let colours = [
            ("top", backdrop.top),
            ("bottom", backdrop.bottom),
            ("moonlight", backdrop.moonlight),
            ("cell", cell.fill),
            ("amber", amber.matte),
            ("azure", azure.matte),
            ("text", menus.text),
            ("faint-text", menus.faint_text),
            ("accent", menus.accent),
            ("accent-text", menus.accent_text),
        ];
        let properties =
            colours.map(|(name, colour)| format!("--{name}: {};", String::from(colour)));
        format!(":root {{ {} }}", properties.join(" "))
    }

    /// The same names as the `imports` of `package.json`, which the type checker follows.
    fn import_map(&self) -> Result<Value> {
        let mut imports = Map::from_iter([(
            "#game".to_owned(),
            module_url("game", &self.game.bindings).into(),
        )]);
        for entry in fs::read_dir(FOLDER).with_context(|| format!("can't list {FOLDER}"))? {
            let file = entry?.file_name().to_string_lossy().into_owned();
            if let Some(name) = file.strip_suffix(".js") {
                imports.insert(
                    format!("#page/{name}"),
                    module_url(name, &text(&file)?).into(),
                );
            }
        }
        imports.sort_keys();
        Ok(json!({ "imports": imports }))
    }
}

/// Escapes as little as it can, because Base64 would spoil the host's compression.
fn module_url(name: &str, code: &str) -> String {
    let mut url = String::from("data:text/javascript,");
    for byte in format!("{code}\n//# sourceURL={name}.js").bytes() {
        match byte {
            b' '..=b'~' if !b"%#?".contains(&byte) => url.push(byte.into()),
            _ => write!(url, "%{byte:02X}").expect("a string takes any text"),
        }
    }
    url
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_module_keeps_what_a_url_would_drop() {
        assert_eq!(
            module_url("a", "x ? '#…' : 5 % 2\n"),
            "data:text/javascript,x %3F '%23%E2%80%A6' : 5 %25 2%0A%0A//%23 sourceURL=a.js"
        );
    }
}
