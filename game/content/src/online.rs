//! Matches on a server: their state, the referee that changes it, and what goes over a socket.
//!
//! The server and the game share all of it, so a move that is shown at once is judged as the
//! server will judge it.
//!
//! ```
//! use bloom_content::online::{Act, Id, Seat, State, Terms};
//!
//! let mut state = State::new(Id::from(7), &Terms::default(), 0)?;
//! let first = Act::Move { ply: 0, cell: "e5".into() };
//! assert!(state.act(Seat::Azure, &first, 0).is_err());
//! state.act(Seat::Amber, &first, 0)?;
//! assert_eq!(state.turn, Some(Seat::Azure));
//! # Ok::<(), bloom_content::online::Refusal>(())
//! ```

mod clock;
mod id;
mod kept;
mod making;
mod offers;
mod outage;
mod referee;
mod state;
mod wire;

pub use clock::Clock;
pub use id::Id;
pub use kept::Online;
pub use making::Terms;
pub use offers::{Declined, Offer, Proposal};
pub use outage::Outage;
pub use referee::{Act, Effect};
pub use state::{End, Seat, State};
pub(crate) use wire::LONGEST_ADDRESS;
pub use wire::{
    BEAT_SECONDS, INVITE_LETTERS, MOST_FOLLOWED, Push, Refusal, Reply, Request, SOCKET_PATH,
    Snapshot, Status, server_address,
};
