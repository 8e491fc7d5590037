//! Runs other programs.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{env, ffi::OsStr};

pub type Outcome<T = ()> = Result<T, Failure>;

/// Why a command failed, and the exit code to end with.
pub struct Failure {
    message: String,
    code: u8,
}

impl<T: Into<String>> From<T> for Failure {
    fn from(message: T) -> Self {
        let message = message.into();
        Self { message, code: 1 }
    }
}

impl Failure {
    pub fn report(self) -> ExitCode {
        eprintln!("xtask: {}", self.message);
        ExitCode::from(self.code)
    }
}

/// Returns the workspace's folder. The run-time path wins, since a build may outlive its checkout.
pub fn root() -> PathBuf {
    let xtask =
        env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask)
        .parent()
        .expect("xtask lies in the workspace")
        .to_owned()
}

/// Returns Cargo's target folder. A relative `CARGO_TARGET_DIR` starts at the workspace.
pub fn target_folder() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// Returns a Cargo command that runs in the workspace's folder. `arguments` is split at spaces.
pub fn cargo(arguments: &str) -> Command {
    let program = env::var_os("CARGO").unwrap_or_else(|| "cargo".into());
    cargo_at(&program, arguments)
}

pub fn run_cargo(arguments: &str) -> Outcome {
    run(&mut cargo(arguments))
}

/// Returns a command as [`cargo`] does, for another toolchain's Cargo.
pub fn cargo_at(program: &OsStr, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split(' ')).current_dir(root());
    // Some build scripts watch these variables, so passing on xtask's would cause a rebuild.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(name);
        }
    }
    command
}

/// Runs a command, and fails with its exit code if it fails.
pub fn run(command: &mut Command) -> Outcome {
    let name = Path::new(command.get_program()).file_name();
    let program = name.unwrap_or_default().display().to_string();
    let status = command.status();
    let status = status.map_err(|error| format!("can't run {program}: {error}"))?;
    if status.success() {
        return Ok(());
    }
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    Err(Failure {
        message: format!("{program} failed ({status})"),
        code: code.unwrap_or(1),
    })
}

/// Runs a command in place of this process on Unix, so that a signal to xtask reaches it.
pub fn exec(command: &mut Command) -> Outcome {
    // This returns only if the program can't be started, which `run` then reports.
    #[cfg(unix)]
    let _ = std::os::unix::process::CommandExt::exec(command);
    run(command)
}

/// Splits a line at whitespace into a program and its arguments.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words);
    command
}

/// Runs a command line with its output hidden, and returns whether it succeeded.
pub fn succeeds(line: &str) -> bool {
    let mut command = command(line);
    command.stdin(Stdio::null()).stdout(Stdio::null());
    let status = command.stderr(Stdio::null()).status();
    status.is_ok_and(|status| status.success())
}

pub fn is_root() -> bool {
    output(&mut command("id -u")) == "0"
}

/// Returns a command's trimmed output, which is empty if it can't be run.
pub fn output(command: &mut Command) -> String {
    let stdout = command.output().map(|it| it.stdout).unwrap_or_default();
    String::from_utf8_lossy(&stdout).trim().to_owned()
}
