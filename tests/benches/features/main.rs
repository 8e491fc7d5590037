//! Times each feature through the interface that users call, with a usual input and with one ten
//! times as large, and prints one table. `cargo xtask bench` builds the programs and runs this.
//!
//! `BLOOM_PROGRAMS` names the programs' folder and `BLOOM_SITE` the browser game's, each absolute
//! or from the workspace. A first argument picks an interface, and a second one of its groups.

#[cfg(target_os = "linux")]
mod linux;

#[cfg(target_os = "linux")]
fn main() -> std::process::ExitCode {
    linux::main()
}

#[cfg(not(target_os = "linux"))]
fn main() {
    panic!("the benchmark runs on Linux only");
}
