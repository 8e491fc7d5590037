//! Sends the page each clip once, so that playing it again takes only a few bytes.

use crate::ToPage;
use base64::{Engine, prelude::BASE64_STANDARD};
use bloom_view::sound::Clip;

/// The clips that one page has been sent.
#[derive(Default)]
pub(crate) struct SentClips(Vec<Clip>);

impl SentClips {
    /// Sends a clip that the page lacks, and returns whether the page has it or soon will.
    ///
    /// `send` returns whether it has queued the message.
    pub fn ensure(&mut self, clip: &Clip, send: impl Fn(ToPage) -> bool) -> bool {
        if self.0.contains(clip) {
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
            self.0.retain(|other| other.name != clip.name);
            self.0.push(clip.clone());
        }
        is_sent
    }
}
