use crate::{Folder, Outcome, assert_contains, run, square_board};
use bloom_tests::built_in_text;
use bloom_tests::media::{deep_png, wav};
use bloom_tests::pack::{data_file, edited, winter, zip};
use std::fs;

#[test]
fn the_shipped_data_passes_the_check() {
    let outcome = run("check ../../data", "");
    assert_eq!(outcome.status, 0, "{}", outcome.out);
    assert!(outcome.out.ends_with("files checked, no problems\n"));
}

#[test]
fn check_names_a_file_that_a_theme_lacks() {
    let theme = built_in_text("themes/night.theme").replace("scenes/night.rgs", "mine.rgs");
    let folder = Folder::with_file("themes/mine.theme", theme);
    let outcome = folder.run("check .", "");
    let named = "mine.theme: it names mine.rgs, which is not in the data folder";
    assert_eq!(outcome.status, 1);
    assert_contains(&outcome.out, named);

    folder.write("mine.rgs", built_in_text("prefabs/ring.rgs"));
    for line in ["check .", "check themes", "check themes/mine.theme"] {
        let outcome = folder.run(line, "");
        assert_eq!(outcome.status, 0, "{}", outcome.out);
    }
}

#[test]
fn check_names_every_bad_file_with_its_line_and_cause() {
    let folder = Folder::new();
    folder.write("good.board", square_board(3));
    folder.write("bad.board", square_board(3).replace(" grid", "\ngird"));
    folder.write("lost.baord", square_board(3));
    folder.write("new.record", "bloom-record 9");
    fs::create_dir(folder.path("empty")).unwrap();
    let outcome = folder.run("check . missing.tier empty", "");
    assert_eq!(outcome.status, 1);
    assert_eq!(outcome.err, "error: 5 problems found\n");
    for expected in [
        "bad.board:2:1: unknown field `gird`: did you mean `grid`?",
        "lost.baord: unknown extension `baord`",
        "new.record:1:14: version: 9 is newer",
        "missing.tier: can't read it",
        "empty: there is no design",
    ] {
        assert_contains(&outcome.out, expected);
    }
    assert_eq!(folder.run("check good.board", "").status, 0);
}

#[test]
fn check_refuses_every_number_that_is_out_of_range_or_not_finite() {
    let folder = Folder::new();
    let mut expected = Vec::new();
    for file in bloom_content::files::built_in() {
        if !["night", "oracle", "small"].contains(&&*file.id()) {
            continue;
        }
        let lines: Vec<_> = str::from_utf8(&file.bytes).unwrap().lines().collect();
        for (index, line) in lines.iter().enumerate() {
            let number =
                |(_, value): &(_, &str)| value.trim_end_matches(',').parse::<f64>().is_ok();
            let Some((field, _)) = line.split_once(": ").filter(number) else {
                continue;
            };
            for bad in ["NaN", "inf", "-99999", "99999999999"] {
                let (before, after) = (lines[..index].join("\n"), lines[index + 1..].join("\n"));
                let name = format!("{index}{bad}.{}", file.extension());
                folder.write(&name, format!("{before}\n{field}: {bad},\n{after}"));
                expected.push(format!("{name}:{}:", index + 1));
            }
        }
    }
    let found = folder.run("check .", "").out;
    assert!(expected.len() > 200);
    expected.retain(|place| !found.contains(place));
    assert_eq!(expected, [""; 0]);
}

#[test]
fn check_proves_a_puzzle_and_says_what_its_answer_should_be() {
    let mut files = winter();
    let puzzle = String::from_utf8(files.pop().unwrap().bytes.into()).unwrap();
    let (start, _) = puzzle.split_once("answer:").unwrap();
    let folder = Folder::with_data(&[data_file("a.puzzle", format!("{start})"))]);
    let advice = folder.run("check data", "").out;
    let answer = advice.split('`').nth(1).unwrap();
    let answered = format!("{start}{answer})");
    folder.write("data/a.puzzle", answered);
    let checked = folder.run("check data", "").out;
    assert_eq!(checked, "1 file checked, no problems\n");
}

#[test]
fn check_names_what_the_game_would_not_show() {
    let menu = edited("ui/menu.ui", "Motto", "Motto");
    let folder = Folder::with_data(&[
        edited("boards/small.board", "Small", "Сад 花园"),
        data_file("winter/ui/menu.ui", menu.bytes),
    ]);
    let Outcome { status, out, .. } = folder.run("check data", "");
    assert_eq!((status, out.lines().count()), (1, 2), "{out}");
    assert!(out.contains("U+82B1") && out.contains("winter/ui/menu.ui"));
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
        let folder = Folder::with_data(&files);
        folder.write("a.zip", zip(&files));
        for path in ["data", "a.zip", &format!("data/{}", file.path)] {
            let outcome = folder.run(&format!("check {path}"), "");
            let is_named = outcome.out.lines().count() == 1 && outcome.out.contains(&file.path);
            assert!(outcome.status == 1 && is_named, "{}", outcome.out);
        }
        let packed = folder.run("pack data -o b.zip", "");
        assert_eq!(packed.status, 1);
        assert_contains(&packed.err, &file.path);
    }
    let intact = [
        data_file("a.png", deep_png()),
        data_file("a.wav", wav(1, 2, 48_000, 16)),
    ];
    let checked = Folder::with_data(&intact).run("check data", "").out;
    assert_eq!(checked, "2 files checked, no problems\n");
}

#[test]
fn check_notes_a_message_that_is_left_out_and_passes_its_pack() {
    let words = "language-name = Français\nlong-gone = Parti\nmenu-play = { ";
    let folder = Folder::with_file("a.zip", zip(&[data_file("fr.ftl", words)]));
    let outcome = folder.run("check a.zip", "");
    assert_eq!(outcome.status, 0, "{}", outcome.out);
    let unknown = "note: fr.ftl:2:1: there is no message `long-gone`";
    assert_contains(&outcome.err, unknown);
    assert_contains(&outcome.err, "note: fr.ftl:3:");
}

#[test]
fn check_reads_an_export_under_any_name_and_names_a_damaged_line() {
    let export = include_str!("../../../../tests/fixtures/2a5f0d8/export.matches");
    let torn = format!("{export}{{\n");
    let folder = Folder::with_data(&[
        data_file("all.matches.txt", export),
        data_file("torn.matches", torn),
    ]);
    assert_eq!(folder.run("check data/all.matches.txt", "").status, 0);
    let out = folder.run("check data", "").out;
    let place = format!("data/torn.matches:{}:1: ", export.lines().count() + 1);
    assert!(out.starts_with(&place), "{out}");
}
