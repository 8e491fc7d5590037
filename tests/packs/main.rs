//! Packs, from a zip as people make it to the designs that the game then has.

mod adding;
mod damaged;
mod foreign_zips;
mod gathering;
mod released;
mod zips;
