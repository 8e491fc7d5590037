//! Plays cues on the scene's sound nodes.

use bloom_content::theme;
use bloom_session::{Cue, SAMPLE_RATE, Voice};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node, sound::Sound},
};
use fyrox_sound::buffer::{DataSource, SoundBufferResource, SoundBufferResourceExtension};
use std::collections::VecDeque;
use strum::IntoEnumIterator;

/// How many notes of one voice can ring at once. A fixed pool can't pile up where no device plays it.
const POLYPHONY: usize = 4;

/// The sound nodes of a scene.
pub struct Audio {
    /// The tones that the nodes have.
    tuned: Option<theme::Sound>,
    /// Each voice's nodes, the one that has rested longest first.
    pools: Vec<(Voice, VecDeque<Handle<Node>>)>,
}

impl Audio {
    /// Copies the sound node that has each voice's name, or says which one the scene lacks.
    pub fn new(graph: &mut Graph) -> Result<Self, String> {
        let mut pools = Vec::new();
        for voice in Voice::iter() {
            let found = graph
                .find_by_name_from_root(voice.as_ref())
                .filter(|(_, node)| node.is_sound());
            let (first, _) = found.ok_or_else(|| format!("it has no sound named {voice:?}"))?;
            let mut pool = VecDeque::from([first]);
            for _ in 1..POLYPHONY {
                pool.push_back(graph.add_node(graph.copy_single_node(first)));
            }
            pools.push((voice, pool));
        }
        Ok(Self { tuned: None, pools })
    }

    fn tune(&self, graph: &mut Graph, theme: &theme::Sound) {
        for (voice, pool) in &self.pools {
            let samples = voice
                .samples(theme)
                .into_iter()
                .map(|sample| sample * theme.volume)
                .collect();
            let source = DataSource::Raw {
                sample_rate: SAMPLE_RATE,
                channel_count: 1,
                samples,
            };
            let buffer = SoundBufferResource::new_generic(source).ok();
            for &handle in pool {
                if let Some(sound) = graph[handle].cast_mut::<Sound>() {
                    sound.set_buffer(buffer.clone());
                }
            }
        }
    }

    /// Plays a cue in a theme's tones, which are synthesized when they first sound.
    pub fn play(&mut self, graph: &mut Graph, theme: &theme::Sound, cue: Cue) {
        if self.tuned.replace(theme.clone()).as_ref() != Some(theme) {
            self.tune(graph, theme);
        }
        for (_, pool) in self
            .pools
            .iter_mut()
            .filter(|(voice, _)| *voice == cue.voice)
        {
            if let Some(sound) = graph[pool[0]].cast_mut::<Sound>() {
                // The engine creates a source without the node's own blend.
                sound.set_spatial_blend(0.0);
                sound.set_pitch(cue.pitch.into());
                sound.set_playback_time(0.0);
                sound.play();
            }
            pool.rotate_left(1);
        }
    }
}
