//! Plays each animation's notes as one sound, as the scene's sound nodes say.

mod relay;

pub(crate) use relay::Relay;

use crate::ThemeFiles;
use bloom_content::theme;
use bloom_session::{Clip, Cue, Note, SAMPLE_RATE, Strike, Voice, mix};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        graph::Graph,
        node::Node,
        sound::{Sound, SoundBuilder, Status},
    },
};
use fyrox_sound::buffer::{DataSource, SoundBufferResource, SoundBufferResourceExtension};
use std::collections::VecDeque;
use strum::IntoEnumIterator;

/// How many phrases can ring at once. A fixed number can't pile up where no device plays them.
const POLYPHONY: usize = 6;
/// The name of a node that plays one.
const PHRASE: &str = "Phrase";

/// The sound nodes of a scene.
pub struct Audio {
    /// The node that says how each voice is played.
    voices: Vec<(Voice, Handle<Node>)>,
    /// The oldest first.
    phrases: VecDeque<Handle<Node>>,
    /// That of the primary bus, as the scene has it.
    gain: f32,
}

fn clip_of(name: &str, buffer: &SoundBufferResource) -> Option<Clip> {
    let mut state = buffer.state();
    let data = state.data()?;
    Some(Clip::new(
        name,
        data.sample_rate(),
        data.channel_count(),
        data.samples(),
    ))
}

pub(crate) fn has_bus(graph: &Graph, name: &str) -> bool {
    let state = graph.sound_context.state();
    let mut buses = state.bus_graph_ref().buses_iter();
    buses.any(|bus| bus.name() == name)
}

impl Audio {
    /// Finds the sound node that has each voice's name, or says which one the scene lacks.
    pub fn new(graph: &mut Graph) -> Result<Self, String> {
        let find = |voice: Voice| {
            let mut is_its = |node: &Node| node.is_sound() && node.name() == voice.as_ref();
            let found = graph.find_from_root(&mut is_its);
            found
                .map(|(handle, _)| (voice, handle))
                .ok_or_else(|| format!("it has no sound named {voice:?}"))
        };
        let voices = Voice::iter().map(find).collect::<Result<_, _>>()?;
        // The engine loads a scene whose buses it can't read, and leaves it with none.
        let state = graph.sound_context.state();
        let buses = state.bus_graph_ref();
        let primary = buses.try_get_bus_ref(buses.primary_bus_handle());
        Ok(Self {
            voices,
            phrases: VecDeque::new(),
            gain: primary.map_err(|_| "its audio buses are damaged")?.gain(),
        })
    }

    /// Plays a cue in a theme's tones, at its volume.
    pub fn play(&mut self, graph: &mut Graph, theme: &theme::Sound, cue: Cue) {
        self.set_loudness(graph, theme.volume);
        self.play_phrase(graph, theme, &ThemeFiles::default(), &[cue.into()]);
    }

    /// Sets how loud the whole scene is.
    pub fn set_loudness(&self, graph: &Graph, loudness: f32) {
        let mut state = graph.sound_context.state();
        state
            .bus_graph_mut()
            .primary_bus_mut()
            .set_gain(self.gain * loudness);
    }

    /// Plays notes, each at its very sample. Voices that differ in bus or panning are mixed apart.
    pub fn play_phrase(
        &mut self,
        graph: &mut Graph,
        theme: &theme::Sound,
        files: &ThemeFiles,
        notes: &[Note],
    ) {
        let mut mixes: Vec<(&Sound, Vec<Strike>)> = Vec::new();
        for &(voice, handle) in &self.voices {
            let mut notes = notes
                .iter()
                .filter(|note| note.cue.voice == voice)
                .peekable();
            let node = graph
                .try_get_node(handle)
                .ok()
                .and_then(|node| node.cast::<Sound>())
                .filter(|node| node.is_globally_enabled());
            let Some(node) = node.filter(|_| notes.peek().is_some()) else {
                continue;
            };
            let recording = files.get(&voice.tone(theme).file).or(node.buffer());
            let clip = recording.and_then(|buffer| clip_of(voice.as_ref(), &buffer));
            let clip = clip.unwrap_or_else(|| Clip::synthesized(voice, theme));
            let strikes = notes.map(|note| Strike {
                clip: clip.clone(),
                after: note.after,
                pitch: note.cue.pitch * node.pitch() as f32,
                gain: node.gain(),
            });
            let is_alike = |other: &Sound| {
                (other.audio_bus(), other.panning()) == (node.audio_bus(), node.panning())
            };
            match mixes.iter_mut().find(|(other, _)| is_alike(other)) {
                Some((_, others)) => others.extend(strikes),
                None => mixes.push((node, strikes.collect())),
            }
        }
        for phrase in Vec::from_iter(mixes.iter().map(|(like, strikes)| phrase(like, strikes))) {
            self.phrases.push_back(graph.add_node(phrase));
        }
        for oldest in self
            .phrases
            .drain(..self.phrases.len().saturating_sub(POLYPHONY))
        {
            graph.remove_node(oldest);
        }
    }

    /// Takes the scene's own sounds back to their starts.
    pub(crate) fn rewind(&self, graph: &mut Graph) {
        for (handle, node) in graph.pair_iter_mut() {
            if let Some(sound) = node.cast_mut::<Sound>()
                && !self.phrases.contains(&handle)
            {
                sound.set_playback_time(0.0);
            }
        }
    }

    /// Fades every phrase out. The engine takes a block to reach a new gain, so it doesn't click.
    pub fn hush(&self, graph: &mut Graph) {
        for &phrase in &self.phrases {
            if let Some(sound) = graph[phrase].cast_mut::<Sound>() {
                sound.set_gain(0.0);
            }
        }
    }
}

fn phrase(like: &Sound, strikes: &[Strike]) -> Node {
    let source = DataSource::Raw {
        sample_rate: SAMPLE_RATE,
        channel_count: 1,
        samples: mix(strikes),
    };
    SoundBuilder::new(BaseBuilder::new().with_name(PHRASE))
        .with_buffer(SoundBufferResource::new_generic(source).ok())
        .with_audio_bus(like.audio_bus().to_owned())
        .with_panning(like.panning())
        .with_spatial_blend_factor(0.0)
        .with_status(Status::Playing)
        .build_node()
}
