//! In another site's frame, the game keeps no seat.

use super::{FRIEND, MAKER, Table};
use crate::player::Player;
use bloom_session::{Host, Intent, Output};
use bloom_tests::server::ADDRESS;

fn framed() -> Player {
    let mut player = Player::with(Host::FRAMED, &[]);
    player.send(Intent::Server(ADDRESS.into()));
    player
}

fn has_no_seat(player: &Player) -> bool {
    player
        .store
        .names()
        .iter()
        .all(|name| !name.starts_with("online/"))
}

#[test]
fn an_invite_is_left_for_a_tab_of_its_own_and_the_address_leads_there() {
    let mut table = Table::inviting("Play");
    let (invite, mut friend) = (table.invite(), framed());
    friend.session.follow_link(&invite);
    table.add(friend);
    table.tap(FRIEND, "Join");
    assert!(table[FRIEND].text("Notice").contains("its own tab") && has_no_seat(&table[FRIEND]));
    let address = table[FRIEND].session.address().fragment.unwrap();
    let mut own_tab = Player::at_menu();
    own_tab.send(Intent::Server(ADDRESS.into()));
    own_tab.session.follow_link(&address);
    let own_tab = table.add(own_tab);
    table.tap(own_tab, "Join");
    assert!(!has_no_seat(&table[own_tab]));
}

#[test]
fn a_new_match_with_a_friend_goes_by_link() {
    let mut player = framed();
    player.tap("Friend Play");
    assert_eq!(player.session.screen(), bloom_session::Screen::Match);
}

#[test]
fn an_import_leaves_its_seats_in_the_file_and_says_so() {
    let mut table = Table::playing("Play");
    table[MAKER].tap("Menu Matches Export");
    let Some(Output::ExportAll(export)) = table[MAKER].errands.pop() else {
        panic!("nothing is exported");
    };
    let mut player = framed();
    player.session.import("bloom.matches", export.as_bytes());
    player.collect();
    assert!(player.text("Notice").contains("its own tab") && has_no_seat(&player));
}
