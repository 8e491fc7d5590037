//! Each fault in a scene or a widget tree is reported, and the match plays on.

use crate::authoring::{PINK, edited, node, showing, theme_with};
use crate::home::{Home, expect_errors};
use crate::screen::{Cells, is_near, press, still_picture};
use bloom_tests::{built_in_text, eventually};
use bloom_view::Vec2;
use fyrox::core::Uuid;
use fyrox::material::{Material, MaterialResource};
use fyrox::scene::{
    Scene, base::BaseBuilder, dim2::rectangle::RectangleBuilder, mesh::MeshBuilder,
    pivot::PivotBuilder,
};

/// Returns the night scene with an instance of itself in place of the garden.
fn scene_that_holds_night() -> String {
    let id = |scene: &str| {
        let meta = built_in_text(&format!("scenes/{scene}.rgs.meta"));
        meta.split('"').nth(1).unwrap().to_owned()
    };
    built_in_text("scenes/night.rgs").replace(&id("garden"), &id("night"))
}

#[test]
fn what_is_missing_damaged_or_unsupported_is_named_and_the_match_still_plays() {
    let (home, mut scene) = (Home::new(), Scene::new());
    home.add("torn.png", "not a picture");
    for (name, picture) in [
        ("Torn", home.register("torn.png")),
        ("Lost", home.register("lost.png")),
    ] {
        RectangleBuilder::new(node(name, Vec2::splat(60.0), 1.0, 60.0))
            .with_material(showing(Material::standard_2d(), picture))
            .build(&mut scene.graph);
    }
    MeshBuilder::new(BaseBuilder::new().with_name("Statue")).build(&mut scene.graph);
    home.add_scene("mine.rgs", scene);
    home.add("flip.rgs", &built_in_text("prefabs/sparks.rgs")[..900]);
    home.add("thud.ogg", "OggS and no more");
    let mut theme = theme_with("mine.rgs");
    theme.scenes.flip = "flip.rgs".into();
    theme.scenes.place = "../../beyond.rgs".into();
    theme.scenes.win = "torn.png".into();
    theme.amber.core_picture = "gone.png".into();
    theme.sound.place.file = "thud.ogg".into();
    home.set_theme(&theme);

    let game = home.start("--azure human");
    expect_errors(
        &game,
        &[
            "data/mine.rgs: the node `Torn` uses data/torn.png, which can't be used",
            "data/mine.rgs: the node `Lost` uses a file that is missing",
            "data/mine.rgs: the node `Statue` is a Mesh",
            "the theme Night names data/flip.rgs, which can't be used",
            "beyond.rgs, which is not in the data folder",
            "names data/torn.png, which is not the kind of file",
            "names data/gone.png, which is not in the data folder",
            "names data/thud.ogg, which can't be used",
        ],
    );
    home.assert_still_plays(&game, 8);

    let mut convert = std::process::Command::new("convert");
    let fixed = convert
        .args(["-size", "8x8", "xc:rgb(200,60,140)"])
        .arg(home.path("data/torn.png"));
    assert!(fixed.status().unwrap().success());
    eventually("the fixed picture", || {
        is_near(game.screenshot().at(Vec2::splat(60.0)), PINK).then_some(())
    });
}

#[test]
fn a_scene_within_a_scene_is_named_and_left_out_if_it_is_damaged_or_holds_itself() {
    let holds_night = scene_that_holds_night();
    for (path, text, named) in [
        ("scenes/garden.rgs", "torn", "uses data/scenes/garden.rgs"),
        ("scenes/night.rgs", &holds_night, "holds a copy of itself"),
        ("scenes/garden.rgs", &holds_night, "holds a copy of itself"),
    ] {
        let home = Home::new();
        home.set_theme(&theme_with("scenes/night.rgs"));
        home.add(path, text);
        let game = home.start("--azure human");
        expect_errors(&game, &[named]);
        let white = still_picture(&game).find(|pixel| pixel == [255; 3]).len();
        assert!(white < 100 && game.errors().lines().count() == 1, "{white}");
    }
}

#[test]
fn a_broken_shader_a_lost_font_and_a_bus_that_is_not_used_are_named() {
    let (home, mut scene) = (Home::new(), Scene::new());
    let whole = built_in_text("shaders/scenery.shader");
    for (name, old, new) in [
        ("Typo", "shade();", "shad();"),
        ("Other", "Forward", "Back"),
    ] {
        let path = format!("{name}.shader");
        home.add(&path, whole.replace(old, new));
        let material = Material::from_shader(home.register(&path));
        RectangleBuilder::new(node(name, Vec2::splat(60.0), 1.0, 60.0))
            .with_material(MaterialResource::new_embedded(material))
            .build(&mut scene.graph);
    }
    let sounds = &scene.graph.sound_context;
    sounds
        .state()
        .bus_graph_mut()
        .primary_bus_mut()
        .set_gain(0.5);
    home.add_scene("mine.rgs", scene);
    home.set_theme(&theme_with("mine.rgs"));
    let main = built_in_text("scenes/main.rgs");
    home.add("scenes/main.rgs", edited(&main, "Win", "SFX", "SXF"));
    let tree = built_in_text("ui/tally.ui");
    let font = &tree.split_once("Data[Uuid<uuid:").unwrap().1[..36];
    home.add(
        "ui/tally.ui",
        tree.replacen(font, &Uuid::new_v4().to_string(), 1),
    );

    let game = home.start("--azure human");
    expect_errors(
        &game,
        &[
            "the shader of the node `Typo` can't be used",
            "the shader of the node `Other` can't be used: it has no pass named Forward",
            "data/mine.rgs: the gain and effects of its bus `Primary` are not used",
            "main.rgs: the node `Win` is silent: there is no bus `SXF`",
            "data/ui/tally.ui: it uses a file that is missing",
        ],
    );
    home.assert_still_plays(&game, 5);
}

#[test]
fn nodes_that_the_engine_would_delete_outlast_a_file_that_never_loads() {
    let (home, mut prefab) = (Home::new(), Scene::new());
    PivotBuilder::new(BaseBuilder::new().with_lifetime(0.001)).build(&mut prefab.graph);
    home.add_scene("brief.rgs", prefab);
    home.add("scenes/garden.rgs", scene_that_holds_night());
    let main = built_in_text("scenes/main.rgs");
    let [kept, once] = [false, true].map(|is_on| format!("PlayOnce[Value<bool:{is_on}>"));
    home.add("scenes/main.rgs", main.replace(&kept, &once));
    let mut theme = theme_with("scenes/night.rgs");
    theme.scenes.place = "brief.rgs".into();
    home.set_theme(&theme);

    let game = home.start("--azure human");
    eventually("the notice", || game.errors().lines().next().map(drop));
    press(&game, "Escape");
    let cells = Cells::find(&still_picture(&game));
    for (made, cell) in ["e5", "a5"].into_iter().enumerate() {
        game.click(cells.centre(cell));
        home.record_with_moves(made + 1);
        game.settle();
    }
    assert_eq!(game.errors().lines().count(), 1, "{}", game.errors());
}
