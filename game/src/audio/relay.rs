//! Finds each sound that starts or stops in the scene, for a remote player.

use super::{PHRASE, clip_of, sound_at};
use bloom_view::sound::RemoteSound;
use fyrox::scene::sound::{Sound, Status};
use fyrox::scene::{graph::Graph, node::Node};
use fyrox::{core::pool::Handle, graph::SceneGraph};
use std::collections::HashMap;

#[derive(Default)]
pub(crate) struct SoundRelay {
    /// The nodes that have been seen to play, and whether each loops.
    playing: HashMap<Handle<Node>, bool>,
}

impl SoundRelay {
    /// Stops and forgets the looping sounds, so that [`Self::changes`] starts them again.
    pub fn stop_loops(&mut self) -> Vec<RemoteSound> {
        let loops = self.playing.extract_if(|_, is_looped| *is_looped);
        loops
            .map(|(handle, _)| RemoteSound::Stop(handle.index()))
            .collect()
    }

    /// The sounds that have started or stopped since the last call.
    pub fn changes(&mut self, graph: &Graph, loudness: f32) -> Vec<RemoteSound> {
        let sound_of = |handle| sound_at(graph, handle);
        let is_on = |sound: &Sound| {
            let is_wanted = sound.gain() > 0.0 && (loudness > 0.0 || !sound.is_looping());
            is_wanted && sound.status() == Status::Playing && sound.is_globally_enabled()
        };
        let mut changes = Vec::new();
        let has_stopped = |handle: &_, _: &mut _| !sound_of(*handle).is_some_and(is_on);
        for (handle, is_looped) in self.playing.extract_if(has_stopped) {
            // A sound that has simply ended here is left to end on the player's device.
            if is_looped || sound_of(handle).is_some_and(|sound| sound.gain() == 0.0) {
                changes.push(RemoteSound::Stop(handle.index()));
            }
        }
        for (handle, _) in graph.pair_iter() {
            let is_new = |sound: &&Sound| is_on(sound) && !self.playing.contains_key(&handle);
            let Some((sound, buffer)) = sound_of(handle)
                .filter(is_new)
                .and_then(|sound| Some((sound, sound.buffer()?)))
            else {
                continue;
            };
            // The player's page caches a clip by its name, and each phrase takes the last one's place.
            let name = match sound.name() {
                PHRASE => PHRASE.to_owned(),
                _ => buffer.resource_uuid().to_string(),
            };
            let Some(clip) = clip_of(&name, &buffer) else {
                continue;
            };
            self.playing.insert(handle, sound.is_looping());
            changes.extend((loudness > 0.0).then(|| RemoteSound::Play {
                channel: handle.index(),
                clip,
                pitch: sound.pitch() as f32,
                gain: sound.gain() * loudness,
                is_looped: sound.is_looping(),
            }));
        }
        changes
    }
}
