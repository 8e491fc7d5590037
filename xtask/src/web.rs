//! Builds, serves and checks the browser game.

use crate::{
    licences,
    packages::{self, Need},
    postgres::Postgres,
    shell::{Outcome, cargo, exec, root, run, run_cargo, target_folder},
    toolchain::Toolchain,
    tools,
};
use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

const TARGET: &str = "wasm32-unknown-unknown";
const GAME: &str = "executor-wasm";
const WORKER: &str = "bloom-worker";
const WORKER_MODULE: &str = "bloom_worker.wasm";
const TOOLCHAIN: Toolchain = Toolchain {
    targets: &[TARGET],
    folder: "wasm-toolchain",
};

/// Writes `dist/web` and `dist/bloom.html`.
pub fn build() -> Outcome {
    // In the desktop's target folder, another toolchain would discard the compiled build scripts.
    let folder = target_folder().join("web");
    // Only the worker runs networks for long. Other flags need a folder of their own.
    let worker = build_module(
        WORKER,
        &folder.join("worker"),
        &["-Ctarget-feature=+simd128"],
    )?;
    let page = build_module(GAME, &folder, &[])?;
    std::fs::copy(worker.join(WORKER_MODULE), page.join(WORKER_MODULE))
        .map_err(|error| format!("{WORKER_MODULE}: {error}"))?;
    run(tools::build("bloom-pack")?.arg(page))?;
    licences::add_to_browser_game(TARGET, &[GAME, WORKER])
}

/// Builds a package for the browser in the target `folder`, and returns where its module lies.
fn build_module(package: &str, folder: &Path, flags: &[&str]) -> Outcome<PathBuf> {
    let arguments = format!("build --locked --profile web --target {TARGET} --package {package}");
    let stripping = compiler_flags(folder);
    run(TOOLCHAIN
        .cargo(&arguments)?
        .env(
            "CARGO_ENCODED_RUSTFLAGS",
            [&[&*stripping], flags].concat().join("\x1f"),
        )
        .arg("--target-dir")
        .arg(folder))?;
    Ok(folder.join(TARGET).join("web"))
}

/// Returns flags that strip the builder's folders from the source paths in panic messages.
fn compiler_flags(target: &Path) -> String {
    let home = env::home_dir().unwrap_or_default();
    let cargo_home = env::var_os("CARGO_HOME").map_or(home.join(".cargo"), PathBuf::from);
    // The last prefix that matches a path wins.
    let folders = [home, cargo_home.join("registry/src"), target.to_owned()];
    let flags = folders.map(|folder| format!("--remap-path-prefix={}=", folder.display()));
    flags.join("\x1f")
}

pub fn build_and_serve(flags: &[&str]) -> Outcome {
    build()?;
    exec(cargo("run --locked --quiet --package bloom-serve --").args(flags))
}

pub fn test() -> Outcome {
    packages::ensure(&[Need::Firefox, Need::WebKit])?;
    let mut tests = browser_tests("test")?;
    build()?;
    run(&mut tools::test(
        "--bin bloom-licences --bin bloom-pack --bin bloom-serve",
    ))?;
    run_cargo("test --locked --package xtask")?;
    let server = tools::build("bloom-server")?;
    Postgres::start()?.run_with_url(tests.env("BLOOM_SERVER", server.get_program()))
}

pub fn bench_start() -> Outcome {
    packages::ensure(&[Need::Window, Need::Node, Need::Browser])?;
    install_node_modules()?;
    build()?;
    run(&mut npm("run bench-start"))
}

pub fn bench_remote_play() -> Outcome {
    run(&mut browser_tests("run bench")?)
}

/// Builds the programs that serve remote play and check moves, and returns an npm command for them.
fn browser_tests(arguments: &str) -> Outcome<Command> {
    packages::ensure(&[
        Need::Build,
        Need::Window,
        Need::WindowTests,
        Need::Node,
        Need::Browser,
    ])?;
    install_node_modules()?;
    run_cargo("build --locked --package executor --package bloom-cli")?;
    let mut command = npm(arguments);
    command.env("BLOOM_CLI", tools::path("bloom-cli"));
    command.env("BLOOM_GAME", tools::path("bloom"));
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

pub fn install_node_modules() -> Outcome {
    let changed = |path| fs::metadata(root().join(path)).ok()?.modified().ok();
    if changed("node_modules/.package-lock.json") >= changed("package-lock.json") {
        return Ok(());
    }
    run(&mut npm("ci --no-audit --no-fund"))
}
