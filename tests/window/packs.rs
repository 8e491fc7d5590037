//! A pack's scenes and pictures show in the game.

use crate::{
    authoring::{PINK, node, showing, theme_with},
    game::{Home, is_near},
};
use bloom_content::{Manifest, Pack, Vault, write};
use bloom_disk::FolderStore;
use bloom_session::Vec2;
use bloom_tests::eventually;
use fyrox::{
    material::Material,
    scene::{Scene, dim2::rectangle::RectangleBuilder},
};
use std::fs;

#[test]
fn two_packs_with_the_same_files_each_show_their_own_picture() {
    let (home, mut scene, at) = (Home::new(), Scene::new(), Vec2::new(60.0, 300.0));
    let picture = home.paint("sky.png", "-size 8x8 xc:rgb(20,200,20)");
    RectangleBuilder::new(node("Sky", at, 1.0, 60.0))
        .with_material(showing(Material::standard_2d(), picture))
        .build(&mut scene.graph);
    home.add_scene("mine.rgs", scene);
    home.add("mine.theme", &write(&theme_with("mine.rgs")));
    let id = fs::read_to_string(home.path("data/sky.png.meta")).unwrap();
    for name in ["Green", "Pink"] {
        let (files, _) = bloom_disk::read_folder(&home.path("data")).unwrap();
        let pack = Pack::gather(
            &["mine.theme".into()],
            &files,
            Some(Manifest::new(name, "", "")),
        );
        let mut vault = Vault::new(Box::new(FolderStore::new(home.path("home"))));
        vault
            .add_pack("a.zip", &pack.unwrap().write().unwrap())
            .unwrap();
        home.paint("sky.png", "-size 8x8 xc:rgb(200,60,140)");
        home.add("sky.png.meta", &id);
    }
    fs::remove_dir_all(home.path("data")).unwrap();
    fs::create_dir(home.path("data")).unwrap();

    let game = home.start("--theme mine-pink --board small");
    eventually("the second pack's picture", || {
        is_near(game.screenshot().at(at), PINK).then_some(())
    });
}
