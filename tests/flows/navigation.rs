//! The stack of screens.

use crate::player::Player;
use bloom_session::{Phase::*, Source::*, *};

/// All that a player can see, once it has come in.
fn view(player: &mut Player) -> (Panel, Layout) {
    player.point(Mouse, Move, Vec2::NEG_ONE);
    player.wait(3.0);
    (player.session.panel(), player.session.layout())
}

#[test]
fn back_closes_one_screen_at_a_time_and_nothing_at_the_menu() {
    let mut player = Player::in_match("moves=e2,e8");
    player.tap("More Settings");
    let link = player.session.link();
    for (screen, depth) in [(Screen::Settings, 3), (Screen::More, 2), (Screen::Match, 1)] {
        let address = player.session.address();
        assert_eq!(
            (player.session.screen(), address.depth, &address.fragment),
            (screen, depth, &link)
        );
        player.send(Intent::Back);
    }
    player.send(Intent::Back);
    assert_eq!(
        (player.session.screen(), player.session.address()),
        (Screen::Menu, Address::default())
    );
}

#[test]
fn the_screen_below_comes_back_as_it_was() {
    let mut reviewing = Player::in_match("board=small");
    reviewing.play_to_the_end();
    reviewing.tap("Review NextMove NextMove");
    reviewing.wait_until(|player| !player.text("MoveLine").contains("weighed"));
    let mut learning = Player::at_menu();
    learning.tap("Learn");
    learning.play("c2");
    let mut hinted = Player::in_match("board=small&moves=c3,c2");
    hinted.key("t");
    let mut choosing = Player::at_menu();
    choosing.tap("Friend ChooseBlocks TakeAzure");
    for mut player in [reviewing, learning, hinted, choosing] {
        let before = view(&mut player);
        for close in [
            Intent::Key("h".into()),
            Intent::Key("Escape".into()),
            Intent::Back,
        ] {
            player.key("h");
            assert_eq!(view(&mut player).0.screen, Screen::Help);
            player.send(close);
            assert_eq!(view(&mut player), before);
        }
    }
}

#[test]
fn the_second_tap_of_a_double_tap_presses_nothing_on_the_next_screen() {
    let mut player = Player::in_match("azure=human&moves=e2");
    player.wait(1.0);
    let at = player.centre("e5");
    let mut tap = |over, pause| {
        player.wait(pause);
        for phase in [Down, Up] {
            player.send(Intent::Pointer(Pointer {
                source: Finger(1),
                phase,
                at,
                over,
            }));
        }
        (player.session.screen(), player.moves().len())
    };
    assert_eq!(tap(Some(Control::Menu), 0.0), (Screen::Menu, 1));
    assert_eq!(tap(Some(Control::NewMatch), 0.2), (Screen::Menu, 1));
    assert_eq!(tap(Some(Control::Continue), 0.5), (Screen::Match, 1));
    assert_eq!(tap(None, 0.2), (Screen::Match, 1));
    assert_eq!(tap(None, 0.5), (Screen::Match, 2));
    // Quick taps that change no screen all count.
    assert_eq!(tap(Some(Control::Undo), 0.2), (Screen::Match, 1));
    assert_eq!(tap(Some(Control::Undo), 0.2), (Screen::Match, 0));
}
