//! Packs the two wasm modules, the data and the page into `dist/web` and `dist/bloom.html`.
//!
//! It runs in the workspace's folder, and is a crate of its own so that xtask's other commands
//! needn't wait for its dependencies to build.
//!
//! ```text
//! cargo xtask web --no-serve
//! ```

mod cuts;
mod cutter;
mod data;
mod download;
mod font_hints;
mod functions;
mod layout;
mod module;
mod page;
mod site;
mod trim;

use anyhow::{Context, Result, ensure};
use module::{Bindings, Module};
use page::Page;
use std::{fs, path::Path, path::PathBuf};

/// The most bytes that a visit may fetch before its first frame, from a static host.
const GZIP_BUDGET: usize = 3_200_000;
/// The most bytes that a visit may fetch before its first frame, from `bloom-server`.
const BROTLI_BUDGET: usize = 2_600_000;

fn main() -> Result<()> {
    let modules = std::env::args_os().nth(1).map(PathBuf::from);
    let modules = modules.context("usage: bloom-pack FOLDER_OF_WASM_MODULES")?;
    let mut game = read(modules.join("executor_wasm.wasm"))?;
    trim::unused_engine_data(&mut game)?;
    let game = cutter::cut(game, cuts::CUTS).context("can't cut the game's module")?;
    let game = Module::bind("game", game, Bindings::EsModule)?;
    let worker = Module::bind(
        "worker",
        read(modules.join("bloom_worker.wasm"))?,
        Bindings::Script,
    )?;

    let page = Page::new(game, worker)?;
    let files = site::files(&page)?;
    site::write(Path::new(site::FOLDER), &files)?;
    let single_file = page.single_file()?;
    fs::write("dist/bloom.html", &single_file).context("can't write dist/bloom.html")?;

    let megabytes = |bytes: usize| bytes as f64 / 1e6;
    println!("dist/bloom.html: {:.2} MB", megabytes(single_file.len()));
    let gzipped = site::size_before_first_frame(&page, &files, |it| it.gzipped.len())?;
    let brotli = site::size_before_first_frame(&page, &files, |it| it.brotli.len())?;
    let sizes = [
        ("gzip", gzipped, GZIP_BUDGET),
        ("Brotli", brotli, BROTLI_BUDGET),
    ];
    for (name, size, budget) in sizes {
        let [size, budget] = [size, budget].map(megabytes);
        println!("dist/web: {size:.3} MB with {name} before the first frame");
        ensure!(size <= budget, "that is over its budget of {budget} MB");
    }
    Ok(())
}

fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    let path = path.as_ref();
    fs::read(path).with_context(|| format!("can't read {}", path.display()))
}
