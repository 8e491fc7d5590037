//! Matches across windows, restarts and links.

use crate::game::{Cells, Home, main_button, press, settled, still_theme};
use bloom_content::{Match, Seat};
use bloom_session::Vec2;
use bloom_tests::Program;
use std::fs;

const PHONE: &str = "--size 390x600";

/// A window beside the others, which keeps its matches in a folder of this name.
fn another<'a>(home: &'a Home, folder: &str, left: u32) -> Program<'a> {
    let mut command = home.command_without_record(PHONE);
    let game = Program::start(
        &home.display,
        command.env("BLOOM_HOME", home.path(folder)),
        "Bloom",
    );
    game.xdotool(&format!("windowmove WINDOW {left} 0"));
    main_button(&game);
    game
}

fn by_link(matches: &[Match]) -> Option<&Match> {
    matches.iter().find(|kept| kept.seats().friend().is_some())
}

#[test]
fn with_a_match_of_my_own_i_play_a_friend_by_links_across_two_windows_and_a_restart() {
    let home = Home::new();
    let mut theme = still_theme();
    theme.motion.notice = 1.0;
    home.set_theme(&theme);
    // The friend shares nothing but the clipboard.
    let friend = another(&home, "friend", 900);
    let mut me = home.start(&format!("{PHONE} --board small --moves c3,c2"));
    settled(&me);
    for keys in ["Escape", "Tab Tab Tab Tab Return", "Return"] {
        press(&me, keys);
    }
    me.point(Vec2::ZERO);
    me.settle();
    let begun = home.record(|record| record.seats == [Seat::Human, Seat::Human]);
    let mut position = begun.position().unwrap();
    let cells = Cells::of_hexagon(2, &settled(&me));

    for made in 0..17 {
        if made == 4 {
            // The first window stays open until the second is there.
            me = another(&home, "home", 450);
        } else if made == 10 {
            drop(me);
            me = another(&home, "home", 0);
        }
        let (mover, folder) = [(&me, "home"), (&friend, "friend")][made % 2];
        let once_it_has = |moves| {
            let has_them =
                |all: &[Match]| by_link(all).is_some_and(|kept| kept.moves().len() == moves);
            by_link(&home.matches_in(folder, has_them))
                .unwrap()
                .position()
                .clone()
        };
        if made > 0 {
            press(mover, "v");
            assert_eq!(once_it_has(made), position);
        }
        mover.settle();
        mover.click(cells.centre(&position.board().cell_name(position.legal_moves()[0])));
        position = once_it_has(made + 1);
        mover.click(main_button(mover));
        mover.settle();
    }
    press(&friend, "v");
    home.matches_in("friend", |all| all[0].outcome().is_some());

    drop(me);
    let all = home.matches(|all| all.len() == 2);
    assert!(by_link(&all).unwrap().outcome().is_some());
    assert_eq!(all[1].moves().len(), 2);
    let me = another(&home, "home", 0);
    press(&me, "l");
    me.settle();
    me.click(Vec2::new(200.0, 100.0));
    me.click(main_button(&me));
    // Only a review has Play from here, which leads to a third match.
    press(&me, "Right Right");
    me.click(Vec2::new(140.0, 558.0));
    press(&me, "Return Return");
    let all = home.matches(|all| all.len() == 3);
    assert_eq!(all[0].moves()[..2], by_link(&all).unwrap().moves()[..2]);
    assert_eq!(me.errors() + &friend.errors(), "");
}

#[test]
fn a_window_catches_up_with_another_and_no_temporary_file_outlives_a_start() {
    let home = Home::new();
    home.set_theme(&still_theme());
    let litter = [
        home.path("home/.bloom-writing-abc123"),
        home.path(".bloom-writing-abc123"),
    ];
    fs::create_dir(home.path("home")).unwrap();
    litter
        .iter()
        .for_each(|path| fs::write(path, "half").unwrap());
    let first = home.start(&format!("{PHONE} --board small --azure human"));
    let cells = Cells::of_hexagon(2, &settled(&first));
    assert!(litter.iter().all(|path| !path.exists()));
    first.click(cells.centre("c2"));
    home.matches(|all| all.len() == 1);

    let second = another(&home, "home", 900);
    press(&second, "Return");
    second.settle();
    second.click(cells.centre("c3"));
    // Only the first window writes the record.
    home.record(|record| record.moves.len() == 2);
    first.settle();
    first.click(cells.centre("c4"));
    assert_eq!(home.matches(|all| all[0].moves().len() == 3).len(), 1);
}
