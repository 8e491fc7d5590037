//! Every match that has been played here, each in a file of its own.

mod family;
mod index;
mod listing;
mod recent;
mod summary;

pub(crate) use family::Family;
pub use {listing::Listing, summary::Summary};

use crate::{budget::Budget, store::Store};
use bloom_content::{diagnostic::Diagnostic, text::fingerprint};
use bloom_matches::{Match, MatchId, file, online, reconcile};
use std::collections::{BTreeMap, BTreeSet};
use std::{cell::RefCell, cmp::Reverse, rc::Rc};
use {index::Index, recent::Recent};

/// The folders of a store that hold matches.
pub const FOLDERS: [&str; 2] = [LOCAL_FOLDER, ONLINE_FOLDER];
const LOCAL_FOLDER: &str = "matches";
/// The folder of online matches. They are kept apart, since all of them are read at start-up.
const ONLINE_FOLDER: &str = "online";
const EXTENSION: &str = ".match";
/// The number of free ids in a row at which a search ends. Deleting matches leaves gaps among the
/// ids.
const MAX_ID_GAP: usize = 8;
/// The number of matches at which the cache forgets all but the online ones.
const MAX_CACHED: usize = 1_000;

/// The matches in a [`Store`], which other windows may be using too.
///
/// Nothing here drops a match, or writes over a file that it can't read. A match that can't be
/// written waits in memory for [`Self::flush`], and is found there meanwhile. Only [`Self::all`]
/// reads every match.
#[derive(Debug)]
pub struct MatchStore {
    store: Rc<dyn Store>,
    unsaved: BTreeMap<MatchId, Match>,
    /// Files that were found damaged on the way to others, and have not been reported yet.
    pub(crate) damage: Vec<Diagnostic>,
    /// Each match that has been read, with its file's fingerprint, so that reading it again replays
    /// nothing.
    cache: RefCell<BTreeMap<MatchId, (u64, Match)>>,
    index: RefCell<Index>,
}

/// All the matches that a store holds, whole.
#[derive(Clone, Debug, Default)]
pub struct AllMatches {
    /// The matches, the one played last first.
    pub matches: Vec<Match>,
    /// The files that can't be read.
    pub damaged: Vec<Diagnostic>,
}

/// Whether a match that is saved goes to the head of the recent ones.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Recency {
    Latest,
    /// The match keeps its date, by which the next listing gives it its place.
    Imported,
}

/// What the store holds under an id.
enum Slot {
    Free,
    Taken(Box<Match>),
    Damaged(Diagnostic),
}

/// The result of one pass over the ids that a match may have.
struct Relatives {
    /// The matches with the same board, seats and seed.
    matches: Vec<Match>,
    /// The first id that was free in that same pass. A second look could pass over a copy that
    /// another window has stored meanwhile.
    free: Option<MatchId>,
}

impl Relatives {
    fn reunite(self, own: Match) -> (Match, bool) {
        let is_rated = own.options().is_rated;
        let (mut known, is_changed) = reconcile::recognise(&self.matches, own);
        known.id = known.id.or(self.free);
        let was_rated = known.options().is_rated;
        known.set_rated(was_rated || is_rated);
        (known, is_changed || is_rated && !was_rated)
    }
}

impl MatchStore {
    pub(crate) fn new(store: Rc<dyn Store>) -> Self {
        Self {
            store,
            unsaved: BTreeMap::new(),
            damage: Vec::new(),
            cache: RefCell::default(),
            index: RefCell::default(),
        }
    }

    /// Writes a match. If another window has taken it a different way, it gets a new id, and both
    /// are kept.
    pub fn save(&mut self, played: &mut Match) -> Result<(), Diagnostic> {
        self.save_as(played, Recency::Latest)
    }

    pub(crate) fn save_as(
        &mut self,
        played: &mut Match,
        recency: Recency,
    ) -> Result<(), Diagnostic> {
        let id = played.id.unwrap_or_else(|| self.free_id(played));
        played.id = Some(id);
        self.unsaved.remove(&id);
        let outcome = (self.store.lock(&file_name(id))).and_then(|_lock| match played.online() {
            Some(_) => self.write_online(id, played, recency),
            None => self.write_local(id, played, recency),
        });
        if let (Err(_), Some(id)) = (&outcome, played.id) {
            self.unsaved.insert(id, played.clone());
        }
        outcome
    }

    /// Tries again to write the matches that couldn't be written.
    pub fn flush(&mut self) -> Result<(), Diagnostic> {
        let mut waiting: Vec<_> = self.unsaved.values().cloned().collect();
        // Unfinished matches have the first claim on the room that there is.
        waiting.sort_by_key(|played| (played.is_over(), played.played_at));
        waiting.iter_mut().try_for_each(|played| self.save(played))
    }

    /// Updates a match with what another window has stored. Returns whether the match changed.
    pub fn catch_up(&self, mine: &mut Match) -> bool {
        let Some(Ok(Slot::Taken(theirs))) = mine.id.map(|id| self.slot(id)) else {
            return false;
        };
        // Moves that had to wait may since have been written under an id of their own.
        let has_waited =
            mine.online().is_none() && mine.stored_steps.as_deref() != Some(mine.steps());
        let latest = match has_waited && !theirs.steps().starts_with(mine.steps()) {
            true => self.recognise(mine.clone()).0,
            false => *theirs,
        };
        let has_changed = latest.steps_made() != mine.steps_made()
            || latest.steps() != mine.steps()
            || latest.seats() != mine.seats()
            || latest.online() != mine.online();
        *mine = latest;
        has_changed
    }

    /// Deletes a match. Saving it again brings it back.
    pub fn delete(&mut self, played: &mut Match) -> Result<(), Diagnostic> {
        let Some(id) = played.id else { return Ok(()) };
        // If the deletion is undone, the match must include another window's last moves.
        self.catch_up(played);
        if played.stored_steps.is_some() {
            self.store.remove(&file_name(id))?;
        }
        self.unsaved.remove(&id);
        (played.id, played.stored_steps) = (None, None);
        Ok(())
    }

    /// The match under an id, unless there is none or its file can't be read.
    pub fn get(&self, id: MatchId) -> Option<Match> {
        match self.slot(id) {
            Ok(Slot::Taken(played)) => Some(*played),
            _ => None,
        }
    }

    /// Reads every match, however long that takes.
    pub fn all(&self) -> AllMatches {
        let mut all = AllMatches::default();
        for id in self.ids_in(&FOLDERS) {
            match self.slot(id) {
                Ok(Slot::Free) => {}
                Ok(Slot::Taken(played)) => all.matches.push(*played),
                Ok(Slot::Damaged(problem)) | Err(problem) => all.damaged.push(problem),
            }
        }
        all.matches.sort_by_key(|it| Reverse(it.played_at));
        let summaries = (all.matches.iter()).filter_map(|it| Some(Summary::of(it.id?, it)));
        Recent::rebuild(&*self.store, &Vec::from_iter(summaries));
        all
    }

    /// Lists the matches in brief. If many are new to the index, it lacks some until
    /// [`Self::index_more`] has read them.
    pub fn listing(&self) -> Listing {
        self.listing_within(Budget::PRESS)
    }

    /// Lists every match in brief, for a decision that must not rest on only some of them.
    pub fn complete_listing(&self) -> Listing {
        self.listing_within(Budget::UNLIMITED)
    }

    fn listing_within(&self, mut budget: Budget) -> Listing {
        self.index.borrow_mut().scan(&*self.store);
        self.index_more(&mut budget);
        let index = self.index.borrow();
        let mut listing = index.listing(|id| self.unsaved.contains_key(&id));
        let waiting = self.unsaved.iter().map(|(&id, it)| Summary::of(id, it));
        listing.matches.extend(waiting);
        (listing.matches).sort_unstable_by_key(|it| (Reverse(it.played_at), it.id));
        if index.percent_read().is_none() {
            Recent::rebuild(&*self.store, &listing.matches);
        }
        listing
    }

    /// Sets [`Self::index_more`] to work, if there are many matches and no index.
    pub fn begin_missing_index(&self) {
        if self.percent_indexed().is_none() && Index::is_missing(&*self.store) {
            self.index.borrow_mut().scan(&*self.store);
        }
    }

    /// Reads some of the matches that the last listing had to leave out.
    pub fn index_more(&self, budget: &mut Budget) {
        self.index.borrow_mut().read_more(&*self.store, budget);
    }

    /// How far [`Self::index_more`] has come, unless it has nothing to do.
    pub fn percent_indexed(&self) -> Option<usize> {
        self.index.borrow().percent_read()
    }

    /// The unfinished match that was played last.
    pub fn latest_unfinished(&mut self) -> Option<Match> {
        let is_wanted = |played: &Match| !played.is_over();
        let (recent, mut latest) = (Recent::read(&*self.store), None);
        for &id in &recent.unfinished {
            match self.slot(id) {
                Ok(Slot::Taken(played)) if is_wanted(&played) => {
                    latest = Some(*played);
                    break;
                }
                Ok(Slot::Damaged(problem)) => {
                    Recent::forget(&*self.store, id);
                    self.damage.push(problem);
                }
                _ => {}
            }
        }
        if latest.is_none() && !recent.is_complete {
            let mut unfinished = self
                .listing()
                .matches
                .into_iter()
                .filter(|it| !it.is_over());
            latest = unfinished.find_map(|summary| self.get(summary.id));
        }
        let waiting = self.unsaved.values().filter(|played| is_wanted(played));
        let latest = latest.iter().chain(waiting);
        latest.max_by_key(|played| played.played_at).cloned()
    }

    /// The stored copy of the match that has this id on its server.
    pub fn online(&self, id: online::OnlineId) -> Option<Match> {
        self.get(MatchId::online(id))
    }

    /// Reads every online match, and none of the others.
    pub fn all_online(&self) -> Vec<Match> {
        let ids = self.ids_in(&[ONLINE_FOLDER]).into_iter();
        ids.filter_map(|id| self.online(id.on_server()?)).collect()
    }

    /// Merges `arrival` with the stored match that it is an earlier or later stage of, if there is
    /// one. Nothing is written, and the flag tells whether there is anything to write.
    pub fn recognise(&self, arrival: Match) -> (Match, bool) {
        match arrival.online() {
            Some(online) => reconcile::recognise_online(self.online(online.id()), arrival),
            None => reconcile::recognise(&self.relatives(&arrival, Self::slot).matches, arrival),
        }
    }

    /// Recognises one of the player's own matches, which comes back from an export or from being
    /// deleted. Unlike with [`Self::recognise`], it stays rated, and a new match gets an id.
    pub fn reunite(&self, own: Match) -> (Match, bool) {
        if own.online().is_some() {
            return self.recognise(own);
        }
        self.relatives(&own, Self::slot).reunite(own)
    }

    /// Does what [`Self::reunite`] does for a local match, whose `family` has caught up.
    pub(crate) fn reunite_with(&self, family: &Family, own: Match) -> (Match, bool) {
        let near = family.near(&own).into_iter().filter_map(|id| self.get(id));
        let matches = Vec::from_iter(near.filter(|it| reconcile::have_same_start(it, &own)));
        let free = family.free_id();
        Relatives { matches, free }.reunite(own)
    }

    /// The stored match with the same start, seats and steps as `like`, and nothing to redo.
    pub fn find_twin(&self, like: &Match) -> Option<Match> {
        let is_twin = |played: &Match| {
            played.first_seats() == like.first_seats() && played.steps() == like.steps()
        };
        let mut relatives = self.relatives(like, Self::slot).matches.into_iter();
        relatives.find(|played| is_twin(played) && !played.can_redo())
    }

    /// The files that have been found damaged since the last call. They stay as they are.
    pub fn take_damage(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.damage)
    }

    /// Writes a local match, under a new id if the stored one has diverged. The caller holds the
    /// lock.
    fn write_local(
        &self,
        mut id: MatchId,
        mine: &mut Match,
        recency: Recency,
    ) -> Result<(), Diagnostic> {
        let may_replace = match self.stored(id)? {
            Slot::Free => true,
            Slot::Taken(theirs) => reconcile::merge_stored(mine, &theirs),
            Slot::Damaged(_) => false,
        };
        if !may_replace {
            let relatives = self.relatives(mine, Self::stored);
            let is_copy = |theirs: &Match| theirs.steps().starts_with(mine.steps());
            // Another window has stored this new match first, as when both import one export.
            if mine.stored_steps.is_none()
                && let Some(theirs) = relatives.matches.into_iter().find(is_copy)
            {
                *mine = theirs;
                return Ok(());
            }
            id = relatives.free.unwrap_or_else(|| self.free_id(mine));
            (mine.id, mine.stored_steps) = (Some(id), None);
        }
        self.write_file(id, mine)?;
        match recency {
            Recency::Latest => Recent::note(&*self.store, id, !mine.is_over()),
            Recency::Imported => Ok(()),
        }
    }

    /// Writes an online match. It never gets a second id, since the server decides its moves. The
    /// caller holds the lock.
    fn write_online(
        &self,
        id: MatchId,
        mine: &mut Match,
        recency: Recency,
    ) -> Result<(), Diagnostic> {
        let seat = |played: &Match| played.online().and_then(|online| online.seat);
        let status = |played: &Match| (played.played_at, played.is_over());
        let before = match self.stored(id)? {
            Slot::Free => None,
            // Another window has won the seat that both were asking for.
            Slot::Taken(theirs) if seat(&theirs).is_some() && seat(mine).is_none() => {
                *mine = *theirs;
                return Ok(());
            }
            // The server's copy knows nothing of the lines that have been tried here.
            Slot::Taken(theirs) => {
                mine.notes.merge(&theirs.notes);
                Some(status(&theirs))
            }
            Slot::Damaged(problem) => return Err(problem),
        };
        self.write_file(id, mine)?;
        // The opponent's actions don't make this the match that Continue opens.
        if recency == Recency::Latest && (before != Some(status(mine)) || mine.is_over()) {
            Recent::note(&*self.store, id, !mine.is_over())?;
        }
        Ok(())
    }

    fn write_file(&self, id: MatchId, mine: &mut Match) -> Result<(), Diagnostic> {
        let (name, text) = (file_name(id), file::write(mine));
        file::read(&self.store.place(&name), text.as_bytes())?;
        let write = || self.store.write(&name, text.as_bytes());
        // In a full store, a match has a better claim on the room than the index.
        write().or_else(|problem| match Index::remove_files(&*self.store) {
            true => write(),
            false => Err(problem),
        })?;
        mine.stored_steps = Some(mine.steps().to_vec());
        Ok(())
    }

    /// The ids of the matches in some folders, and of all that wait to be written.
    pub(crate) fn ids_in(&self, folders: &[&str]) -> BTreeSet<MatchId> {
        let list = |folder: &&str| self.store.list(folder).unwrap_or_default();
        let stored = folders
            .iter()
            .flat_map(list)
            .filter_map(|name| id_in(&name));
        stored.chain(self.unsaved.keys().copied()).collect()
    }

    /// The match that waits to be written under an id, or else the stored one.
    fn slot(&self, id: MatchId) -> Result<Slot, Diagnostic> {
        match self.unsaved.get(&id) {
            Some(waiting) => Ok(Slot::Taken(Box::new(waiting.clone()))),
            None => self.stored(id),
        }
    }

    fn stored(&self, id: MatchId) -> Result<Slot, Diagnostic> {
        let name = file_name(id);
        let Some(bytes) = self.store.read(&name)? else {
            return Ok(Slot::Free);
        };
        let (hash, mut cache) = (fingerprint(&bytes), self.cache.borrow_mut());
        if let Some((cached_hash, played)) = cache.get(&id)
            && *cached_hash == hash
        {
            return Ok(Slot::Taken(Box::new(played.clone())));
        }
        Ok(match file::read(&self.store.place(&name), &bytes) {
            Ok(mut played) => {
                (played.id, played.stored_steps) = (Some(id), Some(played.steps().to_vec()));
                if cache.len() >= MAX_CACHED {
                    cache.retain(|id, _| id.on_server().is_some());
                }
                cache.insert(id, (hash, played.clone()));
                Slot::Taken(Box::new(played))
            }
            Err(problem) => Slot::Damaged(problem),
        })
    }

    /// Reads with `look` each id that a match with the same start as `like` may have.
    fn relatives(
        &self,
        like: &Match,
        look: fn(&Self, MatchId) -> Result<Slot, Diagnostic>,
    ) -> Relatives {
        let (mut matches, mut free, mut gap) = (Vec::new(), None, 0);
        for id in MatchId::candidates(like) {
            let slot = look(self, id);
            if matches!(slot, Ok(Slot::Free)) && !self.unsaved.contains_key(&id) {
                free.get_or_insert(id);
            }
            match slot {
                Ok(Slot::Taken(played)) => {
                    matches.push(*played);
                    gap = 0;
                }
                Ok(Slot::Damaged(_)) => gap = 0,
                Ok(Slot::Free) | Err(_) if gap < MAX_ID_GAP => gap += 1,
                Ok(Slot::Free) | Err(_) => break,
            }
        }
        matches.retain(|played| reconcile::have_same_start(played, like));
        Relatives { matches, free }
    }

    /// An unused id for a new match. If the store can't be read, it skips the first few ids and
    /// takes the next, since a write checks again before it replaces anything.
    fn free_id(&self, like: &Match) -> MatchId {
        if let Some(online) = like.online() {
            return MatchId::online(online.id());
        }
        let mut unreadable = 0;
        let is_free = |&id: &MatchId| match self.store.read(&file_name(id)) {
            _ if self.unsaved.contains_key(&id) => false,
            Ok(bytes) => bytes.is_none(),
            Err(_) => {
                unreadable += 1;
                unreadable > MAX_ID_GAP / 2
            }
        };
        let free = MatchId::candidates(like).find(is_free);
        free.expect("no store holds four billion matches")
    }
}

/// The id in the name of a match's file.
fn id_in(name: &str) -> Option<MatchId> {
    let stem = name.rsplit('/').next()?.strip_suffix(EXTENSION)?;
    MatchId::try_from(stem.to_owned()).ok()
}

fn file_name(id: MatchId) -> String {
    let folder = id.on_server().map_or(LOCAL_FOLDER, |_| ONLINE_FOLDER);
    format!("{folder}/{id}{EXTENSION}")
}
