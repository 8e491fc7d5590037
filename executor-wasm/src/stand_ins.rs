//! What the packer puts in place of some of the engine's functions: see `xtask/pack/src/cuts.rs`.
//!
//! Each has the signature of those that it replaces.

use fyrox::{
    asset::{io::ResourceIo, loader::BoxedLoaderFuture, state::LoadError},
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    resource::gltf::GltfLoader,
};
use regex::{Regex, RegexBuilder};
use std::{cell::RefCell, collections::BTreeMap, fmt, future::ready, path::PathBuf, sync::Arc};

#[unsafe(no_mangle)]
fn stand_in_for_editors() -> PropertyEditorDefinitionContainer {
    PropertyEditorDefinitionContainer::empty()
}

#[unsafe(no_mangle)]
fn stand_in_for_gltf(_: &GltfLoader, _: PathBuf, _: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
    Box::pin(ready(Err(LoadError::new("the game reads no glTF"))))
}

#[unsafe(no_mangle)]
fn stand_in_for_regex(pattern: &str) -> Result<Regex, regex::Error> {
    thread_local! {
        static COMPILED: RefCell<BTreeMap<String, Result<Regex, regex::Error>>> = RefCell::default();
    }
    let compile = || RegexBuilder::new(pattern).build();
    COMPILED.with_borrow_mut(|all| all.entry(pattern.into()).or_insert_with(compile).clone())
}

#[unsafe(no_mangle)]
fn stand_in_for_debug(_: &u8, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
    formatter.write_str("..")
}

/// It must be empty, since the compiler merges an empty doc with any other such function.
#[unsafe(no_mangle)]
fn stand_in_for_doc(_: &u8) -> &'static str {
    ""
}

#[unsafe(no_mangle)]
fn stand_in_for_summary(_: &u8) -> String {
    String::new()
}
