//! Writes an export, slice by slice.

use super::{MAX_EXPORT_BYTES, StoredPack, design_file, header, packs, too_large};
use crate::budget::{Budget, percent};
use crate::{Storage, matches::FOLDERS, profile::Profile};
use bloom_content::{text, words::Message};
use bloom_matches::{MatchId, file};
use std::collections::{BTreeMap, VecDeque};

/// An export's text, and whether it had room for every pack.
#[derive(Clone, Debug, PartialEq)]
pub struct Export {
    pub text: String,
    pub has_every_pack: bool,
}

/// Writes a profile with every match and addon, and as many packs as an import would take.
#[derive(Debug)]
pub struct Exporter {
    profile: Profile,
    waiting: VecDeque<Part>,
    /// How many parts there were at first.
    parts: usize,
    designs: BTreeMap<String, String>,
    /// The matches' lines, each after its date.
    matches: Vec<(i64, String)>,
    export: Export,
}

#[derive(Debug)]
enum Part {
    Match(MatchId),
    /// A single design's name and bytes.
    Design(String, Vec<u8>),
    /// The first line, and the matches that follow it.
    Header,
    /// The key of a pack to read.
    PackKey(String),
    /// A pack to encode.
    Pack(StoredPack),
}

impl Exporter {
    pub fn new(storage: &Storage, profile: Profile) -> Self {
        let matches = storage.matches.ids_in(&FOLDERS).into_iter().rev();
        let mut waiting = VecDeque::from_iter(matches.map(Part::Match));
        waiting.extend((storage.addons.designs()).map(|(name, bytes)| Part::Design(name, bytes)));
        waiting.push_back(Part::Header);
        waiting.extend(storage.addons.pack_keys().into_iter().map(Part::PackKey));
        Self {
            profile,
            parts: waiting.len(),
            waiting,
            designs: BTreeMap::new(),
            matches: Vec::new(),
            export: Export {
                text: String::new(),
                has_every_pack: true,
            },
        }
    }

    /// Does a slice of the work. Returns whether the export is whole.
    pub fn advance(&mut self, storage: &Storage, budget: &mut Budget) -> bool {
        while !budget.is_spent()
            && let Some(part) = self.waiting.pop_front()
        {
            self.add(part, storage, budget);
        }
        self.waiting.is_empty()
    }

    pub fn percent(&self) -> usize {
        percent(self.parts - self.waiting.len(), self.parts)
    }

    /// The whole export, unless an import would refuse its size.
    pub fn finish(self) -> Result<Export, Message> {
        match self.export.text.len() > MAX_EXPORT_BYTES {
            true => Err(too_large("export-too-large")),
            false => Ok(self.export),
        }
    }

    fn add(&mut self, part: Part, storage: &Storage, budget: &mut Budget) {
        let export = &mut self.export;
        match part {
            Part::Match(id) => {
                if let Some(played) = storage.matches.get(id) {
                    budget.spend_on_replaying(&played);
                    self.matches.push((played.played_at, file::write(&played)));
                }
                budget.spend(Budget::FILE);
            }
            Part::Design(name, bytes) => {
                budget.spend(Budget::DESIGN);
                let text = text::decode(&bytes).0.into_owned();
                if design_file(&name, text.clone()).is_ok() {
                    self.designs.insert(name, text);
                }
            }
            Part::Header => {
                let designs = std::mem::take(&mut self.designs);
                export.text = header(&self.profile, self.matches.len(), designs);
                self.matches.sort_by_key(|&(played_at, _)| played_at);
                export
                    .text
                    .extend(self.matches.drain(..).map(|(_, line)| line));
                budget.spend_on_copying(export.text.len());
            }
            Part::PackKey(key) => {
                let pack = storage.addons.stored_pack(&key);
                budget.spend_on_copying(pack.as_ref().map_or(0, |pack| pack.zip.len()));
                match pack.filter(|pack| export.text.len() + pack.zip.len() <= MAX_EXPORT_BYTES) {
                    Some(pack) => self.waiting.push_front(Part::Pack(pack)),
                    None => export.has_every_pack = false,
                }
            }
            Part::Pack(pack) => {
                let line = packs::write(pack);
                budget.spend_on_copying(line.len());
                match export.text.len() + line.len() <= MAX_EXPORT_BYTES {
                    true => export.text.push_str(&line),
                    false => export.has_every_pack = false,
                }
            }
        }
    }
}
