//! Sends the page each clip before it first sounds, so that hearing it again takes a few bytes.

use crate::ToPage;
use base64::{Engine, prelude::BASE64_STANDARD};
use bloom_session::Clip;

/// The clips that one page has.
#[derive(Default)]
pub(crate) struct Tones {
    sent: Vec<Clip>,
}

impl Tones {
    /// Returns whether the page has the clip, or soon will. `send` says whether a message is on its way.
    pub fn teach(&mut self, clip: &Clip, send: impl Fn(ToPage) -> bool) -> bool {
        if self.sent.contains(clip) {
            return true;
        }
        let samples = clip.samples.iter();
        let bytes = samples.flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes());
        let is_sent = send(ToPage::Tone {
            voice: clip.name.clone(),
            rate: clip.rate,
            samples: BASE64_STANDARD.encode(Vec::from_iter(bytes)),
        });
        if is_sent {
            self.sent.retain(|other| other.name != clip.name);
            self.sent.push(clip.clone());
        }
        is_sent
    }
}
