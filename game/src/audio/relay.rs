//! Tells a player elsewhere of each sound that starts or stops in the scene.

use super::{PHRASE, clip_of};
use bloom_session::Sounding;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        graph::Graph,
        node::Node,
        sound::{Sound, Status},
    },
};
use std::collections::HashMap;

#[derive(Default)]
pub(crate) struct Relay {
    /// The nodes that have been seen to play, and whether each goes on until it is stopped.
    known: HashMap<Handle<Node>, bool>,
}

impl Relay {
    /// The listener may be a new one, who has to be told of the sounds that go on.
    pub fn start_over(&mut self) -> Vec<Sounding> {
        let loops = self.known.extract_if(|_, is_looped| *is_looped);
        loops
            .map(|(handle, _)| Sounding::Stop(handle.index()))
            .collect()
    }

    pub fn news(&mut self, graph: &Graph, loudness: f32) -> Vec<Sounding> {
        let sound_of = |handle| graph.try_get_node(handle).ok()?.cast::<Sound>();
        let is_on = |sound: &Sound| {
            let is_wanted = sound.gain() > 0.0 && (loudness > 0.0 || !sound.is_looping());
            is_wanted && sound.status() == Status::Playing && sound.is_globally_enabled()
        };
        let mut news = Vec::new();
        for (handle, is_looped) in self
            .known
            .extract_if(|&handle, _| !sound_of(handle).is_some_and(is_on))
        {
            // One that has run out here is still running out there.
            if is_looped || sound_of(handle).is_some_and(|sound| sound.gain() == 0.0) {
                news.push(Sounding::Stop(handle.index()));
            }
        }
        for (handle, _) in graph.pair_iter() {
            let is_new = |sound: &&Sound| is_on(sound) && !self.known.contains_key(&handle);
            let Some((sound, buffer)) = sound_of(handle)
                .filter(is_new)
                .and_then(|sound| Some((sound, sound.buffer()?)))
            else {
                continue;
            };
            // The listener keeps a clip by its name, and each phrase takes the last one's place.
            let name = match sound.name() {
                PHRASE => PHRASE.to_owned(),
                _ => buffer.resource_uuid().to_string(),
            };
            let Some(clip) = clip_of(&name, &buffer) else {
                continue;
            };
            self.known.insert(handle, sound.is_looping());
            news.extend((loudness > 0.0).then(|| Sounding::Play {
                channel: handle.index(),
                clip,
                pitch: sound.pitch() as f32,
                gain: sound.gain() * loudness,
                is_looped: sound.is_looping(),
            }));
        }
        news
    }
}
