//! Bloom Studio: FyroxEd with the game's plugin and a designer's tools. It carries the game and its
//! data, and so needs neither Cargo nor a checkout.
//!
//! ```sh
//! bloom-studio              # the start screen
//! bloom-studio Volcano      # a project
//! bloom-studio volcano.zip  # a pack, which becomes a project
//! ```
//!
//! [`start::StartScreen`] chooses a project. [`studio::Studio`] is then the editor plugin, and
//! passes each update and message to these:
//!
//! | module | job |
//! |---|---|
//! | [`project`] | a designer's files over the built-in ones; making, opening and remembering projects |
//! | [`design`], [`picker`] | mirror the file formats for the Inspector, and choose files from pictures |
//! | [`editing`], [`history`] | keep designs in step with their files, and undo any edit anywhere |
//! | [`files`] | creates, adds and renames files |
//! | [`panel`] | the Bloom window, with a page for each kind of work |
//! | [`viewport`], [`painting`] | preview the current designs, and paint boards and positions |
//! | [`launcher`], [`play`], [`export`] | save, start the game, and write the pack |
//! | [`workarounds`] | correct FyroxEd's own behaviour |
#![cfg_attr(windows, windows_subsystem = "windows")]

mod asset_browser;
mod design;
mod editing;
mod export;
mod files;
mod frame_skipping;
mod history;
mod job;
mod launcher;
mod layout;
mod navigation;
mod notice;
mod observer;
mod painting;
mod panel;
mod picker;
mod play;
mod project;
mod redraw;
mod side_names;
mod solver;
mod start;
mod studio;
mod viewport;
mod widgets;
mod workarounds;

use bloom_desktop::console;
use bloom_game::{plugin::Game, workarounds::alsa_errors};
use clap::Parser;
use fyrox::{core::log::Log, event_loop::EventLoop};
use fyroxed_base::{Editor, StartupData};
use project::opening;
use std::{env, path::PathBuf, process::ExitCode};
use workarounds::{event_loop::WindowEvents, settings_file::SettingsFile};

/// Makes themes, boards, opponents, puzzles and campaigns for Bloom, and exports them as a pack.
#[derive(Parser)]
#[command(name = "bloom-studio", version)]
struct Arguments {
    /// A project's folder, or a pack to make a project of [default: the start screen]
    project: Option<PathBuf>,
}

fn main() -> ExitCode {
    if env::args_os()
        .nth(1)
        .is_some_and(|it| it == play::GAME_FLAG)
    {
        return bloom_desktop::main(env::args_os().skip(1));
    }
    console::attach();
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            console::show_error(&error.to_string());
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Result<(), Box<dyn std::error::Error>> {
    Log::enable_writing_to_stdout(env::var_os("BLOOM_LOG").is_some());
    alsa_errors::silence();
    let (home, place) = (project::Home::find()?, opening::place_for_projects());
    let event_loop = EventLoop::new().map_err(|_| "there is no display to open a window on.")?;
    let project = arguments.project.map(|it| opening::open(&it, &place));
    let project = project.transpose()?;
    let settings = SettingsFile::enter(&home, project.as_ref())?;

    bloom_game::ui::extend_stock_fonts();
    let mut editor = Editor::new(Some(StartupData {
        working_directory: ".".into(),
        scenes: Vec::new(),
        named_objects: false,
    }));
    // FyroxEd has just asked itself to open the current folder, which is no project.
    editor.message_receiver.try_iter().for_each(drop);
    editor.add_game_plugin(Game::default());
    editor.add_game_plugin(design::DesignsPlugin);
    layout::set_up_window(&mut editor);
    let observer = observer::Observer::from_environment(&mut editor);
    let events = WindowEvents::new(event_loop, observer);
    let start = start::StartScreen::new(&mut editor, home, place, project, events.dropped_files());
    editor.add_editor_plugin(start);
    editor.add_editor_plugin(settings);
    events.run(editor);
    Ok(())
}
