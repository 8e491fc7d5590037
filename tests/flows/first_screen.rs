//! The cascade that the board beside the menu plays.

use crate::prelude::*;
use bloom_session::accessibility::{ReadableWidget, Reader};

/// How many shapes the pieces have in each tenth of these seconds, without repeats.
fn changes(player: &mut Player, seconds: usize) -> Vec<usize> {
    let count = |_| {
        player.wait(0.1);
        player.shapes(Layer::Cores).len()
    };
    let mut counts = Vec::from_iter((0..seconds * 10).map(count));
    counts.dedup();
    counts
}

#[test]
fn the_board_plays_a_cascade_unheard_and_comes_back_before_the_game_rests() {
    for link in [LINK, "moves=e2,e8", "board=blocks-8&azure=human&moves=a1"] {
        let mut player = Player::following(link);
        player.press("Menu");
        player.wait(1.5);
        let (stored, panel) = (player.stored(), player.session.panel());
        let mut reader = Reader::default();
        let mut has_news = |player: &Player| {
            let widgets = || vec![ReadableWidget::Stage];
            let reading = reader.follow(&player.session, &player.session.panel(), widgets);
            reading.is_some()
        };
        assert!(has_news(&player));
        player.sounds.clear();
        player.announced.clear();
        player.computer_answers = false;

        let still = player.shapes(Layer::Cores).len();
        player.wait_until(|player| player.shapes(Layer::Cores).len() > still);
        assert!(player.now < 3.0 && !has_news(&player), "{link}");
        let counts = changes(&mut player, 7);
        assert!(counts.len() >= 3, "{link}: {counts:?}");
        assert_eq!(counts.last(), Some(&still));
        player.wait(f64::from(player.session.theme().motion.rest_after) + 0.1 - player.now);
        assert!(player.session.is_resting() && player.question.is_none());
        assert!(player.sounds.is_empty() && player.announced.is_empty());
        assert_eq!((player.stored(), player.session.panel()), (stored, panel));
    }
}

#[test]
fn with_reduced_motion_the_board_stands_still() {
    let mut player = Player::at_menu();
    player.send(Intent::ReduceMotion(true));
    player.wait(1.5);
    assert_eq!(changes(&mut player, 7).len(), 1);
}
