//! Everything as one file, out of one device and into another.

use crate::player::{LINK, Player};
use bloom_content::{
    Additions, Library, MAX_ARCHIVE_BYTES, MatchStore, Store, Vault, without_packs,
};
use bloom_session::*;
use bloom_tests::{
    built_in_text,
    pack::{data_file, winter, zip},
};

pub fn export(player: &mut Player) -> String {
    player.key("l");
    player.tap("Export");
    let is_export = |errand: &mut Output| matches!(errand, Output::ExportAll(_));
    match player.errands.extract_if(.., is_export).last() {
        Some(Output::ExportAll(text)) => text,
        other => panic!("{other:?}"),
    }
}

/// A player with a result, a match by link, one with a move to redo, a theme and a board.
fn veteran() -> Player {
    let mut player = Player::at_menu();
    let settings = include_bytes!("../../game/content/tests/samples/v1.settings");
    let board = built_in_text("boards/small.board");
    player.store.write(Vault::SETTINGS, settings).unwrap();
    player
        .store
        .write("data/mine.board", board.as_bytes())
        .unwrap();
    let mut player = player.next_run();
    player.follow("board=small&azure=oracle");
    player.play_to_the_end();
    player.follow("friend=azure&azure=human&moves=e2");
    player.follow(&format!("{LINK},c2"));
    player.key("z");
    player
}

#[test]
fn another_device_gets_everything_and_importing_twice_adds_nothing() {
    let mut old = veteran();
    let file = export(&mut old);
    let mut new = Player::at_menu();
    new.import(
        "bloom.matches",
        &format!("\u{feff}{}", file.replace('\n', " \r\n")),
    );
    assert_eq!(new.text("Notice"), "3 matches are added.");
    new.import("bloom.matches", &file);
    assert_eq!(
        new.text("Notice"),
        "This file adds no match to those that you have."
    );

    let [before, after] =
        [&old, &new].map(|each| MatchStore::new(Box::new(each.store.clone())).all().matches);
    assert_eq!(after, before);
    assert!(matches!(new.errands[..], [Output::DesignsAdded]));
    assert_eq!(
        new.store.read("data/mine.board"),
        old.store.read("data/mine.board")
    );
    assert_eq!(new.next_run().session.theme().name, "Dawn");
    new.tap("Tally");
    assert_eq!(new.text("Total"), "In all: 3 won, 2 lost");
}

#[test]
fn an_import_keeps_what_is_here() {
    let file = export(&mut veteran());
    let mut player = Player::following(&format!("{LINK},c2,b3"));
    player.follow("board=medium&moves=d4,d3");
    player.tap("More Settings NextTheme");
    let theme = player.session.theme().name.clone();
    player.import("bloom.matches", &file);
    assert_eq!(player.text("Notice"), "2 matches are added.");
    assert_eq!(player.stored()[..3], ["d4 d3", "c3 c2 b3", "e2"]);
    let next = player.next_run();
    assert_eq!(next.session.theme().name, theme);
    assert_eq!(next.text("ContinueLine"), "You and Calm · Medium · move 3");
}

#[test]
fn a_damaged_export_gives_what_it_can_and_says_what_it_cannot() {
    let file = export(&mut veteran());
    let one_lost = "One entry of the file is damaged or missing.";
    for (text, sentence, matches) in [
        (file[..file.len() - 50].to_owned(), one_lost, 2),
        (file.replace("moves e2", "moves e2 e2"), one_lost, 2),
        (file.replace("mine.board", "../mine.board"), one_lost, 3),
        (file[..40].to_owned(), one_lost, 0),
        (file.replacen("volume", "vol\"ume", 1), one_lost, 3),
        (file.replacen(":2,", ":3,", 1), "newer version", 0),
        (
            file.clone() + &" ".repeat(MAX_ARCHIVE_BYTES),
            "more than 64 MB",
            0,
        ),
    ] {
        let mut player = Player::at_menu();
        player.import("bloom.matches", &text);
        assert!(
            player.text("Notice").contains(sentence),
            "{}",
            player.text("Notice")
        );
        assert_eq!(player.stored().len(), matches);
    }
}

#[test]
fn an_export_holds_what_a_full_store_could_not() {
    let mut player = Player::at_menu();
    player.store.fail_writes(true);
    player.follow(LINK);
    let mut other = Player::at_menu();
    other.import("bloom.matches", &export(&mut player));
    assert_eq!(other.stored(), ["c3"]);
}

#[test]
fn a_result_counts_once_whichever_way_its_match_comes_back() {
    let mut old = Player::following("board=small&azure=oracle");
    old.play_to_the_end();
    let (link, file) = (old.session.link().unwrap(), export(&mut old));
    let mut new = Player::following(&link);
    new.import("bloom.matches", &file);
    old.tap("Row1 Delete");
    old.import("bloom.matches", &file);
    old.tap("Restore");
    for mut player in [old, new] {
        player.tap("Tally");
        assert_eq!(
            (player.text("Total").as_str(), player.stored().len()),
            ("In all: 0 won, 1 lost", 1)
        );
    }
}

/// An export of one match and the pack `Winter`.
fn with_a_pack() -> String {
    let mut player = Player::following(LINK);
    player.session.import("winter.zip", &zip(&winter()));
    player.tap("Back");
    export(&mut player)
}

#[test]
fn packs_travel_too_and_a_version_that_is_here_stays() {
    let file = with_a_pack();
    let packs = |player: &Player| Additions::packs(&player.store).files;
    let mut new = Player::at_menu();
    new.import("bloom.matches", &file.replace('\n', " \r\n"));
    assert_eq!(new.text("Notice"), "One match is added. One pack is added.");
    assert!(matches!(new.errands[..], [Output::DesignsAdded]));
    assert!(Library::new(&packs(&new)).board("lake").is_ok());

    let (mut other, mut newer) = (Player::at_menu(), winter());
    newer.push(data_file(
        "boards/pool.board",
        built_in_text("boards/small.board"),
    ));
    other.session.import("winter.zip", &zip(&newer));
    let before = packs(&other);
    other.import("bloom.matches", &file);
    assert_eq!(packs(&other), before);
}

#[test]
fn a_pack_that_is_cut_short_or_left_out_costs_only_itself() {
    let file = with_a_pack();
    for (text, is_told) in [
        (&file[..file.len() - 50], true),
        (&without_packs(&file), false),
    ] {
        let mut player = Player::at_menu();
        player.import("bloom.matches", text);
        assert_eq!(player.text("Notice").contains("can't be added"), is_told);
        assert_eq!(player.stored(), ["c3"]);
        assert_eq!(Additions::packs(&player.store).all, []);
    }
}

#[test]
fn packs_that_no_import_would_take_stay_behind_and_the_player_is_told() {
    let mut player = Player::following(LINK);
    let huge = vec![0; MAX_ARCHIVE_BYTES];
    player.store.write("packs/1 Huge.zip", &huge).unwrap();
    assert_eq!(export(&mut player).lines().count(), 2);
    assert!(player.text("Notice").starts_with("Not every pack fits"));
}
