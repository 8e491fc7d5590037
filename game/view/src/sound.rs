//! The game's sounds: the theme's voices, their pitches, and the tones that are synthesized for
//! them. `motion` chooses when each plays.

mod clip;

pub use clip::{Clip, RemoteSound, Strike, mix};

use bloom_content::theme::{Sound, Tone};
use std::f32::consts::TAU;

/// Samples a second.
pub const SAMPLE_RATE: usize = 44_100;
const ATTACK: f32 = 0.004;

/// One of the theme's tones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum_macros::EnumIter, strum_macros::AsRefStr)]
pub enum Voice {
    /// A seed lands.
    Place,
    /// A wave captures.
    Flip,
    /// A move is refused.
    Refusal,
    /// A note of the win sweep's chime.
    Win,
}

/// One voice at one pitch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub voice: Voice,
    /// A multiple of the voice's frequency.
    pub pitch: f32,
}

/// A cue in a phrase.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// Seconds from the phrase's start.
    pub after: f32,
    pub cue: Cue,
}

/// What an animation asks of the speakers.
#[derive(Clone, Debug, PartialEq)]
pub enum SoundCommand {
    /// Play the notes of an animation that has just begun, each at its time.
    Play(Vec<Note>),
    /// Stop those notes, since the animation was skipped.
    Stop,
}

/// Each wave's pitch: at least one rise above the last, and in the theme's scale if it has one.
pub(crate) fn wave_pitches(sound: &Sound) -> impl Iterator<Item = f32> {
    let notes = (0..=24).filter(|step| sound.scale.contains(&(step % 12)));
    let notes = notes.map(|step| (step as f32 / 12.0).exp2());
    std::iter::successors(Some(1.0), move |&last| {
        let least = last + sound.flip_rise;
        let mut allowed = notes.clone().filter(|&note| note <= sound.flip_ceiling);
        Some(match sound.scale.is_empty() {
            true => least.min(sound.flip_ceiling),
            false => allowed.find(|&note| note >= least).unwrap_or(last),
        })
    })
}

impl Voice {
    pub(crate) fn at(self, pitch: f32) -> Cue {
        Cue { voice: self, pitch }
    }

    /// The theme's tone for this voice.
    pub fn tone(self, sound: &Sound) -> &Tone {
        match self {
            Self::Place => &sound.place,
            Self::Flip => &sound.flip,
            Self::Refusal => &sound.refusal,
            Self::Win => &sound.win,
        }
    }

    /// The tone as mono samples. They start and end at zero, so it never clicks.
    pub fn samples(self, sound: &Sound) -> Vec<f32> {
        let tone = self.tone(sound);
        let last = (tone.seconds * SAMPLE_RATE as f32) as usize;
        let sample = |index: usize| {
            let time = index as f32 / SAMPLE_RATE as f32;
            let left = 1.0 - index as f32 / last as f32;
            let partial = |multiple: f32| (TAU * tone.hertz * multiple * time).sin();
            // Overtones die first, as a struck bar's do.
            let shimmer = tone.overtones * left * (0.6 * partial(2.0) + 0.4 * left * partial(4.0));
            let envelope = (time / ATTACK).min(1.0) * left * left;
            envelope * (partial(1.0) + shimmer) / (1.0 + tone.overtones)
        };
        (0..=last).map(sample).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use bloom_content::library::Library;
    use strum::IntoEnumIterator;

    #[test]
    fn every_tone_is_audible_and_starts_and_ends_in_silence() {
        for theme in Library::new(&[]).themes() {
            for voice in Voice::iter() {
                let samples = voice.samples(&theme.value.sound);
                let peak = samples
                    .iter()
                    .fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
                assert!((0.3..=1.0).contains(&peak), "{voice:?} peaks at {peak}");
                assert_eq!([samples[0], samples[samples.len() - 1]], [0.0; 2]);
            }
        }
    }
}
