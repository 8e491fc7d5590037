//! Matches that a URL's fragment asks for.

use crate::player::{LINK, Player, built_in_design, file};
use bloom_session::*;

#[test]
fn a_link_starts_its_match_and_the_match_gives_a_link_back() {
    let mut player = Player::at_menu();
    player.session.follow_link("#board=Classic&amber=human&azure=sharp&theme=night&seed=18446744073709551615&moves=E2%2Ce8");
    player.collect();
    assert_eq!(
        (player.moves(), player.record.as_ref().unwrap().seed),
        (vec!["e2".into(), "e8".into()], u64::MAX)
    );
    assert_eq!(
        Player::in_match(&player.session.link().unwrap()).record,
        player.record
    );
}

#[test]
fn an_empty_link_or_a_theme_alone_opens_the_menu() {
    for link in ["", "#", "#theme=night&seed=3"] {
        let mut player = Player::at_menu();
        player.session.follow_link(link);
        assert_eq!(
            (player.session.screen(), player.label(Label::Notice)),
            (Screen::Menu, None)
        );
    }
}

#[test]
fn a_bad_link_gives_a_message_and_the_menu_and_keeps_the_match() {
    for (link, cause) in [
        ("#board=huge", "no board `huge`: the choices are"),
        ("#azure=god", "or human"),
        ("#theme=neon", "no theme `neon`"),
        ("#seed=-1", "whole number"),
        ("#moves=e2,e2", "Move 2 (e2)"),
        ("#moves=z99", "Move 1 (z99)"),
        ("#bord=small", "a link takes board"),
        ("#board=small&board=large", "twice"),
        ("#moves=oops", "Move 1 (oops)"),
        ("#board=small&opponent=sharp&moves=", "`opponent=sharp`"),
        ("#friend=red&moves=", "amber or azure"),
    ] {
        let mut player = Player::in_match("moves=e2,e8");
        player.session.follow_link(link);
        let notice = player.label(Label::Notice).unwrap();
        assert!(notice.contains(cause), "{notice}");
        player.press(Control::Continue);
        assert_eq!(player.moves(), ["e2", "e8"]);
    }
}

/// How a chat, a mail or a person may pass a link on.
fn as_passed_on(link: &str) -> Vec<String> {
    let url = format!("https://example.org/bloom/?fbclid=x{link}");
    let mut forms = Vec::new();
    for link in [link, &url] {
        forms.extend([
            format!("{link}."),
            format!("({link})"),
            format!("<{link}>"),
            format!("\"{link}\"!"),
            format!("Your move! {link} see you"),
            format!("Match #2: {link}, a1 is mine?\r\nSee you & bye"),
            format!("{link}\nsee you"),
            link.replace('&', "&amp;"),
            format!("{link}&fbclid=x"),
            format!("{link}?utm_source=chat&utm_medium=x"),
        ]);
    }
    for cut in 1..link.len() {
        let (first, second) = link.split_at(cut);
        forms.extend(["\n", " \r\n> "].map(|gap| format!("{first}{gap}{second}")));
    }
    forms
}

#[test]
fn a_link_as_people_pass_it_on_opens_from_the_address_bar_and_the_clipboard() {
    let mut custom = Player::with(
        Host::DESKTOP,
        &[built_in_design("boards/small.board", "x . .", "x - -")],
    );
    custom.follow("board=small&azure=human");
    custom.play("c3");
    let longer = format!("{LINK},c2,b3");
    let themed = format!("{LINK}&theme=dawn");
    let unbegun = LINK.replace("c3", "");
    let mut player = Player::at_menu();
    for link in [
        LINK,
        &longer,
        &themed,
        &unbegun,
        &format!("#{}", custom.session.link().unwrap()),
    ] {
        let meant = Player::following(link).session.link();
        for form in as_passed_on(link) {
            // An address bar keeps what follows the `#`, without line breaks, and escapes some of it.
            let typed = form
                .replace(['\r', '\n'], "")
                .replace(' ', "%20")
                .replace('>', "%3E");
            let fragment = &typed[typed.rfind('#').unwrap()..];
            for is_pasted in [true, false] {
                if !is_pasted && form.contains("\n>") {
                    continue;
                }
                player.session = Session::new(player.library.clone(), Host::BROWSER, 1).unwrap();
                match is_pasted {
                    true => player.paste(&form),
                    false if form.contains('\n') && !form.ends_with(&link[link.len() - 1..]) => {
                        continue;
                    }
                    false => player.follow(fragment),
                }
                let seen = (player.session.link(), player.label(Label::Notice));
                assert_eq!(seen, (meant.clone(), None), "{form:?}, pasted: {is_pasted}");
            }
        }
    }
}

#[test]
fn a_misspelt_part_is_still_named() {
    let misspelt = LINK.replace("board", "boad");
    for text in [
        format!("Your move! {misspelt} see you"),
        misspelt[1..].to_owned(),
    ] {
        let mut player = Player::at_menu();
        player.paste(&text);
        assert!(player.text("Notice").contains("`boad=small`"), "{text}");
    }
}

#[test]
fn no_link_ends_in_a_mark_that_a_chat_would_drop() {
    let theme = file(
        "mine_-.theme",
        bloom_tests::built_in_text("themes/dawn.theme"),
    );
    let board = file(
        "mine.board",
        bloom_tests::built_in_text("boards/small.board"),
    );
    let mut player = Player::with(Host::BROWSER, &[theme, board]);
    for seed in 0..400 {
        player.follow(&format!("board=mine&azure=human&seed={seed}"));
        assert!(!player.session.link().unwrap().ends_with(['_', '-']));
    }
    player.follow("theme=mine_-");
    let link = player.session.link().unwrap();
    assert!(link.ends_with("&theme=mine%5F%2D"), "{link}");
    assert_eq!(Launch::from_link(&link).unwrap().theme.unwrap(), "mine_-");
}

#[test]
fn a_friend_sees_my_position_whatever_tiers_and_boards_either_of_us_has() {
    let edited = || built_in_design("boards/small.board", "x . .", "x - -");
    let zen = || file("zen.tier", bloom_tests::built_in_text("tiers/sharp.tier"));
    for (mine, theirs) in [
        (vec![zen()], vec![edited()]),
        (vec![zen(), edited()], vec![]),
    ] {
        let mut sender = Player::with(Host::BROWSER, &mine);
        sender.follow("board=small&azure=zen");
        sender.click("c3");
        let mut friend = Player::with(Host::BROWSER, &theirs);
        friend.follow(&(sender.session.link().unwrap() + "&theme=winter"));
        assert_eq!(friend.record, sender.record);
        assert_eq!(
            friend.text("Notice"),
            "There is no tier zen here, so Calm plays in its place."
        );
        friend.wait_until(|friend| friend.moves().len() == 2);
        assert_eq!(friend.text("AzureName"), "Calm");
    }
}

#[test]
fn a_match_against_a_tier_with_a_very_long_id_can_be_shared() {
    let mut record = Player::following(crate::player::LINK).whole_record.unwrap();
    record.record.seats[1] = bloom_content::Seat::Tier("я".repeat(120));
    let mut friend = Player::at_menu();
    friend.follow(&record.to_link(&friend.library));
    assert_eq!(friend.moves(), ["c3"]);
}
