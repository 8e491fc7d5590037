//! Making a match, and the links to it.

use super::*;
use crate::player::built_in_design;
use bloom_content::online::Status;
use bloom_tests::server::{INVITE, Line};

#[test]
fn with_no_server_a_friend_is_played_by_link_and_nothing_is_called() {
    let mut table = Table::default();
    table.add(Player::at_menu());
    table.tap(MAKER, "Friend");
    assert!(!can(&table[MAKER], "Online"));
    table.tap(MAKER, "Play");
    assert_eq!(table[MAKER].session.screen(), Screen::Match);
    assert_eq!(table.server.heard, [""; 0]);
}

#[test]
fn opening_an_invite_takes_no_seat_until_join_and_whoever_comes_later_watches() {
    let mut table = Table::inviting("TakeAzure NextClock Play");
    assert_eq!(table[MAKER].text("Connected"), "Connected · no friend yet");
    let invite = table.invite();
    let [friend, late] = [(); 2].map(|()| table.add(Player::following(&invite)));
    assert_eq!(
        table[friend].text("Advice"),
        "Small · 3 min + 2 s. You would play amber."
    );
    assert!(table.server.latest().free_seat.is_some());

    table[friend].tap("Join");
    table.tap(late, "Join");
    assert_eq!(table[friend].text("Turn"), "Your turn");
    assert!(table.has_heard(MAKER, "Your friend has joined."));
    assert!(
        table
            .notice(late)
            .starts_with("Someone else has taken the seat")
    );
    table[late].click("c2");
    table.play("c3");
    assert_eq!(table[late].moves(), ["c3"]);
    assert_eq!(table[late].text("Connected"), "Watching · 2 of 2 here");
    assert_eq!(table[late].stored(), [""; 0]);
}

#[test]
fn no_link_holds_a_token_and_only_the_invite_gives_the_seat() {
    let mut table = Table::inviting("Play");
    let invite = table.invite();
    table[MAKER].tap("More CopyLink");
    let Some(Output::CopyLink(fragment)) = table[MAKER].errands.pop() else {
        panic!("nothing is copied");
    };
    let (link, id) = (
        table[MAKER].session.url(&fragment),
        table.server.latest().id,
    );
    assert_eq!(link, format!("{ADDRESS}#online={id}"));
    assert!(invite.ends_with(&format!(" {link}&invite={INVITE}")));
    let watcher = table.add(Player::following(&link));
    assert!(!can(&table[watcher], "Join"));

    let guesser = table.add(Player::following(&invite.replace(INVITE, &"f".repeat(32))));
    table.tap(guesser, "Join");
    assert!(
        table
            .notice(guesser)
            .starts_with("This invite isn't the match's.")
    );
    table[guesser].follow(&invite);
    table.wait(2.0);
    table.tap(guesser, "Join");
    assert_eq!(table.server.latest().free_seat, None);
}

#[test]
fn the_same_invite_again_opens_ones_own_seat_for_the_maker_too() {
    let mut table = Table::inviting("Play");
    let invite = table.invite();
    table[MAKER].follow(&invite);
    assert!(can(&table[MAKER], "Invite") && !can(&table[MAKER], "Join"));
    table.add(Player::following(&invite));
    table.tap(FRIEND, "Join");
    table.play("c3");
    table.restart(FRIEND);
    table[FRIEND].paste(&invite);
    table.wait(4.0);
    assert_eq!(table[FRIEND].text("Turn"), "Your turn");
    assert_eq!(table[FRIEND].stored(), ["c3"]);
}

#[test]
fn an_invite_reads_as_chats_and_mails_pass_it_on_and_a_cut_one_says_so() {
    let mut table = Table::inviting("Play");
    let id = table.server.latest().id;
    let (start, end) = INVITE.split_at(9);
    for text in [
        format!("Play! ({ADDRESS}#online={id}&invite={INVITE})."),
        format!("<{ADDRESS}?fbclid=x#online={id}&amp;invite={INVITE}>"),
        format!("{ADDRESS}index.html#online={id}&invite={start}\r\n{end}\r\n"),
        format!(
            "HTTPS://PLAY.EXAMPLE.ORG#online={id}&invite={}",
            INVITE.to_uppercase()
        ),
    ] {
        let friend = table.add(Player::following(&text));
        let fragment = table[friend].session.address().fragment.unwrap_or_default();
        assert!(
            fragment.ends_with(&format!("online={id}&invite={INVITE}")),
            "{text}: {fragment}"
        );
        assert!(can(&table[friend], "Join"), "{text}");
    }
    let called = table
        .server
        .heard
        .iter()
        .filter(|text| text.starts_with("ws"));
    assert_eq!(
        Vec::from_iter(called),
        ["wss://play.example.org/api/socket"; 5]
    );

    for (text, cause) in [
        (format!("{ADDRESS}#online={id}&invite={start}"), "cut short"),
        (
            format!("#online={id}"),
            "It doesn't say where the match is.",
        ),
    ] {
        let said = Player::following(&text).text("Notice");
        assert!(said.contains(cause), "{said}");
    }
    let lost = table.add(Player::following(&format!(
        "{ADDRESS}#online={}",
        "e".repeat(16)
    )));
    assert!(
        table[lost]
            .text("Remark")
            .starts_with("The server has no such match.")
    );
}

#[test]
fn a_link_cannot_send_a_seats_token_to_another_server() {
    let mut table = Table::playing("Play");
    let id = table.server.latest().id;
    table[MAKER].follow(&format!("https://elsewhere.example.org/#online={id}"));
    table.wait(2.0);
    assert!(
        !table
            .server
            .heard
            .iter()
            .any(|text| text.contains("elsewhere"))
    );
    assert_eq!(table[MAKER].text("Turn"), "Your turn");
}

#[test]
fn a_board_that_only_the_maker_has_is_played_with_its_head_start() {
    let mut board = built_in_design("boards/small.board", "Small", "<b>{ $mine }");
    board.path = "boards/mine.board".into();
    let mut table = Table::default();
    table.add(Player::with(Host::DESKTOP, &[board]));
    table.make("<b>{ $mine }", "Fairness MoreHeadStart Back Play");
    let invite = table.invite();
    table.add(Player::following(&invite));
    assert!(
        table[FRIEND]
            .text("Advice")
            .starts_with("<b>{ $mine } · +2")
    );
    table.tap(FRIEND, "Join");
    table.play("c3 c2");
    assert_eq!(table[FRIEND].position(), table[MAKER].position());
    assert_eq!(table.server.latest().head_start.abs(), 2);
}

#[test]
fn a_server_that_is_away_or_refuses_leaves_play_by_link() {
    let mut table = Table::default();
    table.add(Player::at_menu());
    table.server.set_line(MAKER, Line::Down);
    table.make("Small", "Play");
    assert_eq!(table[MAKER].text("Headline"), "No connection");
    table.server.set_line(MAKER, Line::Up);
    table.server.refusing = Some(Status::TOO_MANY);
    table.wait(6.0);
    assert!(table[MAKER].text("Remark").starts_with("Too many matches"));
    table.tap(MAKER, "ByLink");
    assert_eq!(table[MAKER].text("Advice"), "You play amber.");
}

#[test]
fn a_match_that_nobody_has_joined_is_called_off_at_once() {
    let mut table = Table::inviting("Play");
    let invite = table.invite();
    table.tap(MAKER, "End CallOff");
    table.add(Player::following(&invite));
    assert_eq!(
        [MAKER, FRIEND].map(|device| table[device].text("Turn")),
        ["Called off"; 2]
    );
    assert!(!can(&table[FRIEND], "Join"));
}

#[test]
fn a_whole_link_corrects_one_that_has_named_the_wrong_server() {
    let mut table = Table::inviting("Play");
    let invite = table.invite();
    let made = std::mem::take(&mut table.server.matches);
    table.add(Player::following(
        &invite.replace("play.example", "other.example"),
    ));
    assert_eq!(table[FRIEND].session.screen(), Screen::Connecting);
    table.server.matches = made;
    table[FRIEND].follow(&invite);
    table.wait(3.0);
    assert!(can(&table[FRIEND], "Join"));
}
