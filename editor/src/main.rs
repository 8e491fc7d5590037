//! FyroxEd, with the game's plugin and the designer's tools. It works on the current folder.

mod design;
mod studio;

use bloom_game::{Game, MAIN_SCENE};
use fyrox::event_loop::EventLoop;
use fyroxed_base::{Editor, StartupData};
use std::{path::Path, process::ExitCode};

fn main() -> ExitCode {
    if !Path::new(MAIN_SCENE).is_file() {
        eprintln!("editor: there is no {MAIN_SCENE} here. Start it with `cargo xtask edit`.");
        return ExitCode::from(2);
    }
    let Ok(event_loop) = EventLoop::new() else {
        eprintln!("editor: there is no display to open a window on.");
        return ExitCode::FAILURE;
    };
    let startup = StartupData {
        working_directory: ".".into(),
        scenes: vec![MAIN_SCENE.into()],
        named_objects: false,
    };
    bloom_game::ui::extend_stock_fonts();
    let mut editor = Editor::new(Some(startup));
    editor.user_project_name = " for Bloom,".into();
    editor.add_game_plugin(Game::default());
    editor.add_game_plugin(design::Designs);
    let studio = studio::Studio::new(&mut editor);
    editor.add_editor_plugin(studio);
    editor.run(event_loop);
    ExitCode::SUCCESS
}
