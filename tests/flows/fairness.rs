//! The swap rule and the head start.

use crate::prelude::*;

fn steps(player: &Player) -> String {
    player.record().move_words().join(" ")
}

fn names(player: &Player) -> [String; 2] {
    player.texts(["AmberName", "AzureName"])
}

#[test]
fn the_computer_takes_a_strong_first_move_and_leaves_a_weak_one() {
    let mut player = Player::following("azure=ruthless&swap=1&seed=2");
    assert_contains(
        player.text("Advice"),
        "Ruthless may take over your first move",
    );
    player.play("e2");
    player.wait(4.0);
    assert_eq!(steps(&player), "e2 swap");
    assert_eq!(names(&player), ["Ruthless", "You"]);
    assert_eq!(
        player.text("Advice"),
        "Ruthless took over your move. You now play azure."
    );
    assert!(!player.can("Swap"));

    player.keys("z z z");
    assert_eq!(steps(&player), "");
    assert_eq!(names(&player), ["You", "Ruthless"]);
    player.keys("y");
    assert_eq!(steps(&player), "e2 swap");
    player.keys("z");
    player.play("e5");
    player.wait(4.0);
    let record = player.record();
    assert!(record.has_swap_rule && !record.is_swapped());
    assert_eq!(record.moves().len(), 2);
}

#[test]
fn the_player_may_swap_once_in_either_game_and_the_swap_outlives_a_restart_of_the_game() {
    for board in ["medium", "blocks-4"] {
        let mut player =
            Player::following(&format!("board={board}&amber=sharp&azure=human&swap=1"));
        player.wait_until(|player| player.can("Swap"));
        assert_starts(player.text("Advice"), "Swap to take over");
        player.press("Swap");
        player.wait(4.0);
        assert_eq!((player.moves().len(), player.can("Swap")), (2, false));

        let mut next = player.next_run_at("Continue");
        assert_eq!(steps(&next), steps(&player));
        assert_eq!(names(&next), ["You", "Sharp"]);
        next.keys("z");
        assert!(next.can("Swap"));
    }
}

#[test]
fn the_same_link_twice_is_one_match_and_each_option_makes_another() {
    let mut player = Player::at_menu();
    let start = "board=small&azure=human&seed=1";
    let links = [
        "moves=c3",
        "swap=1&moves=c3",
        "head=2&moves=c3",
        "head=-2&moves=c3",
    ];
    for link in links.iter().chain(&links) {
        player.follow(&format!("{start}&{link}"));
        player.play("c2");
    }
    assert_eq!(player.stored(), ["c3 c2"; 4]);
}

#[test]
fn a_window_that_missed_the_swap_catches_up_rather_than_move_for_the_wrong_player() {
    let mut first = Player::following("board=small&azure=human&swap=1");
    first.play("c3");
    first.wait(2.0);
    first.next_run_at("Continue Swap");
    first.play("c2");
    assert_eq!((steps(&first), first.stored().len()), ("c3 swap".into(), 1));
}

#[test]
fn friends_swap_by_link_and_play_on_from_their_new_sides() {
    let mut host = Player::at_menu();
    host.press("Friend Fairness SwapOn Back Play");
    host.play("e2");
    let mut guest = Player::at_menu();
    guest.paste(&host.send_link());
    guest.wait(4.0);
    guest.press("Swap");
    let swapped = guest.send_link();
    for _ in 0..2 {
        host.paste(&swapped);
        assert_eq!(
            host.text("Advice"),
            "Your friend took over your move. You now play azure."
        );
    }
    assert!(!host.can("Undo"));
    host.play("e8");
    guest.paste(&host.send_link());
    guest.wait(4.0);
    assert_eq!(guest.texts(["Turn", "AmberName"]), ["Your turn", "You"]);
    assert_eq!([host.stored(), guest.stored()], [["e2 e8"]; 2]);
}

#[test]
fn a_head_start_is_chosen_once_shows_in_the_score_and_stays_with_its_player() {
    let mut player = Player::at_menu();
    player.press("Options Fairness SwapOn MoreHeadStart MoreHeadStart");
    assert_eq!(player.text("HeadStartName"), "You +4");
    let mut player = player.next_run_at("Options Play");
    player.wait(2.0);
    assert_eq!(
        player.texts(["AmberScore", "AzureScore", "Advice"]),
        ["5", "1", "You have a head start of 4."]
    );
    player.play("e5");
    assert!(player.link().contains("head=-4"));
    assert!(!player.link().contains("swap"));
    player.press("More Resign Rematch");
    assert_eq!(player.texts(["AzureName", "AzureScore"]), ["You", "5"]);
}

#[test]
fn blocky_blocks_has_no_head_start_and_leaves_blooms_alone() {
    let mut player = Player::at_menu();
    player.press("Options Fairness MoreHeadStart Back ChooseBlocks Fairness");
    assert!(!player.can("MoreHeadStart") && !player.can("LessHeadStart"));
    player.press("Back Play Menu Options ChooseBloom Fairness");
    assert_eq!(player.text("HeadStartName"), "You +2");
}

#[test]
fn a_link_with_a_mistaken_option_says_what_is_wrong() {
    for (link, cause) in [
        ("swap=yes", "swap is 1 or 0"),
        ("head=two", "an even number"),
        ("head=3", "even"),
        ("board=blocks-4&head=2", "head start"),
        ("moves=e2,swap", "swap"),
    ] {
        let player = Player::following(link);
        assert_eq!(player.screen(), Screen::Menu, "{link}");
        let notice = player.notice();
        assert!(notice.contains(cause), "{link}: {notice}");
    }
}

#[test]
fn a_head_start_says_who_has_it_and_whether_they_lost_even_so() {
    let player = Player::in_match("board=small&head=-4&moves=c3,c2");
    assert_eq!(player.text("BoardName"), "Small · you +4");

    let moves = "c2,a3,b5,a4,d1,b3,c4,b2,c3,d4,e1,e3,a5,b4,e2,d2,d3";
    for (head, remark) in [(-2, "Despite Amber's"), (2, "With Azure's")] {
        let link = format!("board=small&azure=human&head={head}&moves={moves}");
        let mut player = Player::in_match(&link);
        player.wait_until(|player| player.screen() == Screen::Result);
        assert_eq!(player.text("Winner"), "Azure wins");
        assert_eq!(player.text("Remark"), format!("{remark} head start of 2."));
    }
}

/// Whether a match that is started by these buttons has the swap rule, and its head start.
fn terms_after(player: &Player, buttons: &'static str) -> (bool, i32) {
    let next = player.next_run_at(buttons);
    let head_start = next.position().board().head_start();
    (next.record().has_swap_rule, head_start)
}

#[test]
fn opening_a_match_leaves_the_terms_that_i_chose() {
    let mut player = Player::following("board=small&head=4&moves=c3,c2");
    player.press("Menu Options Fairness MoreHeadStart Back Back Matches Row1 Continue");
    assert_eq!(player.position().board().head_start(), 4);
    player.follow("board=small&swap=1&moves=c3,c2");
    player.press("Menu Matches Tally Ladder Rung1 Menu NewMatch");
    assert_eq!(player.position().board().head_start(), -2);
    assert_eq!(terms_after(&player, "NewMatch"), (false, -2));
}

#[test]
fn the_computer_a_friend_and_a_watched_match_each_have_their_own_terms() {
    let mut player = Player::at_menu();
    let mut other_window = player.next_run();
    player.press("Options Fairness MoreHeadStart Back Watch Fairness LessHeadStart Back");
    player.press("VersusComputer Back Friend Fairness SwapOn Back Play Menu");
    other_window.send(Intent::StoreChanged);
    for window in [&mut player, &mut other_window] {
        window.press("Options Fairness");
        assert_eq!(window.text("HeadStartName"), "You +2");
    }
    for (buttons, terms) in [
        ("Options VersusComputer Play", (false, -2)),
        ("Friend Play", (true, 0)),
        ("Options TwoPlayers Play", (true, 0)),
        ("Options Watch Play", (false, 2)),
    ] {
        assert_eq!(terms_after(&player, buttons), terms, "{buttons}");
    }
}
