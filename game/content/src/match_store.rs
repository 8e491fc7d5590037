//! Every match that has been played here, each in a file of its own.

pub(crate) mod archive;
mod migration;
mod online;
mod recent;
mod recognising;
mod results;

pub use archive::{Imported, MAX_ARCHIVE_BYTES, Profile, check_export, is_archive};

use crate::matches::{MatchFile, fingerprint};
use crate::{Match, MatchId, Problem, Store, Vault};
use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// Deleting leaves gaps among the ids of one start. A search for them ends at a gap this long.
const LONGEST_GAP: usize = 8;

/// The matches in a [`Store`], which other windows may be using too.
///
/// Nothing here drops a match, or writes over a file that it can't read. A match that can't be
/// written waits in memory for [`Self::flush`], and is found there meanwhile. Only [`Self::all`]
/// and the export take longer with more matches.
///
/// ```
/// use bloom_content::{Library, Match, MatchStore, MemoryStore, Seat, Seats};
///
/// let board = Library::new(&[]).board("small")?.clone();
/// let seats = Seats::new([Seat::Human, Seat::from("calm")], None);
/// let mut mine = Match::new(board, seats, 7);
/// mine.play(mine.position().legal_moves()[0])?;
///
/// let mut store = MatchStore::new(Box::new(MemoryStore::default()));
/// store.save(&mut mine)?;
/// assert_eq!(store.latest_unfinished(), Some(mine));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct MatchStore {
    vault: Vault,
    unsaved: BTreeMap<MatchId, Match>,
    /// Files that have been found unreadable on the way to others, and not yet told of.
    damage: Vec<Problem>,
    /// Each match that has been read, with its file's fingerprint, so that a second look at them
    /// all replays none.
    known: RefCell<BTreeMap<MatchId, (u64, Match)>>,
}

/// All that a store holds.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Listing {
    /// The matches, the one played last first.
    pub matches: Vec<Match>,
    /// The files that can't be read.
    pub damaged: Vec<Problem>,
}

/// What lies under an id.
enum Slot {
    Free,
    Taken(Box<Match>),
    Damaged(Problem),
}

impl MatchStore {
    /// The matches in `store`, which it does not touch yet.
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            vault: Vault::new(store),
            unsaved: BTreeMap::new(),
            damage: Vec::new(),
            known: RefCell::default(),
        }
    }

    /// The settings, which lie in the same store.
    pub fn vault(&mut self) -> &mut Vault {
        &mut self.vault
    }

    /// Writes a match. If another window has taken it a different way, it gets a new id, and both
    /// are kept.
    pub fn save(&mut self, kept: &mut Match) -> Result<(), Problem> {
        let id = kept.id.unwrap_or_else(|| self.free_id(kept));
        kept.id = Some(id);
        self.unsaved.remove(&id);
        let outcome = self.write(id, kept);
        if let (Err(_), Some(id)) = (&outcome, kept.id) {
            self.unsaved.insert(id, kept.clone());
        }
        outcome
    }

    /// Tries again to write what couldn't be written.
    pub fn flush(&mut self) -> Result<(), Problem> {
        let mut waiting: Vec<_> = self.unsaved.values().cloned().collect();
        // Unfinished matches have the first claim on the room that there is.
        waiting.sort_by_key(|kept| (kept.is_over(), kept.played_at));
        waiting.iter_mut().try_for_each(|kept| self.save(kept))
    }

    /// Brings a match up to what another window has made of it. Returns whether that changed it.
    pub fn catch_up(&mut self, mine: &mut Match) -> bool {
        let Some(Ok(Slot::Taken(theirs))) = mine.id.map(|id| self.slot(id)) else {
            return false;
        };
        // Moves that had to wait may since have been written under an id of their own.
        let has_waited = mine.online().is_none() && mine.stored_line.as_ref() != Some(&mine.line);
        let latest = match has_waited && !theirs.line.starts_with(&mine.line) {
            true => self.recognise(mine.clone()).0,
            false => *theirs,
        };
        let has_changed = latest.made != mine.made
            || latest.line != mine.line
            || latest.seats() != mine.seats()
            || latest.online() != mine.online();
        *mine = latest;
        has_changed
    }

    /// Reads every match.
    pub fn all(&mut self) -> Listing {
        let mut listing = Listing::default();
        for id in self.ids_in(&[MatchId::FOLDER, MatchId::ONLINE_FOLDER]) {
            match self.slot(id) {
                Ok(Slot::Free) => {}
                Ok(Slot::Taken(kept)) => listing.matches.push(*kept),
                Ok(Slot::Damaged(problem)) | Err(problem) => listing.damaged.push(problem),
            }
        }
        listing.matches.sort_by_key(|kept| Reverse(kept.played_at));
        self.mend_recent(&listing.matches);
        listing
    }

    /// Takes a match out. Saving it again brings it back.
    pub fn delete(&mut self, kept: &mut Match) -> Result<(), Problem> {
        let Some(id) = kept.id else { return Ok(()) };
        // What comes back must include another window's last moves.
        self.catch_up(kept);
        if kept.stored_line.is_some() {
            let name = id.file_name();
            let removed = self.vault.store.remove(&name);
            removed.map_err(|cause| self.vault.problem(&name, cause))?;
        }
        self.unsaved.remove(&id);
        kept.id = None;
        kept.stored_line = None;
        Ok(())
    }

    /// The files that have been found damaged since the last call. They stay as they are.
    pub fn take_damage(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.damage)
    }

    /// The matches in some folders, and all that wait to be written.
    fn ids_in(&self, folders: &[&str]) -> BTreeSet<MatchId> {
        let listed = folders.iter().map(|folder| self.vault.store.list(folder));
        let names = listed.flat_map(Result::unwrap_or_default);
        let stored = names.filter_map(|name| MatchId::from_file_name(&name));
        stored.chain(self.unsaved.keys().copied()).collect()
    }

    fn write(&mut self, mut id: MatchId, mine: &mut Match) -> Result<(), Problem> {
        let _held = self.vault.lock(&id.file_name())?;
        if mine.online().is_some() {
            return self.write_online(id, mine);
        }
        let may_replace = match self.stored(id)? {
            Slot::Free => true,
            Slot::Taken(theirs) => merge(mine, *theirs),
            Slot::Damaged(_) => false,
        };
        if !may_replace {
            let relatives = self.relatives(mine, Self::stored);
            let is_copy = |theirs: &Match| theirs.line.starts_with(&mine.line);
            // Another window has stored this new match first, as when both import one export.
            if mine.stored_line.is_none()
                && let Some(theirs) = relatives.matches.into_iter().find(is_copy)
            {
                *mine = theirs;
                return Ok(());
            }
            id = relatives.free.unwrap_or_else(|| self.free_id(mine));
            mine.id = Some(id);
            mine.stored_line = None;
        }
        self.write_file(id, mine)?;
        self.note_played(id, !mine.is_over())
    }

    fn write_file(&mut self, id: MatchId, mine: &mut Match) -> Result<(), Problem> {
        let (name, text) = (id.file_name(), MatchFile::write(mine));
        MatchFile::read(&self.vault.store.place(&name), text.as_bytes())?;
        self.vault.write(&name, text.as_bytes())?;
        mine.stored_line = Some(mine.line.clone());
        Ok(())
    }

    fn slot(&self, id: MatchId) -> Result<Slot, Problem> {
        match self.unsaved.get(&id) {
            Some(waiting) => Ok(Slot::Taken(Box::new(waiting.clone()))),
            None => self.stored(id),
        }
    }

    fn stored(&self, id: MatchId) -> Result<Slot, Problem> {
        let name = id.file_name();
        let Some(bytes) = self.vault.read(&name)? else {
            return Ok(Slot::Free);
        };
        let (mark, mut known) = (fingerprint(&bytes), self.known.borrow_mut());
        if let Some((_, kept)) = known.get(&id).filter(|(its, _)| *its == mark) {
            return Ok(Slot::Taken(Box::new(kept.clone())));
        }
        let place = self.vault.store.place(&name);
        Ok(match MatchFile::read(&place, &bytes) {
            Ok(mut kept) => {
                kept.id = Some(id);
                kept.stored_line = Some(kept.line.clone());
                known.insert(id, (mark, kept.clone()));
                Slot::Taken(Box::new(kept))
            }
            Err(problem) => Slot::Damaged(problem),
        })
    }

    /// In a store that can't be looked into, the first few ids are passed over and the next is
    /// taken, since a write looks again before it replaces anything.
    fn free_id(&self, like: &Match) -> MatchId {
        if let Some(online) = like.online() {
            return MatchId::online(online.id());
        }
        let mut unreadable = 0;
        let is_free = |id: &MatchId| match self.vault.read(&id.file_name()) {
            _ if self.unsaved.contains_key(id) => false,
            Ok(bytes) => bytes.is_none(),
            Err(_) => {
                unreadable += 1;
                unreadable > LONGEST_GAP / 2
            }
        };
        let free = MatchId::candidates(like).find(is_free);
        free.expect("no store holds four billion matches")
    }
}

/// Returns whether `mine` now holds every move that another window has added to `theirs`.
fn merge(mine: &mut Match, theirs: Match) -> bool {
    let Some(last_seen) = &mine.stored_line else {
        return false;
    };
    if *last_seen == theirs.line || mine.line.starts_with(&theirs.line) {
        return true;
    }
    let is_behind = theirs.line.starts_with(&mine.line);
    if is_behind {
        mine.extend_to(&theirs);
        mine.go_to(theirs.made.max(mine.made));
    }
    is_behind
}
