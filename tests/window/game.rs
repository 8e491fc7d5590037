//! Starts the game, and finds its cells and buttons by their pixels, as a player would.

use bloom_content::{Library, Match, MatchStore, Record, Theme, theme::Colour};
use bloom_disk::FolderStore;
use bloom_session::Vec2;
use bloom_tests::{Display, Pixel, Program, Screenshot, Window, eventually};
use std::{fs, path::PathBuf, process::Command};
use tempfile::TempDir;

/// A folder to run in, a data folder and a record, all of one test's own.
pub struct Home {
    pub display: Display,
    folder: TempDir,
}

/// The night theme with nothing left to chance or time.
pub fn still_theme() -> Theme {
    let mut theme = Library::new(&[]).theme("night").unwrap().value.clone();
    theme.backdrop.motes = 0;
    theme.backdrop.drift = 0.0;
    theme.post.grain.enabled = false;
    theme.motion.rest_after = 2.0;
    theme
}

impl Home {
    pub fn new() -> Self {
        let home = Self {
            display: Display::start(&[]),
            folder: TempDir::with_prefix("blöm test").unwrap(),
        };
        ["data", "elsewhere"]
            .iter()
            .for_each(|name| fs::create_dir(home.path(name)).unwrap());
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn add(&self, path: &str, text: &str) {
        let path = self.path("data").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn set_theme(&self, theme: &Theme) {
        self.add("themes/night.theme", &bloom_content::write(theme));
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

    pub fn start(&self, flags: &str) -> Program<'_> {
        Program::start(&self.display, &mut self.command(flags), "Bloom")
    }

    /// The matches in its folder, the one played last first, once they pass a check.
    pub fn matches(&self, are_ready: impl Fn(&[Match]) -> bool) -> Vec<Match> {
        self.matches_in("home", are_ready)
    }

    pub fn matches_in(&self, folder: &str, are_ready: impl Fn(&[Match]) -> bool) -> Vec<Match> {
        let mut store = MatchStore::new(Box::new(FolderStore::new(self.path(folder))));
        eventually("the matches", || {
            Some(store.all().matches).filter(|all| are_ready(all))
        })
    }

    pub fn record(&self, is_ready: impl Fn(&Record) -> bool) -> Record {
        eventually("the record", || {
            Some(Record::parse("record", &fs::read(self.path("record")).ok()?).unwrap())
                .filter(&is_ready)
        })
    }
}

pub fn is_near(pixel: Pixel, other: Pixel) -> bool {
    pixel
        .into_iter()
        .zip(other)
        .all(|(a, b)| a.abs_diff(b) <= 2)
}

fn middle(points: &[Vec2]) -> Vec2 {
    points.iter().sum::<Vec2>() / points.len() as f32
}

/// The screen's main button, once it has faded in.
pub fn main_button(game: &Program) -> Vec2 {
    let Colour([red, green, blue, _]) = still_theme().menus.accent;
    eventually("the main button", || {
        let points = game.screenshot().find(|pixel| pixel == [red, green, blue]);
        (points.len() > 3000).then(|| middle(&points))
    })
}

/// Presses keys in a game that has come to rest, and so has laid out the screen in front.
pub fn press(game: &Program, keys: &str) {
    game.settle();
    game.xdotool(&format!("windowfocus --sync WINDOW key {keys}"));
}

/// The picture, once something is drawn and it has stood still for a second.
pub fn settled(game: &Window) -> Screenshot {
    eventually("the picture to settle", || {
        let first = game.screenshot();
        let stays = |_| {
            std::thread::sleep(std::time::Duration::from_millis(350));
            game.screenshot() == first
        };
        (first
            .find(|pixel| pixel.iter().any(|&channel| channel > 200))
            .len()
            > 100
            && (0..3).all(stays))
        .then_some(first)
    })
}

/// Where the cells of a hexagon are.
#[derive(Clone, Copy, Debug)]
pub struct Cells {
    /// The middle of amber's starting seed, and the letter of its column.
    first: (Vec2, u8),
    /// From a cell's middle to the middle of a side.
    pub radius: f32,
}

impl Cells {
    /// On `classic`.
    pub fn find(start: &Screenshot) -> Self {
        Self::of_hexagon(4, start)
    }

    /// From the cores of the two starting seeds, which are the only things to reach white heat.
    pub fn of_hexagon(rings: u8, start: &Screenshot) -> Self {
        let is_core = |[red, green, blue]: Pixel| {
            red.max(blue) > 245 && green > 225 && red.abs_diff(blue) > 25
        };
        let (top, bottom): (Vec<_>, Vec<_>) = start
            .find(is_core)
            .into_iter()
            .partition(|point| point.y < start.height as f32 / 2.0);
        assert!(
            top.len() > 10 && bottom.len() > 10,
            "no cores are to be seen"
        );
        Self {
            first: (middle(&top), b'a' + rings),
            radius: middle(&top).distance(middle(&bottom)) / f32::from(4 * rings),
        }
    }

    pub fn centre(&self, name: &str) -> Vec2 {
        let (column, row) = (
            f32::from(name.as_bytes()[0]) - f32::from(self.first.1),
            name[1..].parse::<f32>().unwrap() - 1.0,
        );
        self.first.0 + Vec2::new(2.0 * column + row, 3.0_f32.sqrt() * row) * self.radius
    }
}
