use crate::{Outcome, command, finish};
use bloom_content::{DataFile, Pack};
use bloom_tests::{
    media::{deep_png, wav},
    pack::{data_file, edited, winter, zip},
};
use std::fs;
use tempfile::TempDir;

fn project(files: &[DataFile]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for file in files {
        let path = folder.path().join("data").join(&file.path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, &file.bytes).unwrap();
    }
    folder
}

fn run_in(folder: &TempDir, line: &str) -> Outcome {
    finish(
        command(&Vec::from_iter(line.split(' '))).current_dir(folder),
        "",
    )
}

#[test]
fn pack_gathers_what_a_design_refers_to_and_check_takes_the_zip() {
    let folder = project(&winter());
    let packed = run_in(
        &folder,
        "pack data/boards/lake.board data/puzzles -o a.zip --name Lake --author Me",
    );
    assert_eq!((packed.status, &*packed.err), (0, ""));
    let pack = Pack::read(&fs::read(folder.path().join("a.zip")).unwrap()).unwrap();
    let has = |path: &str| pack.files.iter().any(|file| file.path == path);
    assert!(has("pictures/floe.png") && has("puzzles/ice-2.puzzle") && !has("lessons/thaw.lesson"));
    assert_eq!(pack.manifest.as_ref().unwrap().author, "Me");
    let is_read = |file: &&DataFile| !["meta", "options"].contains(&&*file.extension());
    assert_eq!(
        run_in(&folder, "check a.zip").out,
        format!(
            "{} files checked, no problems\n",
            1 + pack.files.iter().filter(is_read).count()
        )
    );
}

#[test]
fn a_faulty_folder_gives_no_pack_and_a_faulty_zip_is_named_to_the_line() {
    let files = [winter(), vec![data_file("boards/bad.board", "(\nnmae: 1)")]].concat();
    let folder = project(&files);
    let packed = run_in(&folder, "pack data -o a.zip");
    assert!(
        packed.status == 1 && packed.err.contains("bad.board:2:1"),
        "{}",
        packed.err
    );
    assert!(!folder.path().join("a.zip").exists());
    fs::write(folder.path().join("a.zip"), zip(&files)).unwrap();
    let checked = run_in(&folder, "check a.zip");
    assert!(checked.status == 1 && checked.out.starts_with("a.zip/boards/bad.board:2:1: "));
}

#[test]
fn check_proves_a_puzzle_and_says_what_its_answer_should_be() {
    let mut files = winter();
    let puzzle = String::from_utf8(files.pop().unwrap().bytes.into()).unwrap();
    let unanswered = format!("{})", puzzle.split_once("answer:").unwrap().0);
    let folder = project(&[data_file("a.puzzle", unanswered.clone())]);
    let advice = run_in(&folder, "check data").out;
    let answered = format!(
        "{}{})",
        &unanswered[..unanswered.len() - 1],
        advice.split('`').nth(1).unwrap()
    );
    fs::write(folder.path().join("data/a.puzzle"), answered).unwrap();
    assert_eq!(
        run_in(&folder, "check data").out,
        "1 file checked, no problems\n"
    );
}

#[test]
fn check_names_what_the_game_would_not_show() {
    let menu = edited("ui/menu.ui", "Motto", "Motto");
    let folder = project(&[
        edited("boards/small.board", "Small", "Сад 花园"),
        data_file("winter/ui/menu.ui", menu.bytes),
    ]);
    let checked = run_in(&folder, "check data");
    assert_eq!(
        (checked.status, checked.out.lines().count()),
        (1, 2),
        "{}",
        checked.out
    );
    assert!(checked.out.contains("U+82B1") && checked.out.contains("winter/ui/menu.ui"));
}

#[test]
fn search_writes_boards_that_play_and_overwrites_none() {
    let folder = project(&[data_file("small-1.board", "mine")]);
    let found = run_in(&folder, "search small --effort 0.003 --out data --json");
    let found: serde_json::Value = serde_json::from_str(&found.out).unwrap();
    assert_eq!(found["boards"][0]["file"], "data/small-2.board");
    assert_eq!(
        fs::read(folder.path().join("data/small-1.board")).unwrap(),
        b"mine"
    );
    assert_eq!(run_in(&folder, "check data/small-2.board").status, 0);
}

#[test]
fn check_and_pack_read_pictures_sounds_and_scenes() {
    let damaged = [
        data_file("pictures/torn.png", &deep_png()[..90]),
        data_file("sounds/mute.wav", wav(1, 1, 0, 16)),
        edited(
            "prefabs/ring.rgs",
            "Item0[Index<u32:1>",
            "Item0[Index<u32:7>",
        ),
    ];
    for file in damaged {
        let files = [winter(), vec![file.clone()]].concat();
        let folder = project(&files);
        fs::write(folder.path().join("a.zip"), zip(&files)).unwrap();
        for path in ["data", "a.zip", &format!("data/{}", file.path)] {
            let outcome = run_in(&folder, &format!("check {path}"));
            let is_named = outcome.out.lines().count() == 1 && outcome.out.contains(&file.path);
            assert!(outcome.status == 1 && is_named, "{}", outcome.out);
        }
        let packed = run_in(&folder, "pack data -o b.zip");
        assert!(
            packed.status == 1 && packed.err.contains(&file.path),
            "{}",
            packed.err
        );
    }
    let sound = [
        data_file("a.png", deep_png()),
        data_file("a.wav", wav(1, 2, 48_000, 16)),
    ];
    assert_eq!(
        run_in(&project(&sound), "check data").out,
        "2 files checked, no problems\n"
    );
}

#[test]
fn check_notes_a_message_that_is_left_out_and_passes_its_pack() {
    let words = data_file(
        "fr.ftl",
        "language-name = Français\nlong-gone = Parti\nmenu-play = { ",
    );
    let folder = project(&[]);
    fs::write(folder.path().join("a.zip"), zip(&[words])).unwrap();
    let outcome = run_in(&folder, "check a.zip");
    assert_eq!(outcome.status, 0, "{}", outcome.out);
    assert!(
        outcome
            .err
            .contains("note: fr.ftl:2:1: there is no message `long-gone`"),
        "{}",
        outcome.err
    );
    assert!(outcome.err.contains("note: fr.ftl:3:"), "{}", outcome.err);
}

#[test]
fn check_reads_an_export_under_any_name_and_names_a_damaged_line() {
    let export = include_str!("../../../../game/content/tests/samples/v1.matches");
    let torn = format!("{export}{{\n");
    let folder = project(&[
        data_file("all.matches.txt", export),
        data_file("torn.matches", torn),
    ]);
    assert_eq!(run_in(&folder, "check data/all.matches.txt").status, 0);
    let (outcome, line) = (run_in(&folder, "check data"), export.lines().count() + 1);
    assert!(
        outcome
            .out
            .starts_with(&format!("data/torn.matches:{line}:1: ")),
        "{}",
        outcome.out
    );
}
