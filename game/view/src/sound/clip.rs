//! Recorded or synthesized samples, and several strikes of them mixed into one.
//!
//! A sound device starts a sound only between two of its blocks, which are 47 ms long. Notes that
//! must keep time are therefore one sound.

use super::{SAMPLE_RATE, Voice};
use bloom_content::theme::Sound;
use std::sync::Arc;

/// A recording may be cut anywhere, so it fades over this many seconds at its end.
const RELEASE: f32 = 0.004;
/// A note ends after this many samples, which is five seconds, so that mixing stays quick.
const LONGEST: f64 = 5.0 * SAMPLE_RATE as f64;
const LOWEST_PITCH: f32 = 0.01;

/// Mono samples, from -1 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    /// A voice's name, or a file's.
    pub name: String,
    /// Samples a second.
    pub rate: usize,
    pub samples: Arc<[f32]>,
}

/// One playing of a clip.
#[derive(Clone, Debug)]
pub struct Strike {
    pub clip: Clip,
    /// Seconds from the start of the mix.
    pub after: f32,
    /// A multiple of the clip's frequency.
    pub pitch: f32,
    /// A multiple of the clip's loudness.
    pub gain: f32,
}

/// What the page of a remote player is told to play.
#[derive(Clone, Debug, PartialEq)]
pub enum RemoteSound {
    /// Play a clip now, with `pitch` and `gain` as in a [`Strike`].
    Play {
        /// The number that [`Self::Stop`] stops the clip by.
        channel: u32,
        clip: Clip,
        pitch: f32,
        gain: f32,
        is_looped: bool,
    },
    /// Fade out what plays on a channel.
    Stop(u32),
}

impl Clip {
    /// Mixes interleaved samples down to mono.
    pub fn new(name: &str, rate: usize, channels: usize, samples: &[f32]) -> Self {
        let mono = |frame: &[f32]| frame.iter().sum::<f32>() / frame.len() as f32;
        Self {
            name: name.to_owned(),
            rate: rate.max(1),
            samples: samples.chunks(channels.max(1)).map(mono).collect(),
        }
    }

    /// A voice in a theme's tone.
    pub fn synthesized(voice: Voice, sound: &Sound) -> Self {
        Self::new(voice.as_ref(), SAMPLE_RATE, 1, &voice.samples(sound))
    }
}

/// Mixes strikes at [`SAMPLE_RATE`]. Many at once are turned down to fit.
pub fn mix(strikes: &[Strike]) -> Vec<f32> {
    let (mut mixed, rate) = (Vec::new(), SAMPLE_RATE as f32);
    for strike in strikes {
        let samples = &strike.clip.samples;
        let start = (strike.after * rate).round() as usize;
        let step = f64::from(strike.pitch.max(LOWEST_PITCH) * strike.clip.rate as f32 / rate);
        let length = (samples.len().saturating_sub(1) as f64 / step).min(LONGEST) as usize;
        mixed.resize(mixed.len().max(start + length + 1), 0.0);
        for index in 0..length {
            let place = index as f64 * step;
            let [from, to] = [0, 1].map(|next| samples[place as usize + next]);
            let release = ((length - index) as f32 / (RELEASE * rate)).min(1.0);
            let sample = from + (to - from) * place.fract() as f32;
            mixed[start + index] += sample * release * strike.gain;
        }
    }
    let peak = mixed
        .iter()
        .fold(1.0, |peak, each: &f32| each.abs().max(peak));
    mixed.iter_mut().for_each(|sample| *sample /= peak);
    mixed
}

#[cfg(test)]
mod tests {
    use super::*;

    fn strike(clip: &Clip, after: f32, pitch: f32) -> Strike {
        Strike {
            clip: clip.clone(),
            after,
            pitch,
            gain: 1.0,
        }
    }

    #[test]
    fn strikes_start_on_their_very_sample_whatever_the_rate_and_the_pitch() {
        let clip = Clip::new("stereo", 22_050, 2, &[0.25, 0.75].repeat(442));
        let mixed = mix(&[strike(&clip, 0.0, 1.0), strike(&clip, 0.07, 2.0)]);
        let is_start =
            |&index: &usize| mixed[index] != 0.0 && (index == 0 || mixed[index - 1] == 0.0);
        assert_eq!(Vec::from_iter((0..mixed.len()).filter(is_start)), [0, 3087]);
        assert_eq!((mixed[0], mixed.len()), (0.5, 3087 + 441 + 1));
        assert!(mixed[881] < 0.01, "a cut recording fades");
    }

    #[test]
    fn many_strikes_at_once_never_clip() {
        let clip = Clip::new("loud", SAMPLE_RATE, 1, &[0.9; 999]);
        let mixed = mix(&vec![strike(&clip, 0.0, 1.0); 5]);
        assert_eq!(mixed.into_iter().fold(0.0, f32::max), 1.0);
    }
}
