//! Whole flows through the session, with scripted pointers and fake time.

mod advice;
mod animation;
mod history;
mod keeping;
mod keyboard;
mod lessons;
mod links;
mod matches;
mod menu;
mod player;
mod pointers;
mod rest;
mod screens;
mod settings;
mod sharing;
