//! A finished picture, for a host that shows it somewhere else than in its window.

/// The picture and the widgets over it, as drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub size: [usize; 2],
    /// Red, green, blue and a spare byte, in rows from the bottom, as OpenGL gives them.
    pub pixels: Vec<u8>,
    /// Whether the frame stays until the next intent.
    pub is_resting: bool,
}
