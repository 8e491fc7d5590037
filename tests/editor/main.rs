//! A designer's work in the real editor, in a real window.
#![cfg(target_os = "linux")]

mod authoring;
mod driver;
mod saving;
mod screens;
