//! Mixes each animation's notes into one sound, a phrase, and plays it in the scene.
//!
//! The engine starts a sound only between blocks of 47 ms, which would spoil a cascade's rhythm.

mod relay;

pub(crate) use relay::SoundRelay;

use crate::theme_files::ThemeFiles;
use bloom_content::theme;
use bloom_view::sound::{Clip, Note, SAMPLE_RATE, SoundCommand, Strike, Voice, mix};
use fyrox::scene::sound::{Sound, SoundBuilder, Status};
use fyrox::scene::{base::BaseBuilder, graph::Graph, node::Node};
use fyrox::{core::pool::Handle, graph::SceneGraph};
use fyrox_sound::buffer::{DataSource, SoundBufferResource, SoundBufferResourceExtension};
use std::collections::VecDeque;
use strum::IntoEnumIterator;

/// How many phrases can ring at once. A fixed number can't pile up where no device plays them.
const POLYPHONY: usize = 6;
/// The name of a node that plays a phrase.
const PHRASE: &str = "Phrase";

/// The sound nodes of a scene.
pub struct Audio {
    /// The node that says how each voice is played.
    voices: Vec<(Voice, Handle<Node>)>,
    /// The nodes that play phrases, oldest first.
    phrases: VecDeque<Handle<Node>>,
    /// The gain that the scene gives its primary bus.
    gain: f32,
}

fn clip_of(name: &str, buffer: &SoundBufferResource) -> Option<Clip> {
    let mut state = buffer.state();
    let data = state.data()?;
    let (rate, channels) = (data.sample_rate(), data.channel_count());
    Some(Clip::new(name, rate, channels, data.samples()))
}

fn sound_at(graph: &Graph, handle: Handle<Node>) -> Option<&Sound> {
    graph.try_get_node(handle).ok()?.cast()
}

pub(crate) fn has_bus(graph: &Graph, name: &str) -> bool {
    let state = graph.sound_context.state();
    let mut buses = state.bus_graph_ref().buses_iter();
    buses.any(|bus| bus.name() == name)
}

impl Audio {
    /// Finds the sound node that has each voice's name, or says which one the scene lacks.
    pub fn new(graph: &Graph) -> Result<Self, String> {
        let find = |voice: Voice| {
            let mut is_voice = |node: &Node| node.is_sound() && node.name() == voice.as_ref();
            let found = graph.find_from_root(&mut is_voice);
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

    /// Starts or stops an animation's notes.
    pub fn handle(
        &mut self,
        graph: &mut Graph,
        theme: &theme::Sound,
        files: &ThemeFiles,
        command: &SoundCommand,
    ) {
        match command {
            SoundCommand::Play(notes) => self.play_phrase(graph, theme, files, notes),
            SoundCommand::Stop => self.fade_out(graph),
        }
    }

    /// Sets how loud the whole scene is.
    pub fn set_loudness(&self, graph: &Graph, loudness: f32) {
        let mut state = graph.sound_context.state();
        let primary = state.bus_graph_mut().primary_bus_mut();
        primary.set_gain(self.gain * loudness);
    }

    /// Plays notes, each at its exact sample. Voices that differ in bus or panning are mixed apart.
    fn play_phrase(
        &mut self,
        graph: &mut Graph,
        theme: &theme::Sound,
        files: &ThemeFiles,
        notes: &[Note],
    ) {
        let mut mixes: Vec<(&Sound, Vec<Strike>)> = Vec::new();
        for &(voice, handle) in &self.voices {
            let notes = Vec::from_iter(notes.iter().filter(|note| note.cue.voice == voice));
            let is_heard = |node: &&Sound| node.is_globally_enabled() && !notes.is_empty();
            let Some(node) = sound_at(graph, handle).filter(is_heard) else {
                continue;
            };
            let recording = files.get(&voice.tone(theme).file).or(node.buffer());
            let clip = recording.and_then(|buffer| clip_of(voice.as_ref(), &buffer));
            let clip = clip.unwrap_or_else(|| Clip::synthesized(voice, theme));
            let strikes = notes.iter().map(|note| Strike {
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
        for phrase in Vec::from_iter(
            mixes
                .iter()
                .map(|(like, strikes)| phrase_node(like, strikes)),
        ) {
            self.phrases.push_back(graph.add_node(phrase));
        }
        let excess = self.phrases.len().saturating_sub(POLYPHONY);
        for oldest in self.phrases.drain(..excess) {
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
    fn fade_out(&self, graph: &mut Graph) {
        for &phrase in &self.phrases {
            if let Some(sound) = graph[phrase].cast_mut::<Sound>() {
                sound.set_gain(0.0);
            }
        }
    }
}

/// A node that plays `strikes` with the bus and the panning of `like`.
fn phrase_node(like: &Sound, strikes: &[Strike]) -> Node {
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
