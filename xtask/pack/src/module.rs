//! A wasm module, made ready for a browser.

use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};
use std::io::Write;
use wasm_bindgen_cli_support::Bindgen;

pub enum Bindings {
    EsModule,
    /// A classic script, which defines `wasm_bindgen`.
    Script,
}

pub struct Module {
    pub bindings: String,
    pub gzipped: Vec<u8>,
    pub inflated_size: usize,
}

impl Module {
    /// Takes a module as the compiler left it.
    pub fn bind(wasm: Vec<u8>, bindings: Bindings) -> Result<Self> {
        let mut bindgen = Bindgen::new();
        match bindings {
            Bindings::EsModule => bindgen.web(true)?,
            Bindings::Script => bindgen.no_modules(true)?,
        };
        let mut output = bindgen
            .input_bytes("bloom", wasm)
            .remove_name_section(true)
            .remove_producers_section(true)
            .omit_default_module_path(true)
            .generate_output()?;
        ensure!(
            output.snippets().values().all(Vec::is_empty) && output.local_modules().is_empty(),
            "a crate brings JavaScript of its own, which the page has no place for"
        );
        let wasm = output.wasm_mut().emit_wasm();
        Ok(Self {
            bindings: output.js().to_owned(),
            gzipped: gzip(&wasm)?,
            inflated_size: wasm.len(),
        })
    }
}

pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
