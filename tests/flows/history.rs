//! Undo, redo, and slips of the finger.

use crate::player::Player;
use bloom_session::*;

#[test]
fn leaving_a_position_stops_the_search_and_its_late_answer_changes_nothing() {
    let leave: [fn(&mut Player); 3] = [
        |player| player.key("z"),
        |player| player.key("r"),
        |player| {
            player.session.follow_link("board=classic");
            player.collect();
        },
    ];
    for leave in leave {
        let mut player = Player::in_match("board=classic");
        player.computer_answers = false;
        player.click("e5");
        let late = player.question.clone().unwrap().answer(&|| false);
        leave(&mut player);
        assert!(player.question.is_none());

        // Not even while a newer search, of the very same position, is waited for.
        player.send(Intent::Answer(late.clone()));
        player.click("e5");
        player.send(Intent::Answer(late));
        player.wait(3.0);
        assert_eq!(player.moves(), ["e5"]);
    }
}

#[test]
fn undo_goes_back_to_my_last_decision_and_redo_restores_both_moves() {
    for (link, opening) in [("amber=human&azure=calm", 0), ("amber=calm&azure=human", 1)] {
        for is_mid_animation in [false, true] {
            let mut player = Player::in_match(link);
            player.wait(2.0);
            assert!(!player.can(Control::Undo) && !player.can(Control::Redo));
            player.click_any_legal_cell();
            while player.moves().len() < opening + 2 {
                player.wait(0.02);
            }
            player.wait(if is_mid_animation { 0.0 } else { 3.0 });
            let both = player.moves();

            player.press(Control::Undo);
            player.wait(2.0);
            assert_eq!(player.moves(), both[..opening]);
            assert_eq!(player.label(Label::Turn).unwrap(), "Your turn");
            player.press(Control::Redo);
            assert_eq!(player.moves(), both);
            assert!(!player.can(Control::Redo));
        }
    }
}

#[test]
fn undo_after_the_end_reopens_the_match() {
    for (link, taken_back) in [
        ("board=small", 1),
        ("board=small&amber=calm&azure=human", 2),
    ] {
        let mut player = Player::in_match(link);
        player.play_to_the_end();
        let whole = player.moves();
        player.press(Control::Undo);
        assert_eq!(player.session.screen(), Screen::Match);
        assert_eq!(player.moves(), whole[..whole.len() - taken_back]);
        player.key("y");
        assert_eq!(
            (player.session.screen(), player.moves()),
            (Screen::Result, whole)
        );
    }
}

#[test]
fn between_two_people_undo_takes_one_move_and_a_new_move_ends_redo() {
    let mut player = Player::in_match("azure=human&moves=e2,e8,e3");
    player.key("Backspace");
    assert_eq!(player.moves(), ["e2", "e8"]);
    player.click("e4");
    assert!(!player.can(Control::Redo));
}

#[test]
fn a_slip_on_menu_restart_or_new_loses_nothing() {
    let mut player = Player::in_match("moves=e2,e8,e3,e7");
    let before = player.record.clone();

    player.press(Control::Menu);
    player.press(Control::Continue);
    assert_eq!(
        (player.session.screen(), &player.record),
        (Screen::Match, &before)
    );

    player.key("r");
    player.key("r");
    assert!(player.moves().is_empty());
    assert!(player.label(Label::Notice).unwrap().contains("Undo"));
    player.press(Control::Undo);
    assert_eq!(player.record, before);

    for control in [
        Control::Menu,
        Control::ChooseBlocks,
        Control::TakeAzure,
        Control::NewMatch,
    ] {
        player.press(control);
    }
    player.wait(3.0);
    assert_eq!(player.moves().len(), 1);
    player.press(Control::Undo);
    assert_eq!(player.record, before);
}
