//! The project's commands to play, test, lint and package the game. Each installs the system
//! packages that it lacks. This crate has no dependencies, so that it starts at once.
//!
//! ```text
//! cargo xtask play --size 900x700
//! ```

mod archive;
mod bench;
mod cross_check;
mod dist;
mod licences;
mod packages;
mod postgres;
mod server;
mod shell;
mod toolchain;
mod tools;
mod web;

use packages::Need;
use shell::{Outcome, cargo, run, run_cargo};
use std::process::ExitCode;

const USAGE: &str = "usage: cargo xtask COMMAND

  play [FLAGS]      start the game; the flags are those of `bloom --help`
  web [--no-serve]  build the browser game into dist/, and serve it to this machine
  web --lan         the same, and to phones on its network
  serve [FLAGS]     serve it with online play; the flags are those of `bloom-server --help`
  test              run the desktop's tests and the server's
  test --server     run only the server's
  test --web        run the browser's
  bench             time every feature with a usual input and with ten times as much
  bench INTERFACE   the same for one of desktop, page, studio, cli and server
  bench --matches   the same for the desktop's kept matches
  bench --start     time the browser game's first frame in Chromium
  bench --server    time the server with 20,000 players
  bench --remote    time remote play in Chromium
  lint              check formatting, and run the linters
  cross-check       type-check everything for Windows and macOS
  edit              open the game's own data in Bloom Studio
  screen COMMAND    start, print or rebuild a screen's .ui file
  dist              write the desktop's archive, the browser game and the server's archive to dist/
  dist --desktop    write only the desktop's archive
  dist --server     write only the browser game and the server's archive";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let outcome = match arguments[..] {
        ["play", "--", ref flags @ ..] | ["play", ref flags @ ..] => play(flags),
        ["web"] => web::build_and_serve(&[]),
        ["web", "--lan"] => web::build_and_serve(&["--lan"]),
        ["web", "--no-serve"] => web::build(),
        ["serve", "--", ref flags @ ..] | ["serve", ref flags @ ..] => server::serve(flags),
        ["test"] => test().and_then(|()| server::test()),
        ["test", "--server"] => server::test(),
        ["bench", "--server"] => server::bench(),
        ["test", "--web"] => web::test(),
        ["bench", "--start"] => web::bench_start(),
        ["bench", "--remote"] => web::bench_remote_play(),
        ["bench", "--matches"] => bench::features(&["desktop", "matches"]),
        ["bench"] => bench::features(&[]),
        ["bench", interface] if bench::INTERFACES.contains(&interface) => {
            bench::features(&[interface])
        }
        ["screen", ref arguments @ ..] => screen(arguments),
        ["lint"] => lint(),
        ["cross-check"] => cross_check::check(),
        ["edit"] => edit(),
        ["dist"] => dist::desktop().and_then(|()| dist::server()),
        ["dist", "--desktop"] => dist::desktop(),
        ["dist", "--server"] => dist::server(),
        ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    outcome.map_or_else(shell::Failure::report, |()| ExitCode::SUCCESS)
}

fn play(flags: &[&str]) -> Outcome {
    packages::ensure(&[Need::Build, Need::Window])?;
    // Paths in the flags are relative to the user's current folder.
    let mut command = cargo("run --locked --package executor --bin bloom --manifest-path");
    command.arg(shell::root().join("Cargo.toml"));
    run(command.current_dir(".").arg("--").args(flags))
}

fn test() -> Outcome {
    packages::ensure(&[
        Need::Build,
        Need::Window,
        Need::WindowTests,
        Need::WaylandTests,
    ])?;
    run_cargo("test --locked")
}

fn lint() -> Outcome {
    packages::ensure(&[Need::Build])?;
    run_cargo("fmt --all --check")?;
    run_cargo("clippy --locked --workspace --all-targets -- --deny warnings")?;
    web::lint()
}

fn screen(arguments: &[&str]) -> Outcome {
    packages::ensure(&[Need::Build])?;
    // Naming no package selects the default members, and so shares their build of the engine.
    run(cargo("run --locked --quiet --example scaffold --").args(arguments))
}

fn edit() -> Outcome {
    packages::ensure(&[Need::Build, Need::Window])?;
    run_cargo("run --locked --package editor -- .")
}
