//! A designer's machine: a display, and a folder outside the checkout.

use super::driver::Editor;
use bloom_content::pack::Pack;
use bloom_tests::{Display, Pixel, Program, Window, eventually};
use std::{env, fs, path::PathBuf};
use tempfile::TempDir;

pub struct Desk {
    pub display: Display,
    folder: TempDir,
    /// Holds what the studio writes that is no part of a project.
    home: TempDir,
}

/// How many of a window's pixels are plainly green, as nothing of the studio's or the game's is.
pub fn green_pixels(window: &Window) -> usize {
    let is_green = |[red, green, blue]: Pixel| green > 130 && green / 3 > red.max(blue);
    window.screenshot().find(is_green).len()
}

impl Desk {
    pub fn new() -> Self {
        let mut display = Display::start(&["-screen", "0", "1440x900x24"]);
        display.manage_windows();
        Self {
            display,
            folder: TempDir::with_prefix("désigner's ").unwrap(),
            home: TempDir::new().unwrap(),
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Reads a file of the folder. A missing one reads as empty.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// Waits until a file of the folder contains `text`.
    #[track_caller]
    pub fn wait_for(&self, name: &str, text: &str) {
        eventually(&format!("{text} in {name}"), || {
            self.read(name).contains(text).then_some(())
        });
    }

    /// The paths of the files below a folder, in order.
    pub fn files_in(&self, folder: &str) -> Vec<String> {
        let (files, _) = bloom_disk::read_folder(&self.path(folder)).unwrap();
        files.into_iter().map(|file| file.path).collect()
    }

    /// The text of a file in a pack's zip.
    #[track_caller]
    pub fn packed(&self, zip: &str, path: &str) -> String {
        let pack = Pack::read(&fs::read(self.path(zip)).unwrap()).unwrap();
        let file = pack.files.iter().find(|it| it.path == path).expect(path);
        String::from_utf8_lossy(&file.bytes).into()
    }

    /// What the studio's observer has last reported.
    pub fn observed(&self) -> String {
        fs::read_to_string(self.home.path().join("observed.json")).unwrap_or_default()
    }

    /// Starts the studio in the folder, with no program on the path and nothing of Cargo's set.
    pub fn start(&self, arguments: &[&str]) -> Editor<'_> {
        let observed = self.home.path().join("observed.json");
        fs::write(&observed, "").unwrap();
        let mut command = self.display.command(super::studio_program());
        for (name, _) in
            env::vars_os().filter(|(it, _)| it.as_encoded_bytes().starts_with(b"CARGO"))
        {
            command.env_remove(name);
        }
        command
            .args(arguments)
            .current_dir(&self.folder)
            .env("PATH", self.path("nowhere"))
            .env("TMPDIR", self.home.path())
            .env("BLOOM_HOME", self.home.path())
            .env("BLOOM_OBSERVER", observed);
        Editor {
            program: Program::start(&self.display, &mut command, "Studio"),
            desk: self,
        }
    }

    /// Opens the folder itself as a project.
    pub fn open(&self) -> Editor<'_> {
        let editor = self.start(&["."]);
        editor.find("Inspector > name");
        editor
    }
}
