//! One player meets a broken pack, an outage and a new phone, one after another.

use super::*;
use crate::{exports::export, tally::results};
use bloom_content::Additions;
use bloom_tests::{
    pack::{edited, winter, zip},
    server::{Condition, Line},
};

#[test]
fn a_broken_pack_an_outage_and_a_new_phone_lose_nothing_and_tell_nothing_untrue() {
    let mut table = Table::default();
    let mut me = Player::at_menu();
    me.import_pack(&winter());
    me.tap("Play");
    me.play("c3");
    me.tap("More Resign Menu Puzzles Daily");
    me.solve_by_hints();
    me.follow("board=small&azure=human&friend=azure&seed=5&moves=c3");
    me.play("c2");
    me.tap("Menu");
    table.add(me);
    table.make("Small", "NextClock Play");
    let invite = table.invite();
    table.add(Player::following(&invite));
    table.tap(FRIEND, "Join");
    table.play("c3 c2");
    let (matches, tally) = (table[MAKER].stored(), results(&table[MAKER]));
    assert_eq!((matches.len(), &*tally[0]), (3, "Frost: 0 won, 1 lost"));

    // A stranger's pack claims to be a newer Winter, and is refused.
    let (whole, damaged) = ("Item0[Index<u32:1>", "Item0[Index<u32:0>");
    let broken = [winter(), vec![edited("prefabs/ring.rgs", whole, damaged)]].concat();
    let packs = Additions::packs(&table[MAKER].store).files;
    table[MAKER].session.import("winter.zip", &zip(&broken));
    table.wait(1.0);
    assert!(table.notice(MAKER).contains("prefabs/ring.rgs is damaged"));
    assert_eq!(Additions::packs(&table[MAKER].store).files, packs);
    assert_eq!(table[MAKER].stored(), matches);
    table.tap(MAKER, "Dismiss");

    // The server stops for an hour, with seconds left on my clock.
    let left = table.server.latest().deadline.unwrap() - calendar();
    table.skip(left - 20_000);
    table.server.set_condition(Condition::Stopped);
    table.wait(1.0);
    table[MAKER].announced.clear();
    table[MAKER].click("b5");
    table.skip(3_600_000);
    table.wait(4.0);
    assert_eq!(table[MAKER].text("Turn"), "Not sent yet");

    // I move to a new phone while it is still down, and put the old one away.
    let listed = table[MAKER].listed();
    assert_eq!(
        listed[0],
        "You and a friend online: Your move isn't sent yet"
    );
    assert_eq!(listed[2], "You and Frost: You resigned");
    let file = export(&mut table[MAKER]);
    table.server.set_line(MAKER, Line::Down);
    let phone = table.add(Player::at_menu());
    table[phone].import("bloom.matches", &file);
    table[phone].reload_additions();
    assert_eq!(
        table.notice(phone),
        "3 matches are added. Its puzzle progress is added. One pack is added."
    );
    table.wait(10.0);
    assert_eq!(table[phone].listed(), listed);
    assert_eq!(table[phone].stored(), table[MAKER].stored());
    assert_eq!(results(&table[phone]), tally);
    assert_eq!(Additions::packs(&table[phone].store).files, packs);
    let [here, there] = [phone, MAKER].map(|device| {
        let mut next = table[device].next_run_with_additions();
        next.tap("Puzzles");
        next.session.panel().labels
    });
    assert_eq!(here, there);
    assert!(!table.has_heard(MAKER, "friend's turn") && !table.has_heard(phone, "friend's turn"));

    table.server.set_condition(Condition::Serving);
    table.wait(10.0);
    assert_eq!(table[FRIEND].moves(), ["c3", "c2", "b5"]);
    assert!(table.server.latest().time_left.unwrap()[0] >= 18_000);
    table[FRIEND].click("d2");
    table.wait(1.0);
    assert_eq!(table.notice(phone), "Online, on Small: Your turn.");

    // The old phone catches up, and has lost no move either.
    table.server.set_line(MAKER, Line::Up);
    table.wait(3.0);
    table.tap(phone, "Row1 Continue");
    table.wait(1.0);
    table[phone].click("d3");
    table.wait(30.0);
    assert_eq!(table[MAKER].stored()[0], "c3 c2 b5 d2 d3");
    assert_eq!(table.server.latest().ending, None);
    for device in [MAKER, FRIEND, phone] {
        for untrue in ["out of time", "win", "taken back", "no such", "gone back"] {
            let mut told = table[device].announced.iter();
            assert_eq!(told.find(|said| said.contains(untrue)), None);
        }
    }
}
