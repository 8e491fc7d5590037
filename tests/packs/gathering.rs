//! Building a pack from chosen designs and all that they refer to.

use bloom_content::pack::{Manifest, Pack};
use bloom_tests::pack::{data_file, edited, winter};

fn gathered(chosen: &str) -> Vec<String> {
    let spare = data_file(
        "boards/tarn.board",
        edited("boards/small.board", "Small", "Tarn").bytes,
    );
    let files = [winter(), vec![spare]].concat();
    let pack = Pack::gather(
        &[chosen.into()],
        &files,
        Some(Manifest::new("Mine", "", "")),
    );
    let pack = Pack::read(&pack.unwrap().write().unwrap()).unwrap();
    assert_eq!(pack.changes().count(), 0);
    assert_eq!(&*pack.manifest.as_ref().unwrap().name, "Mine");
    pack.files.into_iter().map(|file| file.path).collect()
}

#[test]
fn a_board_brings_its_theme_and_opponent_and_the_theme_its_scenes_and_their_pictures() {
    let paths = gathered("boards/lake.board");
    for path in [
        "tiers/frost.tier",
        "themes/polar.theme",
        "scenes/polar.rgs",
        "pictures/floe.png",
        "pictures/floe.png.meta",
        "prefabs/petals.rgs",
    ] {
        assert!(
            paths.contains(&path.into()),
            "{path} is not among {paths:?}"
        );
    }
    for path in [
        "boards/tarn.board",
        "puzzles/ice-1.puzzle",
        "scenes/night.rgs",
    ] {
        assert!(!paths.contains(&path.into()), "{path}");
    }
}

#[test]
fn a_design_that_refers_to_nothing_comes_alone() {
    assert_eq!(gathered("boards/tarn.board"), ["boards/tarn.board"]);
}

#[test]
fn a_picture_that_the_game_cannot_read_or_a_wrong_answer_stops_the_pack() {
    let refusal = |chosen: &str, old: &str, new: &str| {
        let edit = |file: &bloom_content::files::DataFile| {
            let text = str::from_utf8(&file.bytes).map(|text| text.replace(old, new).into_bytes());
            data_file(
                &file.path.replace(old, new),
                text.unwrap_or(file.bytes.to_vec()),
            )
        };
        let files = Vec::from_iter(winter().iter().map(edit));
        Pack::gather(&[chosen.into()], &files, None)
            .unwrap_err()
            .to_string()
    };
    assert!(
        refusal("boards/lake.board", "floe.png", "floe.tga")
            .contains("needs pictures/floe.tga, and the game draws only PNG")
    );
    assert!(refusal("puzzles/ice-1.puzzle", "depth: ", "depth: 1").contains("ice-1.puzzle"));
}
