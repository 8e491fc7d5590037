//! In another site's frame, the game stores no online seat.

use super::*;

fn framed() -> Player {
    let mut player = Player::on_host(Host::FRAMED);
    player.send(Intent::Server(ADDRESS.into()));
    player
}

fn has_no_seat(player: &Player) -> bool {
    player.store.list("online").unwrap().is_empty()
}

#[test]
fn an_invite_is_left_for_a_tab_of_its_own_and_the_address_leads_there() {
    let mut net = Network::inviting("Play");
    let (invite, mut friend) = (net.invite(), framed());
    friend.follow(&invite);
    net.add(friend);
    net.press(FRIEND, "Join");
    assert!(net[FRIEND].notice().contains("its own tab") && has_no_seat(&net[FRIEND]));
    let address = net[FRIEND].address();
    let mut own_tab = Player::at_menu();
    own_tab.send(Intent::Server(ADDRESS.into()));
    own_tab.follow(&address);
    let own_tab = net.add(own_tab);
    net.press(own_tab, "Join");
    assert!(!has_no_seat(&net[own_tab]));
}

#[test]
fn a_new_match_with_a_friend_goes_by_link() {
    let mut player = framed();
    player.press("Friend Play");
    assert_eq!(player.screen(), Screen::Match);
}

#[test]
fn an_import_leaves_its_seats_in_the_file_and_says_so() {
    let mut net = Network::playing("Play");
    let export = net[MAKER].export();
    let mut player = framed();
    player.import("bloom.matches", &export);
    assert!(player.notice().contains("its own tab") && has_no_seat(&player));
}
