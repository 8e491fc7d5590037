//! The game on a home folder, driven by widget names. Only this module uses the game's crates.

use bloom_content::{files::DataFile, library::Library};
use bloom_disk::FolderStore;
use bloom_session::host::{Date, Host};
use bloom_session::input::{Intent, Phase, Pointer, Source};
use bloom_session::{Session, SessionConfig, output::Output};
use bloom_storage::{Storage, addons::MountedPacks};
use bloom_tests::{fixtures, pack::data_file};
use bloom_view::Vec2;
use std::{collections::BTreeMap, fs, path::Path};
use tempfile::TempDir;
use walkdir::WalkDir;

/// An hour after the fixtures were played, in their time zone.
const NOW: Date = Date::new(1_798_207_500_000, 3600);

/// The visible files under `folder`, by their paths in it.
pub fn files_in(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = WalkDir::new(folder).into_iter().flatten();
    let paths = entries.map(|entry| entry.into_path());
    let file = |path: &Path| {
        let name = path.strip_prefix(folder).ok()?.to_str()?.replace('\\', "/");
        (path.is_file() && !name.starts_with('.')).then(|| (name, fs::read(path).unwrap()))
    };
    paths.filter_map(|path| file(&path)).collect()
}

/// The built-in designs, under a home folder's packs and its own designs.
fn library_of(home: &Path) -> Library {
    let mut packs = MountedPacks::read(&FolderStore::new(home.into()));
    assert_eq!(packs.problems, []);
    let own = files_in(&home.join("data")).into_iter();
    let own = own.map(|(path, bytes)| data_file(&path, bytes));
    DataFile::lay_over(&mut packs.files, own.collect());
    let library = Library::new(&packs.files);
    assert_eq!(library.problems(), []);
    library
}

fn start(home: &Path, library: &Library) -> Session {
    let config = SessionConfig {
        host: Host::DESKTOP.at(NOW),
        storage: Storage::new(FolderStore::new(home.into())),
        languages: Vec::new(),
        seed: 1,
    };
    Session::new(library.clone(), config).unwrap()
}

pub struct Device {
    home: TempDir,
    library: Library,
    session: Session,
}

impl Device {
    fn on(home: TempDir) -> Self {
        let library = library_of(home.path());
        let session = start(home.path(), &library);
        Self {
            home,
            library,
            session,
        }
    }

    pub fn empty() -> Self {
        Self::on(TempDir::new().unwrap())
    }

    /// Starts the game on a copy of a fixture's home folder.
    pub fn with_home(fixture: &str) -> Self {
        let home = TempDir::new().unwrap();
        for (name, bytes) in files_in(&fixtures::path(fixture)) {
            let path = home.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        Self::on(home)
    }

    /// Starts the game with a fixture's zipped data folder as the player's own.
    pub fn with_data(fixture: &str) -> Self {
        let home = TempDir::new().unwrap();
        fixtures::unzip(fixture, home.path());
        Self::on(home)
    }

    pub fn restart(&mut self) {
        self.session = start(self.home.path(), &self.library);
    }

    /// Restarts with the packs and designs that have been added since the start.
    pub fn restart_with_addons(&mut self) {
        self.library = library_of(self.home.path());
        self.restart();
    }

    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        files_in(self.home.path())
    }

    pub fn import(&mut self, fixture: &str) {
        let name = fixture.rsplit('/').next().unwrap();
        self.session
            .import(name, &fs::read(fixtures::path(fixture)).unwrap());
    }

    pub fn follow(&mut self, link: &str) {
        self.session.follow_link(link);
    }

    /// A label's text, which is empty if the label is hidden.
    pub fn text(&self, name: &str) -> String {
        let mut labels = self.session.panel().labels.into_iter();
        let found = labels.find(|(label, _)| label.name() == name);
        found.map(|(_, text)| text).unwrap_or_default()
    }

    /// The names of the switches that are on.
    pub fn chosen(&self) -> Vec<String> {
        let controls = self.session.panel().controls.into_iter();
        let chosen = controls.filter(|(_, state)| state.chosen);
        chosen.map(|(control, _)| control.name().into()).collect()
    }

    /// Presses a button, and returns whether it was there to press.
    pub fn try_press(&mut self, name: &str) -> bool {
        let mut controls = self.session.panel().controls.into_iter();
        let found = controls.find(|(control, state)| control.name() == name && state.enabled);
        let Some((control, _)) = found else {
            return false;
        };
        for phase in [Phase::Down, Phase::Up] {
            self.session.handle(Intent::Pointer(Pointer {
                source: Source::Mouse,
                phase,
                at: Vec2::ZERO,
                over: Some(control),
            }));
        }
        true
    }

    #[track_caller]
    pub fn press(&mut self, names: &str) {
        for name in names.split(' ') {
            assert!(
                self.try_press(name),
                "no {name} on {:?}",
                self.session.screen()
            );
        }
    }

    /// The text that the game has last shared.
    pub fn take_text(&mut self) -> String {
        let text = |output| match output {
            Output::Share(_, text) => Some(text),
            _ => None,
        };
        let outputs = self.session.take_outputs().into_iter();
        outputs.rev().find_map(text).expect("a text")
    }
}
