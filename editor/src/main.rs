//! The designer's editor: FyroxEd with the game's plugin and Bloom's own tools.
//!
//! It edits the `data/` folder under the current folder. From a checkout, start it with:
//!
//! ```sh
//! cargo xtask edit
//! ```
//!
//! [`studio::Studio`] is the editor plugin, and passes each update and message to these:
//!
//! | module | job |
//! |---|---|
//! | [`project`] | says where the project's files are, and reads its data folder |
//! | [`design`] | mirrors the file formats for the Inspector, and draws their thumbnails |
//! | [`editing`] | opens designs, applies undoable edits and keeps the files in step |
//! | [`panel`] | the Bloom window, with a page for each kind of work |
//! | [`viewport`], [`painting`] | preview the current designs, and paint boards and positions |
//! | [`play`], [`export`] | start the game on the current designs, and write a pack |
//! | [`workarounds`] | correct FyroxEd's own behaviour |

mod asset_browser;
mod design;
mod editing;
mod export;
mod job;
mod layout;
mod notice;
mod observer;
mod painting;
mod panel;
mod play;
mod project;
mod redraw;
mod saved_state;
mod solver;
mod studio;
mod viewport;
mod widgets;
mod workarounds;

use bloom_game::{MAIN_SCENE, plugin::Game};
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
    editor.add_game_plugin(design::DesignsPlugin);
    let studio = studio::Studio::new(&mut editor);
    editor.add_editor_plugin(studio);
    editor.run(event_loop);
    ExitCode::SUCCESS
}
