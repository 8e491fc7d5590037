//! Installs the system packages that a command lacks, or says how to.

use crate::shell::{Outcome, command, is_root, output, run, succeeds};
use std::io::IsTerminal;

/// A group of system packages that a command needs.
#[derive(Clone, Copy)]
pub enum Need {
    Build,
    Tls,
    Postgres,
    Window,
    WindowTests,
    WaylandTests,
    Node,
    Browser,
    Firefox,
    WebKit,
}

impl Need {
    fn debian_packages(self) -> &'static str {
        match self {
            Self::Build => "pkg-config libasound2-dev libssl-dev",
            Self::Tls => "pkg-config libssl-dev",
            Self::Postgres => "postgresql",
            Self::Window => {
                "libgl1 libegl1 libgl1-mesa-dri libglx-mesa0 libegl-mesa0 \
                 libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 \
                 libwayland-client0 libwayland-egl1"
            }
            Self::WindowTests => {
                "xvfb xdotool imagemagick openbox x11-utils dbus-daemon at-spi2-core"
            }
            Self::WaylandTests => "weston wl-clipboard",
            // These often come from elsewhere, and Debian's npm conflicts with other builds of Node.
            Self::Node | Self::Browser | Self::Firefox if self.is_met() => "",
            Self::Node => "nodejs npm",
            Self::Browser => "chromium",
            Self::Firefox => "firefox-esr",
            Self::WebKit => "webkit2gtk-driver",
        }
    }

    fn is_met(self) -> bool {
        let is_named =
            matches!(self, Self::Browser) && std::env::var_os("BLOOM_CHROMIUM").is_some();
        let (probes, _) = self.without_apt();
        is_named || probes.iter().all(|probe| succeeds(probe))
    }

    /// Returns commands that succeed if the need is met, and its packages in Fedora and in Arch.
    fn without_apt(self) -> (&'static [&'static str], [&'static str; 2]) {
        match self {
            Self::Build => (
                &["pkg-config alsa openssl"],
                [
                    "pkgconf alsa-lib-devel openssl-devel",
                    "pkgconf alsa-lib openssl",
                ],
            ),
            Self::Tls => (
                &["pkg-config openssl"],
                ["pkgconf openssl-devel", "pkgconf openssl"],
            ),
            Self::Postgres => (&["initdb --version"], ["postgresql-server", "postgresql"]),
            // The game itself names a library that it misses.
            Self::Window => (&[], ["", ""]),
            Self::WindowTests => (
                &[
                    "Xvfb -help",
                    "xdotool version",
                    "import -version",
                    "openbox --version",
                    "xprop -version",
                    "setxkbmap -version",
                    "dbus-daemon --version",
                ],
                [
                    "xorg-x11-server-Xvfb xdotool ImageMagick openbox xprop setxkbmap dbus-daemon at-spi2-core",
                    "xorg-server-xvfb xdotool imagemagick openbox xorg-xprop xorg-setxkbmap dbus at-spi2-core",
                ],
            ),
            Self::WaylandTests => (
                &["weston --version", "wl-paste --version"],
                ["weston wl-clipboard"; 2],
            ),
            Self::Node => (&["node --version", "npm --version"], ["nodejs npm"; 2]),
            Self::Browser => (&["chromium --version"], ["chromium"; 2]),
            Self::Firefox => (&["firefox --version"], ["firefox"; 2]),
            Self::WebKit => (
                &["which WebKitWebDriver"],
                ["webkitgtk6.0", "webkitgtk-6.0"],
            ),
        }
    }
}

/// On Linux, installs missing packages with apt, or else fails with the command that would.
pub fn ensure(needs: &[Need]) -> Outcome {
    if !cfg!(target_os = "linux") {
        Ok(())
    } else if succeeds("apt-get --version") {
        install_with_apt(needs)
    } else {
        needs.iter().try_for_each(|&need| check_without_apt(need))
    }
}

fn is_installed(package: &str) -> bool {
    let mut query = command("dpkg-query --show --showformat=${db:Status-Status}\\n");
    let states = output(query.arg(package));
    states.lines().any(|state| state == "installed")
}

fn install_with_apt(needs: &[Need]) -> Outcome {
    let lists = needs.iter().map(|need| need.debian_packages());
    let packages = lists.flat_map(str::split_whitespace);
    let missing = Vec::from_iter(packages.filter(|package| !is_installed(package))).join(" ");
    if missing.is_empty() {
        return Ok(());
    }
    let by_hand = format!(
        "packages are missing. Install them with:\n  sudo apt-get update && sudo apt-get install {missing}"
    );
    let can_ask = std::io::stdin().is_terminal() && succeeds("sudo --version");
    let prefix = if is_root() {
        ""
    } else if can_ask || succeeds("sudo --non-interactive true") {
        "sudo"
    } else {
        return Err(by_hand.into());
    };
    eprintln!("xtask: installing with apt: {missing}");
    let apt = format!("{prefix} env DEBIAN_FRONTEND=noninteractive apt-get -qq");
    // One unreachable source fails the update, though the install may still work.
    let _ = run(command(&apt).arg("update"));
    let install = format!("{apt} install --yes --no-install-recommends {missing}");
    run(&mut command(&install)).map_err(|_| by_hand.into())
}

fn check_without_apt(need: Need) -> Outcome {
    let (_, [fedora, arch]) = need.without_apt();
    if need.is_met() {
        return Ok(());
    }
    Err(format!("packages are missing. Install them with one of:\n  sudo dnf install {fedora}\n  sudo pacman -S {arch}").into())
}
