//! Why the game won't read a file.

use crate::limits::{NODES, PARTICLES, SOUNDS};
use bloom_content::pack::{MAX_SOUND_FRAMES, too_much_sound};
use bloom_content::{diagnostic::Diagnostic, files::DataFile, text::printable, words::Message};

/// Why the game won't read an asset. It displays in a designer's words, and [`Self::in_file`]
/// locates it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("{cause}")]
    Damaged {
        cause: String,
        /// The byte offset of the damage, in a text file.
        offset: Option<usize>,
    },
    #[error("it is not a PNG or JPEG picture: save it as one")]
    NotAPicture,
    #[error("it is not a mono or stereo sound in Ogg Vorbis or WAV: convert it to one")]
    NotASound,
    #[error("it has more than {MAX_SOUND_FRAMES} samples a channel")]
    TooLong,
    #[error("it has more than {NODES} nodes, with its prefabs")]
    TooManyNodes,
    #[error("it has more than {SOUNDS} sound nodes, with its prefabs")]
    TooManySounds,
    #[error(
        "it would have more than {PARTICLES} particles at once: lower a spawn rate or a lifetime"
    )]
    TooManyParticles,
}

impl Fault {
    pub(crate) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged {
            cause: cause.to_string(),
            offset: None,
        }
    }

    /// The fault with its file and place, for a designer.
    pub fn in_file(&self, file: &DataFile) -> Diagnostic {
        match self {
            Self::Damaged {
                offset: Some(offset),
                ..
            } => {
                let before = String::from_utf8_lossy(&file.bytes[..file.bytes.len().min(*offset)]);
                Diagnostic::after(&file.origin, &before, self.to_string())
            }
            _ => Diagnostic::new(&file.origin, self.to_string()),
        }
    }

    /// The fault of a file in a pack, for a player.
    pub(crate) fn message(&self, file: &DataFile) -> Message {
        let message = match self {
            Self::Damaged { .. } => Message::new("pack-file-damaged"),
            Self::NotAPicture => Message::new("pack-not-a-picture"),
            Self::NotASound => Message::new("pack-not-a-sound"),
            Self::TooLong => too_much_sound(),
            Self::TooManyNodes => Message::new("pack-too-many-nodes").with("nodes", NODES),
            Self::TooManySounds => Message::new("pack-too-many-sounds").with("sounds", SOUNDS),
            Self::TooManyParticles => {
                Message::new("pack-too-many-particles").with("particles", PARTICLES)
            }
        };
        message.with("file", printable(&file.origin))
    }
}
