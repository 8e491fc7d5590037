//! Playing with the keyboard alone.

use crate::player::Player;
use bloom_session::*;

/// Lays the screen's controls out in a column below the stage.
fn arrange(player: &mut Player) {
    let place = |(index, &(control, _)): (usize, &(Control, ControlState))| {
        (
            control,
            Rect {
                corner: Vec2::new(400.0, 620.0 + 50.0 * index as f32),
                size: Vec2::new(100.0, 44.0),
            },
        )
    };
    let controls = player
        .session
        .panel()
        .controls
        .iter()
        .enumerate()
        .map(place)
        .collect();
    let stage = Rect {
        corner: Vec2::new(0.0, 80.0),
        size: Vec2::new(900.0, 520.0),
    };
    player.send(Intent::Arrange(Places {
        stage,
        title: None,
        controls,
    }));
}

fn focused(player: &Player) -> Vec<Control> {
    player
        .session
        .panel()
        .controls
        .into_iter()
        .filter(|(_, state)| state.focused)
        .map(|(control, _)| control)
        .collect()
}

#[test]
fn arrows_move_a_cursor_with_the_preview_and_enter_places() {
    let mut player = Player::in_match("azure=human&moves=e2,g5");
    player.wait(1.0);
    player.keys("ArrowRight ArrowRight");
    assert_eq!(player.label(Label::Gain).unwrap(), "+2");
    player.keys("Enter ArrowUp ArrowUp ArrowDown ArrowDown ArrowLeft Enter");
    assert_eq!(player.moves()[2..], ["f5", "e5"]);
}

#[test]
fn the_cursor_reaches_every_cell_of_every_board_and_then_the_buttons() {
    for board in bloom_content::Library::new(&[]).boards() {
        let mut player = Player::in_match(&format!("board={}&azure=human", board.id));
        player.wait(1.0);
        arrange(&mut player);
        let mut seen = Vec::new();
        (0..27).for_each(|_| player.key("ArrowUp"));
        for _ in 0..27 {
            if !focused(&player).is_empty() {
                break;
            }
            for key in ["ArrowLeft", "ArrowRight"]
                .into_iter()
                .flat_map(|key| [key; 14])
            {
                player.key(key);
                seen.extend(
                    player
                        .session
                        .picture()
                        .shapes(Layer::Strokes)
                        .first()
                        .and_then(|ring| player.session.layout().cell_at(ring.centre)),
                );
            }
            player.key("ArrowDown");
        }
        assert!(!focused(&player).is_empty(), "{}", board.id);
        seen.sort();
        seen.dedup();
        assert_eq!(seen.len(), board.value.board.cell_count(), "{}", board.id);
    }
}

#[test]
fn every_screen_shows_one_focus_that_reaches_all_its_buttons() {
    use Control::*;
    for (link, path) in [
        ("", &[][..]),
        ("", &[Help]),
        ("", &[Settings]),
        ("", &[Named("Options")]),
        ("", &[Named("Friend")]),
        ("moves=e2", &[Menu, Named("Matches")]),
        ("moves=e2", &[Menu, Named("Matches"), Named("Row1")]),
        ("", &[Named("Matches"), Named("Tally")]),
        ("board=small", &[More]),
        ("board=small&amber=calm", &[]),
        ("board=small&amber=calm", &[Review]),
    ] {
        let mut player = Player::in_match(link);
        if link.contains("calm") {
            player.play_to_the_end();
        }
        player.press_all(path);
        player.wait(1.0);
        arrange(&mut player);
        assert!(focused(&player).is_empty());
        let mut reached = Vec::new();
        for _ in 0..30 {
            player.key("Tab");
            assert_eq!(focused(&player).len(), 1);
            reached.extend(focused(&player));
        }
        for (control, state) in player.session.panel().controls {
            assert!(
                reached.contains(&control) || !state.enabled || control == Chart,
                "{control:?}"
            );
        }
    }
}

#[test]
fn enter_takes_the_focused_button_and_a_pointer_hides_the_focus() {
    let mut player = Player::at_menu();
    arrange(&mut player);
    player.keys("ArrowDown ArrowDown ArrowDown ArrowDown ArrowDown ArrowDown ArrowDown");
    assert_eq!(focused(&player), [Control::Help]);
    player.key("Enter");
    assert_eq!(
        (player.session.screen(), focused(&player)),
        (Screen::Help, vec![Control::Back])
    );
    player.point(Source::Mouse, Phase::Move, Vec2::ZERO);
    assert!(focused(&player).is_empty());
}
