//! The match that was last on the board, and the one that Continue opens.

use super::Context;
use crate::link;
use bloom_content::Match;

impl Context {
    pub fn in_hand(&self) -> Option<&Match> {
        self.in_hand.as_ref().map(|(held, _)| held)
    }

    pub fn holds_unfinished_match(&self) -> bool {
        self.in_hand().is_some_and(|held| !held.is_over())
    }

    /// The fragment of a URL that opens the match in hand.
    pub fn link(&self) -> Option<&str> {
        self.in_hand.as_ref().map(|(_, link)| link.as_str())
    }

    /// Makes a match the one in hand, without storing it.
    pub fn hold(&mut self, held: Option<Match>) {
        self.in_hand = held.map(|held| {
            let link = link::to(&held, &self.library);
            (held, link)
        });
    }

    /// The match that Continue opens. One that isn't worth storing yet comes after all that are.
    pub fn latest_unfinished(&mut self) -> Option<Match> {
        let stored = self.store.latest_unfinished();
        self.report_damaged_matches();
        let is_only_here =
            |held: &&Match| held.id().is_none() && held.online().is_none() && !held.is_over();
        stored.or_else(|| self.in_hand().filter(is_only_here).cloned())
    }
}
