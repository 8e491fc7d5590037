//! Helpers for all tests: sample [`pack`]s and [`media`], stored [`fixtures`], [`fuzz`]ing,
//! a fake [`server`], and a private [`Display`] on which a [`Program`] runs in a real window.
//!
//! ```
//! use bloom_content::pack::Pack;
//! use bloom_tests::pack::{winter, zip};
//!
//! let pack = Pack::read(&zip(&winter())).unwrap();
//! assert_eq!(pack.manifest.unwrap().name, "Winter");
//! ```

pub mod fixtures;
pub mod fuzz;
pub mod media;
pub mod pack;
mod program;
mod screenshot;
pub mod server;

pub use program::{Display, Owned, Program, Window, eventually, peak_megabytes, within};
pub use screenshot::{Pixel, Screenshot};

/// The text of one of the built-in data files.
pub fn built_in_text(path: &str) -> String {
    String::from_utf8(media::built_in(path)).expect(path)
}

/// Asserts that `text` contains `part`, and shows both if not.
#[track_caller]
pub fn assert_contains(text: impl AsRef<str>, part: &str) {
    let text = text.as_ref();
    assert!(text.contains(part), "{text:?} doesn't contain {part:?}");
}

/// Asserts that `text` starts with `part`, and shows both if not.
#[track_caller]
pub fn assert_starts(text: impl AsRef<str>, part: &str) {
    let text = text.as_ref();
    assert!(
        text.starts_with(part),
        "{text:?} doesn't start with {part:?}"
    );
}

/// Asserts that `text` ends with `part`, and shows both if not.
#[track_caller]
pub fn assert_ends(text: impl AsRef<str>, part: &str) {
    let text = text.as_ref();
    assert!(text.ends_with(part), "{text:?} doesn't end with {part:?}");
}
