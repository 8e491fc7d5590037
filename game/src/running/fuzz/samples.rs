//! Scenes and widget trees with all that the editor's menus can add.

use crate::{assets::Assets, scene, ui};
use bloom_media::kinds::{NODES, WIDGETS};
use bloom_tests::{built_in_text, pack::id_of};
use fyrox::core::{Uuid, visitor::prelude::*};
use fyrox::graph::{SceneGraph, constructor::VariantResult};
use fyrox::gui::grid::{Column, GridBuilder, Row};
use fyrox::gui::widget::WidgetBuilder;
use fyrox::gui::{UiNode, constructor::new_widget_constructor_container, text::TextBuilder};
use fyrox::scene::sound::{SoundBuilder, Status};
use fyrox::scene::{Scene, base::BaseBuilder};
use fyrox::{asset::untyped::UntypedResource, engine::SerializationContext};
use fyrox_sound::bus::AudioBus;
use fyrox_sound::effects::{Effect, filter::LowPassFilterEffect, reverb::Reverb};
use std::path::Path;

fn saved(save: impl FnOnce(&mut Visitor) -> VisitResult) -> Vec<u8> {
    let mut visitor = Visitor::new();
    save(&mut visitor).unwrap();
    visitor.save_ascii_to_string().into_bytes()
}

fn scene_of(is_wanted: fn(Uuid) -> bool) -> Vec<u8> {
    let (mut scene, context) = (Scene::new(), SerializationContext::new());
    scene::register(&context);
    let constructors = context.node_constructors.map();
    let mut kinds = Vec::from_iter(constructors.iter().filter(|(id, _)| is_wanted(**id)));
    kinds.sort_by_key(|(id, _)| *id);
    for (_, constructor) in kinds {
        for variant in &constructor.variants {
            if let VariantResult::Owned(node) = (variant.constructor)(&mut scene.graph) {
                scene.graph.add_node(node);
            }
        }
    }
    let chime = UntypedResource::new_unloaded(id_of("sounds/chime.ogg").parse().unwrap());
    SoundBuilder::new(BaseBuilder::new())
        .with_buffer(Some(chime.into()))
        .with_looping(true)
        .with_status(Status::Playing)
        .build(&mut scene.graph);
    saved(|visitor| scene.save("Scene", visitor))
}

pub(super) fn scene_of_every_kind() -> Vec<u8> {
    scene_of(|_| true)
}

pub(super) fn scene_of_played_kinds() -> Vec<u8> {
    scene_of(|kind| NODES.is_played(kind))
}

/// The built-in main scene, with an echo and a filter on the bus of its sounds.
pub(super) fn main_scene_with_effects() -> Vec<u8> {
    let mut bus = AudioBus::new("SFX".into());
    bus.add_effect(Effect::Reverb(Reverb::new()));
    bus.add_effect(Effect::LowPassFilter(LowPassFilterEffect::default()));
    let bus = String::from_utf8(saved(|visitor| bus.visit("Bus", visitor))).unwrap();
    let effects = &bus[bus.find("Effects[").unwrap()..bus.find("ChildBuses[").unwrap()];
    let main = built_in_text("scenes/main.rgs");
    let (before, after) = main.rsplit_once("Effects[Length<u32:0>]{}").unwrap();
    [before, effects, after].concat().into_bytes()
}

fn tree_of(path: &str, is_wanted: fn(Uuid) -> bool) -> Vec<u8> {
    let mut trees = ui::load(Assets::new(&[]), &[&Path::new("data").join(path)]).unwrap();
    let (tree, constructors) = (&mut trees[0], new_widget_constructor_container());
    ui::register(&constructors);
    let constructors = constructors.map();
    let mut kinds = Vec::from_iter(constructors.iter().filter(|(id, _)| is_wanted(**id)));
    kinds.sort_by_key(|(id, _)| *id);
    for variant in kinds
        .iter()
        .flat_map(|(_, constructor)| &constructor.variants)
    {
        if let VariantResult::Owned(widget) = (variant.constructor)(tree) {
            tree.add_node(widget);
        }
    }
    let cell = TextBuilder::new(WidgetBuilder::new().on_row(1).on_column(1)).with_text("A cell");
    let cell = cell.build(&mut tree.build_ctx());
    GridBuilder::new(WidgetBuilder::new().with_child(cell))
        .add_rows(vec![Row::strict(9.0), Row::auto()])
        .add_columns(vec![Column::auto(), Column::stretch()])
        .build(&mut tree.build_ctx());
    while tree.poll_message().is_some() {}
    // Some of the engine's widgets are made of others that it can save and can't load.
    let is_unknown = |widget: &UiNode| WIDGETS.name(widget.id()).is_none();
    while let Some((unknown, _)) = tree.find_from_root(&mut |it| is_unknown(it)) {
        tree.remove_node(unknown);
    }
    saved(|visitor| tree.visit("Ui", visitor))
}

pub(super) fn tree_of_every_kind() -> Vec<u8> {
    tree_of("ui/menu.ui", |_| true)
}

pub(super) fn tree_of_played_kinds() -> Vec<u8> {
    tree_of("ui/overlay.ui", |kind| WIDGETS.is_played(kind))
}

/// The button's prefab with 300 more widgets.
pub(super) fn crowded_prefab() -> Vec<u8> {
    let mut trees = ui::load(Assets::new(&[]), &["data/ui/prefabs/button.ui".as_ref()]).unwrap();
    for _ in 0..300 {
        GridBuilder::new(WidgetBuilder::new()).build(&mut trees[0].build_ctx());
    }
    saved(|visitor| trees[0].visit("Ui", visitor))
}
