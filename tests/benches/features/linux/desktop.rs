//! The desktop game in a real window. Its texts are read as a screen reader reads them.

use super::{
    bus::{Bus, Node},
    dropping::drop_file,
    program,
    server::Server,
    stopwatch::Interface,
};
use atspi::Role;
use bloom_disk::FolderStore;
use bloom_tests::{Display, Program, eventually, within};
use regex::Regex;
use std::{
    fs,
    path::{Path, PathBuf},
    thread::sleep,
    time::Duration,
};
use tempfile::TempDir;

const BUTTON_TIMEOUT: Duration = Duration::from_secs(15);

/// A display as large as the game's window, a screen reader's bus, and a server to play on.
pub struct Desktop {
    bus: Bus,
    display: Display,
    /// Holds the file in which the display keeps its pixels.
    folder: TempDir,
    server: Server,
}

struct Game<'a> {
    program: Program<'a>,
    desktop: &'a Desktop,
    /// The folder in which the game saves an export.
    records: PathBuf,
    /// The display's pixels before the last input.
    before: Vec<u8>,
}

impl Desktop {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let pixels = folder.path().to_str().unwrap();
        let display =
            Display::start(&["-screen", "0", "900x700x24", "-nocursor", "-fbdir", pixels]);
        let bus = Bus::start(&display);
        bus.switch_on();
        Self {
            bus,
            display,
            folder,
            server: Server::start(),
        }
    }

    fn pixels(&self) -> Vec<u8> {
        fs::read(self.folder.path().join("Xvfb_screen0")).unwrap()
    }

    pub fn launch(&self, home: &Path) -> Box<dyn Interface + '_> {
        let mut command = self.display.command(program("bloom"));
        command
            .args(["--seed", "1", "--server", &self.server.url])
            .env("BLOOM_HOME", home)
            .env("DBUS_SESSION_BUS_ADDRESS", &self.bus.address);
        Box::new(Game {
            before: self.pixels(),
            program: Program::start(&self.display, &mut command, "Bloom"),
            desktop: self,
            records: home.join(FolderStore::RECORDS),
        })
    }
}

impl Interface for Game<'_> {
    fn text(&mut self) -> String {
        let saved = fs::read_dir(&self.records).into_iter().flatten().flatten();
        let saved = saved.map(|file| format!("\nSaved {}", file.file_name().display()));
        self.desktop
            .bus
            .screen_text()
            .into_iter()
            .chain(saved)
            .collect()
    }

    fn hold(&mut self, button: &str) {
        let bus = &self.desktop.bus;
        let name = Regex::new(&format!("^(?:{button})")).unwrap();
        let is_button = |node: &Node| [Role::Button, Role::ToggleButton].contains(&node.role);
        let buttons = || bus.nodes().into_iter().filter(is_button);
        let Some(node) = within(BUTTON_TIMEOUT, || {
            buttons().find(|it| name.is_match(&it.name))
        }) else {
            panic!(
                "no {button} among {:?}",
                Vec::from_iter(buttons().map(|it| it.name))
            );
        };
        self.program.point(bus.centre(&node));
        self.program.xdotool("mousedown 1");
        // The button's pressed look is no answer.
        sleep(Duration::from_millis(150));
        self.before = self.desktop.pixels();
    }

    fn release(&mut self) {
        self.program.xdotool("mouseup 1");
    }

    fn drop_file(&mut self, path: &Path) {
        self.before = self.desktop.pixels();
        drop_file(&self.desktop.display, &self.program, path).unwrap();
    }

    fn wait_for_frame(&mut self) {
        eventually("a changed frame", || {
            (self.desktop.pixels() != self.before).then_some(())
        });
    }

    fn processes(&mut self) -> Vec<u32> {
        vec![self.program.process()]
    }
}
