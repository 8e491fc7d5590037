//! Writes a screen's `.ui` file, so that none has to begin as a pruned copy of another.
//!
//! `cargo xtask screen` runs this in the workspace's folder.

mod outline;
mod starter;

use bloom_content::{files::DataFile, library::Library};
use bloom_game::assets::Assets;
use bloom_session::{Session, SessionConfig, screens::Screen};
use fyrox::gui::UserInterface;
use outline::Part;
use std::{error::Error, fs, path::Path, process::ExitCode};

const USAGE: &str = "usage: cargo xtask screen COMMAND

  new NAME            start data/ui/NAME.ui with the buttons and texts that the screen declares
  print FILE.ui       print a widget tree as a short outline
  build OUTLINE FILE  write the widget tree that an outline describes";

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let result = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["new", name] => create(name),
        ["print", file] => print(file),
        ["build", outline, file] => build(outline, file),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    if let Err(error) = result {
        eprintln!("screen: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn create(name: &str) -> Fallible {
    let unknown = |_| format!("there is no screen `{name}`: add it to `screens!` first");
    let screen: Screen = name.parse().map_err(unknown)?;
    let file = format!("data/ui/{name}.ui");
    if Path::new(&file).exists() {
        return Err(format!("{file} is already there").into());
    }
    save(&starter::outline(screen, Library::new(&[]).words()), &file)?;
    println!("Wrote {file}. Open it in the editor to arrange it.");
    Ok(())
}

fn print(file: &str) -> Fallible {
    let bytes = fs::read(file).map_err(|error| format!("{file}: {error}"))?;
    let style = ron::ser::PrettyConfig::new()
        .compact_structs(true)
        .indentor("  ");
    println!(
        "{}",
        ron::ser::to_string_pretty(&outline_of(bytes)?, style)?
    );
    Ok(())
}

fn build(outline: &str, file: &str) -> Fallible {
    let text = fs::read_to_string(outline).map_err(|error| format!("{outline}: {error}"))?;
    let parts: Vec<Part> = ron::from_str(&text).map_err(|error| format!("{outline}:{error}"))?;
    save(&parts, file)
}

fn outline_of(bytes: Vec<u8>) -> Fallible<Vec<Part>> {
    let file = DataFile {
        path: "printed.ui".into(),
        origin: String::new(),
        bytes: bytes.into(),
    };
    let trees = bloom_game::ui::load(Assets::new(&[file]), &[Path::new("data/printed.ui")])?;
    Ok(outline::read(&trees[0], trees[0].root())?)
}

/// Saves a tree in the placeholder colours, which the editor shows and the game replaces.
fn save(parts: &[Part], file: &str) -> Fallible {
    let session = Session::new(Library::new(&[]), SessionConfig::default())?;
    let placeholders = include_bytes!("../../content/tests/samples/v1.theme");
    let theme = bloom_content::schema::read("v1.theme", placeholders)?;
    let size = session.viewport().size;
    let mut ui = UserInterface::new([size.x, size.y].into());
    for part in parts {
        let root = part.build(&mut ui)?;
        bloom_game::ui::tint(&mut ui, root, &session.panel(), &theme);
    }
    let saved = ui.save(Path::new(file));
    saved.map_err(|error| format!("{file}: {error}"))?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Saves an outline as a widget tree, and reads it back.
    fn round_trip(parts: &[Part]) -> Vec<Part> {
        let file = tempfile::NamedTempFile::new().unwrap();
        save(parts, file.path().to_str().unwrap()).unwrap();
        outline_of(fs::read(&file).unwrap()).unwrap()
    }

    #[test]
    fn an_outline_of_a_shipped_screen_builds_that_screen_again() {
        let trees = bloom_content::files::built_in().into_iter();
        for file in trees.filter(|file| file.extension() == "ui") {
            let parts = outline_of(file.bytes.into_owned()).unwrap();
            let printed = ron::to_string(&parts).unwrap();
            let read: Vec<Part> = ron::from_str(&printed).unwrap();
            assert_eq!(round_trip(&read), parts, "{}", file.path);
        }
    }

    #[test]
    fn a_starter_has_every_widget_that_its_screen_declares() {
        let starter = starter::outline(Screen::Summary, Library::new(&[]).words());
        let printed = ron::to_string(&round_trip(&starter)).unwrap();
        let widgets = Screen::Summary.widgets();
        for name in [widgets.buttons, widgets.texts, &["Stage"]].concat() {
            assert!(printed.contains(&format!("name:\"{name}\"")), "{name}");
        }
        assert!(printed.contains("name:\"summary-delete\""));
    }
}
