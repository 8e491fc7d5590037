//! The real `bloom`, in a real window, with real mouse events.
#![cfg(target_os = "linux")]

mod authoring;
mod devices;
mod faulty_scenes;
mod game;
mod keeping;
mod packs;
mod pixels;
mod playing;
mod release;
mod scenery;
mod screen_reader;
mod sound;
mod troubles;
mod wayland;
