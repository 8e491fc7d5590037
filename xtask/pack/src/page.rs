//! Fills in `index.html`. The style sheet and every script go inline, for both builds.

use crate::{data::Parts, download::Download, module::Module, read};
use anyhow::{Context, Result, ensure};
use base64::prelude::*;
use bloom_content::library::{DEFAULT_THEME, Library};
use bloom_content::{shipped::bundle, theme::Theme, words::Words};
use bloom_template::json_script;
use serde_json::{Map, Value, json};
use std::{fmt::Write, fs, path::Path};

const FOLDER: &str = "executor-wasm/page";

pub struct Page {
    pub game: Module,
    pub worker: Module,
    pub data: Parts<Download>,
    pub theme: Theme,
    /// The URL at which the game is published.
    address: Option<String>,
    pub words: Words,
}

/// Reads a file in the page's folder.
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
            data: Parts::split()?
                .try_map(|name, files| Download::new(name, "data", &bundle(files)))?,
            theme,
            address: library.site_address().map(str::to_owned),
            words: library.words().clone(),
        })
    }

    /// Returns the page with its modules and data inline, so that it needs no other file.
    pub fn single_file(&self) -> Result<String> {
        let url = |file: &Download| base64_url("application/gzip", &file.gzipped);
        self.html(url, "", Value::Null)
    }

    /// Returns the page, given each download's URL, more elements for its head, and `build.js`'s `site`.
    pub fn html(&self, url: fn(&Download) -> String, head: &str, site: Value) -> Result<String> {
        let describe = |file: &Download| json!({ "url": url(file), "size": file.gzipped.len(), "inflatedSize": file.inflated_size });
        let languages = self.data.languages.iter();
        let build = json!({
            "game": describe(&self.game.download),
            "worker": describe(&self.worker.download),
            "data": {
                "core": describe(&self.data.core),
                "puzzles": describe(&self.data.puzzles),
                "languages": Map::from_iter(languages.map(|(tag, it)| (tag.clone(), describe(it)))),
                "rest": describe(&self.data.rest),
            },
            "workerScript": format!("{}\n{}", self.worker.bindings, text("workers/ai.js")?),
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
        let icon = base64_url("image/svg+xml", &source("icons/icon.svg")?);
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

    /// Returns the theme's colours as CSS custom properties.
    fn colours(&self) -> String {
        let theme = &self.theme;
        let (backdrop, menus) = (&theme.backdrop, &theme.menus);
        let colours = [
            ("top", backdrop.top),
            ("bottom", backdrop.bottom),
            ("moonlight", backdrop.moonlight),
            ("cell", theme.cell.fill),
            ("amber", theme.amber.matte),
            ("azure", theme.azure.matte),
            ("text", menus.text),
            ("faint-text", menus.faint_text),
            ("accent", menus.accent),
            ("accent-text", menus.accent_text),
        ];
        let properties =
            colours.map(|(name, colour)| format!("--{name}: {};", String::from(colour)));
        format!(":root {{ {} }}", properties.join(" "))
    }

    /// Returns the import map. Its names match the `imports` of `package.json`, which `tsc` follows.
    fn import_map(&self) -> Result<Value> {
        let mut imports = json!({ "#game": module_url("game", &self.game.bindings) });
        for subfolder in ["", "workarounds/"] {
            let folder = format!("{FOLDER}/{subfolder}");
            for entry in fs::read_dir(&folder).with_context(|| format!("can't list {folder}"))? {
                let file = format!("{subfolder}{}", entry?.file_name().to_string_lossy());
                if let Some(name) = file.strip_suffix(".js") {
                    imports[format!("#page/{name}")] = module_url(name, &text(&file)?).into();
                }
            }
        }
        imports.sort_all_objects();
        Ok(json!({ "imports": imports }))
    }
}

fn base64_url(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes))
}

/// Returns a script without its lines of comment and its indents. Each line keeps its number.
fn without_comments(code: &str) -> String {
    let is_comment = |line: &str| {
        let is_whole =
            line.starts_with("/**") && line.find("*/").is_none_or(|at| at + 2 == line.len());
        is_whole || ["//", "* ", "*/"].iter().any(|it| line.starts_with(it)) || line == "*"
    };
    let lines = code.lines().map(str::trim);
    Vec::from_iter(lines.map(|line| if is_comment(line) { "" } else { line })).join("\n")
}

/// Returns a script as a data URL. It escapes little, because Base64 would compress badly.
fn module_url(name: &str, code: &str) -> String {
    let code = without_comments(code);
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
    fn only_whole_lines_of_comment_are_left_out() {
        let code = "// a\n/**\n * b\n *\n */\n  /** c */\n  /** @type {D} */ (d).e(); // f";
        let left = "\n\n\n\n\n\n/** @type {D} */ (d).e(); // f";
        assert_eq!(without_comments(code), left);
    }

    #[test]
    fn a_scripts_url_escapes_only_what_a_url_would_lose() {
        assert_eq!(
            module_url("a", "x ? '#…' : 5 % 2\n"),
            "data:text/javascript,x %3F '%23%E2%80%A6' : 5 %25 2%0A//%23 sourceURL=a.js"
        );
    }
}
