//! The game under Weston, with no X server to fall back on.

use crate::home::Home;
use crate::screen::{Cells, still_picture};
use bloom_tests::{Owned, Screenshot, built_in_text, eventually};
use std::{
    fs::{self, File},
    os::unix::fs::DirBuilderExt,
    process::{Command, Stdio},
};

const SOCKET: &str = "wayland-test";

/// A compositor that nobody else uses.
struct Weston<'a> {
    home: &'a Home,
    _server: Owned,
}

impl<'a> Weston<'a> {
    fn start(home: &'a Home, flags: &str) -> Self {
        let folder = home.path("run");
        fs::DirBuilder::new().mode(0o700).create(&folder).unwrap();
        let flags = format!(
            "{flags} --socket={SOCKET} \
             --width=500 --height=500 --use-pixman --no-config --idle-time=0 --debug"
        );
        let mut server = home.display.command("weston");
        server
            .args(flags.split(' '))
            .env("XDG_RUNTIME_DIR", &folder);
        let server = server.stderr(Stdio::null()).spawn();
        let _server = Owned(server.expect("Weston is missing: `cargo xtask test` installs it"));
        eventually("Weston", || folder.join(SOCKET).exists().then_some(()));
        Self { home, _server }
    }

    /// Makes a command a client of this compositor, and of no X server.
    fn client(&self, mut command: Command) -> Command {
        command
            .env_remove("DISPLAY")
            .env("WAYLAND_DISPLAY", SOCKET)
            .env("XDG_RUNTIME_DIR", self.home.path("run"));
        command
    }

    fn start_game(&self, flags: &str) -> Owned {
        let errors = File::create(self.home.path("errors")).unwrap();
        let mut game = self.client(self.home.command(flags));
        Owned(game.stdout(Stdio::null()).stderr(errors).spawn().unwrap())
    }

    /// Returns what the game has written to its standard error.
    fn errors(&self) -> String {
        fs::read_to_string(self.home.path("errors")).unwrap()
    }

    fn screenshot(&self) -> Option<Screenshot> {
        let folder = tempfile::tempdir().unwrap();
        let mut shooter = self.client(Command::new("weston-screenshooter"));
        shooter.env("XDG_PICTURES_DIR", folder.path());
        shooter.current_dir(&folder).output().unwrap();
        let file = fs::read_dir(&folder).unwrap().next()?.unwrap().path();
        let mut convert = Command::new("convert");
        convert.arg(file).args(["-depth", "8", "ppm:-"]);
        Screenshot::from_ppm(&convert.output().unwrap().stdout)
    }
}

#[test]
fn a_match_is_played_out_and_drawn_in_headless_weston() {
    let home = Home::still();
    let weston = Weston::start(&home, "--backend=headless-backend.so");
    let _game =
        weston.start_game("--size 400x400 --board small --amber calm --azure calm --seed 1");
    home.matches(|all| all.iter().any(|played| played.outcome().is_some()));
    eventually("both colours", || {
        let picture = weston.screenshot()?;
        let amber = picture.find(|[red, _, blue]| red.saturating_sub(blue) > 60);
        let azure = picture.find(|[red, _, blue]| blue.saturating_sub(red) > 60);
        (amber.len().min(azure.len()) > 2000).then_some(())
    });
    assert_eq!(weston.errors(), "");
}

/// Headless Weston has no mouse and no keyboard, so this one takes them from a window of its own.
#[test]
fn a_move_is_made_its_link_copied_and_a_file_pasted_in_place_of_a_drop() {
    let home = Home::still();
    let weston = Weston::start(&home, "--backend=x11-backend.so --shell=kiosk-shell.so");
    let _game = weston.start_game("--azure human");
    let screen = eventually("Weston's window", || home.display.search("--class weston"));
    screen.xdotool("windowfocus --sync WINDOW");
    let cells = Cells::find(&still_picture(&screen));
    screen.click(cells.centre("e5"));
    home.record_with_moves(1);

    // Each of these tools has the focus for a moment, so a key may miss the game.
    eventually("the link", || {
        screen.xdotool("key ctrl+c sleep 1");
        let pasted = weston.client(Command::new("wl-paste")).output().unwrap();
        String::from_utf8_lossy(&pasted.stdout)
            .contains("moves=e5")
            .then_some(())
    });

    let board = home.path("my pond.board");
    fs::write(&board, built_in_text("boards/small.board")).unwrap();
    let url = format!("file://{}\r\n", board.display()).replace(' ', "%20");
    let mut copy = weston.client(Command::new("wl-copy"));
    let _copied = Owned(copy.args(["--foreground", &url]).spawn().unwrap());
    eventually("the board to be added", || {
        screen.xdotool("sleep 1 key ctrl+v");
        home.path("home/data/my pond.board").exists().then_some(())
    });
}

#[test]
fn serving_uses_x11_where_there_is_one_and_otherwise_warns() {
    let home = Home::still();
    let weston = Weston::start(&home, "--backend=headless-backend.so");
    let mut beside_x11 = home.command("--serve 0");
    beside_x11.env("WAYLAND_DISPLAY", SOCKET);
    beside_x11.env("XDG_RUNTIME_DIR", home.path("run"));
    let alone = weston.client(home.command("--serve 0"));
    for (mut command, is_warned) in [(beside_x11, false), (alone, true)] {
        let (address, errors) = (home.path("address"), home.path("errors"));
        command.stdout(File::create(&address).unwrap());
        command.stderr(File::create(errors).unwrap());
        let _game = Owned(command.spawn().unwrap());
        eventually("the address", || {
            fs::read_to_string(&address)
                .ok()?
                .contains("token")
                .then_some(())
        });
        assert_eq!(weston.errors().contains("under Wayland"), is_warned);
    }
}
