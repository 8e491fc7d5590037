//! What the editor shows of a design, drawn by the same code as the game.

mod showcase;
mod sketch;

pub use showcase::Showcase;
pub use sketch::Sketch;
