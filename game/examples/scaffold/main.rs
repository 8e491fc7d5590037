//! Writes a screen's `.ui` file, so that none has to begin as a pruned copy of another.
//!
//! `cargo xtask screen` runs this in the workspace's folder.

mod building;
mod outline;
mod prefabs;
mod saving;
mod starter;

use bloom_content::{files::DataFile, library::Library};
use bloom_game::assets::Assets;
use bloom_session::screens::Screen;
use std::{error::Error, fs, path::Path, process::ExitCode};
use {outline::Part, prefabs::Prefabs, saving::save};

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
    let prefabs = Prefabs::load()?;
    let parts = starter::outline(screen, Library::new(&[]).words(), &prefabs)?;
    save(&parts, file.as_ref(), &prefabs)?;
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
        ron::ser::to_string_pretty(&outline_of(bytes, &Prefabs::load()?)?, style)?
    );
    Ok(())
}

fn build(outline: &str, file: &str) -> Fallible {
    let text = fs::read_to_string(outline).map_err(|error| format!("{outline}: {error}"))?;
    let parts: Vec<Part> = ron::from_str(&text).map_err(|error| format!("{outline}:{error}"))?;
    save(&parts, file.as_ref(), &Prefabs::load()?)
}

fn outline_of(bytes: Vec<u8>, prefabs: &Prefabs) -> Fallible<Vec<Part>> {
    let mut files = prefabs::files()?;
    files.push(DataFile {
        path: "printed.ui".into(),
        origin: String::new(),
        bytes: bytes.into(),
    });
    let mut ui =
        bloom_game::ui::load(Assets::new(&files), &[Path::new("data/printed.ui")])?.remove(0);
    bloom_game::ui::migrate(&mut ui);
    Ok(outline::read_file(&ui, prefabs)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Saves an outline as the widget tree at a path in a data folder, and reads it back.
    fn round_trip(parts: &[Part], path: &str, prefabs: &Prefabs) -> Vec<Part> {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir_all(folder.path().join("ui/prefabs")).unwrap();
        let file = folder.path().join(path);
        save(parts, &file, prefabs).unwrap();
        outline_of(fs::read(&file).unwrap(), prefabs).unwrap()
    }

    #[test]
    fn an_outline_of_a_shipped_screen_or_prefab_builds_it_again() {
        let prefabs = Prefabs::load().unwrap();
        let trees = bloom_content::files::built_in().into_iter();
        let wanted = ["match", "setup", "overlay", "icon-button", "stepper"];
        let trees = Vec::from_iter(
            trees.filter(|file| file.extension() == "ui" && wanted.contains(&&*file.id())),
        );
        assert_eq!(trees.len(), wanted.len());
        for file in trees {
            let parts = outline_of(file.bytes.into_owned(), &prefabs).unwrap();
            let printed = ron::to_string(&parts).unwrap();
            let read: Vec<Part> = ron::from_str(&printed).unwrap();
            assert_eq!(
                round_trip(&read, &file.path, &prefabs),
                parts,
                "{}",
                file.path
            );
        }
    }

    #[test]
    fn a_starter_has_every_widget_that_its_screen_declares() {
        let prefabs = Prefabs::load().unwrap();
        let starter = starter::outline(Screen::Summary, Library::new(&[]).words(), &prefabs);
        let printed =
            ron::to_string(&round_trip(&starter.unwrap(), "ui/new.ui", &prefabs)).unwrap();
        let widgets = Screen::Summary.widgets();
        for name in [widgets.buttons, widgets.texts, &["Stage"]].concat() {
            assert!(printed.contains(&format!("name:\"{name}\"")), "{name}");
        }
        assert!(printed.contains("name:\"summary-delete\""));
        assert!(printed.contains("Prefab(\"button\")"));
    }
}
