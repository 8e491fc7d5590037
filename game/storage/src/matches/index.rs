//! A summary of each stored match, kept between runs so that a list reads only the files that have
//! changed.
//!
//! The matches' own files are the truth. A summary counts only while its file has the stamp that it
//! had when it was read, so no writer has to know of the index, and losing it costs only time.

use super::summary::{Standing, Summary};
use super::{FOLDERS, Listing, file_name, id_in};
use crate::budget::{Budget, percent};
use crate::store::Store;
use bloom_matches::{MatchId, file};
use std::{collections::BTreeMap, rc::Rc};

const FOLDER: &str = "index";
/// The extension of the index's files. A change to their format needs another.
const EXTENSION: &str = ".index";
/// The number of summaries that are worth writing the index for. Fewer are quick to make again.
const LEAST_WORTH_WRITING: usize = 40;
/// The most summaries in a file, which keeps it well below the size that a store will read.
const MAX_IN_A_FILE: usize = 4_000;

/// Half of a store's stamp, which is enough to notice a change and takes less of a browser's room.
type Stamp = u32;
/// Each standing, with the id, the stamp and the date of the matches that have it.
type IndexFile<S> = Vec<(S, Vec<(MatchId, Stamp, i64)>)>;

#[derive(Debug, Default)]
pub(super) struct Index {
    /// Each match's stamp and summary. A file that can't be read has no summary.
    known: BTreeMap<MatchId, (Stamp, Option<Summary>)>,
    /// The matches that are new or have changed, and have yet to be read.
    unread: Vec<(MatchId, Stamp)>,
    /// How many of the summaries the index's files lack.
    unwritten: usize,
    is_loaded: bool,
}

impl Index {
    /// Whether a store has many matches and no index, as one from an earlier release may.
    pub fn is_missing(store: &dyn Store) -> bool {
        let count = |folder| store.list(folder).map_or(0, |names| names.len());
        count(FOLDER) == 0 && FOLDERS.map(count).iter().sum::<usize>() >= LEAST_WORTH_WRITING
    }

    /// Finds out which matches have come, gone or changed.
    pub fn scan(&mut self, store: &dyn Store) {
        if !std::mem::replace(&mut self.is_loaded, true) {
            self.known = load(store).collect();
        }
        let files = FOLDERS.map(|folder| store.stamps(folder).unwrap_or_default());
        let stamped = |(name, stamp): (String, u64)| Some((id_in(&name)?, stamp as Stamp));
        let mut stamps = BTreeMap::from_iter(files.into_iter().flatten().filter_map(stamped));
        self.known
            .retain(|id, (stamp, _)| stamps.get(id) == Some(stamp) && stamps.remove(id).is_some());
        self.unread = Vec::from_iter(stamps);
    }

    /// Reads some of the unread matches, and writes the index after the last.
    pub fn read_more(&mut self, store: &dyn Store, budget: &mut Budget) {
        while !budget.is_spent()
            && let Some((id, stamp)) = self.unread.pop()
        {
            budget.spend(Budget::FILE);
            let Some(bytes) = store.read(&file_name(id)).transpose() else {
                continue;
            };
            let played = bytes.and_then(|bytes| file::read("", &bytes));
            let played = played.inspect(|played| budget.spend_on_replaying(played));
            let summary = played.ok().map(|played| Summary::of(id, &played));
            self.unwritten += usize::from(summary.is_some());
            self.known.insert(id, (stamp, summary));
        }
        if self.unread.is_empty() && self.unwritten >= LEAST_WORTH_WRITING {
            self.unwritten = 0;
            self.write(store);
        }
    }

    /// How far the reading has come, unless no match is unread.
    pub fn percent_read(&self) -> Option<usize> {
        let (read, unread) = (self.known.len(), self.unread.len());
        (unread > 0).then(|| percent(read, read + unread))
    }

    /// The matches that have been read, in order of id, but for those that are `replaced`.
    pub fn listing(&self, is_replaced: impl Fn(MatchId) -> bool) -> Listing {
        let mut listing = Listing::default();
        for (_, (_, summary)) in self.known.iter().filter(|&(&id, _)| !is_replaced(id)) {
            listing.matches.extend(summary.clone());
            listing.damaged += usize::from(summary.is_none());
        }
        listing
    }

    /// Removes the index's files to make room. Returns whether there were any.
    pub fn remove_files(store: &dyn Store) -> bool {
        let names = store.list(FOLDER).unwrap_or_default();
        let removed = names.iter().filter(|name| store.remove(name).is_ok());
        removed.count() > 0
    }

    fn write(&self, store: &dyn Store) {
        let sound = (self.known.values()).filter_map(|(stamp, it)| Some((*stamp, it.as_ref()?)));
        let mut outdated = store.list(FOLDER).unwrap_or_default();
        for (number, part) in (1..).zip(Vec::from_iter(sound).chunks(MAX_IN_A_FILE)) {
            let mut groups = BTreeMap::<&Standing, Vec<_>>::new();
            for &(stamp, summary) in part {
                let group = groups.entry(&summary.standing).or_default();
                group.push((summary.id, stamp, summary.played_at));
            }
            let text = serde_json::to_string(&IndexFile::from_iter(groups));
            let name = format!("{FOLDER}/{number}{EXTENSION}");
            // Without the index, a list is only slower.
            let _ = store.write(&name, text.expect("it is plain data").as_bytes());
            outdated.retain(|old| *old != name);
        }
        for name in outdated {
            let _ = store.remove(&name);
        }
    }
}

/// The summaries in the index's files. A damaged file has none.
fn load(store: &dyn Store) -> impl Iterator<Item = (MatchId, (Stamp, Option<Summary>))> {
    let names = store.list(FOLDER).unwrap_or_default().into_iter();
    let read = |name: String| {
        serde_json::from_slice::<IndexFile<Standing>>(&store.read(&name).ok()??).ok()
    };
    let groups = names
        .filter(|name| name.ends_with(EXTENSION))
        .filter_map(read);
    groups.flatten().flat_map(|(standing, matches)| {
        let standing = Rc::new(standing);
        matches.into_iter().map(move |(id, stamp, played_at)| {
            let summary = Summary {
                id,
                played_at,
                standing: standing.clone(),
            };
            (id, (stamp, Some(summary)))
        })
    })
}
