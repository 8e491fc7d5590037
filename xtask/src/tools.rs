//! Builds and tests the programs that are not default members, such as the server.
//!
//! Cargo works out features for the selected packages. Selecting the whole workspace gives the
//! rules, the search and the content the features that they have in the game, so they are built
//! once. Naming the targets leaves out everything else, the engine included.

use crate::shell::{Outcome, cargo, root, run_cargo, target_folder};
use std::{env, path::PathBuf, process::Command};

/// Builds a program, and returns a command that runs it in the workspace's folder.
pub fn build(name: &str) -> Outcome<Command> {
    run_cargo(&format!("build --locked --workspace --bin {name}"))?;
    let mut command = Command::new(path(name));
    command.current_dir(root());
    Ok(command)
}

/// Returns the command that runs the tests of these targets, such as `--bin bloom-pack`.
pub fn test(targets: &str) -> Command {
    cargo(&format!("test --locked --workspace {targets}"))
}

/// Returns where Cargo puts a program.
pub fn path(name: &str) -> PathBuf {
    target_folder().join(format!("debug/{name}{}", env::consts::EXE_SUFFIX))
}
