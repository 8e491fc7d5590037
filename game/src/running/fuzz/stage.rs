//! The plugin's work for a pack, up to where OpenGL would be needed.

use crate::{
    Assets, MAIN_SCENE,
    loading::Loader,
    plugin,
    running::live_scene::LiveScene,
    scene,
    ui::{self, Screens},
};
use bloom_content::{Additions, Library, MemoryStore, Vault};
use bloom_session::{Host, Intent, Launch, Output, Session, Vec2, Viewport};
use fyrox::{
    core::{futures::FutureExt, log::Log},
    engine::Engine,
    scene::{graph::Graph, sound::Sound},
};
use fyrox_sound::{context::SoundContext, engine::SoundEngine, source::SoundSourceBuilder};
use std::{pin::pin, sync::Arc, thread::sleep, time::Duration};

/// Polls until something has come. A loader that panics on another thread never answers.
fn wait_for<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let polls = (0..30_000).map(|_| look().ok_or_else(|| sleep(Duration::from_millis(1))));
    polls
        .flatten()
        .next()
        .expect("a file never finishes loading")
}

fn engine(assets: &Arc<Assets>) -> Engine {
    Log::enable_writing_to_stdout(false);
    let engine = plugin::engine(Default::default(), assets.clone()).unwrap();
    scene::register(&engine.serialization_context);
    ui::register(&engine.widget_constructors);
    crate::loaders::register(&engine.resource_manager);
    engine.resource_manager.update_or_load_registry();
    engine
}

/// Mixes a block of a scene's sounds. Its own mixer is private, so this one gets copies of all that it has.
fn mix(graph: &Graph) {
    let (mixer, copy) = (SoundEngine::without_device(), SoundContext::new());
    *copy.state().bus_graph_mut() = graph.sound_context.state().bus_graph_ref().clone();
    copy.state()
        .set_renderer(graph.sound_context.state().renderer());
    for sound in graph.linear_iter().filter_map(|node| node.cast::<Sound>()) {
        let source = SoundSourceBuilder::new()
            .with_opt_buffer(sound.buffer())
            .with_bus(sound.audio_bus())
            .with_pitch(sound.pitch())
            .with_looping(sound.is_looping())
            .with_status(sound.status());
        copy.state().add_source(source.build().unwrap_or_default());
    }
    mixer.state().add_context(copy);
    mixer.state().render(&mut [(0.0, 0.0); 2052]);
}

/// Stores a pack unchecked, lets it change the game's own, and shows the menu and a move in its
/// theme `mine`. Returns what the player would be told is amiss.
pub(super) fn play(zip: &[u8]) -> Vec<String> {
    let store = MemoryStore::default();
    let mut vault = Vault::new(Box::new(store.clone()));
    let Ok((key, _)) = vault.add_pack("mine.zip", zip) else {
        return Vec::new();
    };
    vault.let_change(&key, true).unwrap();
    let files = Additions::packs(&store).files;
    let mut session = Session::new(Library::new(&files), Host::DESKTOP, 1).unwrap();
    session.handle(Intent::Resize(Viewport::new(Vec2::new(390.0, 844.0), 2.0)));
    let mut launch = Launch::default();
    launch.theme = Some("mine".into());
    session.launch(&launch).unwrap();

    let assets = Arc::new(Assets::new(&files));
    let mut engine = engine(&assets);
    let mut loading = pin!(Loader::without_window(assets, &engine).load(MAIN_SCENE.into()));
    let loaded = wait_for(|| loading.as_mut().now_or_never()).unwrap();
    let (resources, scenes, uis) = (
        &engine.resource_manager,
        &mut engine.scenes,
        &mut engine.user_interfaces,
    );
    let mut scene = LiveScene::new(loaded.scene, loaded.picture, loaded.audio, true, scenes);
    let mut screens = Screens::new(loaded.trees, uis);
    wait_for(|| {
        scene.follow(session.theme(), resources, 0.0);
        (!scene.files.is_loading()).then_some(())
    });

    let mut told = [loaded.problems, loaded.remarks].concat();
    told.extend(scene.problems().cloned());
    for frame in 0..8 {
        match frame {
            0 => session.report("A notice, with Ж and é."),
            2 => session.follow_link("board=small&amber=seedling&azure=seedling"),
            _ => {}
        }
        session.advance(f64::from(frame) * 0.25);
        for output in session.take_outputs() {
            match output {
                Output::Think(question) => {
                    session.handle(Intent::Answer(question.answer(&|| false)))
                }
                Output::Phrase(notes) => scene.play(&notes, &session, scenes),
                _ => {}
            }
        }
        scene.place_board(&mut session, scenes);
        let (panel, viewport) = (session.panel(), session.viewport());
        let shown = screens.show(uis, &panel, session.theme(), &scene.files, viewport);
        session.handle(Intent::Arrange(shown.places));
        screens.legible(uis);
        scene.show(&session, 1.0, scenes);
    }
    mix(&scenes[scene.handle].graph);
    told
}
