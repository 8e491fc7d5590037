//! A stored match: one line of JSON, around its record.

use super::{Match, Outcome};
use crate::{Problem, Record, schema::check_version};
use bloom_rules::Side;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MatchFile {
    version: u32,
    played: i64,
    rated: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    friend: Option<Side>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    result: Option<Outcome>,
    /// How many of the record's moves have been taken back.
    undone: usize,
    record: String,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

impl MatchFile {
    pub fn write(kept: &Match) -> String {
        let mut record = kept.record();
        record.moves.clone_from(&kept.line);
        let file = Self {
            version: VERSION,
            played: kept.played_at,
            rated: kept.options.is_rated,
            friend: kept.seats.friend(),
            result: kept.result,
            undone: kept.line.len() - kept.made,
            record: record.to_string(),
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
        let record = Record::parse("its record", file.record.as_bytes());
        let record = record.map_err(|error| problem(&error))?;
        let made = (record.moves.len().checked_sub(file.undone))
            .ok_or_else(|| problem(&"more moves are undone than were made"))?;
        let mut kept = Match::from_record(record, file.friend).map_err(|error| problem(&error))?;
        kept.options.is_rated = file.rated;
        kept.played_at = file.played;
        kept.result = file.result;
        if file.undone > 0 {
            kept.go_to(made);
        }
        Ok(kept)
    }
}
