//! Aiming and placing, by mouse and by touch.

use crate::player::Player;
use bloom_session::{Phase::*, Source::*, *};

fn two_players() -> Player {
    let mut player = Player::in_match("azure=human&moves=e2,e4");
    player.wait(1.0);
    player
}

fn added(player: &Player) -> Vec<String> {
    player.moves().split_off(2)
}

#[test]
fn press_aims_sliding_aims_again_and_release_places() {
    for source in [Mouse, Finger(1)] {
        let mut player = two_players();
        player.point_at(source, Down, "a5");
        assert_eq!(player.label(Label::Gain).unwrap(), "+1");
        assert!(player.session.picture().shapes(Layer::Strokes).is_empty());

        player.point_at(source, Move, "e5");
        assert_eq!(player.label(Label::Gain).unwrap(), "+2");
        let picture = player.session.picture();
        let rings = picture.shapes(Layer::Strokes);
        assert!(!rings.is_empty() && rings.iter().all(|ring| ring.centre == player.centre("e4")));
        assert!(added(&player).is_empty());

        player.point_at(source, Up, "e5");
        assert_eq!(added(&player), ["e5"]);
    }
}

#[test]
fn a_mouse_previews_on_hover() {
    let mut player = two_players();
    player.point_at(Mouse, Move, "e5");
    assert_eq!(player.label(Label::Gain).unwrap(), "+2");
    player.point(Mouse, Move, Vec2::ZERO);
    assert_eq!(player.label(Label::Gain), None);
}

#[test]
fn release_off_the_board_cancels_even_over_a_button() {
    let mut player = two_players();
    player.point_at(Mouse, Down, "e5");
    player.point(Mouse, Up, Vec2::ZERO);
    player.point_at(Mouse, Down, "e5");
    player.point_over(Mouse, Up, Control::Undo);
    player.point_over(Mouse, Down, Control::Undo);
    player.point_at(Mouse, Up, "e5");
    assert_eq!(player.moves(), ["e2", "e4"]);
}

#[test]
fn a_taken_cell_wobbles_and_thuds() {
    let mut player = two_players();
    player.click("e4");
    player.wait(0.04);
    assert_eq!(
        player
            .sounds
            .iter()
            .map(|cue| cue.voice)
            .collect::<Vec<_>>(),
        [Voice::Refusal]
    );
    let tiles = player.session.picture().shapes(Layer::Tiles).to_vec();
    assert!(tiles.iter().all(|tile| tile.centre != player.centre("e4")));
    assert!(added(&player).is_empty());
}

#[test]
fn a_tap_that_is_echoed_as_a_mouse_acts_once() {
    // A tile may be played twice, so an echo would show.
    let mut player = Player::in_match("board=blocks-4&azure=human");
    player.point_at(Finger(3), Down, "b2");
    player.point_at(Finger(3), Up, "b2");
    player.wait(0.3);
    player.click("c3");
    assert_eq!(
        (player.moves(), player.sounds.len()),
        (vec!["b2".to_owned()], 1)
    );

    player.wait(1.0);
    player.click("c3");
    player.point_over(Finger(4), Down, Control::Undo);
    player.point_over(Finger(4), Up, Control::Undo);
    player.press(Control::Undo);
    assert_eq!(player.moves(), ["b2"]);
}

#[test]
fn a_second_finger_makes_no_move() {
    for lifted in [[1, 2], [2, 1]] {
        let mut player = two_players();
        player.point_at(Finger(1), Down, "e5");
        player.point_at(Finger(2), Down, "a5");
        assert_eq!(player.label(Label::Gain), None);
        for finger in lifted {
            player.point_at(Finger(finger), Move, "e6");
            player.point_at(Finger(finger), Up, "e6");
        }
        assert!(added(&player).is_empty());

        player.point_at(Finger(3), Down, "e5");
        player.point_at(Finger(3), Up, "e5");
        assert_eq!(added(&player), ["e5"]);
    }
}

#[test]
fn a_cancelled_touch_and_a_lost_focus_make_no_move() {
    let mut player = two_players();
    player.point_at(Mouse, Down, "e5");
    player.send(Intent::Blur);
    player.point_at(Mouse, Up, "e5");
    player.point_at(Finger(1), Down, "e5");
    player.point_at(Finger(1), Cancel, "e5");
    player.point_at(Finger(1), Up, "e5");
    assert_eq!((added(&player).len(), player.label(Label::Gain)), (0, None));
}

#[test]
fn a_tap_ends_the_animation_and_counts_only_on_my_turn() {
    let mut player = two_players();
    player.click("e5");
    assert_eq!(
        player.label(Label::AzureScore).unwrap(),
        "2",
        "e4 keeps its colour until its wave"
    );
    player.point_at(Mouse, Down, "a5");
    assert_eq!(player.label(Label::AzureScore).unwrap(), "1");
    player.point_at(Mouse, Up, "a5");
    assert_eq!(added(&player), ["e5", "a5"]);

    let mut player = Player::in_match("moves=e2,e4");
    player.click("e5");
    player.point_at(Mouse, Down, "i1");
    assert_eq!(player.label(Label::AzureScore).unwrap(), "1");
    player.wait(3.0);
    player.point_at(Mouse, Up, "i1");
    assert_eq!(added(&player).len(), 2, "my move and the reply");
}

#[test]
fn a_button_shows_that_it_is_held_and_a_grey_one_does_nothing() {
    let mut player = two_players();
    player.point_over(Mouse, Down, Control::Undo);
    assert!(
        player
            .session
            .panel()
            .control(Control::Undo)
            .unwrap()
            .pressed
    );
    player.point_over(Mouse, Up, Control::Menu);
    player.press(Control::Redo);
    assert_eq!(
        (player.session.screen(), player.moves().len()),
        (Screen::Match, 2)
    );
}
