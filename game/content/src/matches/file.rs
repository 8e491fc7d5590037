//! A stored match: one line of JSON, around its record.

use super::{Match, Outcome, TierName};
use crate::{MatchRecord, Problem, online::Online, schema::check_version, text::check_name};
use bloom_rules::Side;
use serde::{Deserialize, Serialize};
use std::{borrow::Cow, collections::BTreeMap};

/// A file that has none of the fields that are newer than version 1 is written as that.
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MatchFile {
    version: u32,
    played: i64,
    rated: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    friend: Option<Side>,
    /// Whether the side that is played here by link has been confirmed by playing it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    seated: bool,
    /// For whoever reads the file. The game takes the result from the steps that stand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    result: Option<Outcome>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    tiers: BTreeMap<String, TierName>,
    /// How many of the record's steps have been taken back.
    undone: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    played_out_from: Option<usize>,
    record: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    online: Option<Online>,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

impl MatchFile {
    pub fn write(kept: &Match) -> String {
        let mut at_its_end = Cow::Borrowed(kept);
        if kept.can_redo() {
            at_its_end.to_mut().go_to(kept.line.len());
        }
        let friend = kept.first_seats().friend();
        let seated = friend.is_some() && !kept.is_side_assumed;
        let file = Self {
            version: if seated || !kept.tier_names.is_empty() {
                VERSION
            } else {
                1
            },
            played: kept.played_at,
            rated: kept.options.is_rated,
            friend,
            seated,
            result: kept.outcome(),
            tiers: kept.tier_names.clone(),
            undone: kept.line.len() - kept.made,
            played_out_from: kept.played_out_from,
            record: at_its_end.whole_record().to_string(),
            online: kept.online().cloned(),
        };
        serde_json::to_string(&file).expect("it is plain data") + "\n"
    }

    /// `place` is what a problem calls it.
    pub fn read(place: &str, bytes: &[u8]) -> Result<Match, Problem> {
        let problem = |cause: &dyn ToString| Problem::new(place, cause.to_string());
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        // The version comes first, because it explains a newer file's unknown fields.
        let Versioned { version } = serde_json::from_str(&text).map_err(|error| problem(&error))?;
        check_version(version, VERSION).map_err(|fault| problem(&fault))?;
        let file: Self = serde_json::from_str(&text).map_err(|error| problem(&error))?;
        if let Some(online) = file.online {
            let mut kept = Match::from_online(online).map_err(|error| problem(&error))?;
            kept.played_at = file.played;
            return Ok(kept);
        }
        let record = MatchRecord::parse("its record", file.record.as_bytes());
        let record = record.map_err(|error| problem(&error))?;
        let mut kept = Match::from_record(record, file.friend).map_err(|error| problem(&error))?;
        let made = (kept.line.len().checked_sub(file.undone))
            .ok_or_else(|| problem(&"more moves are undone than were made"))?;
        kept.played_out_from = file.played_out_from;
        kept.options.is_rated = file.rated;
        for tier in file.tiers.values() {
            check_name(&tier.name).map_err(|fault| problem(&fault))?;
        }
        kept.tier_names = file.tiers;
        kept.is_side_assumed &= !file.seated;
        kept.played_at = file.played;
        if file.undone > 0 {
            kept.go_to(made);
        }
        Ok(kept)
    }
}
