//! The review of a match of a hundred moves. Work is counted in questions to the computer.

use crate::prelude::*;
use bloom_matches::Match;
use bloom_matches::seats::{PlayerKind, Seats};

#[test]
fn a_review_judges_the_last_move_first_and_shows_progress_from_the_start() {
    let seats = Seats::new([PlayerKind::Human, PlayerKind::Human], None);
    let mut played = Match::new(Library::shipped_board("blocks-8").unwrap(), seats, 1);
    let mut rng = fastrand::Rng::with_seed(3);
    while !played.is_over() {
        let cell = rng.choice(played.position().legal_moves()).unwrap();
        played.play(cell).unwrap();
    }
    assert!(played.moves().len() > 100);
    let mut player = Player::at_menu();
    player.computer_answers = false;
    player.import("long.record", played.record().to_string());
    player.wait_until(|player| player.can("Review"));
    player.press("Review");
    (0..5).for_each(|_| player.finish_search());
    assert_contains(player.text("MoveLine"), "Analysing…");
    assert!(!player.text("MoveLine").ends_with(" 0%"));
    player.press("PreviousMove");
    assert_starts(player.text("Verdict"), "Best move.");
}
