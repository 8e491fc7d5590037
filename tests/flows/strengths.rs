//! Opponents that are only a strength on the dial.

use crate::prelude::*;

#[test]
fn a_strength_is_an_opponent_in_a_link_and_stays_one_through_a_restart_and_a_rematch() {
    let mut player = Player::in_match("board=small&azure=900&seed=3");
    assert_eq!(player.text("AzureName"), "Elo 900");
    play_to_the_end(&mut player);
    player.wait_until(|player| player.screen() == Screen::Result);
    player.press("Rematch");
    assert_contains(player.link(), "=900");
    assert_contains(player.next_run().list_matches().concat(), "Elo 900");
}

#[test]
fn a_tiers_file_needs_only_a_strength_and_plays_as_that_strength_does() {
    let text = r#"(version: 1, name: "Fern", line: "Looks about.", rank: 25, strength: 900)"#;
    let moves = |tier| {
        let mut player = Player::with_files(&[data_file("tiers/fern.tier", text)]);
        player.follow(&format!("board=blocks-4&amber={tier}&azure=calm&seed=3"));
        player.wait_until(|player| player.moves().len() >= 8);
        player.moves()[..8].to_vec()
    };
    assert_eq!(moves("fern"), moves("900"));
    assert_ne!(moves("fern"), moves("1600"));
}

#[test]
fn a_strength_off_the_dial_or_a_tier_with_no_way_to_play_is_explained() {
    let problem = |rest| {
        let text = format!(r#"(version: 1, name: "Fern", line: "Looks about.", rank: 25{rest})"#);
        Library::new(&[data_file("fern.tier", text)]).problems()[0].to_string()
    };
    assert_contains(problem(", strength: 50"), "strength: must be 400 to");
    assert_contains(problem(""), "give a `strength` from 400 to");
    let unknown = Library::new(&[]).tier("925").unwrap_err();
    assert_contains(unknown.to_string(), "in steps of 50");
}

#[test]
fn a_tier_whose_file_changes_while_it_thinks_is_asked_again() {
    let fern = |strength| {
        let text =
            format!(r#"(version: 1, name: "Fern", line: "Hm.", rank: 25, strength: {strength})"#);
        [data_file("tiers/fern.tier", text)]
    };
    let mut player = Player::with_files(&fern(400));
    player.computer_answers = false;
    player.follow("amber=fern");
    let before = player.question.clone().unwrap();
    player.reload(&fern(1600));
    let mut after = player.question.unwrap();
    assert!(after.ticket > before.ticket);
    after.ticket = before.ticket;
    assert_ne!(after, before);
}
