//! What a screen reader is told of the board, and what it can do there.

use crate::prelude::*;
use bloom_session::accessibility::{ItemKind, ReadableWidget, Reader, Reading};

fn follow(reader: &mut Reader, player: &Player) -> Option<Reading> {
    let session = &player.session;
    reader.follow(session, &session.panel(), || vec![ReadableWidget::Stage])
}

fn read(player: &Player) -> Reading {
    follow(&mut Reader::default(), player).unwrap()
}

fn cell(player: &Player, id: &str) -> String {
    let reading = read(player);
    let found = reading.all().find(|item| item.id == id);
    found.unwrap().name.clone()
}

#[test]
fn a_cell_tells_its_name_its_owner_and_what_it_would_take() {
    let mut player = Player::in_match("azure=human&moves=e2,g5");
    assert_eq!(cell(&player, "e1"), "e1, amber");
    assert_eq!(cell(&player, "g5"), "g5, azure, last move");
    assert_eq!(cell(&player, "a5"), "a5, empty, flips nothing");
    assert_eq!(cell(&player, "f5"), "f5, empty, flips 1: g5");
    player.send(Intent::Activate("f5".into()));
    assert_eq!(cell(&player, "g5"), "g5, amber, just flipped");

    let player = Player::in_match("board=blocks-8&azure=human&moves=a1,b1,a1,h8");
    let brimming = "b1, amber, 3 pips, about to spill, flips 2: c1 b2";
    assert_eq!(cell(&player, "b1"), brimming);
}

#[test]
fn terrain_is_read_with_each_cell_and_explained_with_the_board() {
    let player = Player::in_match("board=cove&azure=human");
    assert_eq!(cell(&player, "e4"), "e4, empty, dry, flips nothing");
    assert_eq!(cell(&player, "e5"), "e5, empty, rich, flips nothing");
    assert_eq!(
        cell(&player, "Stage"),
        "Board of 36 cells. A rich cell counts 3. A dry cell flips on a tie. \
         A level score goes to azure."
    );
}

#[test]
fn in_both_games_a_move_takes_what_its_cell_said() {
    for board in ["small", "blocks-4"] {
        let mut player = Player::in_match(&format!("board={board}&azure=human"));
        let (mut rng, mut captures) = (fastrand::Rng::with_seed(1), 0);
        while let Some(chosen) = rng.choice(player.position().legal_moves()) {
            let before = player.position();
            let id = before.board().cell_name(chosen);
            let said = cell(&player, &id);
            player.send(Intent::Activate(id));
            let (after, mover) = (player.position(), before.turn());
            let own = usize::from(before.tile(chosen).owner != Some(mover));
            let taken = after.count(mover) - before.count(mover) - own;
            let expected = match taken {
                0 => "flips nothing".to_owned(),
                cells => format!("flips {cells}"),
            };
            assert!(
                said.split(':').next().unwrap().ends_with(&expected),
                "{said}"
            );
            captures += taken;
        }
        assert!(captures > 0);
    }
}

#[test]
fn a_reading_is_made_only_as_a_move_begins_and_ends() {
    let mut player = Player::in_match("azure=human&moves=e2,g5");
    let mut reader = Reader::default();
    let mut count_readings = |player: &mut Player| {
        let frames = (0..600).filter_map(|_| {
            player.wait(1.0 / 60.0);
            follow(&mut reader, player)
        });
        frames.count()
    };
    assert_eq!(count_readings(&mut player), 1);
    player.point_at(Mouse, Move, "f5");
    assert_eq!(count_readings(&mut player), 0);
    player.click("f5");
    assert_eq!(count_readings(&mut player), 2);
    player.wait_until(|player| player.session.is_resting());
    player.send(Intent::Focus(None));
    assert!(player.session.is_resting());
}

#[test]
fn the_board_is_entered_where_it_was_left() {
    let mut player = Player::in_match("azure=human");
    let entry = |player: &Player| match &read(player).items[0].kind {
        ItemKind::Board { entry, .. } => entry.clone().unwrap(),
        other => panic!("{other:?}"),
    };
    assert_eq!(entry(&player), "e5");
    player.send(Intent::Focus(Some("c7".into())));
    player.keys("ArrowRight");
    assert_eq!(read(&player).focus.unwrap(), "d7");
    player.send(Intent::Focus(Some("Menu".into())));
    assert_eq!(entry(&player), "d7");
}

#[test]
fn the_focus_stays_on_the_sound_as_that_is_switched() {
    let mut player = Player::following(LINK);
    player.press("More");
    player.send(Intent::Activate("Mute".into()));
    for shown in ["Unmute", "Mute"] {
        assert!(player.control(shown).focused);
        player.keys("Enter");
    }
}

#[test]
fn what_is_gone_or_cannot_act_does_nothing() {
    let mut player = Player::in_match("azure=human");
    for id in ["e1", "z99", "", "Undo", "Rematch", "Stage"] {
        player.send(Intent::Activate(id.into()));
        assert_eq!(player.screen(), Screen::Match);
        assert_eq!(player.moves(), [""; 0]);
    }
}

#[test]
fn a_hint_is_read_out_each_time_and_its_shades_are_in_the_cells() {
    let mut player = Player::in_match("board=small&azure=human&moves=c2,a3");
    for _ in 0..2 {
        for _ in ["the best move", "the shades"] {
            player.announced.clear();
            player.press("Hint");
            player.wait(1.0);
            assert_eq!(player.announced.len(), 1);
            assert!(player.announced[0].starts_with(&player.text("Turn")));
        }
        assert!(read(&player).all().any(|it| it.name.contains("10 of 10")));
        player.press("Hint");
    }
}
