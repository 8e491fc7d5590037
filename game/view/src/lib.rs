//! How a board looks and sounds, as plain data that a host draws and plays.
//!
//! [`layout`] fits a board into a rectangle, [`motion`] turns a move into a timeline of animation
//! and sound cues, [`paint`] turns one instant of it into shapes, and [`sound`] makes the samples.
//!
//! ```
//! use bloom_content::library::Library;
//! use bloom_view::paint::{Layer, Picture};
//! use bloom_view::{Vec2, layout::Layout, layout::Rect, motion::BoardLook};
//!
//! let library = Library::new(&[]);
//! let board = &library.board("classic")?.value.board;
//! let theme = &library.theme("night")?.value;
//! let size = Vec2::new(900.0, 700.0);
//! let stage = Rect::around(size / 2.0, size);
//! let (look, layout) = (BoardLook::still(&board.start(), None), Layout::fit(board, stage));
//! let picture = Picture::of_board(theme, size, 0.0, stage, &look, &layout, None);
//! assert_eq!(picture.shapes(Layer::Tiles).len(), board.cell_count());
//! # Ok::<(), bloom_content::library::UnknownId>(())
//! ```

pub mod badge;
pub mod coordinates;
pub mod frame;
pub mod layout;
pub mod map;
pub mod motion;
pub mod pacer;
pub mod paint;
pub mod preview;
pub mod sound;
pub mod tags;
pub mod viewport;

pub use glam::{Affine2, Vec2, Vec4};
