//! Sends the page each tone before it first sounds, so that a cue is a few bytes.

use crate::ToPage;
use base64::{Engine, prelude::BASE64_STANDARD};
use bloom_content::theme::Sound;
use bloom_session::{Cue, SAMPLE_RATE, Voice};

/// The voices that one page has, and the theme's tones that they were made from.
#[derive(Default)]
pub(crate) struct Tones {
    sent: Vec<(Voice, Sound)>,
}

impl Tones {
    /// `send` says whether a message is on its way.
    pub fn play(&mut self, cue: Cue, sound: &Sound, send: impl Fn(ToPage) -> bool) {
        self.sent.retain(|(_, tuned)| tuned == sound);
        let voice = cue.voice.as_ref().to_owned();
        if self.sent.iter().all(|&(sent, _)| sent != cue.voice) {
            let samples = cue.voice.samples(sound).into_iter();
            let bytes = samples.flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes());
            let tone = ToPage::Tone {
                voice: voice.clone(),
                rate: SAMPLE_RATE,
                samples: BASE64_STANDARD.encode(Vec::from_iter(bytes)),
            };
            if !send(tone) {
                return;
            }
            self.sent.push((cue.voice, sound.clone()));
        }
        send(ToPage::Sound {
            voice,
            pitch: cue.pitch,
            volume: sound.volume,
        });
    }
}
