//! Records and links, out of one game and into another.

use crate::player::{Player, built_in_design};
use bloom_session::*;

/// The link, the copied record and the saved record.
fn shared(player: &mut Player) -> [String; 3] {
    player.press_all(&[
        Control::More,
        Control::CopyLink,
        Control::CopyRecord,
        Control::SaveRecord,
    ]);
    let [
        Output::CopyLink(link),
        Output::CopyText(text),
        Output::Export(record),
    ] = &player.errands[..]
    else {
        panic!("{:?}", player.errands);
    };
    [
        format!(" https://example.org/bloom/?a=b#{link}\n"),
        text.clone(),
        record.to_string(),
    ]
}

fn imported(text: &str) -> Player {
    let mut player = Player::at_menu();
    player.session.import("friend.record", text.as_bytes());
    player.collect();
    player
}

#[test]
fn a_match_arrives_whole_even_on_a_board_that_only_the_sender_has() {
    let custom = [built_in_design(
        "boards/small.board",
        "- - x . .",
        "- - x - -",
    )];
    for overlay in [&[][..], &custom] {
        let mut sender = Player::with(Host::BROWSER, overlay);
        sender
            .session
            .follow_link("board=small&azure=sharp&seed=5&moves=c3,c2");
        for text in shared(&mut sender) {
            let receiver = imported(&text);
            assert_eq!(
                (receiver.session.screen(), &receiver.record),
                (Screen::Match, &sender.record),
                "{text}"
            );
        }
    }
}

#[test]
fn a_record_or_a_link_as_people_pass_it_on_reads_the_same() {
    let mut sender = Player::in_match("board=small&moves=c3,c2");
    let [link, record, _] = shared(&mut sender);
    let mangled = format!(
        "\u{feff}\r\n{}",
        record
            .to_uppercase()
            .replace(' ', "  ")
            .replace('\n', " \r\n\r\n")
    );
    for text in [mangled, link.to_uppercase()] {
        assert_eq!(imported(&text).record, sender.record, "{text}");
    }
}

#[test]
fn what_cannot_be_read_is_named_and_the_match_stays() {
    let [_, record, _] = shared(&mut Player::in_match("board=small&moves=c3,c2"));
    for (text, cause) in [
        (record.replace("c3 c2", "c3 c3"), "move 2"),
        (record.clone() + &" ".repeat(1_100_000), "1 MB"),
        (format!("#moves={}", "e2,".repeat(400_000)), "1 MB"),
        ("#record=abc".into(), "friend.record"),
        ("hello".into(), "friend.record"),
        (String::new(), "friend.record"),
    ] {
        let mut player = Player::in_match("moves=e2,e8");
        player.session.import("friend.record", text.as_bytes());
        player.collect();
        let notice = player.label(Label::Notice).unwrap();
        assert!(notice.contains(cause), "{notice}");
        assert_eq!(player.moves(), ["e2", "e8"]);
    }
}

#[test]
fn with_no_match_yet_one_can_be_pasted_or_opened_but_not_copied() {
    let mut player = Player::at_menu();
    player.press_all(&[
        Control::More,
        Control::CopyLink,
        Control::Paste,
        Control::Open,
    ]);
    assert!(matches!(player.errands[..], [Output::Paste, Output::Open]));
}
