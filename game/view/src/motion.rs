//! Animation: a move becomes a timeline of beats, and sampled beats become a board's look.

mod aim;
mod cascade;
pub mod choreography;
mod look;
mod playback;
mod threats;
mod timeline;

pub use aim::Aim;
pub use look::{Beat, BoardLook, CellLook, Count, Flourish};
pub use playback::Playback;
pub use threats::Threats;
pub use timeline::Timeline;

/// Rises from 0 to 1 and falls back as `progress` goes from 0 to 1.
pub(crate) fn arch(progress: f32) -> f32 {
    4.0 * progress * (1.0 - progress)
}
