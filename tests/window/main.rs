//! The real `bloom`, in a real window, with real mouse events.
#![cfg(target_os = "linux")]

mod game;
mod keeping;
mod pixels;
mod playing;
mod release;
mod troubles;
