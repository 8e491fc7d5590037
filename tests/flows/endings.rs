//! Ending a match early: by resigning, or by having a proved one played out.

use crate::{friends::send, player::Player, tally::results};
use bloom_ai::Thinker;
use bloom_session::*;

const CLOSING: &str = "board=small&azure=seedling&seed=1&moves=c2,a3,b5,a4,d1,b3,c4,b2,c3";

fn can_play_out(player: &Player) -> bool {
    player.can(Control::named("PlayOut"))
}

#[test]
fn resigning_loses_the_match_once_and_undo_takes_it_back() {
    let mut player = Player::in_match("board=small&azure=calm");
    player.tap("More");
    assert!(!player.can(Control::named("Resign")));
    player.tap("Back");
    player.play("c3");
    player.wait(4.0);
    for _ in 0..2 {
        player.tap("More Resign");
        assert_eq!(
            [player.text("Winner"), player.text("Remark")],
            ["Calm wins", "You resigned."]
        );
        assert_eq!(results(&player)[0], "Calm: 0 won, 1 lost");
        assert_eq!(player.next_run().listed(), ["You and Calm: You resigned"]);
        let mut stranger = Player::following(&player.session.link().unwrap());
        stranger.wait(4.0);
        assert_eq!(stranger.text("Winner"), "Calm wins");
        player.tap("Undo");
        assert_eq!(
            (player.text("Turn"), player.moves().len()),
            ("Your turn".into(), 2)
        );
    }
}

#[test]
fn a_friend_is_told_of_a_resignation_on_either_players_turn() {
    for moves in ["e2", "e2,e8"] {
        let mut guest =
            Player::following(&format!("friend=azure&azure=human&seed=1&moves={moves}"));
        guest.wait(4.0);
        guest.tap("More Resign");
        let link = send(&mut guest);
        assert!(link.starts_with("I resign."));
        let mut host = Player::at_menu();
        host.paste(&link);
        host.wait(4.0);
        assert_eq!(
            [host.text("Winner"), host.text("Remark")],
            ["You win", "Your friend resigned."]
        );
        assert!(!host.can(Control::Undo));
    }
}

#[test]
fn a_proved_match_is_played_out_to_the_result_that_was_named_and_one_undo_takes_all_that_back() {
    let mut player = Player::in_match(CLOSING);
    player.wait_until(can_play_out);
    let (position, moves) = (player.position(), player.moves());
    let proved = Thinker::new(1)
        .solve(&position, &|| false, &mut |_| {})
        .margin
        .unwrap();
    let winner = if proved > 0 {
        "you win"
    } else {
        "Seedling wins"
    };
    let offer = format!(
        "With best play, {winner} by {}. Finish plays it out.",
        proved.abs()
    );
    assert_eq!(player.text("Advice"), offer);
    player.tap("PlayOut");
    player.wait_until(|player| player.session.screen() == Screen::Result);
    let end = player.position();
    assert_eq!(
        end.score(position.turn()) as i32 - end.score(position.turn().other()) as i32,
        proved
    );

    let mut next = player.next_run();
    next.tap("Matches Row1");
    assert_eq!(next.stored(), player.stored());
    player.tap("Undo");
    assert_eq!(player.moves(), moves);
}

#[test]
fn playing_out_stops_at_an_undo_and_is_never_offered_early_or_for_a_friends_moves() {
    let mut player = Player::in_match(CLOSING);
    player.wait_until(can_play_out);
    let moves = player.moves();
    player.tap("PlayOut");
    player.wait_until(|player| player.moves().len() > moves.len() + 1);
    player.key("z");
    player.wait(4.0);
    assert_eq!(player.moves(), moves);

    let by_link = CLOSING.replace("azure=seedling", "azure=human&friend=azure");
    for link in ["board=small&moves=c2,a3", &by_link] {
        let mut player = Player::following(link);
        player.wait(4.0);
        assert!(!can_play_out(&player), "{link}");
    }
}
