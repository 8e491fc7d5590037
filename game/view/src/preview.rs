//! What the editor shows of a design, drawn by the same code as the game.

mod position;
mod showcase;
mod sketch;

pub use position::PositionPreview;
pub use showcase::Showcase;
pub use sketch::Sketch;
