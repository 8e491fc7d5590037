//! A designer's work in the real editor, in a real window.
#![cfg(target_os = "linux")]

mod editor;
mod keeping;
mod making;
