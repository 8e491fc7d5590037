//! The player's key: unlinking devices, cleared storage, and the seats of a release.

use super::*;
use bloom_matches::online::Status;
use bloom_storage::profile::KEYRING_FILE;
use bloom_tests::server::Line;

impl Network {
    /// Has a device offer a link from wherever it is, and returns the link.
    pub(super) fn offer_link(&mut self, device: usize) -> String {
        self[device].follow_address("");
        self.press(device, "Matches Profile LinkDevice");
        self.copy_link(device)
    }

    pub(super) fn copy_link(&mut self, device: usize) -> String {
        self[device].press("CopyLink");
        self[device].take_shared().1
    }

    /// Adds a device that is linked to another, and has declined the rest.
    pub(super) fn add_linked_to(&mut self, device: usize) -> usize {
        let link = self.offer_link(device);
        let new = self.add_following(&link);
        self.press(new, "Confirm Skip");
        new
    }

    pub(super) fn unlink_from(&mut self, device: usize) {
        self[device].follow_address("");
        self.press(device, "Matches Profile Unlink Unlink");
    }

    pub(super) fn key_of(&self, device: usize) -> String {
        let keyring = self[device].storage().profile.keyring().unwrap();
        keyring.key(ADDRESS).unwrap().into()
    }

    /// Opens the first match in a device's list.
    pub(super) fn open_first(&mut self, device: usize) {
        self[device].follow_address("");
        self.press(device, "Matches Row1 Continue");
    }

    pub(super) fn online_matches(&self, device: usize) -> usize {
        self[device].storage().matches.all_online().len()
    }
}

#[test]
fn unlinking_shuts_out_the_other_devices_and_my_exports_and_linking_lets_one_back_in() {
    let mut net = Network::playing("Play");
    let phone = net.add_linked_to(MAKER);
    net[phone].press("Back");
    let export = net[phone].export();
    let thief = net.add(Player::at_menu());
    net[thief].import("bloom.matches", export);

    net[phone].follow_address("");
    net.press(phone, "Matches Profile Unlink");
    assert_starts(net[phone].notice(), "Your other devices");
    net.press(phone, "Unlink");
    assert_eq!(
        net[phone].text("DevicesLine"),
        "Your online matches are on this device only."
    );
    net.wait(125.0);
    net.restart(thief);
    for device in [MAKER, thief] {
        net[device].follow_address("");
        net.press(device, "Matches Row1");
        assert_eq!(net[device].text("Status"), "Seat lost", "{device}");
    }
    net.press(MAKER, "ShowResult");
    assert_starts(
        net[MAKER].text("Advice"),
        "This device no longer has your seat.",
    );
    net.open_first(phone);
    net[phone].click("c3");
    net.wait(4.0);
    net[FRIEND].click("a5");
    net.wait(4.0);

    let link = net.offer_link(phone);
    net[MAKER].paste(&link);
    net.press(MAKER, "Confirm Skip Row1 Continue");
    net.play("b3");
    assert_eq!(net.server.latest().moves, ["c3", "a5", "b3"]);
}

#[test]
fn unlinking_survives_a_lost_reply_and_a_restart() {
    let mut net = Network::playing("Play");
    let phone = net.add_linked_to(MAKER);
    net.press(MAKER, "Done Unlink");
    net[MAKER].press("Unlink");
    while net[MAKER].storage().profile.keyring().unwrap().servers[ADDRESS]
        .next_key
        .is_none()
    {
        net.wait(STEP);
    }
    net.server.set_line(MAKER, Line::OneWay);
    net.wait(1.0);
    assert_contains(net.server.heard.last().unwrap(), "unlink");
    net.server.set_line(MAKER, Line::Up);
    net.restart(MAKER);
    net.open_first(MAKER);
    net.play("c3");
    assert_eq!(net.server.latest().moves, ["c3"]);
    net.restart(phone);
    net.press(phone, "Matches Row1");
    assert_eq!(net[phone].text("Status"), "Seat lost");
}

#[test]
fn the_cookies_key_brings_every_seat_back_to_cleared_storage() {
    let mut net = Network::new(Player::on_host(Host::BROWSER));
    net.create_match("Small", "Play");
    let renewed = net[MAKER].requests.iter().filter_map(|it| match it {
        Output::RenewCookie(key) => Some(key.clone()),
        _ => None,
    });
    assert_eq!(Vec::from_iter(renewed), [None, Some(net.key_of(MAKER))]);
    let (key, invite) = (net.key_of(MAKER), net.invite());
    net.add_following(&invite);
    net.press(FRIEND, "Join");

    let cleared = net.add(Player::on_host(Host::BROWSER));
    net[cleared].send(Intent::Server(ADDRESS.into()));
    net[cleared].follow(&invite);
    net.wait(2.0);
    assert_starts(net[cleared].text("Connected"), "Watching");
    net[cleared].send(Intent::CookieKey(key));
    net.wait(2.0);
    assert_eq!(net[cleared].text("Turn"), "Your turn");
    net[cleared].click("c3");
    net.wait(2.0);
    assert_eq!(net.server.latest().moves, ["c3"]);
}

#[test]
fn a_seat_that_has_only_its_token_joins_the_key_and_plays_on_without_one() {
    let mut net = Network::playing("Play");
    net.server.memory.players = Default::default();
    net[MAKER].store.remove(KEYRING_FILE).unwrap();
    net.restart(MAKER);
    let phone = net.add_linked_to(MAKER);
    assert_eq!(net.online_matches(phone), 1);

    // A backup from before the keys.
    net.server.memory.players = Default::default();
    net.restart(MAKER);
    net.open_first(MAKER);
    net.play("c3");
    assert_eq!(net.server.latest().moves, ["c3"]);
}

#[test]
fn a_watcher_is_told_how_to_get_their_seat_and_a_maker_gets_their_own_from_their_invite() {
    let mut net = Network::new(Player::at_menu());
    let phone = {
        net[MAKER].send(Intent::Server(ADDRESS.into()));
        net.add_linked_to(MAKER)
    };
    net[MAKER].follow_address("");
    net.create_match("Small", "Play");
    let invite = net.invite();
    // The press comes before the roster can.
    net.server.refusing_players = Some(Status::TOO_MANY);
    net[phone].follow(&invite);
    net.wait(2.0);
    net.press(phone, "Join");
    assert!(net[phone].can("Invite"));
    assert!(net.server.latest().free_seat.is_some());
    net.server.refusing_players = None;

    let chat_app = net.add_following(&invite);
    assert_contains(net[chat_app].text("Advice"), "Your own invite?");
    net.press(chat_app, "Mine");
    assert_contains(net[chat_app].text("Remark"), "Link a device");
    let link = net.offer_link(MAKER);
    net[chat_app].paste(&link);
    net.press(chat_app, "Confirm Skip");
    net[chat_app].follow(&invite);
    net.wait(2.0);
    assert!(net[chat_app].can("Invite") && !net[chat_app].can("Join"));

    let friend = net.add_following(&invite);
    net.press(friend, "Join");
    let watcher = net.add_following(&invite);
    assert_contains(net[watcher].text("Advice"), "press My match");
    assert!(net[watcher].can("Mine") && !net[friend].can("Mine"));
}

#[test]
fn a_deleted_match_is_not_brought_back_by_the_list_but_is_by_its_link() {
    let mut net = Network::playing("Play");
    let link = net[MAKER].session.link().unwrap();
    net.press(MAKER, "Menu Matches Row1 Delete Delete");
    net.restart(MAKER);
    net.press(MAKER, "Matches");
    assert_eq!(net.online_matches(MAKER), 0);
    net[MAKER].send(Intent::Server(ADDRESS.into()));
    net[MAKER].follow(&link);
    net.wait(3.0);
    assert_eq!(net[MAKER].text("Turn"), "Your turn");
}

#[test]
fn a_server_that_takes_no_keys_is_played_on_and_says_so_when_asked_for_a_link() {
    let mut net = Network::new(Player::at_menu());
    net.server.refusing_players = Some(Status::INVALID);
    net.create_match("Small", "Play");
    let invite = net.invite();
    net.add_following(&invite);
    net.press(FRIEND, "Join");
    net.play("c3 a5");
    net.press(MAKER, "More Profile LinkDevice");
    assert_starts(net[MAKER].text("Remark"), "The server can't link");
    let opened = net
        .server
        .heard
        .iter()
        .filter(|text| text.starts_with("wss"));
    assert_eq!(opened.count(), 2);
}

#[test]
fn a_player_with_no_match_to_follow_keeps_no_socket_and_a_key_goes_to_its_own_server_alone() {
    let mut net = Network::playing("Play");
    let key = net.key_of(MAKER);
    net.press(MAKER, "Menu Matches Row1 Delete Delete Back");
    net.wait(10.0);
    net.server.heard.clear();
    net.wait(600.0);
    assert_eq!(net.server.heard, [""; 0]);

    net[MAKER].send(Intent::Server("https://other.example.org/".into()));
    net.press(MAKER, "Friend Play");
    assert!(net.server.heard.iter().any(|text| text.contains("claim")));
    assert!(
        !net.server
            .heard
            .iter()
            .any(|text| text.contains(&format!("\"{key}\"")))
    );
}

#[test]
fn a_maker_who_is_unlinked_leaves_the_friends_seat_free() {
    let mut net = Network::inviting("Play");
    let phone = net.add_linked_to(MAKER);
    net.unlink_from(phone);
    net.restart(MAKER);
    net.press(MAKER, "Matches Row1");
    assert_eq!(net[MAKER].text("Status"), "Seat lost");
    assert!(net.server.latest().free_seat.is_some());
}

#[test]
fn an_export_made_after_unlinking_holds_the_seats_and_says_so() {
    let mut net = Network::playing("Play");
    net.unlink_from(MAKER);
    net[MAKER].follow_address("");
    let export = net[MAKER].export();
    assert_starts(net[MAKER].notice(), "Keep the file private");
    let new = net.add(Player::at_menu());
    net[new].import("bloom.matches", export);
    net.open_first(new);
    net[new].click("c3");
    net.wait(2.0);
    assert_eq!(net.server.latest().moves, ["c3"]);
}

#[test]
fn after_a_restore_from_before_an_unlinking_the_same_device_has_the_seats() {
    let mut net = Network::playing("Play");
    let phone = net.add_linked_to(MAKER);
    let backup = net.server.back_up();
    net.unlink_from(MAKER);
    let key = net.key_of(MAKER);
    net.open_first(MAKER);
    net.server.restore(backup);
    net.restart(MAKER);
    net.wait(30.0);
    net.open_first(MAKER);
    net.play("c3");
    assert_eq!(net.server.latest().moves, ["c3"]);
    assert_eq!(net.key_of(MAKER), key);
    net.restart(phone);
    net.press(phone, "Matches Row1");
    assert_eq!(net[phone].text("Status"), "Seat lost");
}

#[test]
fn the_seat_of_a_match_that_ended_long_ago_joins_the_key() {
    let mut net = Network::playing("Play");
    net.press(MAKER, "End Resign Menu");
    net.sleep(10 * 24 * 3600 * 1000);
    net.server.memory.players = Default::default();
    net[MAKER].store.remove(KEYRING_FILE).unwrap();
    net.restart(MAKER);
    net[MAKER].send(Intent::Server(ADDRESS.into()));
    let phone = net.add_linked_to(MAKER);
    assert_eq!(net.online_matches(phone), 1);
}

#[test]
fn a_deleted_match_stays_away_after_the_server_has_run_on_an_empty_database() {
    let mut net = Network::playing("Play");
    net.press(MAKER, "Menu Matches Row1 Delete Delete");
    for database in [Default::default(), net.server.back_up()] {
        net.server.restore(database);
        net.restart(MAKER);
    }
    assert_eq!(net.online_matches(MAKER), 0);
}

#[test]
fn a_server_that_is_out_of_reach_is_asked_for_the_list_less_and_less() {
    let mut net = Network::playing("Play");
    net.press(MAKER, "Menu Matches Row1 Delete Delete Back");
    net.server.set_line(MAKER, Line::Down);
    net.restart(MAKER);
    net.wait(240.0);
    net.server.heard.clear();
    net.wait(240.0);
    let opened = net.server.heard.iter().filter(|it| it.starts_with("wss"));
    assert!((1..=2).contains(&opened.count()), "{:?}", net.server.heard);
}

#[test]
fn the_desktop_does_not_notify_of_a_match_that_is_in_view_on_another_device() {
    let mut net = Network::playing("Play");
    let phone = net.add_linked_to(MAKER);
    net[MAKER].send(Intent::Blur);
    net.open_first(phone);
    for (device, cell) in [(phone, "c3"), (FRIEND, "a5")] {
        net[device].click(cell);
        net.wait(4.0);
    }
    assert_eq!(notifications::notified(&mut net[MAKER]), [""; 0]);
    net.press(phone, "Menu");
    net.press(FRIEND, "End Resign");
    assert_eq!(notifications::notified(&mut net[MAKER]).len(), 1);
}
