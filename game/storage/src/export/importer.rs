//! Adds an export's matches and addons to those here, slice by slice.

use super::packs::{self, StoredPack};
use super::reader::{Entry, Reader};
use crate::matches::{Family, MatchStore, Recency};
use crate::{Storage, budget::Budget, profile::Profile};
use bloom_content::words::Message;
use bloom_matches::{Match, MatchId};
use std::collections::BTreeMap;

/// What an import has added, and what it has left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Imported {
    /// The export's profile, for the caller to merge. A damaged part has its default.
    pub profile: Profile,
    /// The number of matches that are new here, or have moved on.
    pub matches: usize,
    /// The number of single designs that are new here.
    pub designs: usize,
    /// The number of packs that are new here.
    pub packs: usize,
    /// The number of entries that were damaged or missing, not counting packs.
    pub unreadable: usize,
    /// The number of online matches that were left out, since this store may hold no seat.
    pub seats_left_out: usize,
    /// Whether a new pack was allowed to change what is built in on the exporting device.
    pub needs_consent: bool,
    /// Why a pack was refused.
    pub pack_refusal: Option<Message>,
}

/// An import under way. Each match and addon is added whole, and importing it twice adds nothing
/// more, so an import may be given up between any two slices. A match that can't be written waits
/// in memory.
#[derive(Debug)]
pub struct Importer {
    /// What has been added so far.
    pub imported: Imported,
    reader: Reader,
    takes_seats: bool,
    /// The match that has been read, and waits for its family to be.
    arrival: Option<Box<Match>>,
    /// The pack that has been decoded, and is added next.
    pack: Option<StoredPack>,
    /// The families of the matches so far, by their first ids.
    families: BTreeMap<MatchId, Family>,
}

impl Importer {
    /// Begins an import, which fails only if the file is too large or too new. Without
    /// `takes_seats`, online matches in which the export has a seat are left out.
    pub fn new(bytes: &[u8], takes_seats: bool) -> Result<Self, Message> {
        let (reader, profile) = Reader::new("", bytes)?;
        Ok(Self {
            imported: Imported {
                profile,
                ..Imported::default()
            },
            reader,
            takes_seats,
            arrival: None,
            pack: None,
            families: BTreeMap::new(),
        })
    }

    /// Does a slice of the work. Returns whether the import has ended.
    pub fn advance(&mut self, storage: &mut Storage, budget: &mut Budget) -> bool {
        while !budget.is_spent() {
            if let Some(arrival) = self.arrival.take() {
                self.add_match(arrival, &mut storage.matches, budget);
            } else if let Some(pack) = self.pack.take() {
                budget.spend_on_copying(pack.zip.len());
                self.add_pack(&pack, storage);
            } else if let Some(entry) = self.reader.next_entry(budget) {
                self.take(entry, storage);
            } else {
                self.imported.unreadable += self.reader.lost();
                return true;
            }
        }
        false
    }

    pub fn percent(&self) -> usize {
        self.reader.percent()
    }

    fn take(&mut self, entry: Entry, storage: &Storage) {
        let imported = &mut self.imported;
        match entry {
            Entry::Match(arrival) => {
                let has_seat = arrival.online().is_some_and(|it| it.token.is_some());
                match has_seat && !self.takes_seats {
                    true => imported.seats_left_out += 1,
                    false => self.arrival = Some(arrival),
                }
            }
            Entry::Design(design) => match storage.addons.import_design(&design) {
                Ok(is_new) => imported.designs += usize::from(is_new),
                Err(_) => imported.unreadable += 1,
            },
            Entry::Pack(_, line) => match packs::read(&line) {
                Ok(pack) => self.pack = Some(pack),
                Err(cause) => imported.pack_refusal = Some(cause),
            },
            Entry::Damaged => {}
        }
    }

    fn add_match(&mut self, arrival: Box<Match>, store: &mut MatchStore, budget: &mut Budget) {
        let first = (MatchId::candidates(&arrival).next()).filter(|_| arrival.online().is_none());
        let mut family = first.map(|id| self.families.entry(id).or_insert(Family::new(id)));
        if family
            .as_mut()
            .is_some_and(|it| !it.catch_up(store, budget))
        {
            self.arrival = Some(arrival);
            return;
        }
        let notes = arrival.notes.clone();
        let (mut merged, is_new) = match &family {
            Some(family) => store.reunite_with(family, *arrival),
            None => store.reunite(*arrival),
        };
        self.imported.matches += usize::from(is_new);
        if merged.notes.merge(&notes) || is_new {
            // A match is read back before it is written.
            budget.spend_on_replaying(&merged);
            budget.spend(Budget::WRITE);
            let _unsaved = store.save_as(&mut merged, Recency::Imported);
            family.into_iter().for_each(|family| family.add(&merged));
        }
    }

    fn add_pack(&mut self, pack: &StoredPack, storage: &Storage) {
        match storage.addons.import_pack(pack) {
            Ok(is_new) => {
                self.imported.packs += usize::from(is_new);
                self.imported.needs_consent |= is_new && pack.may_change;
            }
            Err(cause) => self.imported.pack_refusal = Some(cause),
        }
    }
}
