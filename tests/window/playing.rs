//! Matches that are played by the mouse, and by the computer on its own thread.

use crate::home::Home;
use crate::screen::{Cells, main_button, still_picture};
use bloom_matches::{Match, record::Record, seats::PlayerKind};
use bloom_storage::settings::LastMatch;
use bloom_tests::Program;
use bloom_view::Vec2;

fn replay(record: &Record) -> Match {
    Match::from_record(record.clone(), None).unwrap()
}

#[test]
fn a_whole_match_by_mouse_from_the_menu_to_the_rematch() {
    let home = Home::still();
    let last = LastMatch {
        board: "small".into(),
        seats: [PlayerKind::Human, PlayerKind::Tier("calm".into())],
    };
    let profile = home.storage().profile;
    (profile.change_settings(|settings| settings.last = Some(last.clone()))).unwrap();
    let game = home.start("--seed 3");
    // Quick match lies under the campaign.
    game.click(main_button(&game) + Vec2::Y * 70.0);
    let mut record = home.record_with_moves(0);
    let cells = Cells::of_hexagon(2, &still_picture(&game));

    let mut clicked = Vec::new();
    while let Some(&cell) = replay(&record).position().legal_moves().last() {
        clicked.push(cell);
        // A click beside the board skips the computer's animation, which would take the next click.
        game.click(cells.centre("c3") + Vec2::X * 6.0 * cells.radius);
        game.click(cells.centre(&record.board.board.cell_name(cell)));
        record = home.record(|record| record.moves().len() >= (2 * clicked.len()).min(17));
    }
    assert_eq!((record.id.as_str(), record.seed), ("small", 3));
    assert_eq!(
        Vec::from_iter(record.moves().into_iter().step_by(2)),
        clicked
    );
    assert!(replay(&record).position().winner().is_some());

    game.click(main_button(&game));
    let seats = home.record_with_moves(1).seats;
    assert!(matches!(seats, [PlayerKind::Tier(_), PlayerKind::Human]));
    assert_eq!(game.errors(), "");
    let written = std::fs::read_dir(home.path("elsewhere")).unwrap();
    assert_eq!(written.count(), 0, "it wrote in the folder where it ran");
}

#[test]
fn oracles_tables_do_not_pile_up_over_a_match() {
    let home = Home::still();
    // A small window leaves the processor to the search. A weaker tier's tables wouldn't show.
    let game = home.start("--amber oracle --azure oracle --seed 1 --size 320x320");
    // It waits for one move at a time, since each wait has its own timeout.
    let peaks = Vec::from_iter((2..=59).map(|moves| {
        home.record(|record| record.moves().len() >= moves);
        game.peak_megabytes()
    }));
    let (first, last) = (peaks[0], peaks[peaks.len() - 1]);
    assert!(last <= first + 64, "it grew from {first} to {last} MB");
}

#[test]
fn at_every_scale_factor_the_window_has_full_resolution_and_a_centre_picks_its_cell() {
    for scale_factor in [1.5, 2.0, 3.0] {
        let home = Home::still();
        let mut command = home.command("--azure human --size 600x340");
        let game = Program::start(
            &home.display,
            command.env("WINIT_X11_SCALE_FACTOR", scale_factor.to_string()),
            "Bloom",
        );
        let start = still_picture(&game);
        assert_eq!(
            (start.width as f32, start.height as f32),
            (600.0 * scale_factor, 340.0 * scale_factor)
        );

        let (cells, corners) = (Cells::find(&start), ["i1", "a5", "i5", "a9"]);
        for name in corners {
            game.click(cells.centre(name));
        }
        assert_eq!(home.record_with_moves(4).move_words(), corners);
        game.xdotool("key z");
        home.record_with_moves(3);
    }
}
