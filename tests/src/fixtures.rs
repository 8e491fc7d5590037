//! The files that earlier versions wrote, which `tests/fixtures/README.md` describes.

use std::fs::File;
use std::path::{Path, PathBuf};
use zip::ZipArchive;

/// The path of a fixture, such as `d98e08e/pack.zip`.
pub fn path(name: &str) -> PathBuf {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures");
    fixtures.join(name)
}

/// Unpacks a zipped fixture into `folder`, over any files of the same names.
pub fn unzip(name: &str, folder: &Path) {
    let mut zip = ZipArchive::new(File::open(path(name)).expect(name)).expect(name);
    zip.extract(folder).expect(name);
}
