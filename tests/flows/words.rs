//! Every word comes from the Fluent files.

mod invalid;

use crate::prelude::*;
use bloom_content::words::Words;
use std::{collections::HashSet, fs, path::Path, path::PathBuf};

/// The text of every source file and widget tree that could name a message.
fn sources() -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let folders = ["game", "executor", "executor-wasm", "xtask", "data/ui"];
    let entries = folders.map(|folder| walkdir::WalkDir::new(root.join(folder)));
    let is_source = |path: &PathBuf| {
        let is_test = path
            .strip_prefix(root)
            .unwrap()
            .iter()
            .any(|it| it == "tests");
        let extension = path.extension().unwrap_or_default();
        !is_test && ["rs", "js", "html", "ui"].iter().any(|it| extension == *it)
    };
    let paths = entries
        .into_iter()
        .flatten()
        .map(|it| it.unwrap().into_path());
    let text = |path| fs::read_to_string(path).unwrap();
    paths.filter(is_source).map(text).collect()
}

#[test]
fn every_message_is_used_and_every_one_that_is_used_is_there() {
    let (words, sources) = (Words::default(), sources());
    let ids = words.ids();
    let in_quotes = HashSet::<_>::from_iter(sources.split('"'));
    let is_named = |id: &str| in_quotes.contains(id) || sources.contains(&format!("{{{{{id}}}}}"));
    // Designers have copies of the released screens, whose captions are named after messages.
    let released = tempfile::tempdir().unwrap();
    bloom_tests::fixtures::unzip("d98e08e/data.zip", released.path());
    let screens = fs::read_dir(released.path().join("data/ui")).unwrap();
    let screens =
        String::from_iter(screens.map(|it| fs::read_to_string(it.unwrap().path()).unwrap()));
    let is_used = |id: &str| is_named(id) || screens.contains(&format!("\"{id}\""));
    let unused: Vec<_> = ids.iter().filter(|id| !is_used(id)).collect();
    assert_eq!(unused, [&""; 0]);

    // A quoted text counts as an id if its first word is that of a known id.
    let family = |id: &str| id.split('-').next().unwrap().to_owned();
    let families: Vec<_> = ids.iter().map(|id| family(id)).collect();
    let is_id = |text: &&str| {
        let is_allowed = |byte: u8| byte == b'-' || byte.is_ascii_lowercase();
        text.contains('-') && !text.ends_with('-') && text.bytes().all(is_allowed)
    };
    let quoted = sources.split('"').filter(is_id);
    let missing: Vec<_> = quoted
        .filter(|id| families.contains(&family(id)) && !ids.contains(id))
        .collect();
    assert_eq!(missing, [""; 0]);
}

#[test]
fn a_designer_rewords_the_game_with_a_few_lines() {
    let words = "\u{feff}turn = Over to { $name }!\r\ndesign-tier-calm-name = Ruhig\r\n";
    let mut player = Player::with_files(&[data_file("words/en/mine.ftl", words)]);
    player.follow("amber=calm&azure=human");
    assert_eq!(
        player.texts(["Turn", "AzureName"]),
        ["Over to Ruhig!", "You"]
    );
}

#[test]
fn no_screen_shows_a_variable_that_was_not_given() {
    let mut player = Player::in_match("board=small&moves=c3,c2");
    let check = |player: &Player| {
        let panel = player.session.panel();
        let rows = panel.rows.iter().flat_map(|row| &row.labels);
        let texts = panel.labels.iter().chain(rows).map(|(_, text)| text);
        for text in texts.chain(&player.announced) {
            assert!(!text.contains(['{', '$']), "{text}");
        }
    };
    for button in
        "Hint Hint More Settings Back Back Menu Options Watch Play Pace Menu Friend Play Help Learn"
            .split(' ')
    {
        player.press(button);
        player.wait(1.0);
        check(&player);
    }
    player.keys("l");
    for button in ["Row1", "Delete", "Tally"] {
        player.press(button);
        check(&player);
    }
}
