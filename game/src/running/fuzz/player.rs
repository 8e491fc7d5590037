//! Does the plugin's work for a pack, up to where OpenGL would be needed.

use crate::loading::{Loader, reader::FileReader};
use crate::{MAIN_SCENE, assets::Assets, plugin::headless_engine, running::view::View};
use bloom_content::{library::Library, pack::Pack};
use bloom_matches::launch::Launch;
use bloom_session::{Session, SessionConfig, input::Intent, output::Output};
use bloom_storage::{Storage, addons::MountedPacks, store::MemoryStore};
use bloom_view::{Vec2, viewport::Viewport};
use fyrox::core::futures::FutureExt;
use fyrox::scene::{graph::Graph, sound::Sound};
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

/// Mixes one block of a scene's sounds, in a copy of the scene's private mixer.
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
/// theme `mine`. Returns the problems that the player would be shown.
pub(super) fn play(zip: &[u8]) -> Vec<String> {
    let store = MemoryStore::default();
    let addons = Storage::new(store.clone()).addons;
    let Ok(Ok((key, _))) = Pack::read(zip).map(|pack| addons.add_pack("mine.zip", zip, &pack))
    else {
        return Vec::new();
    };
    addons.let_change(&key, true).unwrap();
    let files = MountedPacks::read(&store).files;
    let mut session = Session::new(
        Library::new(&files),
        SessionConfig {
            seed: 1,
            ..Default::default()
        },
    )
    .unwrap();
    session.handle(Intent::Resize(Viewport::new(Vec2::new(390.0, 844.0), 2.0)));
    let launch = Launch {
        theme: Some("mine".into()),
        ..Launch::default()
    };
    session.launch(&launch).unwrap();

    let assets = Arc::new(Assets::new(&files));
    let mut engine = headless_engine(assets.clone());
    let mut loading =
        pin!(Loader::new(assets, FileReader::of_engine(&engine)).load(MAIN_SCENE.into()));
    let loaded = wait_for(|| loading.as_mut().now_or_never()).unwrap();
    let resources = &engine.resource_manager;
    let scenes = &mut engine.scenes;
    let uis = &mut engine.user_interfaces;
    let mut problems = Vec::from_iter(loaded.problems.iter().map(ToString::to_string));
    let mut view = View::new(loaded, true, scenes, uis);
    wait_for(|| {
        view.scene.load_files(session.theme(), resources, 0.0);
        (!view.scene.files.is_loading()).then_some(())
    });
    problems.extend(view.problems());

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
                Output::Problem(text) if frame > 0 => problems.push(text),
                Output::Sound(command) => view.scene.handle_sound(&command, &session, scenes),
                _ => {}
            }
        }
        view.show_widgets(&mut session, scenes, uis);
        view.screens.readable_widgets(uis);
        view.scene.show(&session, 1.0, scenes);
    }
    mix(&scenes[view.scene.handle].graph);
    problems
}
