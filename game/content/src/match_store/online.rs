//! The matches that a server holds. Each has one name, and goes whichever way the server says.

use super::{MatchStore, Slot};
use crate::{Match, MatchId, Problem, online::Id};

impl MatchStore {
    /// The stored match that a server calls so.
    pub fn online(&self, id: Id) -> Option<Match> {
        match self.slot(MatchId::online(id)) {
            Ok(Slot::Taken(kept)) => Some(*kept),
            _ => None,
        }
    }

    /// Every online match that reads. This reads none of the others.
    pub fn all_online(&self) -> Vec<Match> {
        let ids = self.ids_in(&[MatchId::ONLINE_FOLDER]).into_iter();
        ids.filter_map(|id| self.online(id.on_server()?)).collect()
    }

    /// The later of an arrival and the stored match, with a move that either has yet to send, and
    /// whether that is news here.
    pub(super) fn recognise_online(&self, id: Id, mut arrival: Match) -> (Match, bool) {
        let standing = |kept: &Match| {
            let online = kept.online()?;
            Some((online.seat.is_some(), online.state.version))
        };
        // The opponent's export must not take the place of the seat that is held here.
        let seats = |kept: &Match| kept.online()?.seat.zip(arrival.online()?.seat);
        match self.online(id) {
            Some(kept) if seats(&kept).is_some_and(|(own, other)| own != other) => (kept, false),
            Some(kept) if standing(&kept) >= standing(&arrival) => {
                with_unsent_of(&kept, &arrival).map_or((kept, false), |both| (both, true))
            }
            kept => {
                arrival.id = None;
                let both = kept.and_then(|kept| with_unsent_of(&arrival, &kept));
                (both.unwrap_or(arrival), true)
            }
        }
    }

    /// The caller holds the lock.
    pub(super) fn write_online(&mut self, id: MatchId, mine: &mut Match) -> Result<(), Problem> {
        let seat = |kept: &Match| kept.online().and_then(|online| online.seat);
        let standing = |kept: &Match| (kept.played_at, kept.is_over());
        let before = match self.stored(id)? {
            Slot::Free => None,
            // Another window has won the seat that both were asking for.
            Slot::Taken(theirs) if seat(&theirs).is_some() && seat(mine).is_none() => {
                *mine = *theirs;
                return Ok(());
            }
            Slot::Taken(theirs) => Some(standing(&theirs)),
            Slot::Damaged(problem) => return Err(problem),
        };
        self.write_file(id, mine)?;
        // The opponent's doings don't make it the match that Continue opens.
        if before != Some(standing(mine)) || mine.is_over() {
            self.note_played(id, !mine.is_over())?;
        }
        Ok(())
    }
}

/// The later copy of a match with the earlier one's unsent move, if it lacks one and that is still due.
fn with_unsent_of(later: &Match, earlier: &Match) -> Option<Match> {
    let mut online = later.online().filter(|it| it.unsent.is_none())?.clone();
    online.unsent = Some(earlier.online()?.unsent_in(&online.state)?);
    let mut both = Match::from_online(online).ok()?;
    both.played_at = later.played_at.max(earlier.played_at);
    Some(both)
}
