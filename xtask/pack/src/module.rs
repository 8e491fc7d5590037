//! A wasm module, made ready for a browser.

use crate::ordering;
use anyhow::{Result, ensure};
use libdeflater::{CompressionLvl, Compressor};
use std::{env, path::PathBuf};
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
            .remove_producers_section(true)
            .omit_default_module_path(true)
            .generate_output()?;
        ensure!(
            output.snippets().values().all(Vec::is_empty) && output.local_modules().is_empty(),
            "a crate brings JavaScript of its own, which the page has no place for"
        );
        let wasm = ordering::for_gzip(&output.wasm_mut().emit_wasm())?;
        names_no_builder(&wasm)?;
        Ok(Self {
            bindings: output.js().to_owned(),
            gzipped: gzip(&wasm)?,
            inflated_size: wasm.len(),
        })
    }
}

/// The compiler is told to leave the builder's folders out of panic messages.
fn names_no_builder(wasm: &[u8]) -> Result<()> {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let folders = [env::home_dir(), env::current_dir().ok(), cargo_home];
    for folder in folders
        .into_iter()
        .flatten()
        .filter(|it| it.parent().is_some())
    {
        let inside = folder.join("");
        ensure!(
            memchr::memmem::find(wasm, inside.as_os_str().as_encoded_bytes()).is_none(),
            "a module names the folder {}",
            folder.display()
        );
    }
    Ok(())
}

pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    // A twentieth smaller than zlib's best.
    let mut compressor = Compressor::new(CompressionLvl::best());
    let mut gzipped = vec![0; compressor.gzip_compress_bound(bytes.len())];
    let size = compressor.gzip_compress(bytes, &mut gzipped)?;
    gzipped.truncate(size);
    Ok(gzipped)
}
