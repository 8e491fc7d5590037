//! What comes in from outside. It waits while long work is under way, which it would otherwise end.

use crate::{designs, flow::Flow, opening, screens::enter_match};
use bloom_content::files::DataFile;
use bloom_matches::online::OnlineId;
use std::collections::VecDeque;

#[derive(Debug)]
pub(crate) enum Arrival {
    /// A record, a link, an export or a pack, by the name that messages give it.
    File(String, Vec<u8>),
    Pasted(String),
    Link(String),
    /// A design that has just come into the library.
    Design(DataFile),
    /// A stored online match, whose notification has been pressed.
    OnlineMatch(OnlineId),
}

#[derive(Debug, Default)]
pub(crate) struct Arrivals(VecDeque<Arrival>);

impl Arrivals {
    pub fn push(&mut self, arrival: Arrival) {
        self.0.push_back(arrival);
    }

    /// Opens the arrivals in order, until one begins long work. Returns whether any was opened.
    pub fn open(&mut self, flow: &mut Flow) -> bool {
        let waiting = self.0.len();
        while !flow.stack.front().is_working()
            && let Some(arrival) = self.0.pop_front()
        {
            match arrival {
                Arrival::File(name, bytes) => opening::open_file(&name, &bytes, flow),
                Arrival::Pasted(text) => opening::paste(&text, flow),
                Arrival::Link(fragment) => opening::follow_link(&fragment, false, flow),
                Arrival::Design(file) => designs::present(&file, flow),
                Arrival::OnlineMatch(id) => {
                    if let Some(stored) = flow.context.saves.matches().online(id) {
                        let transition = enter_match::open(stored, &mut flow.context);
                        flow.go(transition);
                    }
                }
            }
        }
        self.0.len() < waiting
    }
}
