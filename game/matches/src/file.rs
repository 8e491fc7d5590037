//! A stored match: one line of JSON, around its record.

use crate::{Match, Notes, Outcome, TierName, online::OnlineCopy, record::Record};
use bloom_content::{diagnostic::Diagnostic, schema::check_version, text};
use bloom_rules::Side;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MatchFile {
    version: u32,
    played: i64,
    rated: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    friend: Option<Side>,
    /// Whether the side that is played here by link has been confirmed by playing it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    seated: bool,
    /// The result, for a person who reads the file. The game takes the result from the steps that
    /// stand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    result: Option<Outcome>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    tiers: BTreeMap<String, TierName>,
    /// How many of the record's steps have been taken back.
    undone: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    played_out_from: Option<usize>,
    #[serde(default, skip_serializing_if = "Notes::is_empty")]
    notes: Notes,
    record: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    online: Option<OnlineCopy>,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

/// The text of a match's file, which ends in a line break.
pub fn write(game: &Match) -> String {
    let (friend, mut record) = (game.first_seats().friend(), game.record());
    record.steps = game.steps().to_vec();
    let file = MatchFile {
        version: VERSION,
        played: game.played_at,
        rated: game.options.is_rated,
        friend,
        seated: friend.is_some() && !game.is_side_assumed,
        result: game.outcome(),
        tiers: game.tier_names.clone(),
        undone: game.steps().len() - game.steps_made(),
        played_out_from: game.history.played_out_from,
        notes: game.notes.clone(),
        record: record.to_string(),
        online: game.online().cloned(),
    };
    serde_json::to_string(&file).expect("it is plain data") + "\n"
}

/// Reads a match's file. `place` is what a diagnostic calls the file.
pub fn read(place: &str, bytes: &[u8]) -> Result<Match, Diagnostic> {
    let problem = |cause: &dyn ToString| Diagnostic::new(place, cause.to_string());
    let (text, _) = text::decode(bytes);
    // The version comes first, because it explains a newer file's unknown fields.
    let Versioned { version } = serde_json::from_str(&text).map_err(|error| problem(&error))?;
    check_version(version, VERSION).map_err(|fault| problem(&fault))?;
    let file: MatchFile = serde_json::from_str(&text).map_err(|error| problem(&error))?;
    if let Some(online) = file.online {
        let mut game = Match::from_online(online).map_err(|error| problem(&error))?;
        (game.played_at, game.notes) = (file.played, file.notes);
        return Ok(game);
    }
    let record = Record::read("its record", file.record.as_bytes());
    let record = record.map_err(|error| problem(&Diagnostic::from(error)))?;
    let mut game = Match::from_record(record, file.friend).map_err(|error| problem(&error))?;
    let made = (game.steps().len().checked_sub(file.undone))
        .ok_or_else(|| problem(&"more moves are undone than were made"))?;
    game.history.played_out_from = file.played_out_from;
    game.options.is_rated = file.rated;
    for tier in file.tiers.values() {
        text::check_name(&tier.name).map_err(|fault| problem(&fault))?;
    }
    game.tier_names = file.tiers;
    game.is_side_assumed &= !file.seated;
    (game.played_at, game.notes) = (file.played, file.notes);
    if file.undone > 0 {
        game.go_to(made);
    }
    Ok(game)
}
