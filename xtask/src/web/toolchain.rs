//! Finds or fetches a Rust toolchain that builds for the browser.

use super::TARGET;
use crate::shell::target_folder;
use crate::shell::{self, Outcome, output, root, run, succeeds};
use std::{env, ffi::OsStr, path::Path, process::Command};

/// The oldest release for which conda-forge has the target and that builds the workspace.
const CONDA_RUST: &str = "1.96.0";

/// Cargo with these arguments, from the user's toolchain if that can be done.
pub fn cargo(arguments: &str) -> Outcome<Command> {
    let own_rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    if has_target(&own_rustc) {
        return Ok(shell::cargo(arguments));
    }
    let conda = target_folder().join("wasm-toolchain");
    let programs = conda.join(if cfg!(windows) { "Library/bin" } else { "bin" });
    if !has_target(programs.join("rustc")) {
        eprintln!("xtask: adding the {TARGET} target with rustup");
        let mut rustup = Command::new("rustup");
        if run(rustup.args(["target", "add", TARGET]).current_dir(root())).is_ok()
            && has_target(&own_rustc)
        {
            return Ok(shell::cargo(arguments));
        }
        install_with_conda(&conda)?;
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(
        [programs.clone()]
            .into_iter()
            .chain(env::split_paths(&path)),
    );
    let mut command = shell::cargo_at(programs.join("cargo").as_os_str(), arguments);
    command
        .env("RUSTC", programs.join("rustc"))
        .env("PATH", path.map_err(|error| error.to_string())?);
    Ok(command)
}

fn has_target(rustc: impl AsRef<OsStr>) -> bool {
    let arguments = ["--print", "target-libdir", "--target", TARGET];
    Path::new(&output(
        Command::new(rustc).args(arguments).current_dir(root()),
    ))
    .is_dir()
}

fn install_with_conda(folder: &Path) -> Outcome {
    let arguments = format!(
        "create --yes --quiet --override-channels --channel conda-forge rust={CONDA_RUST} rust-std-{TARGET}={CONDA_RUST} --prefix"
    );
    let by_hand = format!(
        "Rust's {TARGET} target is missing. Add it with one of:\n  rustup target add {TARGET}\n  micromamba {arguments} {folder:?}"
    );
    let exists = |program: &&str| succeeds(Command::new(program).arg("--version"));
    let Some(conda) = ["micromamba", "mamba", "conda"].into_iter().find(exists) else {
        return Err(by_hand.into());
    };
    eprintln!(
        "xtask: installing Rust {CONDA_RUST} from conda-forge into {}",
        folder.display()
    );
    run(Command::new(conda).args(arguments.split(' ')).arg(folder)).map_err(|_| by_hand.into())
}
