//! Installs the system packages that a command lacks, or says how to.

use crate::shell::{Outcome, output, run, succeeds};
use std::{io::IsTerminal, process::Command};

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
        is_named
            || self
                .elsewhere()
                .0
                .iter()
                .all(|probe| succeeds(&mut words(probe)))
    }

    /// Without apt: commands that succeed if the need is met, and Fedora's and Arch's packages.
    fn elsewhere(self) -> (&'static [&'static str], [&'static str; 2]) {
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

pub fn ensure(needs: &[Need]) -> Outcome {
    if !cfg!(target_os = "linux") {
        Ok(())
    } else if succeeds(&mut words("apt-get --version")) {
        install_with_apt(needs)
    } else {
        needs.iter().try_for_each(|&need| advise(need))
    }
}

fn words(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words);
    command
}

fn install_with_apt(needs: &[Need]) -> Outcome {
    let is_installed = |package: &str| {
        let states =
            output(words("dpkg-query --show --showformat=${db:Status-Status}\\n").arg(package));
        states.lines().any(|state| state == "installed")
    };
    let packages = needs
        .iter()
        .flat_map(|need| need.debian_packages().split_whitespace());
    let missing = packages
        .filter(|package| !is_installed(package))
        .collect::<Vec<_>>()
        .join(" ");
    if missing.is_empty() {
        return Ok(());
    }
    let by_hand = format!(
        "packages are missing. Install them with:\n  sudo apt-get update && sudo apt-get install {missing}"
    );
    let can_ask = std::io::stdin().is_terminal() && succeeds(&mut words("sudo --version"));
    let prefix = if output(&mut words("id -u")) == "0" {
        ""
    } else if can_ask || succeeds(&mut words("sudo --non-interactive true")) {
        "sudo"
    } else {
        return Err(by_hand.into());
    };
    eprintln!("xtask: installing with apt: {missing}");
    let apt = |arguments: &str| {
        words(&format!(
            "{prefix} env DEBIAN_FRONTEND=noninteractive apt-get -qq {arguments}"
        ))
    };
    // One source that is out of reach fails the update, and needn't fail the install.
    let _ = run(&mut apt("update"));
    run(&mut apt(&format!(
        "install --yes --no-install-recommends {missing}"
    )))
    .map_err(|_| by_hand.into())
}

fn advise(need: Need) -> Outcome {
    let (_, [fedora, arch]) = need.elsewhere();
    if need.is_met() {
        return Ok(());
    }
    Err(format!("packages are missing. Install them with one of:\n  sudo dnf install {fedora}\n  sudo pacman -S {arch}").into())
}
