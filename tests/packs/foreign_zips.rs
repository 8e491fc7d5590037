//! Zips from other services and systems, and the messages for those that can't be read.

use bloom_content::{files::DataFile, library::Library, pack::Pack};
use bloom_storage::{Storage, addons::MountedPacks, store::MemoryStore};
use bloom_tests::assert_starts;
use bloom_tests::media::built_in;
use bloom_tests::pack::{data_file, edited, zip};

const FRENCH: &str = "language-name = Français\nmenu-play = Jouer";

fn theme_showing(picture: &str) -> DataFile {
    let field = format!("amber: (tile_picture: \"{picture}\",");
    let theme = edited("themes/night.theme", "amber: (", &field);
    data_file("themes/polar.theme", theme.bytes)
}

fn lake() -> DataFile {
    data_file("boards/lake.board", built_in("boards/small.board"))
}

fn mounted(files: &[DataFile]) -> Vec<DataFile> {
    let store = MemoryStore::default();
    let addons = Storage::new(store.clone()).addons;
    let zip = &zip(files);
    addons
        .add_pack("a.zip", zip, &Pack::read(zip).unwrap())
        .unwrap();
    MountedPacks::read(&store).files
}

fn refusal(zip: &[u8]) -> String {
    Pack::read(zip).unwrap_err().to_string()
}

#[test]
fn a_folder_called_slash_is_ignored() {
    let files = mounted(&[data_file("/", ""), data_file("boards/", ""), lake()]);
    assert!(Library::new(&files).board("lake").is_ok());
}

#[test]
fn a_languages_folder_keeps_its_meaning_at_the_top_of_the_zip() {
    for paths in [
        ["fr/menus.ftl", "fr/online.ftl"],
        ["Mine/fr/menus.ftl", "Mine/fr/online.ftl"],
        ["Sea/fr.ftl", "Sea/fr/online.ftl"],
    ] {
        let files = [data_file(paths[0], FRENCH), data_file(paths[1], "")];
        let words = Library::new(&mounted(&files)).words().in_language(&["fr"]);
        assert_eq!(words.say("menu-play"), "Jouer", "{paths:?}");
    }
    let board = data_file("fr/boards/lake.board", lake().bytes);
    let library = Library::new(&mounted(&[data_file("fr/menus.ftl", FRENCH), board]));
    assert!(library.board("lake").is_ok() && library.words().languages().contains(&"fr".into()));
}

#[test]
fn a_theme_finds_its_picture_in_any_case_and_with_accents_in_either_form() {
    for (written, zipped) in [
        ("pictures/bl\u{fc}te.png", "pictures/blu\u{308}te.png"),
        ("pictures/blu\u{308}te.png", "pictures/bl\u{fc}te.png"),
        ("pictures/floe.png", "Pictures/FLOE.PNG"),
        ("Pictures/Moon.png", "pictures/unused.png"),
    ] {
        let files = mounted(&[
            theme_showing(written),
            data_file(zipped, built_in("pictures/snow.png")),
        ]);
        let library = Library::new(&files);
        let named = library.theme("polar").unwrap().value.picture_files();
        let all = [files, bloom_content::files::built_in()].concat();
        let is_there = |path: &String| all.iter().any(|file| file.path == *path);
        assert!(!named.is_empty() && named.iter().all(is_there), "{named:?}");
    }
}

#[test]
fn a_board_finds_its_theme_whose_name_a_mac_has_written() {
    let board = edited(
        "boards/small.board",
        "\"Small\",",
        "\"Lake\", theme: \"bl\u{fc}te\",",
    );
    let theme = data_file("blu\u{308}te.theme", built_in("themes/dawn.theme"));
    let library = Library::new(&mounted(&[data_file("lake.board", board.bytes), theme]));
    assert_eq!(library.suggested_theme("lake").unwrap().id, "bl\u{fc}te");
}

#[test]
fn names_in_a_code_page_are_not_guessed_at() {
    let picture = data_file("cora~~o.png", built_in("pictures/snow.png"));
    let mut bytes = zip(&[theme_showing("coração.png"), picture]);
    for at in 0..bytes.len() {
        if bytes[at..].starts_with(b"cora~~o") {
            bytes[at + 4..at + 6].copy_from_slice(b"\x87\xc6");
        }
    }
    let refusal = refusal(&bytes);
    assert_starts(
        &refusal,
        "The zip has garbled the name coração.png. Zip it again",
    );
}

#[test]
fn a_format_that_the_game_lacks_is_named_with_those_that_it_has() {
    for (path, formats) in [
        ("tap.mp3", "Ogg Vorbis and WAV"),
        ("tile.WEBP", "PNG and JPEG"),
    ] {
        let refusal = refusal(&zip(&[theme_showing(path), data_file(path, "ID3")]));
        assert!(
            refusal.contains(path) && refusal.contains(formats),
            "{refusal}"
        );
    }
}

#[test]
fn a_zip_in_a_zip_is_named_unless_it_lies_beside_a_pack() {
    let inner = data_file("Lake.zip", zip(&[lake()]));
    assert_eq!(
        refusal(&zip(std::slice::from_ref(&inner))),
        "It holds another archive, Lake.zip. Unpack it, and open that one."
    );
    assert!(Pack::read(&zip(&[inner, lake()])).is_ok());
}
