//! Keeps the sound device open only while the game can be heard, so that a laptop can sleep.
//!
//! The engine opens the device with the window, streams silence to it for ever, and keeps its mixer
//! private. This is needless once the engine closes a silent device; a public mixer would remove
//! the `unsafe`.
//!
//! With a device, `a_scenes_looping_ogg_is_heard_and_the_device_is_closed_at_rest_and_while_muted`
//! in `tests/window/sound.rs` watches it.

use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use fyrox::engine::executor::Executor;
use fyrox::plugin::{Plugin, PluginContext, error::GameResult};
use fyrox::scene::{SceneContainer, sound::SoundEngine};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

/// The device closes after this long in silence, by when the last cascade has played out.
const CLOSE_AFTER: Duration = Duration::from_secs(3);

/// Tells the device's thread whether each frame is audible. A game that draws none counts as silent.
#[derive(Debug, Visit, Reflect)]
#[reflect(non_cloneable)]
struct AudibleFrames {
    #[visit(skip)]
    #[reflect(hidden)]
    sender: Sender<bool>,
}

impl Plugin for AudibleFrames {
    fn before_rendering(&mut self, context: PluginContext) -> GameResult {
        if let Some(scene) = context.scenes.iter().next() {
            let state = scene.graph.sound_context.state();
            let _ = self
                .sender
                .send(state.bus_graph_ref().primary_bus_ref().gain() > 0.0);
        }
        Ok(())
    }
}

/// Starts a thread that closes and opens the device, since both are slow.
pub(super) fn install(executor: &mut Executor) {
    let mixer = mixer_of(&executor.scenes).expect("a new engine's scenes hold only its mixer");
    let (sender, frames) = mpsc::channel();
    executor.add_plugin(AudibleFrames { sender });
    std::thread::spawn(move || {
        super::alsa_errors::silence();
        // By the first frame, the engine has opened the device.
        let _ = frames.recv();
        loop {
            wait_for_silence(&frames);
            close_device(&mixer);
            if !frames.iter().any(|is_audible| is_audible) {
                return;
            }
            // Without a device the game plays in silence, and tries again after its next rest.
            let _ = mixer.initialize_audio_output_device();
        }
    });
}

fn wait_for_silence(frames: &Receiver<bool>) {
    let mut last_audible = Instant::now();
    while let Some(left) = CLOSE_AFTER.checked_sub(last_audible.elapsed()) {
        match frames.recv_timeout(left) {
            Ok(true) => last_audible = Instant::now(),
            Ok(false) | Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// Moves the device to a spare mixer and closes it there. Closing it in place would deadlock: the
/// engine waits for the device's thread while it holds a lock that the thread needs.
fn close_device(mixer: &SoundEngine) {
    let spare = SoundEngine::without_device();
    let (mut state, mut with_device) = (mixer.state(), spare.state());
    std::mem::swap(&mut *state, &mut *with_device);
    for context in with_device.contexts() {
        state.add_context(context.clone());
    }
    drop((state, with_device));
    spare.destroy_audio_output_device();
}

/// Picks the mixer out of the container's private fields. The other fields are three lists, which
/// hold no address while they are empty.
fn mixer_of(scenes: &SceneContainer) -> Option<SoundEngine> {
    const WORDS: usize = (3 * size_of::<Vec<u8>>() + size_of::<SoundEngine>()) / size_of::<usize>();
    const LOWEST_ADDRESS: usize = 4096;
    const { assert!(size_of::<SceneContainer>() == size_of::<[usize; WORDS]>()) };
    const { assert!(size_of::<SoundEngine>() == size_of::<usize>()) };

    // SAFETY: the fields fill the container with whole words, as the sizes above show.
    let words = unsafe { &*std::ptr::from_ref(scenes).cast::<[*const (); WORDS]>() };
    let mut addresses = words.iter().filter(|word| word.addr() >= LOWEST_ADDRESS);
    let (Some(only), None) = (addresses.next(), addresses.next()) else {
        return None;
    };
    // SAFETY: the mixer is one word that always holds an address, and no other word holds one.
    Some(unsafe { &*std::ptr::from_ref(only).cast::<SoundEngine>() }.clone())
}

#[cfg(test)]
mod tests {
    use super::{super::tests::engine_with, *};

    #[test]
    fn the_mixer_that_is_found_is_the_engines_and_keeps_its_scenes_when_the_device_closes() {
        let mut engine = engine_with(&[]);
        let mixer = mixer_of(&engine.scenes).unwrap();
        engine.scenes.add(Default::default());
        assert_eq!(mixer.state().contexts().len(), 1);
        close_device(&mixer);
        engine.scenes.add(Default::default());
        assert_eq!(mixer.state().contexts().len(), 2);
    }
}
