//! A designer's work in the real editor, in a real window.
#![cfg(target_os = "linux")]

mod authoring;
mod campaign;
mod desk;
mod driver;
mod dropping;
mod gallery;
mod saving;
mod screens;
mod volcano;

/// The program that [`desk::Desk`] starts.
fn studio_program() -> &'static str {
    env!("CARGO_BIN_EXE_bloom-studio")
}
