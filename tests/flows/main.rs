//! Whole flows through the session, with scripted pointers and fake time.

mod animation;
mod history;
mod links;
mod matches;
mod menu;
mod player;
mod pointers;
mod rest;
mod screens;
