//! The game again, under the one name that the editor's export looks for.
#![cfg_attr(windows, windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    bloom_desktop::main()
}
