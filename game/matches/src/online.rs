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

mod alert;
mod backend;
pub mod clock;
mod ending;
mod hosted_match;
mod id;
mod local_copy;
mod memory_server;
mod new_match;
mod offers;
pub mod outage;
mod players;
mod protocol;
mod recent_boards;
mod recent_replays;
mod referee;
mod requests;
mod state;
mod takeback;

pub use alert::Alert;
pub use backend::{Backend, Change, Pending, PlayerId, PlayerStore, StoredLink};
pub use ending::{OnlineEnding, ugi_result};
pub use hosted_match::HostedMatch;
pub use id::OnlineId;
pub use local_copy::OnlineCopy;
pub use memory_server::{MemoryPlayers, MemoryServer};
pub use new_match::NewMatch;
pub use offers::{Declined, Offer, Proposal, may_offer};
pub use players::{
    HeldSeat, LINK_MINUTES, MAX_DEVICES, MAX_LISTED, MAX_PART_BYTES, MAX_PARTS, PlayerRequest,
    PushKeys, PushSubscription, Roster,
};
pub use protocol::{
    BEAT_SECONDS, INVITE_DIGITS, MAX_FOLLOWED, MAX_READ, Push, Refusal, Reply, SOCKET_PATH,
    Snapshot, Status, socket_url,
};
pub use referee::{Act, ActEffect, Referee};
pub use requests::{Request, handle_request};
pub use state::{MatchState, Seat};
