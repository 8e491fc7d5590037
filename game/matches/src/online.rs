//! Matches on a server: their state, the referee that changes it, and the requests that reach it.
//!
//! The server and the game share all of it, so a move that is shown at once is judged as the
//! server will judge it.
//!
//! ```
//! use bloom_matches::online::{Act, NewMatch, OnlineId, Referee, Seat};
//!
//! let mut state = NewMatch::default().start(OnlineId::from(7), 0)?;
//! let mut referee = Referee::new(&mut state)?;
//! let first = Act::Move { ply: 0, cell: "e5".into() };
//! assert!(referee.act(Seat::Azure, &first, 0).is_err());
//! referee.act(Seat::Amber, &first, 0)?;
//! assert_eq!(state.turn, Some(Seat::Azure));
//! # Ok::<(), bloom_matches::online::Refusal>(())
//! ```

pub mod clock;
mod ending;
mod id;
mod local_copy;
mod memory_server;
mod new_match;
mod offers;
pub mod outage;
mod protocol;
mod referee;
mod requests;
mod state;
mod takeback;

pub use ending::OnlineEnding;
pub use id::OnlineId;
pub use local_copy::OnlineCopy;
pub use memory_server::MemoryServer;
pub use new_match::NewMatch;
pub use offers::{Declined, Offer, Proposal, may_offer};
pub use protocol::{
    BEAT_SECONDS, INVITE_DIGITS, MAX_FOLLOWED, Push, Refusal, Reply, SOCKET_PATH, Snapshot, Status,
};
pub use referee::{Act, ActEffect, Referee};
pub use requests::{Backend, Change, HostedMatch, Request, handle_request};
pub use state::{MatchState, Seat};
