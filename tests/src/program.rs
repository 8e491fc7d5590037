use crate::Screenshot;
use bloom_session::Vec2;
use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, ExitStatus, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};
use tempfile::NamedTempFile;

/// Generous, because it only bounds a failure.
const PATIENCE: Duration = Duration::from_secs(90);

/// Waits for a value, however busy the machine is.
#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = attempt() {
            return value;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        sleep(Duration::from_millis(50));
    }
}

/// A child that is ended with the test, passed or not.
struct Owned(Child);

impl Drop for Owned {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// An X server that nobody else uses.
pub struct Display {
    name: String,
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
            _server: server,
        }
    }

    /// A command that runs on this display, whatever the desktop's own is.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.name)
            .env_remove("WAYLAND_DISPLAY")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    fn xdotool(&self, arguments: &str) -> String {
        let output = self.command("xdotool").args(arguments.split(' ')).output();
        String::from_utf8(
            output
                .expect("xdotool is missing: `cargo xtask test` installs it")
                .stdout,
        )
        .unwrap()
    }
}

/// A running program and its window.
pub struct Program<'a> {
    display: &'a Display,
    child: Owned,
    window: String,
    errors: NamedTempFile,
}

impl<'a> Program<'a> {
    /// Starts one of the display's commands, and waits for a window whose title holds `title`.
    pub fn start(display: &'a Display, command: &mut Command, title: &str) -> Self {
        let errors = NamedTempFile::new().unwrap();
        let child = Owned(
            command
                .stdout(Stdio::null())
                .stderr(errors.reopen().unwrap())
                .spawn()
                .unwrap(),
        );
        let mut program = Self {
            display,
            child,
            window: String::new(),
            errors,
        };
        program.window = eventually("the window", || {
            assert!(program.status().is_none(), "it ended: {}", program.errors());
            let found = display.xdotool(&format!(
                "search --all --onlyvisible --pid {} --name {title}",
                program.child.0.id()
            ));
            found.lines().next().map(str::to_owned)
        });
        program.xdotool("windowfocus WINDOW");
        program
    }

    /// Runs xdotool, with `WINDOW` standing for this window.
    pub fn xdotool(&self, arguments: &str) {
        self.display
            .xdotool(&arguments.replace("WINDOW", &self.window));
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
                .command("import")
                .args(["-silent", "-window", &self.window, "-depth", "8", "ppm:-"])
                .output();
            Screenshot::from_ppm(
                &output
                    .expect("ImageMagick is missing: `cargo xtask test` installs it")
                    .stdout,
            )
        })
    }

    /// What it has written to its standard error.
    pub fn errors(&self) -> String {
        fs::read_to_string(self.errors.path()).unwrap()
    }

    /// How it ended, if it has.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.child.0.try_wait().unwrap()
    }
}
