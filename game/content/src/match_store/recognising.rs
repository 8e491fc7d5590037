//! Finds the stored match that a link, a record or an export is a stage of.

use super::{LONGEST_GAP, MatchStore, Slot};
use crate::{Match, MatchId, Problem};

/// What one pass over the ids of a start has found.
pub(super) struct Relatives {
    /// The matches with the same board, seats and seed.
    pub matches: Vec<Match>,
    /// The first id that was free in that same pass. A second look could pass over a copy that
    /// another window has stored meanwhile.
    pub free: Option<MatchId>,
}

impl MatchStore {
    /// The stored match that `arrival` is a stage of, at the further point of the two. If there is
    /// none, or they have diverged, it is `arrival` itself. Nothing is written, and the flag says
    /// whether there is anything new to write.
    pub fn recognise(&self, arrival: Match) -> (Match, bool) {
        match arrival.online() {
            Some(online) => self.recognise_online(online.id(), arrival),
            None => recognise_among(&self.relatives(&arrival, Self::slot).matches, arrival),
        }
    }

    /// As [`Self::recognise`], for a match of the player's own that comes back from an export or
    /// from being deleted, and so brings its result to the tally. A new one is given its id.
    pub fn reunite(&self, own: Match) -> (Match, bool) {
        if own.online().is_some() {
            return self.recognise(own);
        }
        let (is_rated, relatives) = (own.options.is_rated, self.relatives(&own, Self::slot));
        let (mut known, is_news) = recognise_among(&relatives.matches, own);
        known.id = known.id.or(relatives.free);
        let has_gained = is_rated && !known.options.is_rated;
        known.options.is_rated |= is_rated;
        (known, is_news || has_gained)
    }

    /// The stored match that stands exactly as this one does.
    pub fn find_twin(&self, like: &Match) -> Option<Match> {
        let is_twin =
            |kept: &Match| kept.first_seats() == like.first_seats() && kept.line == like.line;
        let mut relatives = self.relatives(like, Self::slot).matches.into_iter();
        relatives.find(|kept| is_twin(kept) && !kept.can_redo())
    }

    /// Looks at each id that a match with this one's start may have, by way of `look`.
    pub(super) fn relatives(
        &self,
        like: &Match,
        look: fn(&Self, MatchId) -> Result<Slot, Problem>,
    ) -> Relatives {
        let (mut matches, mut free, mut gap) = (Vec::new(), None, 0);
        for id in MatchId::candidates(like) {
            let slot = look(self, id);
            if matches!(slot, Ok(Slot::Free)) && !self.unsaved.contains_key(&id) {
                free.get_or_insert(id);
            }
            match slot {
                Ok(Slot::Taken(kept)) => {
                    matches.push(*kept);
                    gap = 0;
                }
                Ok(Slot::Damaged(_)) => gap = 0,
                Ok(Slot::Free) | Err(_) if gap < LONGEST_GAP => gap += 1,
                Ok(Slot::Free) | Err(_) => break,
            }
        }
        matches.retain(|kept| kept.has_the_start_of(like));
        Relatives { matches, free }
    }
}

fn is_by_link(played: &Match) -> bool {
    played.seats().friend().is_some()
}

fn recognise_among(relatives: &[Match], mut arrival: Match) -> (Match, bool) {
    let found = stage_among(relatives, &arrival).or_else(|| crossed_among(relatives, &arrival));
    let Some((mut known, has_moved_on)) = found else {
        // Whichever way it has gone, a side that has been played here stays the player's.
        let mut played_here = relatives.iter().filter(|kept| !kept.is_side_assumed);
        if let Some(relative) = played_here.find(|kept| is_by_link(kept))
            && is_by_link(&arrival)
        {
            take_side(&mut arrival, relative);
        }
        return (arrival, true);
    };
    // A record doesn't say that a match is played by link, and a later link may.
    let knows_better = match is_by_link(&known) {
        true => known.is_side_assumed && (has_moved_on || !arrival.is_side_assumed),
        false => true,
    };
    let takes_side = is_by_link(&arrival) && knows_better;
    if takes_side {
        take_side(&mut known, &arrival);
    }
    (known, takes_side || has_moved_on)
}

fn take_side(own: &mut Match, from: &Match) {
    own.set_first_seats(from.first_seats());
    own.is_side_assumed = from.is_side_assumed;
}

/// The match whose line is a start of the arrival's or goes on from it, and whether it has moved on.
fn stage_among(relatives: &[Match], arrival: &Match) -> Option<(Match, bool)> {
    let shared = |kept: &Match| kept.line.len().min(arrival.line.len());
    let same = relatives
        .iter()
        .filter(|kept| kept.line[..shared(kept)] == arrival.line[..shared(kept)])
        .max_by_key(|kept| (shared(kept), kept.played_at));
    let mut known = same?.clone();
    let gains_names =
        known.line == arrival.line && known.tier_names.is_empty() && !arrival.tier_names.is_empty();
    let is_longer = arrival.line.len() > known.line.len();
    let is_further = arrival.made > known.made;
    if is_longer || gains_names {
        known.extend_to(arrival);
    }
    if is_further {
        known.go_to(arrival.made);
        known.played_at = known.played_at.max(arrival.played_at);
    }
    Some((known, is_longer || is_further || gains_names))
}

/// The match by link that differs from the arrival only by a resignation and what crossed that, and
/// whether it has moved on.
fn crossed_among(relatives: &[Match], arrival: &Match) -> Option<(Match, bool)> {
    let by_link = || relatives.iter().filter(|kept| is_by_link(kept));
    let join = |kept: &Match| {
        let mut joined = kept.joined_across_resignation(arrival)?;
        let has_moved_on = (joined.made, &joined.line) != (kept.made, &kept.line);
        joined.played_at = joined.played_at.max(arrival.played_at);
        Some((joined, has_moved_on))
    };
    let joined = by_link().filter_map(join).max_by_key(|(kept, _)| kept.made);
    joined.or_else(|| {
        let reopened = Vec::from_iter(by_link().map(Match::without_undone_resignation));
        stage_among(&reopened, arrival)
    })
}
