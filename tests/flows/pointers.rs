//! Aiming and placing, by mouse and by touch.

use crate::prelude::*;
use bloom_view::tags::Tag;

fn two_players() -> Player {
    let mut player = Player::in_match("azure=human&moves=e2,e4");
    player.wait(1.0);
    player
}

fn new_moves(player: &Player) -> Vec<String> {
    player.moves().split_off(2)
}

#[test]
fn press_aims_sliding_aims_again_and_release_places() {
    for source in [Mouse, Finger(1)] {
        let mut player = two_players();
        player.point_at(source, Down, "a5");
        assert_eq!(player.text("Gain"), "+1");
        assert!(player.shapes(Layer::Strokes).is_empty());

        player.point_at(source, Move, "e5");
        assert_eq!(player.text("Gain"), "+2");
        let picture = player.session.picture();
        let rings = picture.shapes(Layer::Strokes);
        assert!(!rings.is_empty() && rings.iter().all(|ring| ring.centre == player.centre("e4")));
        assert!(new_moves(&player).is_empty());

        player.point_at(source, Up, "e5");
        assert_eq!(new_moves(&player), ["e5"]);
    }
}

#[test]
fn a_mouse_previews_on_hover() {
    let mut player = two_players();
    player.point_at(Mouse, Move, "e5");
    assert_eq!(player.text("Gain"), "+2");
    player.point(Mouse, Move, Vec2::ZERO);
    assert_eq!(player.label("Gain"), None);
}

#[test]
fn release_off_the_board_cancels_even_over_a_button() {
    let mut player = two_players();
    player.point_at(Mouse, Down, "e5");
    player.point(Mouse, Up, Vec2::ZERO);
    player.point_at(Mouse, Down, "e5");
    player.point_over(Mouse, Up, "Undo");
    player.point_over(Mouse, Down, "Undo");
    player.point_at(Mouse, Up, "e5");
    assert_eq!(player.moves(), ["e2", "e4"]);
}

#[test]
fn a_taken_cell_wobbles_and_sounds_a_refusal() {
    let mut player = two_players();
    player.click("e4");
    player.wait(0.04);
    assert_eq!(player.voices(), [Voice::Refusal]);
    assert!(!player.has_shape(Layer::Tiles, "e4"));
    assert!(new_moves(&player).is_empty());
}

#[test]
fn a_tap_that_is_echoed_as_a_mouse_acts_once() {
    // A tile may be played twice, so an echo would show.
    let mut player = Player::in_match("board=blocks-4&azure=human");
    player.point_at(Finger(3), Down, "b2");
    player.point_at(Finger(3), Up, "b2");
    player.wait(0.3);
    player.click("c3");
    assert_eq!(player.moves(), ["b2"]);
    assert_eq!(player.notes().len(), 1);

    player.wait(1.0);
    player.click("c3");
    player.point_over(Finger(4), Down, "Undo");
    player.point_over(Finger(4), Up, "Undo");
    player.press("Undo");
    assert_eq!(player.moves(), ["b2"]);
}

#[test]
fn a_second_finger_makes_no_move() {
    for lifted in [[1, 2], [2, 1]] {
        let mut player = two_players();
        player.point_at(Finger(1), Down, "e5");
        player.point_at(Finger(2), Down, "a5");
        assert_eq!(player.label("Gain"), None);
        for finger in lifted {
            player.point_at(Finger(finger), Move, "e6");
            player.point_at(Finger(finger), Up, "e6");
        }
        assert!(new_moves(&player).is_empty());

        player.point_at(Finger(3), Down, "e5");
        player.point_at(Finger(3), Up, "e5");
        assert_eq!(new_moves(&player), ["e5"]);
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
    assert_eq!((new_moves(&player).len(), player.label("Gain")), (0, None));
}

#[test]
fn a_tap_ends_the_animation_and_counts_only_on_my_turn() {
    let mut player = two_players();
    player.click("e5");
    assert_eq!(
        player.text("AzureScore"),
        "2",
        "e4 keeps its colour until its wave"
    );
    player.point_at(Mouse, Down, "a5");
    assert_eq!(player.text("AzureScore"), "1");
    player.point_at(Mouse, Up, "a5");
    assert_eq!(new_moves(&player), ["e5", "a5"]);

    let mut player = Player::in_match("moves=e2,e4");
    player.click("e5");
    player.point_at(Mouse, Down, "i1");
    assert_eq!(player.text("AzureScore"), "1");
    player.wait(3.0);
    player.point_at(Mouse, Up, "i1");
    assert_eq!(new_moves(&player).len(), 2, "my move and the reply");
}

#[test]
fn a_button_shows_that_it_is_held_and_a_grey_one_does_nothing() {
    let mut player = two_players();
    player.point_over(Mouse, Down, "Undo");
    assert!(player.control("Undo").pressed);
    player.point_over(Mouse, Up, "Menu");
    player.press_disabled("Redo");
    assert_eq!((player.screen(), player.moves().len()), (Screen::Match, 2));
}

#[test]
fn a_tap_during_the_computers_animation_only_ends_it() {
    let mut player = Player::in_match("moves=e2,e4");
    player.play("e5");
    player.wait_until(|player| player.moves().len() == 4);
    player.wait(0.05);
    player.click("a5");
    assert_eq!((player.moves().len(), player.label("Gain")), (4, None));
    player.click("a5");
    assert_eq!(player.moves().len(), 5);
}

#[test]
fn the_gain_badge_covers_no_count_and_not_its_cell_and_stays_on_the_stage() {
    let moves =
        "e8,c7,c6,e6,f5,g5,g4,e2,f1,b9,d3,a9,g7,g3,b8,b7,f4,h6,i5,i4,b4,a5,h4,h5,h3,h1,c4,d4";
    for (width, height) in [(320.0, 568.0), (844.0, 390.0), (900.0, 700.0)] {
        let mut player = Player::in_match(&format!("azure=human&moves={moves}"));
        player.resize(width, height, 1.0);
        player.wait(1.0);
        let layout = player.session.layout();
        for cell in player.position().legal_moves() {
            player.point(Mouse, Move, layout.centre(cell));
            let (panel, size) = (player.session.panel(), Vec2::new(38.0, 24.0));
            let badge = Rect::around(panel.gain_at, size);
            let aimed = Rect::around(layout.centre(cell), Vec2::splat(2.0 * layout.radius()));
            let mut taken = panel.tags.iter().map(Tag::place).chain([aimed]);
            assert!(
                !taken.any(|place| place.overlaps(badge)),
                "{cell:?} at {width}"
            );
            assert!(
                badge.corner.y >= 0.12 * height - 0.01,
                "it covers the header"
            );
            assert!(panel.gain_at.distance(layout.centre(cell)) < 7.0 * layout.radius());
        }
    }
}
