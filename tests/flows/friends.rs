//! Playing a friend by link.

use crate::player::Player;
use bloom_session::*;

/// One tap, and the link that it sends.
pub fn send(player: &mut Player) -> String {
    player.wait(4.0);
    player.tap("Send");
    match player.errands.pop() {
        Some(Output::SendLink { fragment, greeting }) => {
            format!("{greeting} https://example.org/#{fragment}")
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn two_friends_play_a_whole_match_across_restarts_and_find_it_beside_their_own() {
    let mut host = Player::in_match("board=small&moves=c3,c2");
    host.tap("Menu Friend Play");
    assert_eq!(host.text("Advice"), "You play amber.");
    assert!(!host.can(Control::named("Send")) && !host.can(Control::Hint));
    let mut players = [host, Player::at_menu()];
    for turn in 0..17 {
        let [mover, waiter] = players.get_disjoint_mut([turn % 2, 1 - turn % 2]).unwrap();
        mover.wait(4.0);
        assert_eq!(mover.text("Turn"), "Your turn");
        mover.click_any_legal_cell();
        let link = send(mover);
        *waiter = waiter.next_run();
        waiter.paste(&link);
        assert_eq!(waiter.record, mover.record);
    }
    let [host, guest] = &mut players;
    guest.wait(6.0);
    let mut winners = [host.text("Winner"), guest.text("Winner")];
    winners.sort();
    assert_eq!(winners, ["Friend wins", "You win"]);
    assert!(!guest.can(Control::named("Send")));

    let listed = host.listed();
    assert!(listed[0].starts_with("You and a friend: You") && listed[0].contains("won"));
    assert_eq!(listed[1..], ["You and Calm: Your turn, move 3"]);
    assert_eq!(guest.listed().len(), 1);
    host.tap("Row1 Review NextMove");
    assert!(host.text("MoveName").starts_with("Friend plays"));
    host.tap("Back Back Back");
    assert_eq!(host.text("NewMatchLine"), "You and Calm · Small");
}

#[test]
fn whoever_goes_second_sends_an_invitation_and_keeps_their_side() {
    let mut host = Player::at_menu();
    host.tap("Friend TakeAzure Play");
    assert_eq!(host.text("SendName"), "Send the invitation");
    let invitation = send(&mut host);

    let mut guest = Player::at_menu();
    guest.paste(&invitation);
    assert_eq!(
        [guest.text("Advice"), guest.text("AmberName")],
        ["You play amber.", "You"]
    );

    // Tapping the link that one has sent, to see if it works, changes no side.
    let mut host = host.next_run();
    host.paste(&invitation);
    host.play("e5");
    assert_eq!(
        (host.text("Turn"), host.moves().len()),
        ("Friend's turn".into(), 0)
    );
}

#[test]
fn my_own_address_keeps_my_side_even_where_nothing_was_stored() {
    let mut host = Player::at_menu();
    host.tap("Friend Play");
    host.play("e5");
    let mut reloaded = Player::at_menu();
    reloaded
        .session
        .follow_address(&host.session.address().fragment.unwrap());
    assert_eq!(reloaded.text("AmberName"), "You");
}

#[test]
fn the_friends_move_is_shown_as_it_arrives_and_only_my_own_can_be_taken_back() {
    let mut player = Player::following("friend=azure&azure=human&seed=1&moves=e2,e4,e5");
    assert_eq!(player.text("AzureScore"), "2");
    player.wait(4.0);
    assert_eq!(player.text("AzureScore"), "1");
    assert!(!player.can(Control::Undo));
    player.play("e8");
    player.keys("z z");
    assert_eq!(player.moves(), ["e2", "e4", "e5"]);
}

#[test]
fn a_reply_to_a_move_that_i_have_since_changed_is_kept_beside_it() {
    let mut host = Player::at_menu();
    host.tap("Friend Play");
    host.play("e5");
    let mut guest = Player::at_menu();
    guest.paste(&send(&mut host));
    guest.play("a5");
    host.key("z");
    host.play("e2");
    host.paste(&send(&mut guest));
    assert_eq!(
        (host.stored(), host.text("AmberName")),
        (vec!["e5 a5".into(), "e2".into()], "You".into())
    );
}

#[test]
fn following_one_link_twice_leads_to_two_different_invitations() {
    let mut player = Player::at_menu();
    let [first, second] = [(); 2].map(|()| {
        player.follow("friend=azure&azure=human&seed=5&moves=e2");
        player.tap("Menu Friend TakeAzure Play");
        send(&mut player)
    });
    assert_ne!(first, second);
}

#[test]
fn a_match_by_link_cannot_be_restarted_and_one_that_is_not_begun_is_not_kept() {
    let mut player = Player::following("friend=azure&azure=human&seed=5&moves=e2");
    player.key("r");
    player.tap("More");
    assert!(!player.can(Control::Restart));
    player.tap("Back Menu Friend Play Menu Continue");
    assert_eq!((player.moves().len(), player.stored().len()), (1, 1));
}

#[test]
fn a_match_that_came_as_a_record_becomes_one_by_link() {
    let mut player = Player::following("azure=human&seed=5&moves=e2");
    player.follow("friend=azure&azure=human&seed=5&moves=e2");
    assert_eq!(
        (player.text("Advice").as_str(), player.stored().len()),
        ("You play azure.", 1)
    );
}
