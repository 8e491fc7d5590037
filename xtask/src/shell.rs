//! Runs other programs.

use std::{
    env,
    ffi::OsStr,
    path::Path,
    process::{Command, ExitCode, Stdio},
};

pub type Outcome<T = ()> = Result<T, Failure>;

pub struct Failure {
    message: String,
    code: u8,
}

impl<T: Into<String>> From<T> for Failure {
    fn from(message: T) -> Self {
        Self {
            message: message.into(),
            code: 1,
        }
    }
}

impl Failure {
    pub fn report(self) -> ExitCode {
        eprintln!("xtask: {}", self.message);
        ExitCode::from(self.code)
    }
}

/// The workspace's folder. Cargo's word at run time counts, since a build may outlive its checkout.
pub fn root() -> std::path::PathBuf {
    let xtask =
        env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask)
        .parent()
        .expect("xtask lies in the workspace")
        .to_owned()
}

/// Where cargo builds. A relative `CARGO_TARGET_DIR` counts from where cargo is run.
pub fn target_folder() -> std::path::PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// Cargo in the workspace's folder, with arguments that are split at spaces.
pub fn cargo(arguments: &str) -> Command {
    cargo_at(
        &env::var_os("CARGO").unwrap_or_else(|| "cargo".into()),
        arguments,
    )
}

/// Like [`cargo`], from another toolchain.
pub fn cargo_at(program: &OsStr, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split(' ')).current_dir(root());
    // Some build scripts watch these, so xtask's own would make a plain `cargo build` start over.
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(|name| {
            name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
        }) {
            command.env_remove(name);
        }
    }
    command
}

pub fn run(command: &mut Command) -> Outcome {
    let program = Path::new(command.get_program())
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    let status = command
        .status()
        .map_err(|error| format!("can't run {program}: {error}"))?;
    if status.success() {
        return Ok(());
    }
    let code = status
        .code()
        .and_then(|code| u8::try_from(code).ok())
        .unwrap_or(1);
    Err(Failure {
        message: format!("{program} failed ({status})"),
        code,
    })
}

/// As [`run`], in place of this process where the system can, so that ending one ends the other.
pub fn hand_over(command: &mut Command) -> Outcome {
    // This returns only if the program can't be started, which `run` then reports.
    #[cfg(unix)]
    let _ = std::os::unix::process::CommandExt::exec(command);
    run(command)
}

/// Whether a program exists and ends well. It runs in silence.
pub fn succeeds(command: &mut Command) -> bool {
    command
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status()
        .is_ok_and(|status| status.success())
}

/// What a program prints, or nothing if it can't be run.
pub fn output(command: &mut Command) -> String {
    command
        .output()
        .map(|output| String::from_utf8_lossy(&output.stdout).trim().to_owned())
        .unwrap_or_default()
}
