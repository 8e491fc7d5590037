//! The game under the name `executor`, which the editor's export looks for.
#![cfg_attr(windows, windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    bloom_desktop::main(std::env::args_os())
}
