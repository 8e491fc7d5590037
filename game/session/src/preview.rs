//! The states of each screen, for the editor to show.

mod stand_in;
mod states;

pub use states::ScreenState;
