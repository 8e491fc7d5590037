use crate::game::{Cells, Home, main_button, press, settled, still_theme};
use bloom_content::{Theme, theme::Colour};
use bloom_session::Vec2;
use bloom_tests::{Screenshot, eventually};

fn with_and_without_bloom(home: &Home, mut theme: Theme, flags: &str) -> [Screenshot; 2] {
    [true, false].map(|enabled| {
        theme.post.bloom.enabled = enabled;
        home.set_theme(&theme);
        settled(&home.start(flags))
    })
}

#[test]
fn a_lone_seed_lights_its_neighbours_unless_the_threshold_is_raised_and_no_matte_fill_glows() {
    let home = Home::new();
    let [lit, unlit] = with_and_without_bloom(&home, still_theme(), "--azure human");
    let cells = Cells::find(&lit);
    let gain = |picture: &Screenshot, name, offset: f32, channel: usize| {
        let point = cells.centre(name) + Vec2::X * offset * cells.radius;
        i32::from(picture.at(point)[channel]) - i32::from(unlit.at(point)[channel])
    };
    assert!(
        gain(&lit, "e1", -0.6, 0) > 15 && gain(&lit, "e9", 0.6, 2) > 15,
        "a core lights its dome"
    );
    let lifts = [
        ("f1", 0),
        ("d2", 0),
        ("e2", 0),
        ("d9", 2),
        ("e8", 2),
        ("f8", 2),
    ]
    .map(|(cell, channel)| gain(&lit, cell, 0.0, channel));
    println!("a lone seed lifts its neighbours by {lifts:?}");
    assert!(lifts.iter().all(|&lift| lift >= 15), "{lifts:?}");
    assert!(gain(&lit, "a5", 0.0, 0) < 4, "but not the whole board");

    let mut theme = still_theme();
    theme.post.bloom.threshold = 8.0;
    home.set_theme(&theme);
    assert_eq!(settled(&home.start("--azure human")).distance(&unlit), 0);

    // With its cores put out, not even the brightest matte that can be written has a halo.
    let mut theme = still_theme();
    theme.cell.shade = 0.0;
    for side in [&mut theme.amber, &mut theme.azure] {
        side.matte = Colour([250, 250, 250, 255]);
        side.core.glow = 0.5;
    }
    let [lit, unlit] = with_and_without_bloom(&home, theme, "--azure human");
    assert!(lit.at(cells.centre("e1") - Vec2::Y * 0.6 * cells.radius)[0] > 200);
    assert_eq!(lit.distance(&unlit), 0);
}

#[test]
fn a_resized_window_looks_like_a_fresh_one_of_that_size() {
    let home = Home::new();
    home.set_theme(&still_theme());
    let fresh = settled(&home.start("--azure human --size 390x844"));

    let game = home.start("--azure human --size 844x390");
    settled(&game);
    game.xdotool("windowsize --sync WINDOW 1 1");
    game.xdotool("windowsize --sync WINDOW 390 844");
    eventually("the same picture", || {
        (settled(&game).distance(&fresh) == 0).then_some(())
    });
}

#[test]
fn widgets_that_shrink_for_a_small_window_are_drawn_whole() {
    let home = Home::new();
    home.set_theme(&still_theme());
    let game = home.start("--size 440x440 --moves e2,e8");
    settled(&game);
    press(&game, "Escape");
    let middle = main_button(&game);
    assert!((middle.x - 220.0).abs() < 2.0, "{middle}");
}
