//! Builds, serves and checks the browser game.

mod toolchain;

use crate::{
    packages::{self, Need},
    shell::{Failure, Outcome, cargo, hand_over, root, run, target_folder},
};
use std::{env, fs, process::Command};

const TARGET: &str = "wasm32-unknown-unknown";

/// Writes `dist/web` and `dist/bloom.html`.
pub fn build() -> Outcome {
    // A folder of its own, since another toolchain would throw away the desktop's build scripts.
    let folder = target_folder().join("web");
    let arguments = format!(
        "build --locked --profile web --target {TARGET} --package executor-wasm --package bloom-worker"
    );
    run(toolchain::cargo(&arguments)?
        .arg("--target-dir")
        .arg(&folder))?;
    run(cargo("run --locked --quiet --package bloom-pack --").arg(folder.join(TARGET).join("web")))
}

pub fn build_and_serve() -> Outcome {
    build()?;
    hand_over(&mut cargo("run --locked --quiet --package bloom-serve"))
}

pub fn test() -> Outcome {
    let mut tests = in_chromium("test")?;
    build()?;
    // Apart, since together they would have other features than the packer that has just been built.
    run(&mut cargo(
        "test --locked --package bloom-pack --package xtask",
    ))?;
    run(&mut cargo("test --locked --package bloom-serve"))?;
    run(&mut tests)
}

pub fn bench_remote_play() -> Outcome {
    run(&mut in_chromium("run bench")?)
}

/// An npm command, with the native programs that serve remote play and check the browser's moves.
fn in_chromium(arguments: &str) -> Result<Command, Failure> {
    packages::ensure(&[
        Need::Build,
        Need::Window,
        Need::WindowTests,
        Need::Node,
        Need::Browser,
    ])?;
    install_node_modules()?;
    run(&mut cargo(
        "build --locked --package executor --package bloom-cli",
    ))?;
    let program = |name| target_folder().join(format!("debug/{name}{}", env::consts::EXE_SUFFIX));
    let mut command = npm(arguments);
    command
        .env("BLOOM_CLI", program("bloom-cli"))
        .env("BLOOM_GAME", program("bloom"));
    Ok(command)
}

pub fn lint() -> Outcome {
    packages::ensure(&[Need::Node])?;
    install_node_modules()?;
    run(&mut npm("run lint"))
}

fn npm(arguments: &str) -> Command {
    let mut command = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    command.args(arguments.split(' ')).current_dir(root());
    command
}

fn install_node_modules() -> Outcome {
    let changed = |path| {
        fs::metadata(root().join(path))
            .and_then(|file| file.modified())
            .ok()
    };
    if changed("node_modules/.package-lock.json") >= changed("package-lock.json") {
        return Ok(());
    }
    run(&mut npm("ci --no-audit --no-fund"))
}
