//! A designer's pack, as files and as a zip.

use crate::built_in_text;
use bloom_content::files::DataFile;
use bloom_content::puzzle::{PuzzleFile, PuzzleSet};
use bloom_content::schema::{read, write};
use bloom_content::{board::BoardFile, lesson::Lesson, pack::Manifest};
use std::io::{Cursor, Write};
use zip::{ZipWriter, write::SimpleFileOptions};

/// The resource id of the picture in [`winter`].
pub const FLOE_ID: &str = "11111111-2222-4333-8444-555555555555";

pub fn data_file(path: &str, bytes: impl Into<Vec<u8>>) -> DataFile {
    DataFile {
        path: path.into(),
        origin: path.into(),
        bytes: bytes.into().into(),
    }
}

/// A PNG file's header, which is all that a pack's limits read.
pub fn picture_header(width: u32, height: u32) -> Vec<u8> {
    let size = [width, height].map(u32::to_be_bytes).concat();
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR",
        &size[..],
        &[8, 6, 0, 0, 0],
    ]
    .concat()
}

/// The id in a built-in file's `.meta`.
pub fn id_of(path: &str) -> String {
    let meta = built_in_text(&format!("{path}.meta"));
    meta.split('"').nth(1).unwrap().to_owned()
}

/// A small scene whose particles show the picture with this resource id.
pub fn scene_showing(picture: &str) -> String {
    let (scene, ring) = (
        built_in_text("prefabs/ring.rgs"),
        id_of("pictures/ring.png"),
    );
    assert!(scene.contains(&ring));
    scene.replace(&ring, picture)
}

/// The files of the pack Winter: the theme Polar with a scene and a picture, the tier Frost, the
/// board Lake that suggests both, two puzzles, a lesson and a manifest.
pub fn winter() -> Vec<DataFile> {
    let theme = built_in_text("themes/night.theme").replacen("Night", "Polar", 1);
    let tier = built_in_text("tiers/calm.tier").replacen("\"Calm\"", "\"Frost\"", 1);
    let mut board: BoardFile = read("", built_in_text("boards/small.board").as_bytes()).unwrap();
    (board.name, board.theme, board.opponent) = ("Lake".into(), "polar".into(), "frost".into());
    let lesson = built_in_text("lessons/bloom-capture.lesson");
    let lesson: Lesson = read("", lesson.replacen("Flip", "Thaw", 1).as_bytes()).unwrap();
    let mut files = vec![
        Manifest::new("Winter", "A designer", "CC0").file(),
        data_file(
            "themes/polar.theme",
            theme.replace("scenes/night.rgs", "scenes/polar.rgs"),
        ),
        data_file("scenes/polar.rgs", scene_showing(FLOE_ID)),
        data_file(
            "pictures/floe.png",
            crate::media::built_in("pictures/snow.png"),
        ),
        data_file(
            "pictures/floe.png.meta",
            format!("(resource_id: \"{FLOE_ID}\")"),
        ),
        data_file("tiers/frost.tier", tier),
        data_file("boards/lake.board", write(&board)),
        data_file("lessons/thaw.lesson", write(&lesson)),
    ];
    let shipped = PuzzleSet::shipped().iter().find(|set| set.id == "bloom");
    for (rank, puzzle) in (1..=2).zip(&shipped.unwrap().value.puzzles) {
        let position = puzzle.challenge.position().to_string();
        let mut design = PuzzleFile::new((&puzzle.board.value).into(), position);
        (design.name, design.task) = (format!("Ice {rank}"), "Break the ice.".into());
        (design.rank, design.answer) = (rank, Some(puzzle.into()));
        files.push(data_file(
            &format!("puzzles/ice-{rank}.puzzle"),
            write(&design),
        ));
    }
    files
}

/// A built-in file with one edit.
pub fn edited(path: &str, old: &str, new: &str) -> DataFile {
    let text = built_in_text(path);
    assert!(text.contains(old), "{path} has no {old}");
    data_file(path, text.replacen(old, new, 1))
}

/// Zips the files under their exact paths, even invalid ones. A path that ends in `/` is a folder.
pub fn zip(files: &[DataFile]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        // A repeated path is left out.
        let started = zip.start_file(&file.path, SimpleFileOptions::default());
        if started.is_ok() {
            zip.write_all(&file.bytes).unwrap();
        }
    }
    zip.finish().unwrap().into_inner()
}
