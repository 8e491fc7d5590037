//! Binds, lays out and compresses a wasm module for the browser.

use crate::{download::Download, layout};
use anyhow::{Result, ensure};
use std::{env, path::PathBuf};
use wasm_bindgen_cli_support::Bindgen;

/// The kind of JavaScript that loads a module.
pub enum Bindings {
    EsModule,
    /// A classic script, which defines `wasm_bindgen`.
    Script,
}

pub struct Module {
    pub bindings: String,
    pub download: Download,
}

impl Module {
    /// Runs wasm-bindgen on the compiler's output, and compresses the result.
    pub fn bind(name: &str, wasm: Vec<u8>, bindings: Bindings) -> Result<Self> {
        let mut bindgen = Bindgen::new();
        match bindings {
            Bindings::EsModule => bindgen.web(true)?,
            Bindings::Script => bindgen.no_modules(true)?,
        };
        let mut output = bindgen
            .input_bytes("bloom", wasm)
            .remove_producers_section(true)
            .omit_default_module_path(true)
            .generate_output()?;
        ensure!(
            output.snippets().values().all(Vec::is_empty) && output.local_modules().is_empty(),
            "a crate brings JavaScript of its own, which the page has no place for"
        );
        let wasm = layout::for_gzip(&output.wasm_mut().emit_wasm())?;
        check_no_local_paths(&wasm)?;
        Ok(Self {
            bindings: output.js().to_owned(),
            download: Download::new(name, "wasm", &wasm)?,
        })
    }
}

/// Fails if a module names one of the builder's folders, which the compiler is told to strip.
fn check_no_local_paths(wasm: &[u8]) -> Result<()> {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let folders = [env::home_dir(), env::current_dir().ok(), cargo_home];
    let folders = folders.into_iter().flatten();
    for folder in folders.filter(|it| it.parent().is_some()) {
        let inside = folder.join("");
        ensure!(
            memchr::memmem::find(wasm, inside.as_os_str().as_encoded_bytes()).is_none(),
            "a module names the folder {}",
            folder.display()
        );
    }
    Ok(())
}
