//! One test's own display and folders, and the game that is started in them.

use crate::screen::{Cells, press, still_picture};
use bloom_content::{library::Library, theme::Theme};
use bloom_disk::FolderStore;
use bloom_matches::{Match, record::Record};
use bloom_storage::Storage;
use bloom_tests::{Display, Program, eventually};
use fyrox::asset::{Resource, TypedResourceData, untyped::ResourceKind};
use fyrox::core::{Uuid, visitor::Visitor};
use fyrox::{resource::texture::TextureResource, scene::Scene};
use std::{fs, path::PathBuf, process::Command};
use tempfile::TempDir;

/// A display, and a folder that holds the game's `home`, a `data` folder, its `record`, and the
/// folder `elsewhere` that it runs in.
pub struct Home {
    pub display: Display,
    folder: TempDir,
}

/// The night theme with nothing that moves by itself, and with the shortest waits.
pub fn still_theme() -> Theme {
    let mut theme = Library::new(&[]).theme("night").unwrap().value.clone();
    theme.backdrop.motes = 0;
    theme.backdrop.drift = 0.0;
    theme.post.grain.enabled = false;
    theme.motion.computer_pause = 0.0;
    theme.motion.rest_after = 2.0;
    theme
}

/// Waits until the game has printed each of these texts to its standard error.
#[track_caller]
pub fn expect_errors(game: &Program, texts: &[&str]) {
    for text in texts {
        eventually(text, || game.errors().contains(text).then_some(()));
    }
}

impl Home {
    /// Makes a home whose data folder is empty.
    pub fn new() -> Self {
        let home = Self {
            display: Display::start(&[]),
            folder: TempDir::with_prefix("blöm test").unwrap(),
        };
        for name in ["data", "elsewhere"] {
            fs::create_dir(home.path(name)).unwrap();
        }
        home
    }

    /// Makes a home whose data folder has the [`still_theme`].
    pub fn still() -> Self {
        let home = Self::new();
        home.set_theme(&still_theme());
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Writes a file in the data folder.
    pub fn add(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path("data").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    /// Replaces the default theme.
    pub fn set_theme(&self, theme: &Theme) {
        self.add("themes/night.theme", bloom_content::schema::write(theme));
    }

    pub fn add_scene(&self, path: &str, mut scene: Scene) {
        let mut visitor = Visitor::new();
        scene.save("Scene", &mut visitor).unwrap();
        self.add(path, visitor.save_ascii_to_string());
    }

    /// Adds and registers the picture that ImageMagick makes from these arguments.
    pub fn add_picture(&self, path: &str, arguments: &str) -> TextureResource {
        let mut convert = Command::new("convert");
        convert.args(arguments.split(' ')).args(["-depth", "8"]);
        let status = convert.arg(self.path("data").join(path)).status();
        assert!(status.unwrap().success());
        self.register(path)
    }

    /// Gives a file an id as the editor would, and returns a reference to it for a scene.
    pub fn register<T: TypedResourceData>(&self, path: &str) -> Resource<T> {
        let id = Uuid::new_v4();
        self.add(&format!("{path}.meta"), format!("(resource_id: \"{id}\")"));
        Resource::new_pending(id, ResourceKind::External)
    }

    /// Opens what the game stores in its home folder.
    pub fn storage(&self) -> Storage {
        Storage::new(FolderStore::new(self.path("home")))
    }

    pub fn command(&self, flags: &str) -> Command {
        let mut command = self.command_without_record(flags);
        command.arg("--record").arg(self.path("record"));
        command
    }

    pub fn command_without_record(&self, flags: &str) -> Command {
        let mut command = self.display.command(env!("CARGO_BIN_EXE_bloom"));
        command
            .current_dir(self.path("elsewhere"))
            .env("BLOOM_HOME", self.path("home"))
            .args(flags.split_whitespace());
        command.arg("--data").arg(self.path("data"));
        command
    }

    /// Starts the game, and waits for its window.
    pub fn start(&self, flags: &str) -> Program<'_> {
        Program::start(&self.display, &mut self.command(flags), "Bloom")
    }

    /// Waits until the stored matches pass a check, and returns them with the latest first.
    #[track_caller]
    pub fn matches(&self, are_ready: impl Fn(&[Match]) -> bool) -> Vec<Match> {
        let store = self.storage().matches;
        eventually("the matches", || {
            Some(store.all().matches).filter(|all| are_ready(all))
        })
    }

    /// Waits until the record file passes a check, and returns it.
    #[track_caller]
    pub fn record(&self, is_ready: impl Fn(&Record) -> bool) -> Record {
        eventually("the record", || {
            let bytes = fs::read(self.path("record")).ok()?;
            Some(Record::read("record", &bytes).unwrap()).filter(&is_ready)
        })
    }

    /// Waits until the record file has this many moves, and returns it.
    #[track_caller]
    pub fn record_with_moves(&self, count: usize) -> Record {
        self.record(|record| record.moves().len() == count)
    }

    /// Dismisses this many notices in a new match on `classic`, and checks that a move can be made.
    #[track_caller]
    pub fn assert_still_plays(&self, game: &Program, notices: usize) {
        press(game, &"Escape ".repeat(notices));
        game.click(Cells::find(&still_picture(game)).centre("e5"));
        self.record_with_moves(1);
    }
}
