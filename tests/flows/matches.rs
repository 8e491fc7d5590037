//! Matches from the menu to the result.

use crate::player::Player;
use bloom_content::Seat;
use bloom_rules::Side;
use bloom_session::*;

#[test]
fn a_newcomer_plays_a_whole_match_and_the_rematch_swaps_sides() {
    let mut player = Player::at_menu();
    player.press(Control::Play);
    player.play_to_the_end();

    let (first, end) = (player.record.clone().unwrap(), player.position());
    assert_eq!((first.id.as_str(), first.moves.len()), ("classic", 59));
    let winner = end.winner().unwrap();
    assert_eq!(player.events.last(), Some(&Event::GameOver(winner)));
    let headline = if winner == Side::Amber {
        "You win"
    } else {
        "Calm wins"
    };
    assert_eq!(player.label(Label::Winner).unwrap(), headline);
    assert_eq!(
        player.label(Label::AzureScore).unwrap(),
        end.count(Side::Azure).to_string()
    );

    player.press(Control::Rematch);
    let second = player.record.clone().unwrap();
    assert_eq!(second.seats, [Seat::Tier("calm".into()), Seat::Human]);
    assert_ne!(second.seed, first.seed);
    player.wait(2.0);
    assert_eq!(
        (
            player.moves().len(),
            player.label(Label::Turn).unwrap().as_str()
        ),
        (1, "Your turn")
    );
}

#[test]
fn every_mix_of_seats_finishes_both_games() {
    for board in ["small", "blocks-4", "blocks-hex"] {
        for seats in [
            "amber=human&azure=seedling",
            "amber=sharp&azure=human",
            "amber=calm&azure=sharp",
        ] {
            let mut player = Player::in_match(&format!("board={board}&{seats}"));
            player.play_to_the_end();
            assert!(player.position().winner().is_some(), "{board} {seats}");
        }
    }
}

#[test]
fn two_players_take_turns_and_nothing_thinks() {
    let mut player = Player::in_match("azure=human");
    player.computer_answers = false;
    player.click("e5");
    assert_eq!(player.label(Label::Turn).unwrap(), "Azure's turn");
    player.click("e6");
    let expected = [
        Event::MoveMade(Side::Azure, "e6".into()),
        Event::TurnChanged(Side::Amber),
    ];
    assert!(player.events.ends_with(&expected));
    assert_eq!(
        player.announced.last().unwrap(),
        "Azure plays e6. Amber 1, azure 3. Amber's turn."
    );
    assert!(player.question.is_none());
}

#[test]
fn the_same_seed_gives_the_same_match_and_another_seed_another() {
    let [first, again, other] = [5, 5, 6].map(|seed| {
        let mut player = Player::in_match(&format!("board=medium&amber=calm&seed={seed}"));
        player.play_to_the_end();
        player.moves()
    });
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn two_computers_play_at_the_chosen_pace() {
    let [normal, fast, slow] = [0, 1, 2].map(|presses| {
        let mut player = Player::in_match("amber=calm&seed=1");
        (0..presses).for_each(|_| player.press(Control::Pace));
        player.wait(15.0);
        player.moves().len()
    });
    assert!(
        0 < slow && slow < normal && normal < fast,
        "{slow} {normal} {fast}"
    );
}

#[test]
fn a_failed_search_is_reported_and_can_be_tried_again() {
    let mut player = Player::in_match("amber=calm&azure=human");
    let ticket = player.question.take().unwrap().ticket;
    player.send(Intent::Answer(bloom_ai::Answer::failed(
        ticket,
        "no worker",
    )));
    assert!(player.label(Label::Notice).unwrap().contains("no worker"));
    player.wait(2.0);
    assert!(player.moves().is_empty());
    player.press(Control::Menu);
    player.press(Control::Continue);
    player.wait(2.0);
    assert_eq!(player.moves().len(), 1);
}
