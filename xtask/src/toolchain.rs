//! Finds or fetches a Rust toolchain that cross-compiles.

use crate::shell::{self, Outcome, output, root, run, succeeds, target_folder};
use std::{env, ffi::OsStr, iter, path::Path, process::Command};

/// The oldest release for which conda-forge has the targets and that builds the workspace.
const CONDA_RUST: &str = "1.96.0";

/// The targets that a command builds for.
pub struct Toolchain {
    pub targets: &'static [&'static str],
    /// The subfolder of `target` for conda-forge's toolchain, used if the user's lacks a target.
    pub folder: &'static str,
}

impl Toolchain {
    /// Returns a Cargo command that has the targets: the user's own if possible, or conda-forge's.
    pub fn cargo(&self, arguments: &str) -> Outcome<Command> {
        let own_rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
        if self.has_targets(&own_rustc) {
            return Ok(shell::cargo(arguments));
        }
        let conda = target_folder().join(self.folder);
        let programs = conda.join(if cfg!(windows) { "Library/bin" } else { "bin" });
        if !self.has_targets(programs.join("rustc")) {
            eprintln!("xtask: adding {} with rustup", self.targets.join(" and "));
            let mut rustup = Command::new("rustup");
            rustup.args(["target", "add"]).args(self.targets);
            if run(rustup.current_dir(root())).is_ok() && self.has_targets(&own_rustc) {
                return Ok(shell::cargo(arguments));
            }
            self.install_with_conda(&conda)?;
        }
        let path = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths(iter::once(programs.clone()).chain(env::split_paths(&path)));
        let mut command = shell::cargo_at(programs.join("cargo").as_os_str(), arguments);
        command
            .env("RUSTC", programs.join("rustc"))
            .env("PATH", path.map_err(|error| error.to_string())?);
        Ok(command)
    }

    fn has_targets(&self, rustc: impl AsRef<OsStr>) -> bool {
        self.targets.iter().all(|target| {
            let mut rustc = Command::new(&rustc);
            rustc.args(["--print", "target-libdir", "--target", target]);
            Path::new(&output(rustc.current_dir(root()))).is_dir()
        })
    }

    fn install_with_conda(&self, folder: &Path) -> Outcome {
        let libraries = self.targets.iter();
        let libraries = libraries.map(|target| format!("rust-std-{target}={CONDA_RUST}"));
        let arguments = format!(
            "create --yes --quiet --override-channels --channel conda-forge rust={CONDA_RUST} {} --prefix",
            Vec::from_iter(libraries).join(" ")
        );
        let by_hand = format!(
            "a target of Rust's is missing. Add it with one of:\n  rustup target add {}\n  micromamba {arguments} {folder:?}",
            self.targets.join(" ")
        );
        let exists = |program: &&str| succeeds(&format!("{program} --version"));
        let Some(conda) = ["micromamba", "mamba", "conda"].into_iter().find(exists) else {
            return Err(by_hand.into());
        };
        let place = folder.display();
        eprintln!("xtask: installing Rust {CONDA_RUST} from conda-forge into {place}");
        run(Command::new(conda).args(arguments.split(' ')).arg(folder)).map_err(|_| by_hand.into())
    }
}
