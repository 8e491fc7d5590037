//! What a player has, as it travels through a server to a device that is being linked: an export
//! without packs or secrets, compressed, and cut into parts.

use crate::budget::{Budget, percent};
use crate::export::{self, MAX_EXPORT_BYTES};
use crate::{matches::MatchStore, profile::Profile};
use base64::{Engine, engine::general_purpose::STANDARD};
use bloom_matches::online::{MAX_PART_BYTES, MAX_PARTS};
use bloom_matches::{Match, MatchId, file};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};
use std::io::{Read, Write};

/// The bytes that fill a part, once they are in Base64.
const BYTES_IN_A_PART: usize = MAX_PART_BYTES / 4 * 3;
const MAX_BYTES: usize = BYTES_IN_A_PART * MAX_PARTS as usize;
const IN_MEMORY: &str = "writing to memory can't fail";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parcel {
    pub parts: Vec<String>,
    /// Whether older matches had to be left out.
    pub is_cut_short: bool,
}

/// Packs a profile with the latest matches that there is room for, slice by slice. The online
/// matches of other servers stay behind, since their seats don't go along.
#[derive(Debug)]
pub struct Packer {
    server: String,
    encoder: ZlibEncoder<Vec<u8>>,
    /// The matches that have yet to be packed, the latest last, once all have been listed.
    waiting: Option<Vec<MatchId>>,
    listed: usize,
    is_cut_short: bool,
}

impl Packer {
    pub fn new(profile: &Profile, server: &str) -> Self {
        let mut packer = Self {
            server: server.to_owned(),
            encoder: ZlibEncoder::new(Vec::new(), Compression::fast()),
            waiting: None,
            listed: 0,
            is_cut_short: false,
        };
        // The header promises no matches, as their number isn't known yet. The compressed stream has
        // a checksum of its own.
        packer.add(&export::header(profile, 0, Default::default()));
        packer
    }

    /// Does a slice of the work. Returns whether the parcel is whole.
    pub fn advance(&mut self, store: &MatchStore, budget: &mut Budget) -> bool {
        if self.waiting.is_none() {
            if store.percent_indexed().is_some() {
                store.index_more(budget);
                return false;
            }
            let listed = store.listing().matches;
            let ids = listed.iter().rev().map(|summary| summary.id);
            self.waiting = store.percent_indexed().is_none().then(|| ids.collect());
            self.listed = listed.len();
        }
        while !budget.is_spent()
            && !self.is_cut_short
            && let Some(id) = self.waiting.as_mut().and_then(Vec::pop)
        {
            budget.spend(Budget::FILE);
            let played = store.get(id).inspect(|it| budget.spend_on_replaying(it));
            if let Some(played) = played.and_then(|it| without_secrets(it, &self.server)) {
                self.add(&file::write(&played));
            }
        }
        self.is_cut_short || self.waiting.as_ref().is_some_and(Vec::is_empty)
    }

    pub fn percent(&self) -> usize {
        let packed = self.waiting.as_ref().map_or(0, |it| self.listed - it.len());
        percent(packed, self.listed).max(percent(self.encoder.get_ref().len(), MAX_BYTES))
    }

    pub fn finish(self) -> Parcel {
        if self.encoder.total_in() == 0 {
            return Parcel::default();
        }
        let packed = self.encoder.finish().expect(IN_MEMORY);
        let parts = packed.chunks(BYTES_IN_A_PART);
        Parcel {
            parts: parts.map(|part| STANDARD.encode(part)).collect(),
            is_cut_short: self.is_cut_short,
        }
    }

    /// Adds a line if it is sure to fit, even should it not compress at all.
    fn add(&mut self, line: &str) {
        self.is_cut_short |= self.encoder.get_ref().len() + 2 * line.len() + 100 > MAX_BYTES;
        if !self.is_cut_short {
            self.encoder.write_all(line.as_bytes()).expect(IN_MEMORY);
            self.encoder.flush().expect(IN_MEMORY);
        }
    }
}

/// The export in a parcel, unless it is damaged. One that is too large is cut just after the limit.
pub fn unpack(parts: &[String]) -> Option<Vec<u8>> {
    let (packed, mut export) = (STANDARD.decode(parts.concat()).ok()?, Vec::new());
    let mut inflated = ZlibDecoder::new(&*packed).take(MAX_EXPORT_BYTES as u64 + 1);
    inflated.read_to_end(&mut export).ok()?;
    Some(export)
}

fn without_secrets(played: Match, server: &str) -> Option<Match> {
    let Some(mut online) = played.online().cloned() else {
        return Some(played);
    };
    if online.server != server || online.seat.is_none() {
        return None;
    }
    (online.token, online.invite) = (None, None);
    (online.unsent, online.unsent_name) = (None, None);
    played.with_online(online).ok()
}
