//! Links that arrive in another browser, or that cross on their way.

use crate::{exports::export, friends::send, player::Player};
use bloom_session::*;

/// The host, who began as amber, and the guest, once they have made and exchanged these moves.
fn friends(terms: &str, moves: &str) -> [Player; 2] {
    let link = format!("board=small&azure=human&friend=amber&seed=7{terms}&moves=");
    let mut players = [Player::following(&link), Player::at_menu()];
    for (turn, cell) in moves.split(' ').enumerate() {
        let [mover, waiter] = players.get_disjoint_mut([turn % 2, 1 - turn % 2]).unwrap();
        mover.wait(2.0);
        mover.play(cell);
        waiter.paste(&send(mover));
    }
    players.iter_mut().for_each(|player| player.wait(4.0));
    players
}

/// Both send before either has opened the other's link. Opening a link again changes nothing.
fn cross(players: &mut [Player; 2]) {
    let links = players.each_mut().map(send);
    for _ in 0..2 {
        for (player, link) in players.iter_mut().zip(links.iter().rev()) {
            player.paste(link);
            player.wait(4.0);
            assert_eq!(player.session.screen(), Screen::Result);
            assert_eq!(player.stored().len(), 1, "{:?}", player.stored());
        }
    }
    assert_eq!(players[0].whole_record, players[1].whole_record);
}

fn winners(players: &[Player; 2]) -> [String; 2] {
    players.each_ref().map(|player| player.text("Winner"))
}

#[test]
fn my_own_link_in_a_second_browser_does_not_give_me_my_friends_side_for_good() {
    let [mut host, mut guest] = friends("", "c3");
    let sent = send(&mut host);
    let mut second = Player::at_menu();
    second.paste(&sent);
    guest.play("c2");

    let mut second = second.next_run();
    second.paste(&send(&mut guest));
    second.paste(&sent);
    second.wait(4.0);
    assert_eq!(
        [second.text("Turn"), second.text("AmberName")],
        ["Your turn", "You"]
    );
    second.play("b3");
    let moved = send(&mut second);
    guest.paste(&moved);
    assert_eq!([second.stored(), guest.stored()], [["c3 c2 b3"]; 2]);

    // The first browser has played amber, so its player's own link from elsewhere changes no side.
    let mut host = host.next_run();
    host.paste(&moved);
    host.wait(4.0);
    assert_eq!(
        [host.text("Turn"), host.text("AmberName")],
        ["Friend's turn", "You"]
    );
}

#[test]
fn a_second_browser_also_finds_my_side_after_a_swap_a_changed_move_or_an_import() {
    let news: [fn(&mut Player, &mut Player) -> String; 3] = [
        |_, guest| {
            guest.tap("Swap");
            send(guest)
        },
        |host, guest| {
            host.key("z");
            host.play("c2");
            guest.paste(&send(host));
            guest.wait(2.0);
            guest.play("b3");
            send(guest)
        },
        |host, _| export(host),
    ];
    for (news, own_name) in news
        .into_iter()
        .zip(["AzureName", "AmberName", "AmberName"])
    {
        let [mut host, mut guest] = friends("&swap=1", "c3");
        let mut second = Player::at_menu();
        second.paste(&send(&mut host));
        second.paste(&news(&mut host, &mut guest));
        let mut later = second.next_run();
        later.tap("Continue");
        assert_eq!(later.text(own_name), "You");
    }
}

#[test]
fn a_resignation_that_crosses_a_move_or_a_swap_leaves_each_friend_one_ended_match() {
    let replies: [fn(&mut Player); 2] = [|guest| guest.play("c2"), |guest| guest.tap("Swap")];
    for (reply, steps) in replies.into_iter().zip(["c3 c2", "c3 swap"]) {
        let mut players = friends("&swap=1", "c3");
        players[0].tap("More Resign");
        reply(&mut players[1]);
        cross(&mut players);
        assert_eq!(winners(&players), ["Friend wins", "You win"]);
        let record = players[0].whole_record.as_ref().unwrap();
        assert_eq!(record.move_words().join(" "), steps);
    }
}

#[test]
fn a_resignation_ends_the_match_across_a_changed_move_or_another_resignation() {
    let acts: [fn(&mut Player); 2] = [
        |guest| {
            guest.key("z");
            guest.play("b3");
        },
        |guest| guest.tap("More Resign"),
    ];
    for act in acts {
        let mut players = friends("", "c3 c2");
        players[0].tap("More Resign");
        act(&mut players[1]);
        cross(&mut players);
        assert_eq!(winners(&players), ["Friend wins", "You win"]);
        assert_eq!(players[1].stored(), ["c3 c2"]);
    }
}

#[test]
fn a_resignation_stands_when_it_crosses_the_last_move() {
    let mut players = friends("", "a3 a4 a5 b2 b3 b4 b5 c2 c3 c4 d1 d2 d3 d4 e1 e2");
    players[0].play("e3");
    players[1].tap("More Resign");
    cross(&mut players);
    assert_eq!(players[0].text("Remark"), "Your friend resigned.");
}

#[test]
fn a_resignation_that_was_taken_back_ends_nothing() {
    let [mut host, mut guest] = friends("", "c3");
    host.tap("More Resign");
    let resignation = send(&mut host);
    host.tap("Undo");
    guest.play("c2");
    host.paste(&send(&mut guest));
    host.wait(2.0);
    host.play("b3");
    assert_eq!(host.stored(), ["c3 c2 b3"]);

    guest.paste(&send(&mut host));
    guest.paste(&resignation);
    let mut later = guest.next_run();
    later.tap("Continue");
    assert_eq!(later.moves(), ["c3", "c2", "b3"]);
}
