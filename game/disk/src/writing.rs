//! Replaces a file so that an interruption leaves the old one whole.

use crate::problem;
use bloom_content::Problem;
use std::io::{self, Write};
use std::{fs, path::Path};

/// Writes a file so that a reader, or a crash, meets either all the old bytes or all the new.
///
/// A link is followed and permissions are kept. The folder must exist.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    replace(path, bytes).map_err(|error| problem(path, format!("can't write it: {error}")))
}

/// Copies a file to a free name beside it, such as `mine.board.1~`, which no program reads.
pub fn back_up(path: &Path) -> Result<(), Problem> {
    let names = (1..).map(|number| path.with_added_extension(format!("{number}~")));
    let free = names
        .into_iter()
        .find(|name| !name.exists())
        .expect("the numbers never end");
    fs::copy(path, free)
        .map(drop)
        .map_err(|error| problem(path, format!("can't back it up: {error}")))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    let target = match &old {
        // A pipe or a device is written to, because renaming would put a file in its place.
        Some(old) if !old.is_file() => return fs::write(path, bytes),
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::other("it is read-only"));
        }
        Some(_) => fs::canonicalize(path)?,
        None => std::path::absolute(path)?,
    };
    let folder = target.parent().unwrap_or(&target);
    if !folder.is_dir() {
        return Err(io::Error::other("its folder does not exist"));
    }
    // Created as any file is, since a temporary file's own permissions shut other users out.
    let mut new = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    new.as_file_mut().write_all(bytes)?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file().sync_all()?;
    new.persist(&target)?;
    Ok(())
}
