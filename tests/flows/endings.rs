//! Ending a match early: by resigning, or by having a proved one played out.

use crate::prelude::*;
use bloom_ai::Thinker;

const ENDGAME: &str = "board=small&azure=seedling&seed=1&moves=c2,a3,b5,a4,d1,b3,c4,b2,c3";

#[test]
fn resigning_loses_the_match_once_and_undo_takes_it_back() {
    let mut player = Player::in_match("board=small&azure=calm");
    player.press("More");
    assert!(!player.can("Resign"));
    player.press("Back");
    player.play("c3");
    player.wait(4.0);
    for _ in 0..2 {
        player.press("More Resign");
        assert_eq!(
            player.texts(["Winner", "Remark"]),
            ["Calm wins", "You resigned."]
        );
        assert_eq!(player.tally()[0], "Calm: 0 won, 1 lost");
        assert_eq!(
            player.next_run().list_matches(),
            ["You v Calm: You resigned"]
        );
        let mut recipient = Player::following(&player.link());
        recipient.wait(4.0);
        assert_eq!(recipient.text("Winner"), "Calm wins");
        player.press("Undo");
        assert_eq!(player.text("Turn"), "Your turn");
        assert_eq!(player.moves().len(), 2);
    }
}

#[test]
fn a_friend_is_told_of_a_resignation_on_either_players_turn() {
    for moves in ["e2", "e2,e8"] {
        let mut guest =
            Player::following(&format!("friend=azure&azure=human&seed=1&moves={moves}"));
        guest.wait(4.0);
        guest.press("More Resign");
        let link = guest.send_link();
        assert!(link.starts_with("I resign."));
        let mut host = Player::at_menu();
        host.paste(&link);
        host.wait(4.0);
        assert_eq!(
            host.texts(["Winner", "Remark"]),
            ["You win", "Your friend resigned."]
        );
        assert!(!host.can("Undo"));
    }
}

#[test]
fn a_proved_match_is_played_out_to_the_result_that_was_named_and_one_undo_takes_all_that_back() {
    let mut player = Player::in_match(ENDGAME);
    player.wait_until(|player| player.can("PlayOut"));
    let (position, moves) = (player.position(), player.moves());
    let solution = Thinker::new(1).solve(&position, &[], &|| false, &mut |_| {});
    let proved = solution.margin.unwrap();
    let winner = ["Seedling wins", "you win"][usize::from(proved > 0)];
    let cells = proved.abs();
    let offer = format!("With best play, {winner} by {cells}. Press Finish to play it out.");
    assert_eq!(player.text("Advice"), offer);
    player.press("PlayOut");
    player.wait_until(|player| player.screen() == Screen::Result);
    let end = player.position();
    assert_eq!(
        end.score(position.turn()) as i32 - end.score(position.turn().other()) as i32,
        proved
    );

    let next = player.next_run_at("Matches Row1");
    assert_eq!(next.stored(), player.stored());
    player.press("Undo");
    assert_eq!(player.moves(), moves);
}

#[test]
fn playing_out_stops_at_an_undo_and_is_never_offered_early_or_for_a_friends_moves() {
    let mut player = Player::in_match(ENDGAME);
    player.wait_until(|player| player.can("PlayOut"));
    let moves = player.moves();
    player.press("PlayOut");
    player.wait_until(|player| player.moves().len() > moves.len() + 1);
    player.keys("z");
    player.wait(4.0);
    assert_eq!(player.moves(), moves);

    let by_link = ENDGAME.replace("azure=seedling", "azure=human&friend=azure");
    for link in ["board=small&moves=c2,a3", &by_link] {
        let mut player = Player::following(link);
        player.wait(4.0);
        assert!(!player.can("PlayOut"), "{link}");
    }
}
