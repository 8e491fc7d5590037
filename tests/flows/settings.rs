//! What the settings change, and that they last.

use crate::prelude::*;
use bloom_view::tags::{Tag, TagKind};

#[test]
fn every_setting_takes_effect_and_lasts() {
    let mut player = Player::at_menu();
    let usual = player.session.theme().clone();
    player.press("Settings NextTheme PreviousVolume Fast Effects Coordinates FullScreen Back");

    for mut run in [player.next_run(), player] {
        run.wait(1.0);
        let (theme, tags) = (run.session.theme(), run.session.panel().tags);
        let effects = run.session.picture().effects;
        assert_ne!(theme.name, usual.name);
        assert_eq!(theme.sound.volume, 0.9 * usual.sound.volume);
        assert!(theme.motion.longest_cascade < usual.motion.longest_cascade);
        assert_eq!(
            [effects.bloom, effects.vignette, effects.grain, effects.fxaa],
            [0.0; 4]
        );
        assert!(run.session.picture().scene.is_plain);
        let is_coordinate = |tag: &Tag| tag.kind == TagKind::Coordinate;
        assert!(tags.len() == 9 + 9 && tags.iter().all(is_coordinate));
        assert!(run.session.wants_full_screen());
        run.send(Intent::LeftFullScreen);
        assert!(!run.session.wants_full_screen());
    }
}

#[test]
fn a_theme_that_a_link_chooses_is_for_that_run_only() {
    let player = Player::in_match("theme=dawn&board=small");
    assert_eq!(player.theme_name(), "Dawn");
    assert_eq!(player.next_run().theme_name(), "Night");
}

#[test]
fn reduced_motion_follows_the_system_until_the_player_chooses() {
    let shows_effects = |player: &mut Player| {
        player.click_any_legal_cell();
        player.wait(0.1);
        let scene = player.session.picture().scene;
        !scene.bursts.is_empty() && !scene.is_calm
    };
    let mut player = Player::in_match("azure=human");
    assert!(shows_effects(&mut player));
    player.wait(2.0);
    player.send(Intent::ReduceMotion(true));
    assert!(!shows_effects(&mut player));
    player.wait(2.0);
    let still = player.session.picture();
    player.wait(1.0);
    assert_eq!(player.session.picture(), still);

    player.press("More Settings ReducedMotion Back Back");
    player.send(Intent::ReduceMotion(true));
    assert!(shows_effects(&mut player));
}

#[test]
fn a_running_match_takes_up_an_edited_theme_and_starts_again_on_an_edited_board() {
    let mut player = Player::in_match("board=small&azure=human&moves=c3");
    let theme = edited("themes/night.theme", "Night", "Mine");
    player.reload(std::slice::from_ref(&theme));
    assert_eq!((player.theme_name(), player.moves().len()), ("Mine", 1));

    player.reload(&[theme, smaller_board()]);
    assert_eq!(player.session.layout().board().cell_count(), 17);
    assert_eq!(player.moves().len(), 0);
    player.press("GoBack");
    assert_eq!(player.moves(), ["c3"]);
}

#[test]
fn a_design_that_is_added_is_selected() {
    let mut player = Player::in_match("board=classic");
    let board = data_file(
        "mine.board",
        built_in_text("boards/small.board").replace("Small", "Mine"),
    );
    player.reload(std::slice::from_ref(&board));
    player.session.present(&board);
    assert_eq!(player.screen(), Screen::Menu);
    assert_eq!(player.text("BoardName"), "Mine");
}

#[test]
fn where_the_screen_cannot_be_filled_the_button_is_absent_and_the_setting_is_harmless() {
    let mut first = Player::at_menu();
    first.press("Settings FullScreen");
    let mut player = Player::new(Host::BROWSER, &[], first.store.clone());
    player.send(Intent::CanFillScreen(false));
    player.press("Settings");
    player.keys("f");
    let button = Control::named("FullScreen");
    assert_eq!(player.session.panel().control(button), None);
    assert!(!player.session.wants_full_screen());
    assert!(
        player.next_run().session.wants_full_screen(),
        "it stays as it was stored"
    );
}
