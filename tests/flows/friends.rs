//! Playing a friend by link.

use crate::prelude::*;

#[test]
fn two_friends_play_a_whole_match_across_restarts_and_find_it_beside_their_own() {
    let mut host = Player::in_match("board=small&moves=c3,c2");
    host.press("Menu Friend Play");
    assert_eq!(host.text("Advice"), "You play amber.");
    assert!(!host.can("Send") && !host.can("Hint"));
    let mut players = [host, Player::at_menu()];
    for turn in 0..17 {
        let [mover, waiter] = players.get_disjoint_mut([turn % 2, 1 - turn % 2]).unwrap();
        mover.wait(4.0);
        assert_eq!(mover.text("Turn"), "Your turn");
        mover.click_any_legal_cell();
        let link = mover.send_link();
        *waiter = waiter.next_run();
        waiter.paste(&link);
        assert_eq!(waiter.record, mover.record);
    }
    let [host, guest] = &mut players;
    guest.wait(6.0);
    let mut winners = [host.text("Winner"), guest.text("Winner")];
    winners.sort();
    assert_eq!(winners, ["Friend wins", "You win"]);
    assert!(!guest.can("Send"));

    let listed = host.list_matches();
    assert!(listed[0].starts_with("You v a friend: You") && listed[0].contains("won"));
    assert_eq!(listed[1..], ["You v Calm: Your turn, move 3"]);
    assert_eq!(guest.list_matches().len(), 1);
    host.press("Row1 Review NextMove NextMove");
    assert_starts(host.text("MoveName"), "Friend plays");
    host.press("Back Back Back");
    assert_eq!(host.text("NewMatchLine"), "You v Calm · Small");
}

#[test]
fn whoever_goes_second_sends_an_invitation_and_keeps_their_side() {
    let mut host = Player::at_menu();
    host.press("Friend TakeAzure Play");
    assert_eq!(host.text("SendName"), "Send the invitation");
    let invitation = host.send_link();

    let mut guest = Player::at_menu();
    guest.paste(&invitation);
    assert_eq!(
        guest.texts(["Advice", "AmberName"]),
        ["You play amber.", "You"]
    );

    // Tapping the link that one has sent, to see if it works, changes no side.
    let mut host = host.next_run();
    host.paste(&invitation);
    host.play("e5");
    assert_eq!(host.text("Turn"), "Friend's turn");
    assert_eq!(host.moves().len(), 0);
}

#[test]
fn my_own_address_keeps_my_side_even_where_nothing_was_stored() {
    let mut host = Player::at_menu();
    host.press("Friend Play");
    host.play("e5");
    let mut reloaded = Player::at_menu();
    reloaded.follow_address(&host.address());
    assert_eq!(reloaded.text("AmberName"), "You");
}

#[test]
fn the_friends_move_is_shown_as_it_arrives_and_only_my_own_can_be_taken_back() {
    let mut player = Player::following("friend=azure&azure=human&seed=1&moves=e2,e4,e5");
    assert_eq!(player.text("AzureScore"), "2");
    player.wait(4.0);
    assert_eq!(player.text("AzureScore"), "1");
    assert!(!player.can("Undo"));
    player.play("e8");
    player.keys("z z");
    assert_eq!(player.moves(), ["e2", "e4", "e5"]);
}

#[test]
fn a_reply_to_a_move_that_i_have_since_changed_is_kept_beside_it() {
    let mut host = Player::at_menu();
    host.press("Friend Play");
    host.play("e5");
    let mut guest = Player::at_menu();
    guest.paste(&host.send_link());
    guest.play("a5");
    host.keys("z");
    host.play("e2");
    host.paste(&guest.send_link());
    assert_eq!(host.stored(), ["e5 a5", "e2"]);
    assert_eq!(host.text("AmberName"), "You");
}

#[test]
fn following_one_link_twice_leads_to_two_different_invitations() {
    let mut player = Player::at_menu();
    let [first, second] = [(); 2].map(|()| {
        player.follow("friend=azure&azure=human&seed=5&moves=e2");
        player.press("Menu Friend TakeAzure Play");
        player.send_link()
    });
    assert_ne!(first, second);
}

#[test]
fn a_match_by_link_cannot_be_restarted_and_an_unstarted_one_is_not_stored() {
    let mut player = Player::following("friend=azure&azure=human&seed=5&moves=e2");
    player.keys("r");
    player.press("More");
    assert!(!player.can("Restart"));
    player.press("Back Menu Friend Play Menu Continue");
    assert_eq!((player.moves().len(), player.stored().len()), (1, 1));
}

#[test]
fn a_match_that_came_as_a_record_becomes_one_by_link() {
    let mut player = Player::following("azure=human&seed=5&moves=e2");
    player.follow("friend=azure&azure=human&seed=5&moves=e2");
    assert_eq!(player.text("Advice"), "You play azure.");
    assert_eq!(player.stored().len(), 1);
}
