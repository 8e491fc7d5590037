//! Records and links, out of one game and into another.

use crate::prelude::*;
use bloom_session::output::Shared;

/// The link, the copied record and the saved record.
fn shared(player: &mut Player) -> [String; 3] {
    player.press("More CopyLink CopyRecord SaveRecord");
    let [
        Output::Share(Shared::Link, link),
        Output::Share(Shared::Record, text),
        Output::SaveFile(file),
    ] = &player.requests[..]
    else {
        panic!("{:?}", player.requests);
    };
    [
        format!(" https://example.org/bloom/?a=b{link}\n"),
        text.clone(),
        file.text.clone(),
    ]
}

fn imported(text: &str) -> Player {
    let mut player = Player::at_menu();
    player.import("friend.record", text);
    player
}

#[test]
fn a_match_arrives_whole_even_on_a_board_that_only_the_sender_has() {
    let custom = [smaller_board()];
    for overlay in [&[][..], &custom] {
        let mut sender = Player::new(Host::BROWSER, overlay, MemoryStore::default());
        sender.follow("board=small&azure=sharp&seed=5&moves=c3,c2");
        for text in shared(&mut sender) {
            let receiver = imported(&text);
            assert_eq!(
                (receiver.screen(), &receiver.record),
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
    let typeset = record.replace(" -", " –").replace("c3 c2", "1. c3 2. c2");
    let quoted = String::from_iter(record.lines().map(|line| format!("> {line}\n")));
    for text in [mangled, typeset, quoted, link.to_uppercase()] {
        assert_eq!(imported(&text).record, sender.record, "{text}");
    }
}

#[test]
fn what_cannot_be_read_is_named_and_the_match_stays() {
    let [_, record, _] = shared(&mut Player::in_match("board=small&moves=c3,c2"));
    for (text, cause) in [
        (record.replace("c3 c2", "c3 c3"), "line 15. Move 2 (c3)"),
        (record.clone() + &" ".repeat(1_100_000), "1 MB"),
        (format!("#moves={}", "e2,".repeat(400_000)), "1 MB"),
        ("#record=abc".into(), "friend.record"),
        ("hello".into(), "friend.record"),
        (String::new(), "friend.record"),
    ] {
        let mut player = Player::in_match("moves=e2,e8");
        player.import("friend.record", &text);
        assert_contains(player.notice(), cause);
        assert_eq!(player.moves(), ["e2", "e8"]);
    }
}

#[test]
fn a_record_with_an_overlong_id_is_refused_and_the_settings_stay() {
    let [_, record, _] = shared(&mut Player::in_match("board=small&moves=c3,c2"));
    for id in ["board small", "azure calm"] {
        let mut player = Player::at_menu();
        player.press("Settings NextTheme");
        let overlong = format!("{} {}", &id[..5], "a".repeat(3999));
        player.import("long.record", record.replace(id, &overlong));
        assert_contains(player.notice(), "too long: 640 letters are the most");
        let next = player.next_run();
        assert_eq!(next.notice(), "");
        assert_eq!(next.session.theme(), player.session.theme());
    }
}

#[test]
fn a_paste_that_opens_nothing_gets_a_sentence_that_goes_when_it_no_longer_holds() {
    for (text, sentence) in [
        (
            "",
            "There is nothing to paste. Copy a link or a record first.",
        ),
        (
            "see you",
            "What you pasted is neither a link to a match nor a record.",
        ),
        (
            "#seed=x",
            "What you pasted can't be opened. It has `seed=x`, but a seed is a whole number of at most 19 digits.",
        ),
    ] {
        let mut player = Player::in_match("azure=human");
        player.paste(text);
        assert_eq!(player.notice(), sentence);
        player.click("e5");
        assert_eq!(player.notice(), "");
        player.paste(text);
        player.paste("#board=small");
        assert_eq!(player.notice(), "");
    }
}

#[test]
fn a_link_is_a_whole_url_once_the_data_gives_the_site() {
    let site = edited(
        "web/default.site",
        "address: \"\"",
        "address: \"https://example.org/bloom/\"",
    );
    for (overlay, site) in [(vec![], ""), (vec![site], "https://example.org/bloom/")] {
        let mut player = Player::with_files(&overlay);
        player.follow(LINK);
        player.press("More CopyLink");
        assert_eq!(player.take_shared().1, format!("{site}{LINK}"));
    }
}
