//! Runs real programs in real windows, on a display of their own, and looks at their pixels.

pub mod fuzz;
pub mod media;
pub mod pack;
mod picture;
mod program;
pub mod server;

pub use picture::{Pixel, Screenshot};
pub use program::{Display, Owned, Program, Window, eventually};

/// The text of one of the built-in data files.
pub fn built_in_text(path: &str) -> String {
    let file = bloom_content::built_in()
        .into_iter()
        .find(|file| file.path == path);
    String::from_utf8(file.expect(path).bytes.into_owned()).expect(path)
}
