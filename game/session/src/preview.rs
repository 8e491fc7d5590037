//! What the editor shows of a design, drawn by the same code as the game.

mod showcase;
mod sketch;
mod stand_in;
mod states;
mod study;

pub use showcase::Showcase;
pub use sketch::Sketch;
pub use states::ScreenState;
pub use study::Study;
