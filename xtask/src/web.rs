//! Builds, serves and checks the browser game.

use crate::{
    packages::{self, Need},
    postgres::Postgres,
    shell::{Failure, Outcome, cargo, hand_over, root, run, target_folder},
    toolchain::Toolchain,
};
use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

const TARGET: &str = "wasm32-unknown-unknown";
const TOOLCHAIN: Toolchain = Toolchain {
    targets: &[TARGET],
    folder: "wasm-toolchain",
};

/// Writes `dist/web` and `dist/bloom.html`.
pub fn build() -> Outcome {
    // A folder of its own, since another toolchain would throw away the desktop's build scripts.
    let folder = target_folder().join("web");
    let arguments = format!(
        "build --locked --profile web --target {TARGET} --package executor-wasm --package bloom-worker"
    );
    run(TOOLCHAIN
        .cargo(&arguments)?
        .env("CARGO_ENCODED_RUSTFLAGS", compiler_flags(&folder))
        .arg("--target-dir")
        .arg(&folder))?;
    run(cargo("run --locked --quiet --package bloom-pack --").arg(folder.join(TARGET).join("web")))
}

/// Panic messages name source files, and would otherwise tell every visitor the builder's folders.
fn compiler_flags(target: &Path) -> String {
    let home = env::home_dir().unwrap_or_default();
    let cargo_home = env::var_os("CARGO_HOME").map_or(home.join(".cargo"), PathBuf::from);
    // The last that matches a path counts.
    let folders = [home, cargo_home.join("registry/src"), target.to_owned()];
    let flags = folders.map(|folder| format!("--remap-path-prefix={}=", folder.display()));
    flags.join("\x1f")
}

pub fn build_and_serve(flags: &[&str]) -> Outcome {
    build()?;
    hand_over(cargo("run --locked --quiet --package bloom-serve --").args(flags))
}

pub fn test() -> Outcome {
    packages::ensure(&[Need::Firefox, Need::WebKit])?;
    let mut tests = in_chromium("test")?;
    build()?;
    // Apart, since together they would have other features than the packer that has just been built.
    run(&mut cargo(
        "test --locked --package bloom-pack --package xtask",
    ))?;
    run(&mut cargo("test --locked --package bloom-serve"))?;
    run(&mut cargo("build --locked --package bloom-server"))?;
    Postgres::start()?.lend_to(tests.env("BLOOM_SERVER", program("bloom-server")))
}

pub fn bench_start() -> Outcome {
    packages::ensure(&[Need::Window, Need::Node, Need::Browser])?;
    install_node_modules()?;
    build()?;
    run(&mut npm("run bench-start"))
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
    let mut command = npm(arguments);
    command
        .env("BLOOM_CLI", program("bloom-cli"))
        .env("BLOOM_GAME", program("bloom"));
    Ok(command)
}

fn program(name: &str) -> PathBuf {
    target_folder().join(format!("debug/{name}{}", env::consts::EXE_SUFFIX))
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
