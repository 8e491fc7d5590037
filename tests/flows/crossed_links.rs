//! Links that arrive in another browser, or that cross on their way.

use crate::prelude::*;

/// The host, who began as amber, and the guest, once they have made and exchanged these moves.
fn friends(terms: &str, moves: &str) -> [Player; 2] {
    let link = format!("board=small&azure=human&friend=amber&seed=7{terms}&moves=");
    let mut players = [Player::following(&link), Player::at_menu()];
    for (turn, cell) in moves.split(' ').enumerate() {
        let [mover, waiter] = players.get_disjoint_mut([turn % 2, 1 - turn % 2]).unwrap();
        mover.wait(2.0);
        mover.play(cell);
        waiter.paste(&mover.send_link());
    }
    players.iter_mut().for_each(|player| player.wait(4.0));
    players
}

/// Both friends send a link before opening the other's, and must end with the same finished match.
fn cross(players: &mut [Player; 2]) {
    let links = players.each_mut().map(Player::send_link);
    for _ in 0..2 {
        for (player, link) in players.iter_mut().zip(links.iter().rev()) {
            player.paste(link);
            player.wait(4.0);
            assert_eq!(player.screen(), Screen::Result);
            assert_eq!(player.stored().len(), 1, "{:?}", player.stored());
        }
    }
    assert_eq!(players[0].record, players[1].record);
}

fn winners(players: &[Player; 2]) -> [String; 2] {
    players.each_ref().map(|player| player.text("Winner"))
}

#[test]
fn my_own_link_in_a_second_browser_does_not_give_me_my_friends_side_for_good() {
    let [mut host, mut guest] = friends("", "c3");
    let sent = host.send_link();
    let mut second = Player::at_menu();
    second.paste(&sent);
    guest.play("c2");

    let mut second = second.next_run();
    second.paste(&guest.send_link());
    second.paste(&sent);
    second.wait(4.0);
    assert_eq!(second.texts(["Turn", "AmberName"]), ["Your turn", "You"]);
    second.play("b3");
    let moved = second.send_link();
    guest.paste(&moved);
    assert_eq!([second.stored(), guest.stored()], [["c3 c2 b3"]; 2]);

    // The first browser has played amber, so its player's own link from elsewhere changes no side.
    let mut host = host.next_run();
    host.paste(&moved);
    host.wait(4.0);
    assert_eq!(host.texts(["Turn", "AmberName"]), ["Friend's turn", "You"]);
}

#[test]
fn a_second_browser_also_finds_my_side_after_a_swap_a_changed_move_or_an_import() {
    let updates: [fn(&mut Player, &mut Player) -> String; 3] = [
        |_, guest| {
            guest.press("Swap");
            guest.send_link()
        },
        |host, guest| {
            host.keys("z");
            host.play("c2");
            guest.paste(&host.send_link());
            guest.wait(2.0);
            guest.play("b3");
            guest.send_link()
        },
        |host, _| host.export(),
    ];
    let own_names = ["AzureName", "AmberName", "AmberName"];
    for (update, own_name) in updates.into_iter().zip(own_names) {
        let [mut host, mut guest] = friends("&swap=1", "c3");
        let mut second = Player::at_menu();
        second.paste(&host.send_link());
        second.paste(&update(&mut host, &mut guest));
        let later = second.next_run_at("Continue");
        assert_eq!(later.text(own_name), "You");
    }
}

#[test]
fn a_resignation_that_crosses_a_move_or_a_swap_leaves_each_friend_one_ended_match() {
    let replies: [fn(&mut Player); 2] = [|guest| guest.play("c2"), |guest| guest.press("Swap")];
    for (reply, steps) in replies.into_iter().zip(["c3 c2", "c3 swap"]) {
        let mut players = friends("&swap=1", "c3");
        players[0].press("More Resign");
        reply(&mut players[1]);
        cross(&mut players);
        assert_eq!(winners(&players), ["Friend wins", "You win"]);
        let record = players[0].record();
        assert_eq!(record.move_words().join(" "), steps);
    }
}

#[test]
fn a_resignation_ends_the_match_across_a_changed_move_or_another_resignation() {
    let actions: [fn(&mut Player); 2] = [
        |guest| {
            guest.keys("z");
            guest.play("b3");
        },
        |guest| guest.press("More Resign"),
    ];
    for action in actions {
        let mut players = friends("", "c3 c2");
        players[0].press("More Resign");
        action(&mut players[1]);
        cross(&mut players);
        assert_eq!(winners(&players), ["Friend wins", "You win"]);
        assert_eq!(players[1].stored(), ["c3 c2"]);
    }
}

#[test]
fn a_resignation_stands_when_it_crosses_the_last_move() {
    let mut players = friends("", "a3 a4 a5 b2 b3 b4 b5 c2 c3 c4 d1 d2 d3 d4 e1 e2");
    players[0].play("e3");
    players[1].press("More Resign");
    cross(&mut players);
    assert_eq!(players[0].text("Remark"), "Your friend resigned.");
}

#[test]
fn a_resignation_that_was_taken_back_ends_nothing() {
    let [mut host, mut guest] = friends("", "c3");
    host.press("More Resign");
    let resignation = host.send_link();
    host.press("Undo");
    guest.play("c2");
    host.paste(&guest.send_link());
    host.wait(2.0);
    host.play("b3");
    assert_eq!(host.stored(), ["c3 c2 b3"]);

    guest.paste(&host.send_link());
    guest.paste(&resignation);
    let later = guest.next_run_at("Continue");
    assert_eq!(later.moves(), ["c3", "c2", "b3"]);
}
