//! Runs real programs in real windows, on an X display of their own.

use crate::Screenshot;
use bloom_view::Vec2;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{ffi::OsStr, fs, ops::Deref, thread::sleep};
use tempfile::NamedTempFile;

/// The longest wait. It is generous, because only a failing test waits it out.
const TIMEOUT: Duration = Duration::from_secs(90);

/// Repeats `attempt` until it gives a value. On a timeout it panics, naming `what`.
#[track_caller]
pub fn eventually<T>(what: &str, attempt: impl FnMut() -> Option<T>) -> T {
    let Some(value) = within(TIMEOUT, attempt) else {
        panic!("gave up waiting for {what}");
    };
    value
}

/// Repeats `attempt` until it gives a value or the time is up. The pauses grow with the wait, so
/// that a short wait can be timed and a long one costs little.
pub fn within<T>(limit: Duration, mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        let value = attempt();
        if value.is_some() || start.elapsed() >= limit {
            return value;
        }
        sleep((start.elapsed() / 20).clamp(Duration::from_millis(2), Duration::from_millis(50)));
    }
}

/// A process's peak resident memory, or `None` once it has ended.
pub fn peak_megabytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let mut after = status
        .split_whitespace()
        .skip_while(|&word| word != "VmHWM:");
    Some(after.nth(1)?.parse::<u64>().unwrap() / 1024)
}

/// A child process that is killed when this is dropped.
pub struct Owned(pub Child);

impl Drop for Owned {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// An X server that nobody else uses.
pub struct Display {
    pub name: String,
    manager: Option<Owned>,
    _server: Owned,
}

impl Display {
    pub fn start(flags: &[&str]) -> Self {
        let mut server = Command::new("Xvfb");
        server
            .args("-displayfd 1 -nolisten tcp -noreset -screen 0 1800x1400x24".split(' '))
            .args(flags);
        let spawned = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Owned(spawned.expect("Xvfb is missing: `cargo xtask test` installs it"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap())
            .read_line(&mut number)
            .unwrap();
        assert!(!number.is_empty(), "Xvfb didn't start");
        Self {
            name: format!(":{}", number.trim()),
            manager: None,
            _server: server,
        }
    }

    /// A command that runs on this display and in English, whatever the desktop's own are.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.name)
            .env("LANGUAGE", "en")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("AT_SPI_BUS_ADDRESS")
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    /// Starts a window manager, which lasts as long as the display.
    pub fn manage_windows(&mut self) {
        let spawned = self
            .command("openbox")
            .args(["--config-file", "/dev/null"])
            .stderr(Stdio::null())
            .stdout(Stdio::null())
            .spawn();
        self.manager = Some(Owned(
            spawned.expect("openbox is missing: `cargo xtask test` installs it"),
        ));
        eventually("the window manager", || {
            self.xdotool("get_num_desktops").trim().parse::<u32>().ok()
        });
    }

    /// The first window that xdotool's search finds.
    pub fn search(&self, conditions: &str) -> Option<Window<'_>> {
        let found = self.xdotool(&format!("search --all --onlyvisible {conditions}"));
        Some(Window {
            display: self,
            id: found.lines().next()?.to_owned(),
        })
    }

    fn xdotool(&self, arguments: &str) -> String {
        let output = self.command("xdotool").args(arguments.split(' ')).output();
        let output = output.expect("xdotool is missing: `cargo xtask test` installs it");
        String::from_utf8(output.stdout).unwrap()
    }
}

/// A window on a display.
pub struct Window<'a> {
    display: &'a Display,
    pub id: String,
}

impl Window<'_> {
    /// Runs xdotool, with `WINDOW` standing for this window.
    pub fn xdotool(&self, arguments: &str) {
        self.display.xdotool(&arguments.replace("WINDOW", &self.id));
    }

    pub fn point(&self, at: Vec2) {
        self.xdotool(&format!(
            "mousemove --window WINDOW {:.0} {:.0}",
            at.x, at.y
        ));
    }

    pub fn click(&self, at: Vec2) {
        self.point(at);
        self.xdotool("click 1");
    }

    pub fn screenshot(&self) -> Screenshot {
        eventually("a screenshot", || {
            let output = self
                .display
                // Once the window has gone, `import` waits for a click on another.
                .command("timeout")
                .args(["20", "import"])
                .args(["-silent", "-window", &self.id, "-depth", "8", "ppm:-"])
                .output();
            let output = output.expect("ImageMagick is missing: `cargo xtask test` installs it");
            Screenshot::from_ppm(&output.stdout)
        })
    }
}

/// A running program. It dereferences to its window.
pub struct Program<'a> {
    child: Owned,
    window: Window<'a>,
    errors: NamedTempFile,
}

impl<'a> Deref for Program<'a> {
    type Target = Window<'a>;

    fn deref(&self) -> &Window<'a> {
        &self.window
    }
}

impl Drop for Program<'_> {
    /// Saves a screenshot if the test is failing.
    fn drop(&mut self) {
        if std::thread::panicking() {
            let path = std::env::temp_dir().join(format!("bloom-{}.png", self.child.0.id()));
            let mut import = self.window.display.command("import");
            let _ = import.args(["-window", "root"]).arg(&path).status();
            eprintln!("the screen is in {}\n{}", path.display(), self.errors());
        }
    }
}

impl<'a> Program<'a> {
    /// Starts one of the display's commands, and waits for a window whose title matches.
    pub fn start(display: &'a Display, command: &mut Command, title: &str) -> Self {
        let errors = NamedTempFile::new().unwrap();
        command.stdout(Stdio::null());
        command.stderr(errors.reopen().unwrap());
        let mut child = Owned(command.spawn().unwrap());
        let window = eventually("the window", || {
            assert!(
                child.0.try_wait().unwrap().is_none(),
                "it ended: {:?}",
                fs::read_to_string(errors.path())
            );
            display.search(&format!("--pid {} --name {title}", child.0.id()))
        });
        window.xdotool("windowfocus WINDOW");
        Self {
            child,
            window,
            errors,
        }
    }

    /// What the program has written to its standard error.
    pub fn errors(&self) -> String {
        fs::read_to_string(self.errors.path()).unwrap()
    }

    /// The program's peak resident memory.
    pub fn peak_megabytes(&self) -> u64 {
        peak_megabytes(self.process()).expect("the program has ended")
    }

    /// The id of the program's process.
    pub fn process(&self) -> u32 {
        self.child.0.id()
    }

    /// Waits until the program has used no processor time for a moment.
    pub fn settle(&self) {
        let ticks = || {
            let stat = fs::read_to_string(format!("/proc/{}/stat", self.child.0.id())).unwrap();
            let times = stat.split(' ').skip(13).take(2);
            times.map(|time| time.parse::<u64>().unwrap()).sum::<u64>()
        };
        eventually("the program to settle", || {
            let before = ticks();
            sleep(Duration::from_millis(500));
            (ticks() <= before + 1).then_some(())
        });
    }

    /// Lets the program run only in short bursts for a while, as a very busy machine would.
    pub fn starve(&self) {
        let bursts =
            "for _ in $(seq 30); do sleep 0.03; kill -STOP $0; sleep 0.5; kill -CONT $0; done";
        let id = self.child.0.id().to_string();
        let status = Command::new("sh").args(["-c", bursts, &id]).status();
        assert!(status.unwrap().success());
    }

    /// Runs xdotool while the program is stopped, so that one frame gets all the events.
    pub fn xdotool_at_once(&self, arguments: &str) {
        let signal = |name: &str| {
            let script = format!("kill -{name} {}", self.child.0.id());
            let status = Command::new("sh").args(["-c", &script]).status();
            assert!(status.unwrap().success());
        };
        signal("STOP");
        // The window manager sees each click first, and needs a moment to pass it on.
        self.xdotool(&format!("{arguments} sleep 0.3"));
        signal("CONT");
    }

    pub fn has_ended(&mut self) -> bool {
        self.child.0.try_wait().unwrap().is_some()
    }
}
