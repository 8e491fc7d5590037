//! The post stack, resizing and partial redraws, judged from the window's pixels.

use crate::home::{Home, still_theme};
use crate::screen::{Cells, is_near, main_button, still_picture};
use bloom_content::theme::{Colour, Theme};
use bloom_tests::{Screenshot, eventually};
use bloom_view::Vec2;

/// How far a channel may differ between a partial redraw and a picture that is drawn whole.
const ROUNDING: u8 = 1;

fn with_and_without_bloom(home: &Home, mut theme: Theme, flags: &str) -> [Screenshot; 2] {
    [true, false].map(|enabled| {
        theme.post.bloom.enabled = enabled;
        home.set_theme(&theme);
        still_picture(&home.start(flags))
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
    assert!(still_picture(&home.start("--azure human")).distance(&unlit) <= ROUNDING);

    // With the cores dimmed, not even the brightest matte colour has a halo.
    let mut theme = still_theme();
    theme.cell.shade = 0.0;
    for side in [&mut theme.amber, &mut theme.azure] {
        side.matte = Colour([250, 250, 250, 255]);
        side.core.glow = 0.5;
    }
    let [lit, unlit] = with_and_without_bloom(&home, theme, "--azure human");
    assert!(lit.at(cells.centre("e1") - Vec2::Y * 0.6 * cells.radius)[0] > 200);
    assert!(lit.distance(&unlit) <= ROUNDING);
}

#[test]
fn a_resized_window_looks_like_a_fresh_one_of_that_size() {
    let home = Home::still();
    let fresh = still_picture(&home.start("--azure human --size 390x844"));

    let game = home.start("--azure human --size 844x390");
    still_picture(&game);
    game.xdotool("windowsize --sync WINDOW 1 1");
    game.xdotool("windowsize --sync WINDOW 390 844");
    eventually("the same picture", || {
        (still_picture(&game).distance(&fresh) <= ROUNDING).then_some(())
    });
}

#[test]
fn widgets_that_shrink_for_a_small_window_are_drawn_whole() {
    let home = Home::still();
    let game = home.start("--size 440x440");
    // The main button shares its row with Map, which takes 66 pixels of it.
    let middle = main_button(&game);
    assert!((middle.x - 187.0).abs() < 2.0, "{middle}");
}

#[test]
fn a_picture_that_is_drawn_only_where_it_changes_looks_like_a_fresh_one() {
    let (home, mut theme) = (Home::new(), still_theme());
    // The frame at rest is drawn whole, and would hide what partial redraws have left behind.
    theme.motion.rest_after = 300.0;
    home.set_theme(&theme);
    let game = home.start("--azure human --size 440x600");
    let cells = Cells::find(&still_picture(&game));
    for (played, cell) in ["e5", "e6", "d6"].into_iter().enumerate() {
        game.click(cells.centre(cell));
        home.record_with_moves(played + 1);
        still_picture(&game);
    }
    game.xdotool("mousemove --window WINDOW 2 300");
    let patched = still_picture(&game);
    game.xdotool("windowsize --sync WINDOW 400 400");
    still_picture(&game);
    game.xdotool("windowsize --sync WINDOW 440 600");
    eventually("the same picture", || {
        let fresh = still_picture(&game);
        (fresh.width == patched.width && fresh.distance(&patched) <= 2 * ROUNDING).then_some(())
    });
}

/// GLSL that gives all four pixels of a block the derivatives of one of them, as some drivers do.
const COARSE: &str = "
    #define COARSE(T) T coarseX(T v) { float o = float(int(gl_FragCoord.y) & 1); return dFdx(v) - o * dFdy(o) * dFdy(dFdx(v)); } T coarseY(T v) { float o = float(int(gl_FragCoord.x) & 1); return dFdy(v) - o * dFdx(o) * dFdx(dFdy(v)); }
    COARSE(float) COARSE(vec3)
    #define dFdx coarseX
    #define dFdy coarseY
";

#[test]
fn edges_are_smoothed_alike_where_a_block_of_pixels_shares_its_derivatives() {
    let home = Home::still();
    let (shader, start) = (
        bloom_tests::built_in_text("shaders/post.shader"),
        "out vec4 result;",
    );
    let coarse = shader.replace(start, &format!("{start}{COARSE}"));
    let unguarded = coarse.replace("defined(Fine)", "1");
    let [fine, coarse, unguarded] = [shader, coarse, unguarded].map(|shader| {
        home.add("shaders/post.shader", &shader);
        let game = home.start("--board small --azure human");
        let shot = still_picture(&game);
        assert_eq!(game.errors(), "");
        shot
    });
    let differing = |shot: &Screenshot| {
        let points = (0..700).flat_map(|y| (0..900).map(move |x| Vec2::new(x as f32, y as f32)));
        points
            .filter(|&at| !is_near(shot.at(at), fine.at(at)))
            .count()
    };
    assert_eq!(differing(&coarse), 0);
    assert!(
        differing(&unguarded) > 100,
        "the coarse derivatives change nothing"
    );
}
