//! Animation: a move becomes a timeline of beats, and sampled beats become a board's look.

mod aim;
mod cascade;
pub(crate) mod choreography;
mod look;
mod playback;
mod timeline;

pub(crate) use aim::Aim;
pub(crate) use look::{Beat, BoardLook, CellLook, Count, Flourish};
pub(crate) use playback::Playback;
pub(crate) use timeline::Timeline;

/// Rises from 0 to 1 and falls back as `progress` goes from 0 to 1.
pub(crate) fn arch(progress: f32) -> f32 {
    4.0 * progress * (1.0 - progress)
}
