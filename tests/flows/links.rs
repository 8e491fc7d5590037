//! Matches that a URL's fragment asks for.

use crate::prelude::*;
use bloom_matches::link::{self, Link};
use bloom_matches::seats::PlayerKind;
use bloom_session::{Session, SessionConfig};

#[test]
fn a_link_starts_its_match_and_the_match_gives_a_link_back() {
    let player = Player::following(
        "#board=Classic&amber=human&azure=sharp&theme=night&seed=18446744073709551615&moves=E2%2Ce8",
    );
    assert_eq!(player.moves(), ["e2", "e8"]);
    assert_eq!(player.record().seed, u64::MAX);
    assert_eq!(Player::in_match(&player.link()).record, player.record);
}

#[test]
fn an_empty_link_or_a_theme_alone_opens_the_menu() {
    for link in ["", "#", "#theme=night&seed=3"] {
        let player = Player::following(link);
        assert_eq!(player.screen(), Screen::Menu);
        assert_eq!(player.notice(), "");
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
        player.follow(link);
        assert_contains(player.notice(), cause);
        player.press("Continue");
        assert_eq!(player.moves(), ["e2", "e8"]);
    }
}

/// The forms in which a chat, a mail or a person may pass a link on.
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
    let mut custom = Player::with_files(&[smaller_board()]);
    custom.follow("board=small&azure=human");
    custom.play("c3");
    let longer = format!("{LINK},c2,b3");
    let themed = format!("{LINK}&theme=dawn");
    let unstarted = LINK.replace("c3", "");
    let mut player = Player::at_menu();
    let packed = format!("#{}", custom.link());
    for link in [LINK, &longer, &themed, &unstarted, &packed] {
        let meant = Player::following(link).session.link();
        for form in as_passed_on(link) {
            // An address bar keeps the fragment, without line breaks, and escapes some of it.
            let typed = form
                .replace(['\r', '\n'], "")
                .replace(' ', "%20")
                .replace('>', "%3E");
            let fragment = &typed[typed.rfind('#').unwrap()..];
            for is_pasted in [true, false] {
                if !is_pasted && form.contains("\n>") {
                    continue;
                }
                let config = SessionConfig {
                    host: Host::BROWSER,
                    seed: 1,
                    ..SessionConfig::default()
                };
                player.session = Session::new(player.library.clone(), config).unwrap();
                match is_pasted {
                    true => player.paste(&form),
                    false if form.contains('\n') && !form.ends_with(&link[link.len() - 1..]) => {
                        continue;
                    }
                    false => player.follow(fragment),
                }
                let seen = (player.session.link(), player.label("Notice"));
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
        assert!(player.notice().contains("`boad=small`"), "{text}");
    }
}

#[test]
fn no_link_ends_in_a_mark_that_a_chat_would_drop() {
    let theme = copy_of("themes/dawn.theme", "mine_-.theme");
    let board = copy_of("boards/small.board", "mine.board");
    let mut player = Player::new(Host::BROWSER, &[theme, board], MemoryStore::default());
    for seed in 0..400 {
        player.follow(&format!("board=mine&azure=human&seed={seed}"));
        assert!(!player.link().ends_with(['_', '-']));
    }
    player.follow("theme=mine_-");
    let link = player.link();
    assert!(link.ends_with("&theme=mine%5F%2D"), "{link}");
    assert_eq!(Link::parse(&link).unwrap().launch.theme.unwrap(), "mine_-");
}

#[test]
fn a_friend_sees_my_position_whatever_tiers_and_boards_either_of_us_has() {
    let zen = || copy_of("tiers/sharp.tier", "zen.tier");
    for (mine, theirs) in [
        (vec![zen()], vec![smaller_board()]),
        (vec![zen(), smaller_board()], vec![]),
    ] {
        let mut sender = Player::new(Host::BROWSER, &mine, MemoryStore::default());
        sender.follow("board=small&azure=zen");
        sender.click("c3");
        let mut friend = Player::new(Host::BROWSER, &theirs, MemoryStore::default());
        friend.follow(&(sender.link() + "&theme=winter"));
        assert_eq!(friend.record, sender.record);
        assert_eq!(
            friend.notice(),
            "There is no opponent zen here, so Calm plays in its place."
        );
        friend.wait_until(|friend| friend.moves().len() == 2);
        assert_eq!(friend.text("AzureName"), "Calm");
    }
}

#[test]
fn a_match_against_a_tier_with_a_very_long_id_can_be_shared() {
    let mut record = Player::following(LINK).record.unwrap();
    record.seats[1] = PlayerKind::Tier("я".repeat(120));
    let friend = Player::following(&link::record_fragment(&record, &Library::new(&[])));
    assert_eq!(friend.moves(), ["c3"]);
}
