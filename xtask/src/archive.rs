//! An archive in `dist`, and the folder beside it in which its contents are gathered.

use crate::shell::{Outcome, root, run};
use std::path::{Path, PathBuf};
use std::{env::consts, fs, io, process::Command};

pub struct Archive {
    name: String,
}

impl Archive {
    /// Starts `dist/PRODUCT-OS-ARCH.tar.gz` afresh, with only Bloom's licence in its folder.
    pub fn new(product: &str) -> Outcome<Self> {
        let name = format!("{product}-{}-{}", consts::OS, consts::ARCH);
        let archive = Self { name };
        archive.fill(empty_folder)?;
        archive.fill(|folder| fs::copy(root().join("LICENSE"), folder.join("LICENSE")))?;
        Ok(archive)
    }

    pub fn folder(&self) -> PathBuf {
        root().join("dist").join(&self.name)
    }

    /// Does some work in the folder, and names the folder if that fails.
    pub fn fill<T>(&self, work: impl FnOnce(&Path) -> io::Result<T>) -> Outcome<T> {
        let folder = self.folder();
        work(&folder).map_err(|error| format!("can't fill {}: {error}", folder.display()).into())
    }

    pub fn pack(self) -> Outcome {
        let entries = self.fill(names)?;
        let (dist, file) = (root().join("dist"), format!("{}.tar.gz", self.name));
        // The paths are relative, since GNU tar takes a drive's letter for a host.
        let mut tar = Command::new("tar");
        tar.current_dir(&dist)
            .args(["-czf", &file, "-C", &self.name]);
        // Apple's tar would add `._` files to the app, which its signature doesn't list.
        run(tar.env("COPYFILE_DISABLE", "1").args(entries))?;
        println!("Wrote {}", dist.join(file).display());
        Ok(())
    }
}

/// Makes a folder, in place of any that is there.
pub fn empty_folder(folder: &Path) -> io::Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir_all(folder)
}

fn names(folder: &Path) -> io::Result<Vec<std::ffi::OsString>> {
    let entries = fs::read_dir(folder)?;
    entries.map(|entry| Ok(entry?.file_name())).collect()
}
