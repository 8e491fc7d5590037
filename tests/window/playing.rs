use crate::game::{Cells, Home, main_button, settled, still_theme};
use bloom_content::Seat;
use bloom_session::Vec2;
use bloom_tests::Program;

fn home_without_pauses() -> Home {
    let home = Home::new();
    let mut theme = still_theme();
    theme.motion.computer_pause = 0.0;
    home.set_theme(&theme);
    home
}

#[test]
fn a_whole_match_by_mouse_from_the_menu_to_the_rematch() {
    let home = home_without_pauses();
    let game = home.start("--seed 3");
    game.click(main_button(&game));
    let mut record = home.record(|record| record.moves.is_empty());
    let cells = Cells::find(&settled(&game));

    let mut clicked = Vec::new();
    while let Some(&cell) = record.position().unwrap().legal_moves().last() {
        clicked.push(cell);
        // A click during the computer's animation only ends that, and one beside the board does no more.
        game.click(cells.centre("e5") + Vec2::X * 11.0 * cells.radius);
        game.click(cells.centre(&record.board.board.cell_name(cell)));
        record = home.record(|record| record.moves.len() >= (2 * clicked.len()).min(59));
    }
    assert_eq!((record.id.as_str(), record.seed), ("classic", 3));
    assert_eq!(
        record.moves.iter().step_by(2).copied().collect::<Vec<_>>(),
        clicked
    );
    assert!(record.position().unwrap().winner().is_some());

    game.click(main_button(&game));
    let rematch = home.record(|record| record.moves.len() == 1);
    assert_eq!(rematch.seats, [Seat::Tier("calm".into()), Seat::Human]);
    assert_eq!(game.errors(), "");
    assert_eq!(
        std::fs::read_dir(home.path("elsewhere")).unwrap().count(),
        0,
        "it wrote where it ran"
    );
}

#[test]
fn oracles_tables_do_not_pile_up_over_a_match() {
    let home = home_without_pauses();
    // A small window leaves the processor to the search. With a smaller budget, the tables would be too small to tell.
    let game = home.start("--amber oracle --azure oracle --seed 1 --size 320x320");
    // A move at a time, since each wait has its own patience.
    let peaks = Vec::from_iter((2..=59).map(|moves| {
        home.record(|record| record.moves.len() >= moves);
        game.peak_megabytes()
    }));
    let (first, last) = (peaks[0], peaks[peaks.len() - 1]);
    assert!(last <= first + 64, "it grew from {first} to {last} MB");
}

#[test]
fn a_process_that_is_ended_in_mid_cascade_comes_back_with_that_move_and_its_history() {
    let home = Home::new();
    let mut theme = still_theme();
    theme.motion.wave_gap = 2.0;
    home.set_theme(&theme);
    let game = home.start("--azure human");
    let cells = Cells::find(&settled(&game));
    ["e2", "e4", "e3"]
        .iter()
        .for_each(|name| game.click(cells.centre(name)));
    let ended = home.record(|record| record.moves.len() == 3);
    drop(game);

    let game = home.start("");
    main_button(&game);
    game.xdotool("key Return z");
    home.record(|record| record.moves.len() == 2);
    game.xdotool("key y");
    assert_eq!(home.record(|record| record.moves.len() == 3), ended);
}

#[test]
fn a_link_goes_from_one_window_to_another_by_the_clipboard_and_the_keyboard() {
    let home = Home::new();
    home.set_theme(&still_theme());
    let sender = home.start("--board small --azure human --moves c3,c2");
    let sent = home.record(|record| record.moves.len() == 2);
    settled(&sender);
    sender.xdotool("key c");
    settled(&sender);

    let receiver = home.start("--azure human");
    home.record(|record| record.moves.is_empty());
    settled(&receiver);
    receiver.xdotool("key v");
    assert_eq!(home.record(|record| record.moves.len() == 2), sent);
    receiver.xdotool("key Right Right Return");
    let played = home.record(|record| record.moves.len() == 3);
    assert_eq!(played.board.board.cell_name(played.moves[2]), "d3");
}

#[test]
fn at_every_scale_factor_the_window_has_full_resolution_and_a_centre_picks_its_cell() {
    for scale_factor in [1.5, 2.0, 3.0] {
        let home = Home::new();
        home.set_theme(&still_theme());
        let mut command = home.command("--azure human --size 600x340");
        let game = Program::start(
            &home.display,
            command.env("WINIT_X11_SCALE_FACTOR", scale_factor.to_string()),
            "Bloom",
        );
        let start = settled(&game);
        assert_eq!(
            (start.width as f32, start.height as f32),
            (600.0 * scale_factor, 340.0 * scale_factor)
        );

        let (cells, corners) = (Cells::find(&start), ["i1", "a5", "i5", "a9"]);
        corners
            .iter()
            .for_each(|name| game.click(cells.centre(name)));
        let record = home.record(|record| record.moves.len() == 4);
        assert_eq!(
            record.moves,
            corners.map(|name| record.board.board.parse_cell(name).unwrap())
        );
        game.xdotool("key z");
        home.record(|record| record.moves.len() == 3);
    }
}
