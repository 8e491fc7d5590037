//! Finds the stored match that a link, a record or an export is a stage of.

use super::{LONGEST_GAP, MatchStore, Slot};
use crate::{Match, MatchId};

impl MatchStore {
    /// The stored match that `arrival` is a stage of, at the further point of the two. If there is
    /// none, or they have diverged, it is `arrival` itself. Nothing is written, and the flag says
    /// whether there is anything new to write.
    pub fn recognise(&self, mut arrival: Match) -> (Match, bool) {
        if let Some(online) = arrival.online() {
            return self.recognise_online(online.id(), arrival);
        }
        let relatives = self.relatives(&arrival);
        let shared = |kept: &Match| kept.line.len().min(arrival.line.len());
        let same = relatives
            .iter()
            .filter(|kept| kept.line[..shared(kept)] == arrival.line[..shared(kept)])
            .max_by_key(|kept| (shared(kept), kept.played_at));
        let Some(mut known) = same.cloned() else {
            // Whichever way it has gone, the player's side in it is the same.
            if let Some(relative) = relatives
                .iter()
                .find(|kept| kept.seats().friend().is_some())
                && arrival.seats().friend().is_some()
            {
                arrival.set_first_seats(relative.first_seats());
            }
            return (arrival, true);
        };
        // A record doesn't say that a match is played by link, and a later link may.
        let is_now_by_link = known.seats().friend().is_none() && arrival.seats().friend().is_some();
        if is_now_by_link {
            known.set_first_seats(arrival.first_seats());
        }
        let is_longer = arrival.line.len() > known.line.len();
        let is_further = arrival.made > known.made;
        if is_longer {
            known.extend_to(&arrival);
        }
        if is_further {
            known.go_to(arrival.made);
            known.played_at = known.played_at.max(arrival.played_at);
        }
        (known, is_now_by_link || is_longer || is_further)
    }

    /// As [`Self::recognise`], for a match of the player's own that comes back from an export or
    /// from being deleted, and so brings its result to the tally.
    pub fn reunite(&self, own: Match) -> (Match, bool) {
        let is_rated = own.options.is_rated;
        let (mut known, is_news) = self.recognise(own);
        let has_gained = is_rated && !known.options.is_rated;
        known.options.is_rated |= is_rated;
        (known, is_news || has_gained)
    }

    /// The stored match that stands exactly as this one does.
    pub fn find_twin(&self, like: &Match) -> Option<Match> {
        let is_twin =
            |kept: &Match| kept.first_seats() == like.first_seats() && kept.line == like.line;
        let mut relatives = self.relatives(like).into_iter();
        relatives.find(|kept| is_twin(kept) && !kept.can_redo())
    }

    /// The matches with the same board, seats and seed.
    fn relatives(&self, like: &Match) -> Vec<Match> {
        let (mut relatives, mut gap) = (Vec::new(), 0);
        for id in MatchId::candidates(like) {
            match self.slot(id) {
                Ok(Slot::Taken(kept)) => {
                    relatives.push(*kept);
                    gap = 0;
                }
                Ok(Slot::Damaged(_)) => gap = 0,
                Ok(Slot::Free) | Err(_) if gap < LONGEST_GAP => gap += 1,
                Ok(Slot::Free) | Err(_) => break,
            }
        }
        relatives.retain(|kept| kept.has_the_start_of(like));
        relatives
    }
}
