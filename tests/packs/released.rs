//! A pack's copies of a release's own files neither add to the game nor change it.

use bloom_content::files::{DataFile, built_in};
use bloom_content::pack::{Pack, is_built_in, released::digest};
use bloom_storage::{Storage, addons::MountedPacks, store::MemoryStore};
use bloom_tests::{fixtures, pack::data_file, pack::zip};

/// The files of release d98e08e that the game still has.
fn released_files() -> Vec<DataFile> {
    let folder = tempfile::tempdir().unwrap();
    fixtures::unzip("d98e08e/data.zip", folder.path());
    let read = |known: DataFile| {
        let bytes = std::fs::read(folder.path().join("data").join(&known.path)).ok()?;
        Some(data_file(&known.path, bytes))
    };
    let files = built_in().into_iter().filter_map(read);
    Vec::from_iter(files.filter(|file| file.path != "resources.registry"))
}

#[test]
fn every_released_file_counts_as_built_in_until_it_is_edited() {
    let (known, files) = (built_in(), released_files());
    assert!(files.len() > 150);
    let mut missing = Vec::new();
    for file in files {
        let text = String::from_utf8(file.bytes.to_vec()).unwrap();
        let on_windows = data_file(&file.path, text.replace('\n', "\r\n"));
        if !is_built_in(&file, &known) || !is_built_in(&on_windows, &known) {
            missing.push(format!(
                "{:#018x}: {}",
                digest(&file.path, &text),
                file.path
            ));
        }
        assert!(!is_built_in(&data_file(&file.path, text + "//"), &known));
    }
    assert_eq!(missing, [""; 0], "add these to pack/released.rs");
}

#[test]
fn a_pack_of_a_releases_folder_adds_only_what_its_designer_made() {
    let mut files = released_files();
    files.retain(|file| file.is_design() || file.extension() == "lesson");
    let board = files.iter().find(|it| it.path == "boards/small.board");
    let board = String::from_utf8_lossy(&board.unwrap().bytes)
        .replace("margin", "theme: \"winter\", margin");
    files.push(data_file("boards/mine.board", board));
    let (zip, store) = (zip(&files), MemoryStore::default());
    let pack = Pack::read(&zip).unwrap();
    let addons = Storage::new(store.clone()).addons;
    addons.add_pack("mine.zip", &zip, &pack).unwrap();
    let mounted = MountedPacks::read(&store).files;
    assert_eq!(
        Vec::from_iter(mounted.iter().map(|it| &it.path)),
        ["boards/mine.board"]
    );
    let library = bloom_content::library::Library::new(&mounted);
    assert_eq!(library.suggested_theme("mine").unwrap().id, "winter");
}
