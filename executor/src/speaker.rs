//! Keeps the sound device open only while the game can be heard, so that a laptop can sleep.
//!
//! The engine opens it with the window, and would stream silence to it for ever.

use fyrox::scene::{SceneContainer, sound::SoundEngine};
use std::{
    mem,
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

/// The device closes after this long in silence, by when the last cascade has played out.
const LINGER: Duration = Duration::from_secs(3);

/// The game's end. A device is slow to open and to close, so another thread sees to both.
pub struct Speaker(Sender<bool>);

/// That thread's end, until there is an engine.
pub struct Wire(Receiver<bool>);

pub fn new() -> (Speaker, Wire) {
    let (sender, receiver) = mpsc::channel();
    (Speaker(sender), Wire(receiver))
}

impl Speaker {
    /// Called for every frame. A game that draws none counts as silent.
    pub fn tell(&self, is_audible: bool) {
        let _ = self.0.send(is_audible);
    }
}

impl Wire {
    /// Takes an engine's scenes before the first is added. A game that is served is never heard here.
    pub fn connect(self, scenes: &SceneContainer, is_served: bool) {
        let mixer = mixer_of(scenes).expect("a new engine's scenes hold its mixer and no more");
        thread::spawn(move || {
            crate::window::hush_alsa();
            // By the game's first word, the engine has opened the device.
            let _ = self.0.recv();
            loop {
                self.wait_for_silence(is_served);
                close(&mixer);
                if !self.0.iter().any(|is_audible| is_audible && !is_served) {
                    return;
                }
                // Without a device the game plays in silence, and tries again after its next rest.
                let _ = mixer.initialize_audio_output_device();
            }
        });
    }

    fn wait_for_silence(&self, is_served: bool) {
        let mut last_heard = Instant::now();
        while let Some(left) = LINGER.checked_sub(last_heard.elapsed()) {
            match self.0.recv_timeout(left) {
                Ok(true) if !is_served => last_heard = Instant::now(),
                Err(RecvTimeoutError::Disconnected) => return,
                _ => {}
            }
        }
    }
}

/// The engine's own way waits for the device's thread while it holds a lock that the thread needs.
fn close(mixer: &SoundEngine) {
    let spent = SoundEngine::without_device();
    let (mut state, mut with_device) = (mixer.state(), spent.state());
    mem::swap(&mut *state, &mut *with_device);
    for context in with_device.contexts() {
        state.add_context(context.clone());
    }
    drop((state, with_device));
    spent.destroy_audio_output_device();
}

/// Fyrox 1.0.1 has no way to ask for the mixer, so it is picked out of the container's fields.
/// The others are three lists, which while they are empty hold no address.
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
