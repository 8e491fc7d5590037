//! Whole flows through the session, with scripted pointers and fake time.

mod advice;
mod animation;
mod dressing;
mod exports;
mod friends;
mod history;
mod keeping;
mod keyboard;
mod lessons;
mod links;
mod list;
mod matches;
mod menu;
mod migration;
mod monkey;
mod navigation;
mod player;
mod pointers;
mod rest;
mod screens;
mod settings;
mod sharing;
mod storage;
mod tally;
mod windows;
mod words;
