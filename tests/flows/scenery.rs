//! What the session tells a theme's scenes, and how it follows a board that a scene has moved.

use crate::prelude::*;
use bloom_view::{Affine2, paint::Moment};

#[test]
fn clicks_labels_and_the_keyboard_follow_a_board_that_the_scene_has_moved() {
    let mut player = Player::in_match("azure=human&moves=e5,e4");
    player.wait(1.0);
    let (painted, was) = (player.session.picture(), player.centre("f4"));
    let half_turn = Affine2::from_scale_angle_translation(
        Vec2::splat(0.5),
        std::f32::consts::PI,
        Vec2::new(700.0, 500.0),
    );
    let contested = half_turn.transform_point2(player.centre("e4"));
    player.send(Intent::PlaceBoard(half_turn));
    assert_eq!(player.shapes(Layer::Tiles), painted.shapes(Layer::Tiles));

    let at = half_turn.transform_point2(was);
    player.point(Mouse, Down, at);
    let panel = player.session.panel();
    assert_eq!(panel.tags[0].at, contested);
    assert!(panel.gain_at.distance(at) < 80.0, "{}", panel.gain_at);
    player.point(Mouse, Up, at);
    player.wait(2.0);
    assert_eq!(player.moves()[2], "f4");

    // The cursor appears in the middle, and the board is upside down.
    player.keys("ArrowLeft ArrowLeft Enter");
    assert_eq!(player.moves()[3], "f5");
}

#[test]
fn a_group_is_joined_by_stems_and_outshines_a_lone_seed() {
    let mut player = Player::in_match("azure=human&moves=a5,i5,a6,i3,b5,g7,b6");
    player.send(Intent::ReduceMotion(true));
    player.wait(1.0);
    let picture = player.session.picture();
    assert_eq!(picture.shapes(Layer::Stems).len(), 3);
    let light = |cell| {
        let mut cores = picture.shapes(Layer::Cores).iter();
        let core = cores.find(|core| core.centre == player.centre(cell));
        core.unwrap().colour.x
    };
    assert!(light("a5") > 1.1 * light("e1"));
}

#[test]
fn a_spill_and_a_win_each_ask_for_their_prefab() {
    let mut player = Player::in_match("board=blocks-4&amber=sharp&azure=sharp&seed=4");
    let mut moments = Vec::new();
    player.wait_until(|player| {
        let bursts = player.session.picture().scene.bursts;
        moments.extend(bursts.iter().map(|burst| burst.event.moment));
        player.screen() == Screen::Result
    });
    for moment in [Moment::Place, Moment::Flip, Moment::Spill, Moment::Win] {
        assert!(moments.contains(&moment), "{moment:?}");
    }
}

#[test]
fn a_theme_names_the_sides_and_gives_the_cores_their_pictures() {
    let mut player = Player::in_match("theme=winter&azure=human&moves=e5");
    player.play("a9");
    player.wait(1.0);
    assert_eq!(
        player.texts(["AmberName", "AzureName", "Turn"]),
        ["Ember", "Frost", "Ember's turn"]
    );
    assert_eq!(
        player.announced.last().unwrap(),
        "Frost plays a9. Ember 2, Frost 2. Ember's turn."
    );
    let picture = player.session.picture();
    let decals = picture.scene.decals.iter();
    let cores = decals.filter(|decal| decal.stand_in.is_some());
    assert_eq!((cores.count(), picture.shapes(Layer::Cores).len()), (4, 0));
}

#[test]
fn the_scenerys_clock_and_every_sound_come_to_rest_with_the_game() {
    let mut player = Player::in_match("azure=human");
    player.play("e5");
    let time = |player: &Player| player.session.picture().scene.time;
    let before = time(&player);
    player.wait(1.0);
    assert!(time(&player) > before + 0.9 && player.session.loudness() == 0.5);
    player.wait_until(|player| player.session.is_resting());
    let rested = time(&player);
    player.wait(5.0);
    assert_eq!((time(&player), player.session.loudness()), (rested, 0.0));
}

#[test]
fn a_version_1_theme_gets_the_garden_and_keeps_its_notes() {
    let first = include_str!("../../game/content/tests/samples/v1.theme");
    let mut player = Player::with_files(&[data_file("night.theme", first)]);
    let theme = player.session.theme().clone();
    assert_eq!(theme.version, 1);
    assert_eq!(theme.scenes.scenery, "scenes/garden.rgs");
    player.follow("#azure=human&moves=f1,f8,c8,g7,c9,e5,d8,e8,e7,d6,f2,e6,g1,e3,f3,c4,d2,e4,g3,b4,f4,i3,d9,h3,e2,d4,d7,d5");
    player.wait(1.0);
    player.sounds.clear();
    player.click("c5");
    let notes = player.notes();
    assert_eq!(
        [1, 2, 10].map(|index| notes[index].cue.pitch),
        [1.0, 1.12, 2.0]
    );
}
