//! Just enough of a server to lead the online screens through their states.

use crate::{SocketNews, SocketOrder};
use bloom_content::online::{Act, Proposal, Push, Reply, Request, Seat, Snapshot, State};

#[derive(Default)]
pub(super) struct StandIn {
    state: Option<State>,
    socket: u32,
    is_down: bool,
}

impl StandIn {
    pub fn answer(&mut self, order: SocketOrder) -> Option<SocketNews> {
        let text = match order {
            SocketOrder::Open(socket, _) if self.is_down => {
                return Some(SocketNews::Closed(socket));
            }
            SocketOrder::Open(socket, _) => {
                self.socket = socket;
                return Some(SocketNews::Opened(socket));
            }
            SocketOrder::Send(_, text) => text,
            SocketOrder::Close(_) => return None,
        };
        match serde_json::from_str(&text).ok()? {
            Request::Make(terms) => self.state = State::new(1.into(), &terms, 0).ok(),
            Request::Act { act, .. } => drop(self.state.as_mut()?.act(Seat::Amber, &act, 0)),
            _ => {}
        }
        self.push(Push::Done(Reply {
            snapshot: self.snapshot(),
            token: Some(String::new()),
            invite: Some(String::new()),
            seat: None,
        }))
    }

    /// The line is `cut`, or the friend comes to `join` or to `ask`.
    pub fn let_happen(&mut self, event: &str) -> Option<SocketNews> {
        match event {
            "cut" => {
                self.is_down = true;
                return Some(SocketNews::Closed(self.socket));
            }
            "join" => drop(self.state.as_mut()?.join(0)),
            _ => drop(
                self.state
                    .as_mut()?
                    .act(Seat::Azure, &Act::Offer(Proposal::CallOff), 0),
            ),
        }
        self.push(Push::Changed(self.snapshot()?))
    }

    fn snapshot(&self) -> Option<Snapshot> {
        Some(Snapshot {
            state: self.state.clone()?,
            now: 0,
            present: [true; 2],
        })
    }

    fn push(&self, push: Push) -> Option<SocketNews> {
        let text = serde_json::to_string(&push).ok()?;
        Some(SocketNews::Text(self.socket, text))
    }
}
