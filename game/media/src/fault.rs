//! Why the game won't read a file.

use crate::limits;
use bloom_content::{DataFile, Message, Problem, printable};

/// Why the game won't read a file. It displays in a designer's words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// It isn't as any program would have saved it.
    #[error("{cause}")]
    Damaged {
        /// What is wrong.
        cause: String,
        /// The byte at which, in a file of text.
        offset: Option<usize>,
    },
    /// Its name says that it is a picture.
    #[error("it is not a PNG or JPEG picture: save it as one")]
    NotAPicture,
    /// Its name says that it is a sound.
    #[error("it is not a mono or stereo sound in Ogg Vorbis or WAV: convert it to one")]
    NotASound,
    /// A sound is past [`limits::SOUND_FRAMES`].
    #[error("it has more than {} samples a channel", limits::SOUND_FRAMES)]
    TooLong,
    /// A scene or a widget tree is past [`limits::NODES`].
    #[error("it has more than {} nodes, with its prefabs", limits::NODES)]
    TooManyNodes,
    /// A scene is past [`limits::SOUNDS`].
    #[error("it has more than {} sound nodes, with its prefabs", limits::SOUNDS)]
    TooManySounds,
    /// A scene is past [`limits::PARTICLES`].
    #[error(
        "it would have more than {} particles at once: lower a spawn rate or a lifetime",
        limits::PARTICLES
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
    pub fn in_file(&self, file: &DataFile) -> Problem {
        match self {
            Self::Damaged {
                offset: Some(offset),
                ..
            } => {
                let before = String::from_utf8_lossy(&file.bytes[..file.bytes.len().min(*offset)]);
                Problem::after(&file.origin, &before, self.to_string())
            }
            _ => Problem::new(&file.origin, self.to_string()),
        }
    }

    /// The fault of a file in a pack, for a player.
    pub(crate) fn message(&self, file: &DataFile) -> Message {
        let message = match self {
            Self::Damaged { .. } => Message::new("pack-file-damaged"),
            Self::NotAPicture => Message::new("pack-not-a-picture"),
            Self::NotASound => Message::new("pack-not-a-sound"),
            Self::TooLong => Message::new("pack-too-much-sound")
                .with("minutes", limits::SOUND_FRAMES / (48_000 * 60)),
            Self::TooManyNodes => Message::new("pack-too-many-nodes").with("nodes", limits::NODES),
            Self::TooManySounds => {
                Message::new("pack-too-many-sounds").with("sounds", limits::SOUNDS)
            }
            Self::TooManyParticles => {
                Message::new("pack-too-many-particles").with("particles", limits::PARTICLES)
            }
        };
        message.with("file", printable(&file.origin))
    }
}
