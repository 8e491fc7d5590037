//! Linking a device, and what travels to it.

use super::*;
use bloom_matches::online::LINK_MINUTES;
use bloom_tests::server::Line;

#[test]
fn a_linked_device_has_my_matches_and_moves_in_them_and_sees_those_that_i_make_later() {
    let mut net = Network::playing("Play");
    net.play("c3");
    let link = net.offer_link(FRIEND);
    assert!(net[FRIEND].session.panel().qr_code.is_some());
    assert_starts(&link, &format!("{ADDRESS}#device="));
    assert!(!link.contains(&net.key_of(FRIEND)));

    let phone = net.add_following(&format!("Here it is: {link}."));
    assert_eq!(net[phone].text("Headline"), "Link this device?");
    assert_contains(net[phone].text("Remark"), "play.example.org");
    assert_eq!(net.online_matches(phone), 0);
    net.press(phone, "Confirm Skip");
    assert_eq!(net[FRIEND].text("Headline"), "Linked");
    net.press(FRIEND, "Done");
    assert_eq!(
        net[FRIEND].text("DevicesLine"),
        "Your online matches are on 2 devices."
    );
    net.press(phone, "Row1 Continue");
    net[phone].click("a5");
    net.wait(4.0);
    assert_eq!(net.server.latest().moves, ["c3", "a5"]);
    assert_eq!(net[MAKER].text("Turn"), "Your turn");

    net.press(MAKER, "End Resign Rematch");
    net.press(phone, "Rematch");
    net[FRIEND].send(Intent::Server(ADDRESS.into()));
    net.press(FRIEND, "Back Back Friend Play");
    net.wait(125.0);
    assert_eq!(
        [FRIEND, phone].map(|device| net.online_matches(device)),
        [3, 3]
    );
    net.open_first(phone);
    assert_eq!(net[phone].text("Turn"), "Your turn");
}

#[test]
fn the_other_device_is_offered_my_settings_progress_and_kept_matches_and_no_secret_travels() {
    let mut net = Network::playing("Play");
    net[MAKER].follow("board=small&azure=human&seed=6&moves=c3,c2");
    net[MAKER].play("b3");
    net[MAKER].press("Menu Settings Coordinates Back Puzzles Daily");
    net[MAKER].computer_answers = true;
    solve_by_hints(&mut net[MAKER]);
    let link = net.offer_link(MAKER);
    let sent = net.server.heard.iter().filter_map(|text| {
        let request: serde_json::Value = serde_json::from_str(text).ok()?;
        Some(
            request["player"]["ask"]["put_part"]["text"]
                .as_str()?
                .to_owned(),
        )
    });
    let export = bloom_storage::parcel::unpack(&Vec::from_iter(sent)).unwrap();
    let export = String::from_utf8(export).unwrap();
    assert!(
        export.contains("\"token\":null") && !export.contains("token-"),
        "{export}"
    );

    let phone = net.add_following(&link);
    net.press(phone, "Confirm");
    assert!(!net[phone].storage().profile.settings().unwrap().coordinates);
    net.press(phone, "Import");
    assert_eq!(
        net[phone].notice(),
        "Your settings, progress and kept matches are here."
    );
    let [old, new] = [MAKER, phone].map(|device| net[device].storage().profile);
    assert_eq!(new.settings(), old.settings());
    assert_eq!(new.puzzle_progress(), old.puzzle_progress());
    assert_eq!(net[phone].stored_matches().len(), 2);
    net.open_first(phone);
    net[phone].click("c3");
    net.wait(2.0);
    assert_eq!(net.server.latest().moves, ["c3"]);
}

#[test]
fn a_device_that_had_a_key_keeps_its_seats_and_brings_them_to_the_first() {
    let mut net = Network::playing("Play");
    let other = net.add(Player::at_menu());
    net[other].send(Intent::Server(ADDRESS.into()));
    net.press(other, "Friend Play");
    let link = net.offer_link(MAKER);
    net[other].paste(&link);
    net.press(other, "Confirm Skip");
    net.wait(4.0);
    assert_eq!(
        [MAKER, other, FRIEND].map(|device| net.online_matches(device)),
        [2, 2, 1]
    );
}

#[test]
fn two_devices_that_play_each_other_keep_their_own_sides_once_linked() {
    let mut net = Network::playing("Play");
    let link = net.offer_link(MAKER);
    net[FRIEND].paste(&link);
    net.press(FRIEND, "Confirm Import");
    net.open_first(MAKER);
    net.open_first(FRIEND);
    net.play("c3 a5 b3");
    assert_eq!(net.server.latest().moves, ["c3", "a5", "b3"]);
}

#[test]
fn a_link_works_once_and_for_a_short_time_and_a_lost_reply_loses_nothing() {
    let mut net = Network::playing("Play");
    let link = net.offer_link(MAKER);
    let phone = net.add_following(&link);
    net[phone].press("Confirm");
    while !net.server.heard.last().unwrap().starts_with("wss") {
        net.wait(STEP);
    }
    net.wait(3.0 * STEP);
    net.server.set_line(phone, Line::OneWay);
    net.wait(3.0);
    net.server.set_line(phone, Line::Up);
    net.wait(15.0);
    assert_eq!(net[phone].text("Headline"), "Linked");

    let stranger = net.add_following(&link);
    net.press(stranger, "Confirm");
    assert_starts(net[stranger].text("Remark"), "This link has been used");
    assert_eq!(net.online_matches(stranger), 0);

    let late = net.offer_link(MAKER);
    net.sleep(i64::from(LINK_MINUTES) * 60_000);
    net.wait(15.0);
    assert_eq!(net[MAKER].text("Remark"), "This link has expired.");
    assert_eq!(net[MAKER].session.panel().qr_code, None);
    net[stranger].follow(&late);
    net.press(stranger, "Confirm");
    assert_starts(
        net[stranger].text("Remark"),
        "This link has been used, or has expired",
    );
    net.press(MAKER, "NewLink");
    assert!(net[MAKER].session.panel().qr_code.is_some());
}

#[test]
fn an_import_from_a_linked_device_that_is_stopped_can_be_begun_again() {
    let mut net = Network::playing("Play");
    let export = crate::many_matches::export_of_one_start(100);
    net[FRIEND].import("bloom.matches", export);
    net[FRIEND].follow_address("");
    net.press(FRIEND, "Matches Profile LinkDevice");
    net.wait(3.0);
    let link = net.copy_link(FRIEND);
    let phone = net.add_following(&link);
    net.press(phone, "Confirm");
    net[phone]
        .session
        .handle(Intent::Use(Control::named("Import")));
    assert_eq!(net[phone].text("Headline"), "Importing…");
    net[phone].send(Intent::Back);
    net.wait(1.0);
    assert!(net[phone].stored().len() < 100);
    net.press(phone, "Import");
    net.wait(3.0);
    assert_eq!(net[phone].screen(), Screen::Matches);
    assert!(net[phone].stored().len() >= 100);
}
