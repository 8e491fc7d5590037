//! A designer's scenes, prefabs and widget trees are drawn as they were made.

use crate::authoring::{PINK, edited, node, showing, theme_with, world};
use crate::home::Home;
use crate::screen::{Cells, is_near, still_picture};
use bloom_game::scene::scripts::{Anchor, Cover, Tint};
use bloom_storage::settings::Settings;
use bloom_tests::{Pixel, Program, Screenshot, built_in_text, eventually};
use bloom_view::{Affine2, Vec2};
use fyrox::core::{
    algebra::{Vector2, Vector3},
    color::Color,
    color_gradient::{ColorGradient, GradientPoint},
    math::curve::{Curve, CurveKey, CurveKeyKind},
    pool::Handle,
};
use fyrox::scene::{
    Scene,
    animation::prelude::*,
    base::BaseBuilder,
    dim2::rectangle::RectangleBuilder,
    graph::Graph,
    light::{BaseLightBuilder, point::PointLightBuilder},
    node::Node,
    particle_system::{
        ParticleSystemBuilder,
        emitter::{base::BaseEmitterBuilder, sphere::SphereEmitterBuilder},
    },
    sprite::SpriteBuilder,
};
use fyrox::{generic_animation::track::TrackBinding, material::Material};
use std::ops::Range;

const OLIVE: Pixel = [120, 140, 40];
const GREY: Pixel = [80, 80, 80];

fn colour([red, green, blue]: Pixel) -> Color {
    Color::opaque(red, green, blue)
}

fn square(base: BaseBuilder, fill: Pixel, graph: &mut Graph) -> Handle<Node> {
    RectangleBuilder::new(base)
        .with_color(colour(fill))
        .build(graph)
        .to_base()
}

/// Returns the width and height of the patch of a colour around a point.
fn patch_size(picture: &Screenshot, at: Vec2, fill: Pixel) -> Vec2 {
    let mut points = picture.find(|pixel| is_near(pixel, fill));
    points.retain(|point| (*point - at).abs().max_element() < 48.0);
    let corner =
        |pick: fn(Vec2, Vec2) -> Vec2| points.iter().copied().reduce(pick).unwrap_or_default();
    corner(Vec2::max) - corner(Vec2::min)
}

fn particles(base: BaseBuilder, fill: Pixel, graph: &mut Graph) {
    let emitter = BaseEmitterBuilder::new()
        .with_spawn_rate(60)
        .with_lifetime_range(0.5..0.6)
        .with_size_range(0.3..0.3)
        .with_rotation_range(0.0..0.0)
        .with_rotation_speed_range(0.0..0.0)
        .with_x_velocity_range(0.0..0.0)
        .with_y_velocity_range(0.0..0.0);
    let mut gradient = ColorGradient::new();
    gradient.add_point(GradientPoint::new(0.0, colour(fill)));
    ParticleSystemBuilder::new(base)
        .with_acceleration(Vector3::zeros())
        .with_color_over_lifetime_gradient(gradient)
        .with_emitters(vec![
            SphereEmitterBuilder::new(emitter).with_radius(0.0).build(),
        ])
        .build(graph);
}

/// Adds an animation that moves a node from one pixel to another.
fn slide(moved: Handle<Node>, path: [Vec2; 2], graph: &mut Graph) {
    let mut track = Track::new_position();
    let curves = track.data_container_mut().curves_mut().iter_mut();
    for (axis, curve) in curves.enumerate() {
        let key = |end: usize| {
            CurveKey::new(
                end as f32 * 0.2,
                world(path[end], 1.0)[axis],
                CurveKeyKind::Linear,
            )
        };
        *curve = Curve::from(vec![key(0), key(1)]);
    }
    let mut animation = Animation::default();
    animation.add_track_with_binding(TrackBinding::new(moved), track);
    animation.set_time_slice(0.0..0.2);
    animation.set_loop(false);
    let mut animations = AnimationContainer::new();
    animations.add(animation);
    AnimationPlayerBuilder::new(BaseBuilder::new())
        .with_animations(animations)
        .build(graph);
}

/// Waits for a slide to end. It keeps the game awake, which on a busy machine could rest first.
fn await_slide(game: &Program, end: Vec2) {
    eventually("the slide", || {
        game.point(Vec2::splat(1.0));
        game.point(Vec2::splat(9.0));
        is_near(game.screenshot().at(end + 27.0), OLIVE).then_some(())
    });
}

fn lit_square(at: Vec2, graph: &mut Graph) {
    square(node("Lit", at, 1.0, 90.0), GREY, graph);
    PointLightBuilder::new(BaseLightBuilder::new(node("Lamp", at, 1.0, 100.0)))
        .with_radius(0.3)
        .build(graph);
}

#[test]
fn every_kind_of_stock_node_shows_unstretched_in_its_true_colours_and_rests() {
    let (home, mut scene) = (Home::new(), Scene::new());
    let graph = &mut scene.graph;
    let [png, jpeg, sprite, cloud, slid, lit, glowing, _] = [0, 1, 2, 3, 4, 5, 6, 7].map(|index| {
        Vec2::new(
            660.0 + 170.0 * (index / 4) as f32,
            185.0 + 95.0 * (index % 4) as f32,
        )
    });
    for (at, file) in [(png, "pink.png"), (jpeg, "Pink One.JPEG")] {
        let picture = home.add_picture(file, "-size 8x8 xc:rgb(200,60,140) -quality 100");
        RectangleBuilder::new(node(file, at, 1.0, 60.0))
            .with_material(showing(Material::standard_2d(), picture))
            .build(graph);
    }
    let picture = home.add_picture(
        "grey.png",
        "-size 8x8 xc:rgb(80,80,80) -define png:color-type=0",
    );
    SpriteBuilder::new(node("Sprite", sprite, 1.0, 100.0))
        .with_size(0.6)
        .with_material(showing(Material::standard_sprite(), picture))
        .build(graph);
    particles(node("Cloud", cloud, 1.0, 100.0), OLIVE, graph);
    let slider = square(node("Slider", Vec2::ZERO, 1.0, 60.0), OLIVE, graph);
    slide(slider, [Vec2::ZERO, slid], graph);
    lit_square(lit, graph);
    let glow = Tint {
        glow: 5.0,
        ..Tint::default()
    };
    square(
        node("Glowing", glowing, 1.0, 30.0).with_script(glow),
        OLIVE,
        graph,
    );
    let [behind, in_front] = [Vec2::new(172.0, 320.0), Vec2::new(422.0, 320.0)];
    square(node("In front", in_front, -1.0, 60.0), PINK, graph);
    square(node("Behind", behind, 1.0, 90.0), PINK, graph);
    home.add_scene("mine.rgs", scene);
    let mut theme = theme_with("mine.rgs");
    theme.backdrop.drift = 1.0;
    home.set_theme(&theme);

    let game = home.start("--azure human");
    await_slide(&game, slid);
    let picture = still_picture(&game);
    for (at, fill) in [
        (png, PINK),
        (jpeg, PINK),
        (sprite, GREY),
        (cloud, OLIVE),
        (slid, OLIVE),
        (in_front, PINK),
    ] {
        let size = patch_size(&picture, at, fill);
        assert!(
            size.abs_diff_eq(Vec2::splat(58.0), 2.5),
            "{size} of {:?} at {at}",
            picture.at(at)
        );
    }
    assert!(
        patch_size(&picture, behind, PINK).x > 50.0 && !is_near(picture.at(behind), PINK),
        "it shows between the cells"
    );
    assert!(picture.at(lit)[0] > 150 && is_near(picture.at(lit + 38.0), GREY));
    let beside = |pixels: f32| picture.at(glowing + Vec2::X * pixels)[1];
    assert!(beside(20.0) > beside(58.0) + 30, "it has a halo");
    game.settle();
    assert_eq!(game.errors(), "");
}

#[test]
fn reduced_motion_stills_the_scenery_and_effects_off_takes_its_particles_and_lights() {
    let (home, mut scene) = (Home::new(), Scene::new());
    let graph = &mut scene.graph;
    let [cloud, lit, start, end] = [200.0, 300.0, 400.0, 500.0].map(|y| Vec2::new(740.0, y));
    particles(node("Cloud", cloud, 1.0, 100.0), PINK, graph);
    lit_square(lit, graph);
    let slider = square(node("Slider", start, 1.0, 60.0), OLIVE, graph);
    slide(slider, [start, end], graph);
    home.add_scene("mine.rgs", scene);
    let mut theme = theme_with("mine.rgs");
    theme.backdrop.drift = 1.0;
    home.set_theme(&theme);
    let profile = home.storage().profile;
    let start_with = |change: fn(&mut Settings)| {
        profile.change_settings(change).unwrap();
        home.start("--azure human")
    };

    let calm = still_picture(&start_with(|settings| settings.reduced_motion = Some(true)));
    assert!(is_near(calm.at(start), OLIVE) && !is_near(calm.at(end), OLIVE));
    assert!(is_near(calm.at(cloud), PINK) && calm.at(lit)[0] > 150);

    let game = start_with(|settings| {
        settings.reduced_motion = None;
        settings.effects = false;
    });
    await_slide(&game, end);
    let plain = still_picture(&game);
    assert!(plain.find(|pixel| is_near(pixel, PINK)).is_empty());
    assert!(is_near(plain.at(lit), GREY), "{:?}", plain.at(lit));
}

#[test]
fn anchors_and_covers_fit_a_window_of_any_shape() {
    let (home, mut scene) = (Home::new(), Scene::new());
    let cover = Cover {
        size: Vector2::new(2.0, 1.0),
        ..Cover::default()
    };
    let picture = home.add_picture("wall.png", "-size 40x20 xc:rgb(80,80,80)");
    RectangleBuilder::new(BaseBuilder::new().with_script(cover))
        .with_material(showing(Material::standard_2d(), picture))
        .build(&mut scene.graph);
    let anchor = Anchor {
        across: 1.0,
        up: 0.0,
        ..Anchor::default()
    };
    square(
        node("Corner", Vec2::ZERO, -1.0, 40.0).with_script(anchor),
        PINK,
        &mut scene.graph,
    );
    home.add_scene("mine.rgs", scene);
    home.set_theme(&theme_with("mine.rgs"));

    let game = home.start("--size 900x700");
    for size in [Vec2::new(390.0, 844.0), Vec2::new(1200.0, 390.0)] {
        game.xdotool(&format!("windowsize --sync WINDOW {} {}", size.x, size.y));
        eventually("the scenery to fit", || {
            let picture = still_picture(&game);
            let corners = [
                Vec2::ONE,
                Vec2::new(size.x - 2.0, 1.0),
                Vec2::new(1.0, size.y - 2.0),
            ];
            let is_covered = corners.iter().all(|&at| is_near(picture.at(at), GREY));
            let is_pinned =
                patch_size(&picture, size, PINK).abs_diff_eq(Vec2::splat(size.y / 35.0 - 1.0), 1.5);
            (is_covered && is_pinned).then_some(())
        });
    }
}

#[test]
fn clicks_follow_a_board_that_is_moved_scaled_and_turned_under_a_moved_camera() {
    let home = Home::still();
    let game = home.start("--azure human");
    let cells = Cells::find(&still_picture(&game));

    let mut scene = built_in_text("scenes/main.rgs");
    for (name, old, new) in [
        (
            "Board",
            "Scale[Value<vec3f32:1; 1; 1>",
            "Scale[Value<vec3f32:0.6; 0.6; 1>",
        ),
        (
            "Board",
            "Position[Value<vec3f32:0; 0; 0>",
            "Position[Value<vec3f32:-150; 0; 0>",
        ),
        (
            "Board",
            "Rotation[Value<quat:0; 0; 0; 1>",
            "Rotation[Value<quat:0; 0; 0.70710677; 0.70710677>",
        ),
        (
            "Camera",
            "Position[Value<vec3f32:0; 0; -5>",
            "Position[Value<vec3f32:0; 0.5; -5>",
        ),
    ] {
        scene = edited(&scene, name, old, new);
    }
    home.add("scenes/main.rgs", &scene);
    let middle = Vec2::new(450.0, 350.0);
    let moved = Affine2::from_scale_angle_translation(
        Vec2::splat(0.6),
        std::f32::consts::FRAC_PI_2,
        middle + Vec2::new(150.0, 50.0),
    );
    let seen = |cell| moved.transform_point2(cells.centre(cell) - middle);
    let is_amber = |cell| matches!(game.screenshot().at(seen(cell)), [red, _, blue] if red > 240 && blue < red);
    eventually("the board to move", || is_amber("e1").then_some(()));

    game.click(seen("h2"));
    home.record(|record| record.to_string().contains("h2"));
    eventually("the seed under the pointer", || {
        is_amber("h2").then_some(())
    });
    assert_eq!(game.errors(), "");
}

#[test]
fn a_prefab_plays_on_its_cell_in_the_movers_colour_and_then_goes() {
    let (home, mut prefab) = (Home::new(), Scene::new());
    particles(
        node("Puff", Vec2::new(450.0, 350.0), 0.0, 300.0),
        [255; 3],
        &mut prefab.graph,
    );
    home.add_scene("puff.rgs", prefab);
    let mut theme = theme_with("");
    theme.scenes.place = "puff.rgs".into();
    theme.motion.petal_life = 3.0;
    theme.post.bloom.enabled = false;
    theme.azure.ink.0 = [PINK[0], PINK[1], PINK[2], 255];
    home.set_theme(&theme);

    let game = home.start("--azure human");
    let cells = Cells::find(&still_picture(&game));
    game.click(cells.centre("a5"));
    game.settle();
    game.click(cells.centre("g5"));
    let side = || patch_size(&game.screenshot(), cells.centre("g5"), PINK).x;
    eventually("the puff", || {
        ((side() - 1.8 * cells.radius).abs() < 4.0).then_some(())
    });
    game.settle();
    assert_eq!(side(), 0.0);
}

#[test]
fn a_prefabs_own_colour_shows_without_input_even_if_loading_takes_longer_than_coming_to_rest() {
    let home = Home::still();
    let game = home.start("--azure human");
    still_picture(&game);
    let (grey, pink) = ("R<u8:36>G<u8:47>B<u8:56>", "R<u8:200>G<u8:60>B<u8:140>");
    let tree = edited(&built_in_text("ui/prefabs/button.ui"), "Button", grey, pink);
    home.add("ui/prefabs/button.ui", tree);
    game.starve();
    eventually(
        "four pink buttons, beside the two that are disabled",
        || {
            let pixels = game.screenshot().find(|pixel| pixel == PINK).len();
            (12_000..20_000).contains(&pixels).then_some(())
        },
    );
}

#[test]
fn a_sides_pictures_show_on_its_cells_and_by_its_score_when_play_is_pressed_in_the_scenery() {
    let home = Home::new();
    home.add_picture("core.png", "-size 8x8 xc:rgb(200,60,140)");
    home.add_picture("tile.png", "-size 8x8 xc:rgb(120,140,40)");
    let mut theme = theme_with("scenes/night.rgs");
    theme.amber.core_picture = "core.png".into();
    theme.amber.core.glow = 1.0;
    theme.azure.tile_picture = "tile.png".into();
    theme.post.bloom.enabled = false;
    home.set_theme(&theme);
    let picture =
        still_picture(&home.start("--azure human --override-scene data/scenes/night.rgs"));
    let count = |fill, columns: Range<f32>| {
        let points = picture.find(|pixel| is_near(pixel, fill));
        points
            .iter()
            .filter(|point| columns.contains(&point.x))
            .count()
    };
    let counts = [
        count(PINK, 600.0..900.0),
        count(PINK, 0.0..300.0),
        count(OLIVE, 300.0..600.0),
    ];
    assert!(counts.iter().all(|&count| count > 200), "{counts:?}");
}
