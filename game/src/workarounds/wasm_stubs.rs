//! Stubs that the packer puts in place of some of the engine's functions in the browser's module.
//!
//! The engine has no features that leave code out, and compiles the same regular expressions for
//! each shader. A stub is needless once that changes. `xtask/pack/src/cuts.rs` says what each one
//! replaces, and `cargo xtask dist` fails if that is gone or has another signature.

use fyrox::asset::{io::ResourceIo, loader::BoxedLoaderFuture, state::LoadError};
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox::resource::gltf::GltfLoader;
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

/// The text must be empty, since the compiler merges an empty `doc` with every other function that
/// returns an empty text.
#[unsafe(no_mangle)]
fn stand_in_for_doc(_: &u8) -> &'static str {
    ""
}

#[unsafe(no_mangle)]
fn stand_in_for_summary(_: &u8) -> String {
    String::new()
}

#[test]
fn a_stub_has_the_signature_of_the_function_that_it_replaces() {
    use fyrox::asset::loader::ResourceLoader;
    let _ = [
        stand_in_for_editors,
        PropertyEditorDefinitionContainer::with_default_editors,
    ];
    let _ = [stand_in_for_gltf, GltfLoader::load];
    for compile in [Regex::new, stand_in_for_regex, stand_in_for_regex] {
        assert!(compile("a+").unwrap().is_match("aa") && compile("(").is_err());
    }
}
